"""The Movement Phase. A move is made a leg at a time, and ends when another counter starts (9.1D)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.deeds import carry_out
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import figure, listed
from tutor.games.inchon import stacking
from tutor.games.inchon.components import UN, Pos, Unit
from tutor.games.inchon.control import go, take
from tutor.games.inchon.extras import movement_extras
from tutor.games.inchon.ferries import ferry_offers, shift_ferry
from tutor.games.inchon.improved_positions import dig_offer
from tutor.games.inchon.movement import has_engineer, judge_move, stops
from tutor.games.inchon.reach import route, stack_reach
from tutor.games.inchon.victory import holds_seoul

Permit = Callable[[Pos, Sequence[Unit]], Iterable[Reason]]


def not_a_stack(stack: Sequence[Unit]) -> Iterable[Reason]:
    if len({(unit.hex, unit.side, unit.is_ship, unit.moved) for unit in stack}) > 1:
        yield fault(
            "9.1D", f"{listed(ids(stack))} did not set out together, so they move one at a time.", units=ids(stack)
        )


def out_of_turn(position: Pos, stack: Sequence[Unit]) -> Iterable[Reason]:
    for unit in stack:
        if unit.side != position.side:
            yield fault("4.1B", f"This is the {position.side} Movement Phase, so {unit.id} stays put.", units=[unit.id])
        elif unit.moved and unit.id not in position.state.moving:
            yield fault("9.1D", f"{unit.id} finished its move when another counter began one.", units=[unit.id])
    yield from not_a_stack(stack)


def judge_stack_move(position: Pos, stack: Sequence[Unit], path: Sequence[str]) -> Ruling[bool]:
    escorted = has_engineer(stack)
    ruling = verdict(reason for unit in stack for reason in judge_move(position, unit, path, escorted).reasons)
    return verdict([*ruling.reasons, *stacking.remarks(position, path[-1], ids(stack))]) if ruling.value else ruling


def move_offer(position: Pos, permit: Permit = out_of_turn) -> Offer:
    def allowed(stack: Sequence[Unit]) -> bool:
        return bool(stack) and not any(permit(position, stack))

    def check(pick: Pick) -> Ruling[bool]:
        stack = position.named(pick.units)
        return judge_stack_move(position, stack, pick.hexes) if allowed(stack) else verdict(permit(position, stack))

    def guide(pick: Pick) -> Marks:
        if not allowed(stack := position.named(pick.units)):
            return Marks()
        costs, stopping = stack_reach(position, stack), stops(position, stack[0])
        notes = {} if stack[0].is_ship else {h: figure(cost) for h, cost in costs.items()}
        return Marks(tuple((h, "stop" if h in stopping else "reach") for h in costs), notes)

    ready = [unit for unit in position.units.values() if allowed([unit])]
    return Offer(
        verb="move",
        label="Move",
        how="Click a counter, then a hex. Click further hexes to go on.",
        group="stack",
        units=ids(ready),
        picked=position.state.moving,
        shape="path",
        check=check,
        guide=guide,
        route=lambda pick, to: route(position, position.named(pick.units), to),
        candidates=lambda: (
            Pick("move", (unit.id,), route(position, [unit], to))
            for unit in ready
            for to in stack_reach(position, [unit])
        ),
    )


@part
def interrupted(position: Pos, stack: Sequence[Unit], path: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """As much of a path as is walked before something stops the move: here, the fall of Seoul (15.3C)."""
    if stack[0].side == UN and not stack[0].is_ship and not holds_seoul(position).value:
        for length, hex_ in enumerate(path, 1):
            if hex_ in position.board.place("seoul") and holds_seoul(take(position, UN, path[:length]).value).value:
                return path[:length]
    return path


def make_move(position: Pos, pick: Pick) -> Steps[Pos]:
    stack = position.named(pick.units)
    if (walked := interrupted(position, stack, pick.hexes)) != pick.hexes:
        pick = replace(pick, hexes=walked)
        yield Note(position, (Reason("9.1A", f"The move gets only as far as {walked[-1]}, and pays only for that."),))
    costs = {unit.id: judge_move(position, unit, pick.hexes, has_engineer(stack)).value.cost or 0 for unit in stack}
    position = position.with_units(replace(unit, moved=True, spent=unit.spent + costs[unit.id]) for unit in stack)
    return (yield from go(position.with_state(moving=pick.units), pick.units, pick.hexes))


def move_once(position: Pos) -> Steps[Pos | None]:
    """One leg of a move, a ferry or the like. None when the side has finished."""
    extras = movement_extras(position)
    offers = (
        move_offer(position),
        *(ferry_offers(position) if position.side == UN else ()),
        *dig_offer(position),
        *(extra.offer for extra in extras),
        Offer(verb="done", label="End movement"),
    )
    finished = Marks(
        halos={u.id: "spent" for u in position.of(position.side) if u.moved and u.id not in position.state.moving}
    )
    pick = yield Choice(position, position.side, "Move any of your units, or none.", offers, "9.1B", finished)
    if pick.verb == "done":
        return None
    if pick.verb == "move":
        return (yield from make_move(position, pick))
    if pick.verb == "dig":
        return position.updating(pick.units, digging=1)
    if pick.verb in ("ferry", "lift"):
        return shift_ferry(position, pick)
    return (yield from carry_out(extras, pick))
