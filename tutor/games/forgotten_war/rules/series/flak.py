"""OCS 14.4, in outline: flak."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import signed
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.state import Pos, level_of, troops
from tutor.games.forgotten_war.rules.series.air import Mission
from tutor.games.forgotten_war.rules.series.air_combat import is_fighter, patrolling
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.control import controller

FLAK_HITS = 11
"""The least total that takes a step."""
LARGE_FLIGHT = 3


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
        says("14.4", f"Flak adds {amount} for {cause}.", amount=signed(amount))
        for cause, amount in found.items()
        if amount
    )
    return Ruling(sum(found.values()), tuple(reasons))


@part
def flak_waiver(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Reason | None:
    """Why no flak is rolled."""
    if mission in ("transport", "transfer", "sweep"):
        return says("14.4", "Only a mission against the ground meets flak.", caveat="our reading")
    return None
