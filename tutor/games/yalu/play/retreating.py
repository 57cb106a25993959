"""Choosing and making retreats."""

from collections.abc import Sequence
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.engine.words import spelled
from tutor.games.yalu.model.counters import Unit, names
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules.neutralization import destroy
from tutor.games.yalu.rules.results import guns_in, guns_must_follow
from tutor.games.yalu.rules.retreat import (
    RETREAT_HEXES,
    RETREAT_LENGTH,
    Path,
    judge_forced_retreat,
    legal_paths,
    open_paths,
    two_hex_paths,
    why_trapped,
)
from tutor.kit.actions import button
from tutor.kit.menu import Action, choose, told
from tutor.kit.moves import path_action


@part
def give_ground(position: Pos, units: Sequence[str], path: Path) -> Steps[Pos]:
    return go(position, units, path)


def _retreat(position: Pos, stack: Sequence[Unit], path: Path, guns: Sequence[Unit]) -> Steps[Pos]:
    going = ids(stack)
    last = all(unit.is_support or unit.id in going for unit in troops(position, stack[0].hex, stack[0].side))
    if with_them := [gun for gun in guns if gun.id in going or (last and guns_must_follow(position))]:
        going = tuple(dict.fromkeys((*going, *ids(with_them))))
        yield from told(position, Reason("12.1.7", f"Going along, but not neutralized: {names(with_them)}."))
    return (yield from give_ground(position, going, path))


def _retreat_action(position: Pos, fleeing: tuple[Unit, ...]) -> Action:
    start = fleeing[0].hex
    guns = [unit for unit in guns_in(position, start) if unit not in fleeing]

    def ways(position: Pos, stack: tuple[Unit, ...]) -> list[Path]:
        return legal_paths(position, stack) if stack and all(unit.hex == start for unit in stack) else []

    def route(pick: Pick, to: Hex) -> Path:
        if pick.hexes:
            return (*pick.hexes, to)
        tries = (*ways(position, position.named(pick.units)), *two_hex_paths(position, start))
        return next((path for path in tries if path[-1] == to), None) or position.board.line(start, to)

    def guide(pick: Pick) -> Marks:
        paths = ways(position, position.named(pick.units))
        return tinted({path[-1] for path in paths if path[: len(pick.hexes)] == pick.hexes})

    return path_action(
        position,
        "retreat",
        "Retreat",
        f"Click the hex {spelled(RETREAT_LENGTH)} away where the retreat ends, or each hex in turn.",
        (*fleeing, *guns),
        ways,
        partial(judge_forced_retreat, fleeing=fleeing, guns=guns),
        partial(_retreat, guns=guns),
        stacks=lambda: [fleeing] if open_paths(position, fleeing) else [(unit,) for unit in fleeing],
        picked=ids(fleeing),
        length=RETREAT_LENGTH,
        route=route,
        guide=guide,
    )


def fall_back(position: Pos, units: Sequence[Unit], optional: bool = False) -> Steps[Pos]:
    """Retreats units of one hex, singly or together, and destroys those with no way out."""
    hex_, side, waiting = units[0].hex, units[0].side, ids(units)
    while fleeing := tuple(unit for unit in position.named(waiting) if unit.hex == hex_):
        if trapped := [unit for unit in fleeing if not open_paths(position, (unit,))]:
            if optional:
                break
            lost = Reason("10.3.3", f"No retreat is open, which destroys {names(trapped)}.", (hex_,))
            position = yield from told(destroy(position, trapped), *why_trapped(position, trapped[0]), lost)
            continue
        menu = _retreat_action(position, fleeing), button("done", "Stay", when=optional)
        after = yield from choose(position, side, f"Retreat {names(fleeing)} {RETREAT_HEXES}.", "10.3.5", menu)
        if after is None:
            break
        position = after
    return position
