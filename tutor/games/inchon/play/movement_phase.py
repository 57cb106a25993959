"""The Movement Phase. A move is made a leg at a time, and ends when another counter starts (9.1D)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import figure
from tutor.games.inchon.model.counters import UN, Unit
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.play.entering import go_along
from tutor.games.inchon.play.ferries import ferry_offers, shift_ferry
from tutor.games.inchon.rules.improved_positions import can_dig, judge_building, marker_limit
from tutor.games.inchon.rules.movement import has_engineer, judge_move, stops
from tutor.games.inchon.rules.reach import route, stack_reach
from tutor.games.inchon.rules.stack_movement import interrupted, judge_stack_move, out_of_turn

Permit = Callable[[Pos, Sequence[Unit]], Iterable[Reason]]


@part
def optional_movement_actions(position: Pos) -> tuple[Deed, ...]:
    return ()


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


def make_move(position: Pos, pick: Pick) -> Steps[Pos]:
    stack = position.named(pick.units)
    if (walked := interrupted(position, stack, pick.hexes)) != pick.hexes:
        pick = replace(pick, hexes=walked)
        yield Note(position, (Reason("9.1A", f"The move gets only as far as {walked[-1]}, and pays only for that."),))
    costs = {unit.id: judge_move(position, unit, pick.hexes, has_engineer(stack)).value.cost or 0 for unit in stack}
    position = position.with_units(replace(unit, moved=True, spent=unit.spent + costs[unit.id]) for unit in stack)
    return (yield from go_along(position.with_state(moving=pick.units), pick.units, pick.hexes))


def dig_offer(position: Pos) -> list[Offer]:
    side = position.side
    if marker_limit(position, side) is None:
        return []

    def check(pick: Pick) -> Ruling[bool]:
        if (unit := position.units[pick.units[0]]).side != side:
            return verdict([fault("4.1B", f"Only {side} units can start building now.", units=pick.units)])
        return judge_building(position, unit)

    idle = ids(u for u in ground_units(position, side) if can_dig(position, u) and not u.moved and not u.digging)
    offer = Offer(
        verb="dig",
        label="Dig in",
        how="Click the counter that is to stay put and build an improved position.",
        group="one",
        units=idle,
        check=check,
        candidates=lambda: (Pick("dig", (id_,)) for id_ in idle),
    )
    return [offer] * bool(idle)


def move_once(position: Pos) -> Steps[Pos | None]:
    """One leg of a move, a ferry or the like. None when the side has finished."""
    extras = optional_movement_actions(position)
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
