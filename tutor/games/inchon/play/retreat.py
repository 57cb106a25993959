"""Rules 10.10-10.12 in play: the owner retreats each beaten stack."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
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
    path = (yield _which_way(position, ground, stack, length)).hexes
    together = list(stack)
    while not has_room(room := position.without(waiting), path[-1], ids(together)):
        ways = {unit.id: found for unit in together if (found := split_paths(room, ground, unit, path))}
        if not ways:
            break
        pick = yield _who_splits(position, ground, stack[0].side, path, ways)
        together = [unit for unit in together if unit.id not in pick.units]
        position = yield from go_along(position, pick.units, pick.hexes)
        if not together:
            return position
    return (yield from go_along(position, ids(together), path))


def _which_way(position: Pos, ground: Pos, stack: Stack, length: int) -> Choice:
    names, start = ids(stack), (stack[0].hex,)

    def check(pick: Pick) -> Ruling[bool]:
        if pick.units and set(pick.units) != set(names):
            return verdict(
                [fault("10.12", f"The stack in {start[0]} retreats together: {listed(names)}.", units=names)]
            )
        if len(pick.hexes) != length:
            wrong = fault("10.7B", f"This retreat is exactly {counted(length, 'hex')} long, not {len(pick.hexes)}.")
            return verdict([*retreat_faults(ground, stack, pick.hexes), wrong])
        return verdict(judge_retreat(ground, stack, pick.hexes).reasons)

    def guide(pick: Pick) -> Marks:
        so_far, left = start + pick.hexes, length - len(pick.hexes)
        onward = (
            best_steps(ground, stack, so_far, left)
            if left > 0 and not retreat_faults(ground, stack, pick.hexes)
            else []
        )
        return Marks(tuple((h, "reach") for h in onward))

    offer = Offer(
        verb="retreat",
        label="Retreat",
        how="Click each hex of the path in turn.",
        group="fixed",
        units=names,
        picked=names,
        shape="path",
        length=length,
        check=check,
        guide=guide,
        candidates=lambda: (Pick("retreat", names, path) for path in legal_paths(ground, stack, start, length)),
    )
    goals = Marks(tuple((h, "source") for h in heading_for(ground, stack[0].side, start)))
    prompt = f"Retreat {listed(names)} {counted(length, 'hex')}, toward supply."
    return Choice(position, stack[0].side, prompt, (offer,), "10.11A", goals)


def _who_splits(position: Pos, ground: Pos, side: str, path: Path, ways: dict[str, list[Path]]) -> Choice:
    end = path[-1]

    def ends(pick: Pick) -> list[Hex]:
        return sorted({way[-1] for id_ in pick.units for way in ways.get(id_, ())})

    def route(pick: Pick, to: Hex) -> Path:
        found = [way for way in ways.get(pick.units[0], ()) if way[-1] == to]
        straight = position.board.line(position.units[pick.units[0]].hex, to)
        return max(found, key=lambda way: len(set(way) & set(path)), default=straight)

    def check(pick: Pick) -> Ruling[bool]:
        unit = position.units[pick.units[0]]
        if unit.id not in ways:
            return verdict([fault("10.12", f"The unit that splits off must be {listed(ways, 'or')}.", units=ways)])
        if pick.hexes not in ways[unit.id]:
            text = f"{unit.id} goes the whole distance, to the room nearest {end}: {listed(ends(pick), 'or')}."
            return verdict(
                [
                    *retreat_faults(ground, (unit,), pick.hexes),
                    fault("10.12", text, pick.hexes[-1:], caveat="our reading"),
                ]
            )
        text = f"{unit.id} splits off to {pick.hexes[-1]}, since {end} has no room for the whole stack."
        return verdict([Reason("10.12", text, units=pick.units, path=(unit.hex, *pick.hexes), caveat="our reading")])

    offer = Offer(
        verb="split",
        label="Split off",
        how="Click the counter that splits off, then where it ends.",
        group="one",
        units=tuple(ways),
        shape="path",
        route=route,
        check=check,
        guide=lambda pick: Marks(tuple((h, "reach") for h in ends(pick))),
        candidates=lambda: (Pick("split", (id_,), way) for id_, found in ways.items() for way in found),
    )
    start = position.units[next(iter(ways))].hex
    marks = Marks(((end, "fault"),), lines=(Line((start, *path), "move"),))
    return Choice(
        position,
        side,
        f"{end} has no room for all of them, so a unit must end its retreat elsewhere.",
        (offer,),
        "10.12",
        marks,
    )
