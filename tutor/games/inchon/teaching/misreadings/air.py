"""Misreadings of section 12."""

from collections.abc import Callable

from tutor.engine.coursework import Misreading
from tutor.engine.position import Side
from tutor.engine.ruling import Ruling
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.landmarks import KIMPO, SUWON_AIRFIELD
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.air_power import BASIC_AIR_POINTS, air_allowance, air_left, un_airfields

Allowance = Callable[..., Ruling[int]]


def _suwon_as_kimpo(usual: Allowance, position: Pos) -> Ruling[int]:
    ruling = usual(position)
    extra = sum(KIMPO.air_points - airfield.air_points for airfield in un_airfields(position).values())
    return Ruling(ruling.value + extra, ruling.reasons)


def _carried_over(usual: Allowance, position: Pos) -> Ruling[int]:
    ruling = usual(position)
    return Ruling(ruling.value + (position.state.air_points or 0), ruling.reasons)


def _once_held_always_paid(usual: Allowance, position: Pos) -> Ruling[int]:
    """A hex is listed under `control` only once it has changed hands."""
    return usual(position.but(control=dict.fromkeys(position.control, UN)))


def _paid_at_once(usual: Callable[..., int], position: Pos, side: Side) -> int:
    left = usual(position, side)
    extra = sum(airfield.air_points for airfield in un_airfields(position).values())
    return left + extra if side == UN == position.side and left <= BASIC_AIR_POINTS else left


MISREADINGS = (
    Misreading(
        "air-carries-over",
        "Unused air points are kept for the next turn",
        "12.3D",
        ("air",),
        "You carried air points over to the next turn; under 12.3D they are lost.",
        "Each turn starts with a fresh allowance and nothing else. Points left at the end of a turn are wasted.",
        air_allowance.amended(_carried_over),
    ),
    Misreading(
        "airfields-alike",
        f"Each airfield adds {KIMPO.air_points} air points",
        "12.3B",
        ("air",),
        f"You gave Suwon {KIMPO.air_points} air points; 12.3B gives it {SUWON_AIRFIELD.air_points}.",
        f"Kimpo adds {KIMPO.air_points} points a turn, and Suwon only {SUWON_AIRFIELD.air_points}. "
        f"With both the UN has {BASIC_AIR_POINTS + KIMPO.air_points + SUWON_AIRFIELD.air_points}.",
        air_allowance.amended(_suwon_as_kimpo),
    ),
    Misreading(
        "lost-airfield-pays",
        "An airfield keeps paying after it is lost",
        "12.3C",
        ("air",),
        "You counted an airfield that the NKPA has retaken; 12.3C stops its points.",
        "An airfield adds its points only while the UN controls it. They return after it is captured again.",
        air_allowance.amended(_once_held_always_paid),
    ),
    Misreading(
        "airfield-pays-at-once",
        "An airfield adds its points on the turn it falls",
        "12.3A",
        ("air",),
        "You added an airfield's points on the turn of its capture; 12.3A starts them a turn later.",
        "Taking an airfield does not move this turn's air track. Its points first come with the next turn's allowance.",
        air_left.amended(_paid_at_once),
    ),
    Misreading(
        "air-only-attacks",
        "Air points cannot help a defence",
        "12.2C",
        ("air",),
        "You denied the UN its air points in the NKPA player-turn; 12.2C allows them in defence.",
        "Air points last for the whole game turn. Any that the UN holds back can be added to its defence.",
        air_left.amended(lambda usual, p, side: 0 if p.side == NKPA else usual(p, side)),
    ),
    Misreading(
        "air-refills",
        "Air points refill for each player-turn",
        "12.3E",
        ("air",),
        "You refilled the air track for the NKPA player-turn; under 12.3E one allowance serves the whole turn.",
        "A turn is both player-turns together. "
        "Points that the UN spends on its attacks are gone when it has to defend.",
        air_left.amended(lambda usual, p, side: usual(p.with_state(air_points=None) if p.side == NKPA else p, side)),
    ),
)
