"""Where a game's booklet has its say. Each part gives the series' own answer, and the booklet's overlay amends it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from tutor.engine.deeds import Deed
from tutor.engine.game import Flaw, Outcome
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import figure
from tutor.games.forgotten_war.components import COMMUNIST, LAST_TURN, UN, Pos, Unit, enemy_of
from tutor.games.forgotten_war.series.citing import bars, says

Mission = Literal["barrage", "hip-shoot", "facility", "trainbusting", "transport", "transfer", "sweep", "interception"]


@dataclass(frozen=True)
class Closure:
    """Hexes that a side's ground units may not enter. One that retreats there is destroyed."""

    hexes: frozenset[Hex]
    rule: str
    text: str
    to_fire: bool = True
    """Attacks and barrages are barred too."""


class Price(NamedTuple):
    pax: int
    eq: int


# The sequence of play


@part
def dawn(position: Pos) -> Steps[Pos]:
    """The Weather Determination Segment."""
    yield from ()
    return position


@part
def initiative_modifier(position: Pos, side: Side) -> Ruling[int]:
    return Ruling(0)


@part
def phase_begins(position: Pos) -> Steps[Pos]:
    """Once, before anything else in each phase of a player-turn."""
    yield from ()
    return position


@part
def duty(position: Pos) -> Steps[Pos] | None:
    """An action that must be played before the phase goes on. It is asked for again until there is none."""
    return None


@part
def extras(position: Pos, side: Side) -> tuple[Deed, ...]:
    """More that the acting side may do in this phase and segment."""
    return ()


@part
def phase_ends(position: Pos) -> Steps[Pos]:
    yield from ()
    return position


@part
def last_turn(position: Pos) -> int:
    return LAST_TURN


@part
def outcome(position: Pos) -> Ruling[Outcome] | None:
    """None while the game goes on. It is asked before every action."""
    return Ruling(Outcome("draw", "Draw")) if position.state.over else None


@part
def objectives(position: Pos, side: Side) -> tuple[tuple[Hex, str], ...]:
    """The hexes that decide the game for a side just now, with their names."""
    return ()


@part
def tracks(position: Pos) -> tuple[tuple[str, str], ...]:
    return ()


@part
def flaws(position: Pos) -> tuple[Flaw, ...]:
    return ()


@part
def prepare(position: Pos) -> Pos:
    return position


@part
def view(position: Pos, side: Side) -> Pos:
    return position


# The ground


@part
def ground(position: Pos, hex_: Hex) -> str:
    """A hex's row of the terrain chart. It may depend only on the board and the options."""
    return position.board.terrain[hex_]


@part
def frozen(position: Pos) -> bool:
    return False


@part
def home(position: Pos, hex_: Hex) -> Side:
    """Who controls a hex that has not changed hands."""
    board = position.board
    northern = any(hex_ in board.place(name) for name in ("china", "north-korea", "communist-source"))
    return COMMUNIST if northern else UN


@part
def closures(position: Pos, side: Side) -> tuple[Closure, ...]:
    return ()


@part
def confinement(position: Pos, unit: Unit) -> Closure | None:
    """Further hexes that this one unit may not enter."""
    return None


@part
def entered(position: Pos, before: Pos, units: tuple[str, ...], path: tuple[Hex, ...]) -> Steps[Pos]:
    """After counters have gone along a path by any means on the ground, and control has passed."""
    yield from ()
    return position


@part
def trainbusted(position: Pos, side: Side) -> frozenset[Hex]:
    """The Trainbusting markers that hinder a side."""
    return frozenset(position.marked(f"{enemy_of(side).lower()}-trainbusting"))


@part
def rail_cuts(position: Pos, side: Side) -> frozenset[Hex]:
    """Further hexes that trains, but not trace, must avoid."""
    return frozenset()


# Supply and transport


@part
def sources(position: Pos, side: Side) -> dict[Hex, Reason]:
    """Each supply source, with why it is one. Enemy zones and units are allowed for later."""
    hexes = position.board.place(f"{side.lower()}-source")
    return {h: says("12.6", f"{h} is a {side} supply source.", [h]) for h in hexes}


@part
def serve_fault(position: Pos, hq: Unit, unit: Unit) -> Reason | None:
    """Why an HQ may not supply or rebuild a friend. It may depend only on what is printed on the two counters."""
    if (
        hq.formation
        and unit.formation != hq.formation
        and not (unit.is_independent and unit.nationality == hq.nationality)
    ):
        text = f"{hq.id} serves only its own division, and independent units of its nation."
        return bars("13.1d", text, units=[hq.id, unit.id])
    return None


