"""OCS 18.6 Storming a defended beach."""

from collections.abc import Iterator, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.map import is_coastal
from tutor.games.forgotten_war.model.state import Pos, held_by, troops
from tutor.games.forgotten_war.rules.booklet.landings import picked_craft, shore_faults
from tutor.games.forgotten_war.rules.booklet.sea_box import load_of
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.combat_supply import supply_attack
from tutor.games.forgotten_war.rules.series.zones import attack_capable


def stormers(position: Pos, craft: list[Unit]) -> tuple[str, ...]:
    return ids(unit for unit in load_of(position, craft) if attack_capable(position, unit) and not unit.fought)


def beaches_to_storm(position: Pos) -> frozenset[Hex]:
    return held_by(position, COMMUNIST).union(position.state.cleared_beaches)


def note_cleared_beaches(position: Pos, before: Pos) -> Pos:
    """OCS 18.6aH: a beach may still be stormed after a barrage has destroyed all who held it."""
    if (before.side, before.state.segment) != (UN, "barrage") or before.phase not in ("movement", "combat"):
        return position
    emptied = sorted(h for h in held_by(before, COMMUNIST) - held_by(position, COMMUNIST) if is_coastal(position, h))
    return position.with_state(cleared_beaches=(*position.state.cleared_beaches, *emptied)) if emptied else position


@part
def judge_assault(position: Pos, picked: Sequence[Unit], target: Hex) -> Iterator[Reason]:
    craft = picked_craft(position, picked)
    if len({ship.hex for ship in craft}) != 1 or not (units := stormers(position, craft)):
        yield bars("18.6", "Pick landing craft in one hex, with troops aboard that can attack.", units=ids(picked))
    elif target not in position.board.neighbours[craft[0].hex] or target not in beaches_to_storm(position):
        yield bars("18.6", f"{target} is not a defended hex next to the craft.", [target])
    elif target in position.state.attacked:
        yield bars("9.1", f"{target} has been attacked in this segment already.", [target])
    elif not troops(position, target, COMMUNIST):
        yield from shore_faults(position, craft, target)
        text = f"A barrage has emptied {target}, so this is a landing roll, with no move after it."
        yield says("18.6a", text, [target], units)
    else:
        yield from shore_faults(position, craft, target)
        yield from (reason for reason in supply_attack(position, position.named(units)).reasons if reason.fault)
        yield says(
            "18.6",
            f"{listed(units)} storm {target}. Unless they clear it, they are lost with their craft.",
            [target],
            units,
        )
