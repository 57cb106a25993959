"""Rules 10.6-10.12: taking a combat result as lost steps and hexes of retreat."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, listed
from tutor.games.inchon import stacking
from tutor.games.inchon.charts import Loss
from tutor.games.inchon.components import Pos, Unit
from tutor.games.inchon.control import go
from tutor.games.inchon.retreat import (
    Path,
    Stack,
    best_steps,
    blocks,
    can_retreat,
    heading_for,
    judge_retreat,
    legal_paths,
    open_paths,
    rooted,
)


def _stacks(units: Iterable[Unit]) -> list[Stack]:
    return [tuple(stack) for _, stack in groupby(sorted(units, key=lambda u: u.hex), key=lambda u: u.hex)]


def _alone(position: Pos, units: Sequence[Unit], stack: Stack) -> Pos:
    """All the stacks go at once, so none holds a hex open for another."""
    return position.without(unit.id for unit in units if unit not in stack)


def lose_step(position: Pos, unit: Unit) -> Ruling[Pos]:
    if unit.steps_left == 1:
        return Ruling(
            position.without([unit.id]),
            (Reason("2.12C", f"{unit.id} loses its last step and is eliminated.", (unit.hex,)),),
        )
    weaker = unit.flipped()
    text = f"{unit.id} flips to its weaker side, with a combat factor of {weaker.cf}."
    reason = Reason("2.12B", text, units=(unit.id,), caveat="stand-in" if unit.back_cf is None else weaker.caveat("cf"))
    return Ruling(position.with_units([weaker]), (reason,))


@part
def step_comes_first(position: Pos, loss: Loss, steps_lost: int) -> bool:
    return loss.starred and not steps_lost


def judge_retreating(position: Pos, units: Sequence[Unit], loss: Loss, steps_lost: int) -> Ruling[bool]:
    """May the rest of a result be taken as a retreat?"""
    length = loss.number - steps_lost
    if step_comes_first(position, loss, steps_lost):
        return verdict(
            [fault("10.8A", f"The star on {loss} means that at least one step must be lost.", units=ids(units))]
        )
    reasons = [reason for unit in units if (reason := rooted(position, unit))]
    if reasons:
        reasons.append(fault("10.7B", "Either every unit in the battle retreats or none does, so steps must be lost."))
    for stack in [] if reasons else _stacks(units):
        if not can_retreat(ground := _alone(position, units, stack), stack, length):
            here = stack[0].hex
            starts = (path for n in range(length) for path in open_paths(ground, stack, (here,), n))
            tries = ((*path[1:], h) for path in starts for h in position.board.neighbours[path[-1]] if h not in path)
            shut = [reason for path in tries for reason in blocks(ground, stack, path) if reason.hexes]
            text = f"No open path of {counted(length, 'hex')} leads out of {here}, so a step must be lost."
            reasons.append(
                fault("10.10B", text, {h: 0 for r in shut for h in r.hexes}, {u: 0 for r in shut for u in r.units})
            )
            if any(reason.rule == "10.10B" for reason in shut):
                reasons.append(fault("5.6B", "Units hemmed in by enemy zones pay in steps."))
    text = f"The remaining {length} is taken as a retreat" if steps_lost else "The whole result is taken as a retreat"
    return verdict(reasons or [Reason("10.7B", f"{text}, by every unit in the battle.", units=ids(units))])


def _how_to_pay(position: Pos, units: Sequence[Unit], loss: Loss, steps_lost: int, role: str) -> Choice:
    owed, names = loss.number - steps_lost, ids(units)

    def check_loss(pick: Pick) -> Ruling[bool]:
        if pick.units[0] not in names:
            return verdict(
                [
                    fault(
                        "10.7A",
                        f"The step must come from a unit on this side of the battle: {listed(names, 'or')}.",
                        units=names,
                    )
                ]
            )
        return verdict([Reason("10.7A", f"A step from {pick.units[0]} pays 1 of the result, leaving {owed - 1}.")])

    lose = Offer(
        verb="lose",
        label="Lose a step",
        how="Pick the counter that takes the loss. Steps come before any retreat.",
        group="one",
        units=names,
        picked=names if len(names) == 1 else (),
        check=check_loss,
        candidates=lambda: (Pick("lose", (id_,)) for id_ in names),
    )
    retreat = Offer(
        verb="fall-back",
        label=f"Retreat {counted(owed, 'hex')}",
        check=lambda _: judge_retreating(position, units, loss, steps_lost),
    )
    prompt = f"The {role} has {owed} of its {loss} still to pay" if steps_lost else f"The {role} must pay {loss}"
    return Choice(position, units[0].side, f"{prompt}, in steps or hexes of retreat.", (lose, retreat), "10.7C")


def absorb(position: Pos, names: Sequence[str], loss: Loss, role: str) -> Steps[tuple[Pos, int]]:
    """One side takes its result. Also gives how many hexes it retreated."""
    if loss.eliminated:
        where = tuple({unit.hex: 0 for unit in position.named(names)})
        position = position.without(names)
        yield Note(
            position, (Reason("10.6C", f"E: the {role} loses every unit in the battle ({listed(names)}).", where),)
        )
        return position, 0
    if not loss.number:
        yield Note(position, (Reason("10.6B", f"0: nothing happens to the {role}."),))
    for steps_lost in range(loss.number):
        if not (units := position.named(names)):
            break
        pick = yield _how_to_pay(position, units, loss, steps_lost, role)
        if pick.verb == "fall-back":
            length = loss.number - steps_lost
            return (yield from fall_back(position, units, length)), length
        lost = lose_step(position, position.units[pick.units[0]])
        position = lost.value
        yield Note(position, lost.reasons)
    return position, 0


def fall_back(position: Pos, units: Sequence[Unit], length: int) -> Steps[Pos]:
    before, waiting = position, list(ids(units))
    for stack in _stacks(units):
        waiting = [id_ for id_ in waiting if id_ not in ids(stack)]
        position = yield from _retreat(position, _alone(before, units, stack), stack, length, waiting)
    # After a drop attack, other stacks still have the rest of the Movement Phase to sort themselves out (8.4).
    among = {unit.hex for unit in position.named(ids(units))} if position.phase == "movement" else None
    return (yield from stacking.enforce(position, among))


def _retreat(position: Pos, ground: Pos, stack: Stack, length: int, waiting: Sequence[str]) -> Steps[Pos]:
    """Paths are judged on `ground`. Units `waiting` to retreat take up no room."""
    path = (yield _which_way(position, ground, stack, length)).hexes
    together = list(stack)
    while not stacking.has_room(room := position.without(waiting), path[-1], ids(together)):
        ways = {unit.id: found for unit in together if (found := _ways_apart(room, ground, unit, path))}
        if not ways:
            break
        pick = yield _who_splits(position, ground, stack[0].side, path, ways)
        together = [unit for unit in together if unit.id not in pick.units]
        position = yield from go(position, pick.units, pick.hexes)
        if not together:
            return position
    return (yield from go(position, ids(together), path))


def _which_way(position: Pos, ground: Pos, stack: Stack, length: int) -> Choice:
    names, start = ids(stack), (stack[0].hex,)

    def check(pick: Pick) -> Ruling[bool]:
        if pick.units and set(pick.units) != set(names):
            return verdict(
                [fault("10.12", f"The stack in {start[0]} retreats together: {listed(names)}.", units=names)]
            )
        if len(pick.hexes) != length:
            wrong = fault("10.7B", f"This retreat is exactly {counted(length, 'hex')} long, not {len(pick.hexes)}.")
            return verdict([*blocks(ground, stack, pick.hexes), wrong])
        return verdict(judge_retreat(ground, stack, pick.hexes).reasons)

    def guide(pick: Pick) -> Marks:
        so_far, left = start + pick.hexes, length - len(pick.hexes)
        onward = best_steps(ground, stack, so_far, left) if left > 0 and not blocks(ground, stack, pick.hexes) else []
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


def _ways_apart(position: Pos, ground: Pos, unit: Unit, path: Path) -> list[Path]:
    """Full-length paths to the hexes with room that are nearest the stack's last hex; failing those, one hex more."""
    same_length = open_paths(ground, (unit,), (unit.hex,), len(path))
    for tries in (same_length, open_paths(ground, (unit,), (unit.hex, *path), 1)):
        roomy = [p[1:] for p in tries if p[-1] != path[-1] and stacking.has_room(position, p[-1], [unit.id])]
        if roomy:
            nearest = min(position.board.distance(p[-1], path[-1]) for p in roomy)
            return [p for p in roomy if position.board.distance(p[-1], path[-1]) == nearest]
    return []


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
                [*blocks(ground, (unit,), pick.hexes), fault("10.12", text, pick.hexes[-1:], caveat="our reading")]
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