@part
def engineer_fault(position: Pos, unit: Unit) -> Reason | None:
    """Why a unit is not engineer-capable just now."""
    if unit.is_hq and unit.mode == "combat" and unit.marker in (None, "dg"):
        return None
    return bars(
        "13.8", f"{unit.id} is not an HQ on its Combat side, unmarked or DG, so it is no engineer.", units=[unit.id]
    )


@part
def regiments(position: Pos, unit: Unit) -> Fraction:
    """OCS 4.6: a combat unit's size in RE."""
    if unit.re is not None:
        return unit.re
    if unit.steps > 1:
        return Fraction(unit.steps_left)
    small = unit.is_repl or unit.size == "company"
    return Fraction(1, 4) if small else Fraction(1, 2) if unit.size == "battalion" and not unit.is_hq else Fraction(1)


@part
def cargo_size(position: Pos, unit: Unit) -> Ruling[Fraction]:
    """In SP."""
    if unit.is_dump:
        return Ruling(unit.sp)
    if unit.is_transport:
        text = f"{unit.id} counts {unit.points} SP as cargo, full or empty."
        return Ruling(Fraction(unit.points), (says("4.7c", text, units=[unit.id]),))
    light = walks(unit) and 1 <= unit.move_side_ma <= 6
    size = regiments(position, unit) / (2 if light else 1)
    text = f"{unit.id} counts {figure(size)} SP as cargo" + ", half its size, since it travels light on foot" * light
    return Ruling(size, (says("4.7b" if light else "4.7", f"{text}.", units=[unit.id]),))


def walks(unit: Unit) -> bool:
    """Does its Move side show Leg movement?"""
    return (unit.move_mobility or unit.face_mobility) == "leg"


@part
def rail_cap(position: Pos, side: Side) -> Ruling[Fraction]:
    return Ruling(Fraction(0))


@part
def keep_fault(position: Pos, side: Side, transport: Unit) -> Reason | None:
    """Why a side cannot keep transport that it has captured."""
    return None


@part
def breakout_fault(position: Pos, unit: Unit) -> Reason | None:
    return None


@part
def return_hexes(position: Pos, unit: Unit) -> tuple[Hex, ...]:
    """Where a unit that has broken out comes back."""
    return tuple(sorted(sources(position, unit.side)))


@part
def strat_faults(position: Pos, unit: Unit) -> Iterable[Reason]:
    """Further limits on where a unit in Strat Mode ends its move, which is where it is given."""
    return ()


# Combat and rebuilding


@part
def lead_fault(position: Pos, unit: Unit, stack: Sequence[Unit]) -> Reason | None:
    """Why a unit may not give its action rating for those in its hex."""
    return None


@part
def spot_fault(position: Pos, spotter: Unit, firer: Unit) -> Reason | None:
    return None


@part
def rebuild_price(position: Pos, unit: Unit) -> Ruling[Price | None]:
    """Of one step. None, with a fault, if it cannot be rebuilt."""
    if unit.no_rebuild or unit.breakdown:
        return Ruling(None, (bars("13.5a", f"{unit.id} can never be rebuilt."),))
    return Ruling(Price(1, 0))


@part
def rebuild_waiver(position: Pos, unit: Unit, repl: Unit) -> Reason | None:
    """Why the unit can be rebuilt with no HQ where this Repl is, be it a hex or a box."""
    return None


@part
def repl_fault(position: Pos, repl: Unit, unit: Unit) -> Reason | None:
    return None


# The air


@part
def flight_fault(position: Pos, plane: Unit, mission: Mission, target: Hex) -> Reason | None:
    """Why a plane may not fly this mission. With its own hex as the target: why it may not fly one at all."""
    return None


@part
def hip_shoot_fault(position: Pos, plane: Unit, spotter: Unit) -> Reason | None:
    return None


@part
def air_distance(position: Pos, plane: Unit, target: Hex) -> int | None:
    """The range that it uses to get there. None if it cannot."""
    return None if plane.box else position.board.distance(plane.hex, target)


@part
def patrol_range(position: Pos, base: Hex) -> int:
    return 10


@part
def builds_unaided(position: Pos, base: Hex) -> bool:
    """May this air base be improved with no engineer?"""
    return False
