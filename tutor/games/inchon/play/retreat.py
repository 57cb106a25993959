"""Rules 10.10-10.12 in play: the owner retreats each beaten stack."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason, fault
from tutor.engine.sketches import tinted, way_line
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.entering import go_along
from tutor.games.inchon.play.stacking import enforce_stacking
from tutor.games.inchon.rules.losses import stacks_of, without_other_stacks
from tutor.games.inchon.rules.retreat import (
    Path,
    Stack,
    best_steps,
    heading_for,
    judge_retreat,
    legal_paths,
    retreat_faults,
    split_paths,
)
from tutor.games.inchon.rules.stacking import has_room
from tutor.kit.actions import Judgement, pick_action
from tutor.kit.menu import ask
from tutor.kit.moves import path_action


def fall_back(position: Pos, units: Sequence[Unit], length: int) -> Steps[Pos]:
    before, waiting = position, list(ids(units))
    for stack in stacks_of(units):
        waiting = [id_ for id_ in waiting if id_ not in ids(stack)]
        position = yield from _retreat(position, without_other_stacks(before, units, stack), stack, length, waiting)
    # After a drop attack, other stacks still have the rest of the Movement Phase to sort themselves out (8.4).
    among = {unit.hex for unit in position.named(ids(units))} if position.phase == "movement" else None
    return (yield from enforce_stacking(position, among))


def _retreat(position: Pos, ground: Pos, stack: Stack, length: int, waiting: Sequence[str]) -> Steps[Pos]:
    """Paths are judged on `ground`. Units `waiting` to retreat take up no room."""
    path = (yield from _which_way(position, ground, stack, length)).hexes
    together = list(stack)
    while not has_room(room := position.without(waiting), path[-1], ids(together)):
        tried = {unit.id: split_paths(room, ground, unit, path) for unit in together}
        ways = {id_: paths for id_, paths in tried.items() if paths}
        if not ways:
            break
        pick = yield from _who_splits(position, ground, stack[0].side, path, ways)
        together = [unit for unit in together if unit.id not in pick.units]
        position = yield from go_along(position, pick.units, pick.hexes)
        if not together:
            return position
    return (yield from go_along(position, ids(together), path))


def _which_way(position: Pos, ground: Pos, stack: Stack, length: int) -> Steps[Pick]:
    names, start = ids(stack), (stack[0].hex,)

    def judge(position: Pos, pick: Pick) -> Judgement:
        if pick.units and set(pick.units) != set(names):
            return [fault("10.12", f"The stack in {start[0]} retreats together: {listed(names)}.", units=names)]
        if len(pick.hexes) != length:
            wrong = fault("10.7B", f"This retreat is exactly {counted(length, 'hex')} long, not {len(pick.hexes)}.")
            return [*retreat_faults(ground, stack, pick.hexes), wrong]
        return judge_retreat(ground, stack, pick.hexes).reasons

    def guide(pick: Pick) -> Marks:
        if len(pick.hexes) >= length or retreat_faults(ground, stack, pick.hexes):
            return Marks()
        return tinted(best_steps(ground, stack, start + pick.hexes, length - len(pick.hexes)))

    retreat = pick_action(
        position,
        "retreat",
        "Retreat",
        "Click each hex of the path in turn.",
        names,
        judge,
        group="fixed",
        picked=names,
        shape="path",
        length=length,
        guide=guide,
        candidates=lambda: (Pick("retreat", names, path) for path in legal_paths(ground, stack, start, length)),
    )
    goals = tinted(heading_for(ground, stack[0].side, start), "source")
    prompt = f"Retreat {listed(names)} {counted(length, 'hex')}, toward supply."
    return ask(position, stack[0].side, prompt, "10.11A", retreat, marks=goals)


def _who_splits(position: Pos, ground: Pos, side: str, path: Path, ways: dict[str, list[Path]]) -> Steps[Pick]:
    end = path[-1]

    def route(pick: Pick, to: Hex) -> Path:
        found = [way for way in ways.get(pick.units[0], ()) if way[-1] == to]
        straight = position.board.line(position.units[pick.units[0]].hex, to)
        return max(found, key=lambda way: len(set(way) & set(path)), default=straight)

    def judge(position: Pos, stack: Stack, way: Path) -> Judgement:
        (unit,) = stack
        if unit.id not in ways:
            return [fault("10.12", f"The unit that splits off must be {listed(ways, 'or')}.", units=ways)]
        if way not in ways[unit.id]:
            ends = sorted({found[-1] for found in ways[unit.id]})
            text = f"{unit.id} goes the whole distance, to the room nearest {end}: {listed(ends, 'or')}."
            return [*retreat_faults(ground, stack, way), fault("10.12", text, way[-1:], caveat="our reading")]
        text = f"{unit.id} splits off to {way[-1]}, since {end} has no room for the whole stack."
        return [Reason("10.12", text, units=(unit.id,), path=(unit.hex, *way), caveat="our reading")]

    def paths(position: Pos, stack: Stack) -> list[Path]:
        return ways.get(stack[0].id, [])

    how = "Click the counter that splits off, then where it ends."
    split = path_action(position, "split", "Split off", how, ways, paths, judge, group="one", route=route)
    marks = tinted([end], "fault") | way_line(position.units[next(iter(ways))].hex, path)
    prompt = f"{end} has no room for all of them, so a unit must end its retreat elsewhere."
    return ask(position, side, prompt, "10.12", split, marks=marks)
