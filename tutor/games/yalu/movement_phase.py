"""The Movement Phase. A move is made a leg at a time, and ends when another counter starts (9.1.1)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TypeAlias

from tutor.engine.deeds import Deed, choose
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import figure
from tutor.games.yalu import breakdown, infiltration, morale, rail, transport
from tutor.games.yalu.components import UN, Pos, Unit, forces, names
from tutor.games.yalu.geography import cities, is_coastal
from tutor.games.yalu.guerrillas import hunt
from tutor.games.yalu.menu import button, ruled, told, unit_deed
from tutor.games.yalu.movement import judge_move, kept_still, path_cost, points_left, travel, zone_to_zone
from tutor.games.yalu.neutralization import punish_overstacking
from tutor.games.yalu.reach import route, stack_reach
from tutor.games.yalu.stacking import crowding
from tutor.games.yalu.zones import zones_against_moving

Permit: TypeAlias = Callable[[Pos, Sequence[Unit]], list[Reason]]
Judge: TypeAlias = Callable[[Sequence[Unit], Pick], Iterable[Reason]]


def not_a_stack(position: Pos, stack: Sequence[Unit]) -> list[Reason]:
    if len({(unit.hex, unit.side, unit.is_ship, unit.is_guerrilla, unit.moved) for unit in stack}) > 1:
        return [
            fault("9.1.1", f"{names(stack)} did not set out together, so they move one at a time.", units=ids(stack))
        ]
    return []


def not_theirs(position: Pos, units: Sequence[Unit]) -> list[Reason]:
    text = f"It is the {position.side} player's turn, and each player moves only their own units."
    return [fault("2.7", text, units=[unit.id]) for unit in units if unit.side != position.side]


def _finished(position: Pos, units: Sequence[Unit]) -> list[Reason]:
    faults = not_theirs(position, units)
    for unit in units:
        if unit.is_ship:
            faults.append(fault("12.2.3", f"{unit.id} sails in the Bombardment Phase, not now.", units=[unit.id]))
        elif unit.moved and unit.id not in position.state.moving:
            faults.append(
                fault("9.1.1", f"{unit.id} finished its move when another counter began one.", units=[unit.id])
            )
    return faults


def _free(position: Pos, unit: Unit) -> bool:
    return not unit.moved or unit.id in position.state.moving


def out_of_turn(position: Pos, stack: Sequence[Unit]) -> list[Reason]:
    return _finished(position, stack) or not_a_stack(position, stack)


def _checker(position: Pos, permit: Permit, judge: Judge) -> Callable[[Pick], Ruling[bool]]:
    def check(pick: Pick) -> Ruling[bool]:
        stack = position.named(pick.units)
        return verdict(permit(position, stack) or judge(stack, pick))

    return check


def _march(position: Pos, pick: Pick) -> Steps[Pos]:
    start, path = position, pick.hexes
    # Units that drop out of a stack may go on afterwards (9.1.2).
    rest = position.state.moving if pick.units[0] in position.state.moving else ()
    position = position.with_state(moving=tuple(dict.fromkeys((*pick.units, *rest))))
    for unit in start.named(pick.units):
        spent = unit.spent + path_cost(start, unit, () if unit.is_ship else path).value
        unit = replace(unit, moved=True, spent=spent, halted=zone_to_zone(start, unit, path))
        position = yield from travel(position.with_units([unit]), unit, path)
    return position


def _figures(costs: Mapping[Hex, Fraction]) -> dict[Hex, str]:
    words = {ratio: figure(Fraction(*ratio)) for ratio in {cost.as_integer_ratio() for cost in costs.values()}}
    return {h: words[cost.as_integer_ratio()] for h, cost in costs.items()}


def move_deed(position: Pos, permit: Permit, among: Iterable[Unit]) -> Deed:
    def judge(stack: Sequence[Unit], pick: Pick) -> Iterable[Reason]:
        yield from (reason for unit in stack for reason in judge_move(position, unit, pick.hexes, stack).reasons)
        if stack[0].side == UN and crowding(position, pick.hexes[-1], stack):
            text = (
                f"{pick.hexes[-1]} will be overstacked. If it still is when the phase ends, all there are neutralized."
            )
            yield Reason("7.2.6", text, pick.hexes[-1:])

    def guide(pick: Pick) -> Marks:
        stack = position.named(pick.units)
        if not stack or permit(position, stack):
            return Marks()
        costs, stops = stack_reach(position, stack), zones_against_moving(position, stack[0])
        notes = {} if stack[0].is_ship else _figures(costs)
        return Marks(tuple((h, "stop" if h in stops else "reach") for h in costs), notes)

    free = (u for u in among if not (u.halted or u.is_garrison) and _free(position, u))
    ready = [u for u in free if not kept_still(position, u)]
    offer = Offer(
        verb="move",
        label="Move",
        how="Click a counter, then a hex. Click further hexes to go on.",
        group="stack",
        units=ids(ready),
        picked=_together(position),
        shape="path",
        check=_checker(position, permit, judge),
        guide=guide,
        route=lambda pick, to: route(position, position.named(pick.units), to),
        candidates=lambda: (
            Pick("move", (unit.id,), route(position, [unit], to))
            for unit in ready
            for to in stack_reach(position, [unit])
        ),
    )
    return Deed(offer, lambda pick: _march(position, pick))


def _together(position: Pos) -> tuple[str, ...]:
    """Those of the moving stack that can still go on."""
    going = [unit for unit in position.named(position.state.moving) if not unit.halted]
    return ids(unit for unit in going if unit.hex == going[0].hex)


def infiltration_deeds(position: Pos, permit: Permit) -> list[Deed]:
    ready = [u for u in position.named(position.state.moving) if not infiltration.cannot_infiltrate(position, u)]
    check = _checker(
        position, permit, lambda stack, pick: infiltration.judge_infiltration(position, stack, pick.hexes[0])
    )

    def tries(units: tuple[str, ...]) -> list[Pick]:
        around = position.board.neighbours[position.units[units[0]].hex] if units else ()
        return [Pick("infiltrate", units, (h,)) for h in around]

    def guide(pick: Pick) -> Marks:
        hexes = [each.hexes[0] for each in tries(pick.units) if check(each).value]
        notes = {h: f"≤{infiltration.needed(position, position.units[pick.units[0]].hex, h).value}" for h in hexes}
        return tinted(hexes) | Marks(notes=notes)

    offer = Offer(
        verb="infiltrate",
        label="Infiltrate",
        how="Click the hex that the units try to slip into.",
        group="stack",
        units=ids(ready),
        picked=ids(unit for unit in ready if unit.hex == ready[0].hex),
        shape="hex",
        check=check,
        guide=guide,
        candidates=lambda: (pick for unit in ready for pick in tries((unit.id,))),
    )
    deed = Deed(offer, lambda pick: infiltration.infiltrate(position, position.named(pick.units), pick.hexes[0]))
    return [deed] if ready else []


def rail_deeds(position: Pos, permit: Permit, units: Iterable[Unit]) -> list[Deed]:
    ready = [
        u
        for u in units
        if u.hex in position.board.links("rail") and not (u.halted or u.is_garrison) and _free(position, u)
    ]

    def stations(unit: Unit) -> dict[str, tuple[str, ...]]:
        if rail.boarding(position, unit).fault or not rail.has_room(position, unit):
            return {}
        tree = rail.rail_tree(position, unit)
        return {h: tree.path(h)[1:] for h in tree.costs if h != unit.hex}

    offer = Offer(
        verb="rail",
        label="Go by rail",
        how="Click a counter on a railroad, then where it gets off.",
        group="stack",
        units=ids(ready),
        shape="path",
        check=_checker(position, permit, lambda stack, pick: rail.judge_rail(position, stack, pick.hexes)),
        guide=lambda pick: tinted(h for unit in position.named(pick.units[:1]) for h in stations(unit)),
        route=lambda pick, to: rail.rail_route(position, position.units[pick.units[0]], to),
        candidates=lambda: (Pick("rail", (unit.id,), path) for unit in ready for path in stations(unit).values()),
    )
    return [Deed(offer, lambda pick: rail.ride(position, position.named(pick.units), pick.hexes))] if ready else []


def _drop_deeds(position: Pos, units: Sequence[Unit]) -> list[Deed]:
    ready = ids(u for u in units if u.type == "airborne" and not u.moved and u.hex in cities(position))
    offer = Offer(
        verb="airdrop",
        label="Airdrop",
        how="Click the airborne regiment, then the hex to drop on.",
        group="one",
        units=ready,
        shape="hex",
        check=_checker(
            position, _finished, lambda stack, pick: transport.judge_drop(position, stack[0], pick.hexes[0])
        ),
        candidates=lambda: (
            Pick("airdrop", (u,), (h,)) for u in ready for h in sorted(transport.drop_zones(position))[::25]
        ),
    )
    return [Deed(offer, lambda pick: transport.drop(position, position.units[pick.units[0]], pick.hexes[0]))] * bool(
        ready
    )


def formation_deeds(position: Pos, permit: Permit, units: Sequence[Unit]) -> list[Deed]:
    def judge_parting(picked: Sequence[Unit]) -> Iterable[Reason]:
        for unit in picked:
            can_pay = points_left(position, unit) >= breakdown.price(position, unit)
            yield from permit(position, [unit]) or breakdown.judge_breakdown(position, unit, can_pay)

    def part_up(picked: Sequence[Unit]) -> Pos:
        after = position
        for unit in picked:
            after = breakdown.break_down(after, unit, breakdown.price(after, unit))
        return after

    def judge_joining(picked: Sequence[Unit]) -> Iterable[Reason]:
        yield from breakdown.judge_recombining(position, picked)
        needed = breakdown.makings(position, picked)[1]
        if needed and (strays := [unit for unit in picked if unit.id not in needed]):
            yield fault(
                "9.3.4.1", f"Form one unit at a time: {strays[0].id} is not needed for this one.", units=ids(strays)
            )
        for unit in position.named(needed):
            if unit.regrouping or points_left(position, unit) < breakdown.price(position, unit):
                yield fault("9.3.4.1", f"{unit.id} has not the MP left to recombine.", units=[unit.id])

    def join(picked: Sequence[Unit]) -> Pos:
        whole, needed = breakdown.makings(position, picked)
        assert whole
        return breakdown.recombine(position, whole, position.named(needed))

    wholes = (u for u in units if not u.moved and breakdown.can_break(position, u))
    parts = (u for u in units if len(position.at(u.hex)) > 1 and breakdown.makings(position, [u])[0])
    return [
        *unit_deed(position, "break-down", "Break down", "9.3.3", wholes, judge_parting, part_up),
        *unit_deed(position, "recombine", "Recombine", "9.3.4", parts, judge_joining, join),
    ]


def _leaving_deeds(position: Pos, units: Sequence[Unit]) -> list[Deed]:
    def permitted(
        judge: Callable[[Pos, Sequence[Unit]], Iterable[Reason]],
    ) -> Callable[[Sequence[Unit]], Iterable[Reason]]:
        return lambda picked: _finished(position, picked) or judge(position, picked)

    free = [unit for unit in units if _free(position, unit)]
    return [
        *unit_deed(
            position,
            "embark",
            "Embark",
            "9.3.5",
            (u for u in free if transport.at_quay(position, u)),
            permitted(transport.judge_embarking),
            lambda picked: transport.embark(position, picked),
        ),
        *unit_deed(
            position,
            "evacuate",
            "Evacuate",
            "9.3.6",
            (u for u in free if not (u.moved or u.is_garrison) and is_coastal(position, u.hex)),
            permitted(transport.judge_evacuation),
            lambda picked: transport.evacuate(position, picked),
        ),
        *unit_deed(
            position,
            "exit",
            "Leave for Pusan",
            "9.3.8",
            (u for u in free if u.hex in position.board.place("to-pusan")),
            permitted(transport.judge_exit),
            lambda picked: transport.send_away(position, picked, "road", 2),
        ),
    ]


def move_once(position: Pos) -> Steps[Pos | None]:
    """One leg of a move, or the like. None when the side has finished."""
    side = position.side
    if not position.state.begun:
        position = position.with_state(begun=True)
        position = yield from transport.come_back(position) if side == UN else told(position)
    units = forces(position, side)
    deeds = [
        move_deed(position, out_of_turn, (u for u in position.of(side) if not u.is_ship)),
        *infiltration_deeds(position, out_of_turn),
        *unit_deed(
            position,
            "regroup",
            "Regroup",
            "15.4.1",
            (u for u in units if u.neutralized and not (u.regrouping or u.moved)),
            lambda picked: not_theirs(position, picked) or morale.judge_regrouping(position, picked),
            lambda picked: morale.start_regrouping(position, picked),
        ),
        *rail_deeds(position, out_of_turn, units),
    ]
    if side == UN:
        deeds += [
            *formation_deeds(position, _finished, units),
            *_leaving_deeds(position, units),
            *_drop_deeds(position, units),
        ]
    spent = Marks(
        halos={u.id: "spent" for u in position.of(side) if u.moved and (u.halted or u.id not in position.state.moving)}
    )
    done = button("done", "End movement")
    return (yield from choose(position, side, "Move any of your units, or none.", "9.1.2", deeds, done, spent))


def end_movement(position: Pos) -> Steps[Pos]:
    position = yield from ruled(punish_overstacking(position, position.side))
    return (yield from hunt(position)) if position.side == UN else position
