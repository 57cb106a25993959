"""OCS 14.4: flak, and which missions meet it."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import signed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.state import Pos, level_of, troops
from tutor.games.forgotten_war.rules.series.air import Mission
from tutor.games.forgotten_war.rules.series.air_combat import is_fighter, patrolling
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.strength import barrage_strength

FLAK_HITS = 11
"""The least total that takes a step."""
LARGE_FLIGHT = 3
_NEVER_FIRED_ON: tuple[Mission, ...] = ("sweep", "interception")
_FIRED_ON_IF_PATROLLED: tuple[Mission, ...] = ("transport", "drop", "transfer")


@part
def flak_modifier(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Ruling[int]:
    flight = position.named(planes)
    enemy = enemy_of(flight[0].side)
    patrolled, escorted = bool(patrolling(position, enemy, target)), any(map(is_fighter, flight))
    patrol = 1 if escorted else 2
    found = {
        f"{in_words(LARGE_FLIGHT)} or more planes": int(len(flight) >= LARGE_FLIGHT),
        "an HQ": int(any(unit.is_hq for unit in troops(position, target, enemy))),
        "the air base": level_of(position, "air-base", target) if controller(position, target) == enemy else 0,
        "ships": sum(unit.flak for unit in position.at(target) if unit.side == enemy and not unit.box),
        f"a patrol zone, {'with' if escorted else 'without'} an escort": patrol if patrolled else 0,
        "Trainbusting in a patrol zone": int(patrolled and mission == "trainbusting"),
    }
    reasons = (
        says("14.4e", f"Flak adds {amount} for {cause}.", amount=signed(amount))
        for cause, amount in found.items()
        if amount
    )
    return Ruling(sum(found.values()), tuple(reasons))


@part
def interceptors(position: Pos, side: Side, mission: Mission, target: Hex) -> list[Unit]:
    """A side's fighters that may rise against an enemy mission: one that can meet flak (OCS 14.5)."""
    return [] if mission in _NEVER_FIRED_ON else patrolling(position, side, target)


@part
def flak_waiver(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Reason | None:
    """Why no flak is rolled."""
    if mission in _NEVER_FIRED_ON:
        return says("14.4a", "Planes that fly only to fight other planes meet no flak, and are never intercepted.")
    enemy = enemy_of(position.units[planes[0]].side)
    if mission in _FIRED_ON_IF_PATROLLED and not patrolling(position, enemy, target):
        return says("14.4a", "Outside an enemy patrol zone, a flight that attacks nothing meets no flak.")
    return None


def flak_victims(position: Pos, planes: Sequence[Unit], die: int) -> Ruling[list[Unit]]:
    """The Mission Loss Table, for two to four planes in the order picked. The owner settles a tie."""
    if len(planes) < 4:
        hit, which = [planes[(die - 1) * len(planes) // 6]], "by its place in the mission"
    elif die <= 4:
        hit, which = [planes[die - 1]], "by its place in the mission"
    else:
        strengths = [barrage_strength(position, plane) for plane in planes]
        strength = min(strengths) if die == 5 else max(strengths)
        hit = [plane for plane in planes if barrage_strength(position, plane) == strength]
        which = "as the weakest" if die == 5 else "as the strongest"
    names = " or ".join(plane.id for plane in hit)
    return Ruling(hit, (says("14.4f", f"A {die} picks {names}, {which}."),))
