"""The Movement and Reaction Phases. A move is made a leg at a time, and may be taken up again while MP last."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction

from tutor.engine.deeds import Deed, choose
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, sound, verdict
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import SOUTH, Party, Unit
from tutor.games.korea95.model.stacks import ground_units, party_of, troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.air_defense import roll_air_defense
from tutor.games.korea95.play.air_supply import air_supply
from tutor.games.korea95.play.air_transport import jump, transport
from tutor.games.korea95.play.corps import box_orders, restack_order
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.play.infiltration import exfiltrate
from tutor.games.korea95.play.marks import reach_marks
from tutor.games.korea95.play.naval import embark, evacuate, raid, withdraw
from tutor.games.korea95.play.orders import button, transfer_order, unit_order
from tutor.games.korea95.play.overstacking import warning_of_overstacks
from tutor.games.korea95.play.reinforcements import arrival_orders
from tutor.games.korea95.rules.air_supply import can_supply_by_air
from tutor.games.korea95.rules.air_transport import AIR_TRANSPORT, ASSAULT
from tutor.games.korea95.rules.corps import fill_box
from tutor.games.korea95.rules.helicopters import boarding_faults, flight_reach, flight_route, judge_flight
from tutor.games.korea95.rules.infiltration import EXFILTRATE
from tutor.games.korea95.rules.landings import judge_embarking, judge_withdrawal
from tutor.games.korea95.rules.moves import judge_lift, judge_move, phase_faults, reach, route
from tutor.games.korea95.rules.naval import EVACUATE, RAID
from tutor.games.korea95.rules.reinforcements import still_to_enter

Permit = Callable[[Pos, Unit], Iterable[Reason]]


def _travel(position: Pos, party: Party, path: tuple[Hex, ...], cost: Fraction) -> Steps[Pos]:
    lead = party[0]
    if lead.is_helicopter:
        position = yield from roll_air_defense(position, party, path)
        if lead.id not in position.units:
            return position
        flown = replace(
            lead, spent=lead.spent + cost, took_off=lead.took_off or lead.hex, carried=lead.carried or len(party) > 1
        )
        party, path = (flown, *(replace(unit, limit=Fraction(0)) for unit in party[1:])), path[-1:]
    else:
        party = tuple(replace(unit, spent=unit.spent + cost) for unit in party)
    return (yield from relocate(position, party, path[-1:] if lead.is_naval else path, moved=True))


def move_order(position: Pos, permit: Permit = phase_faults) -> Deed:
    def movers(pick: Pick) -> list[Unit]:
        """A corps takes its box along; a component picked without it leaves."""
        return [unit for unit in position.named(pick.units) if unit.corps not in pick.units]

    def check(pick: Pick) -> Ruling[bool]:
        units = movers(pick)
        reasons = [reason for unit in units for reason in permit(position, unit)]
        if len({(unit.hex, unit.side) for unit in units}) > 1:
            reasons.append(fault("4", f"{listed(ids(units))} do not start together, so they move one at a time."))
        return verdict(reasons or (r for unit in units for r in judge_move(position, unit, pick.hexes).reasons))

    def guide(pick: Pick) -> Marks:
        if not (units := movers(pick)) or any(any(permit(position, unit)) for unit in units):
            return Marks()
        first, *rest = (reach(position, unit) for unit in units)
        for other in rest:
            first = {h: max(cost, other[h]) for h, cost in first.items() if h in other}
        return reach_marks(first)

    def way(pick: Pick, to: Hex) -> tuple[Hex, ...]:
        tries = [route(position, unit, to) for unit in movers(pick)]
        return next((path for path in tries if not tries[1:] or check(replace(pick, hexes=path)).value), tries[0])

    def perform(pick: Pick) -> Steps[Pos]:
        after = position
        for unit in movers(pick):
            cost = judge_move(position, unit, pick.hexes).value.cost or Fraction(0)
            after = yield from _travel(after, party_of(position, unit), pick.hexes, cost)
        if (joined := fill_box(after, pick.hexes[-1])).reasons:
            yield Note(joined.value, joined.reasons)
        return joined.value

    side = SOUTH if position.phase == "reaction" else position.side
    ours = position.of(side) if permit is phase_faults else position.units.values()
    ready = [unit for unit in ours if not any(permit(position, unit))]
    offer = Offer(
        verb="move",
        label="Move",
        how="Click a counter, then a hex.",
        group="stack",
        units=ids(ready),
        shape="path",
        check=check,
        guide=guide,
        route=way,
        candidates=lambda: (Pick("move", (u.id,), route(position, u, to)) for u in ready for to in reach(position, u)),
    )
    return Deed(offer, perform)


def lift_order(position: Pos) -> list[Deed]:
    """The pick is the passenger; the helicopter is one in its hex."""

    def carrier(name: str) -> Unit | None:
        passenger = position.units[name]
        there = (u for u in troops(position, passenger.hex, passenger.side) if u.is_helicopter and u.id != name)
        return max(there, key=lambda unit: sound(boarding_faults(position, unit, passenger)), default=None)

    def check(pick: Pick) -> Ruling[bool]:
        if not (helicopter := carrier(pick.units[0])):
            return verdict([fault("9.3", "Pick an airmobile unit that has a helicopter in its hex.", units=pick.units)])
        return judge_lift(position, helicopter, position.units[pick.units[0]], pick.hexes)

    def way(pick: Pick, to: Hex) -> tuple[Hex, ...]:
        helicopter = carrier(pick.units[0])
        return flight_route(position, helicopter, to) if helicopter else (to,)

    def hexes(pick: Pick) -> Mapping[Hex, int]:
        helicopter = carrier(pick.units[0]) if pick.units and pick.units[0] in ready else None
        return flight_reach(position, helicopter) if helicopter else {}

    def perform(pick: Pick) -> Steps[Pos]:
        helicopter = carrier(pick.units[0])
        assert helicopter
        cost = judge_flight(position, helicopter, pick.hexes).value.cost or Fraction(0)
        return _travel(position, (helicopter, position.units[pick.units[0]]), pick.hexes, cost)

    pads = dict.fromkeys(unit.hex for unit in position.units.values() if unit.is_helicopter)
    riders = [unit for h in pads for unit in position.at(h) if unit.is_airmobile]
    ready = ids(u for u in riders if (helicopter := carrier(u.id)) and sound(boarding_faults(position, helicopter, u)))
    picks = [Pick("lift", (name,)) for name in ready]
    offer = Offer(
        verb="lift",
        label="Carry by helicopter",
        how="Click the passenger, then the hex to set it down in.",
        group="one",
        units=ready,
        shape="path",
        check=check,
        route=way,
        guide=lambda pick: reach_marks(hexes(pick)),
        candidates=lambda: (replace(pick, hexes=way(pick, to)) for pick in picks for to in hexes(pick)),
    )
    return [Deed(offer, perform)] * bool(riders)


def _south_orders(position: Pos) -> list[Deed]:
    units, place = ground_units(position, SOUTH), position.board.place
    orders = lift_order(position)
    if place("air-base"):
        orders += transfer_order(position, AIR_TRANSPORT, transport) + transfer_order(position, ASSAULT, jump)
    if place("port"):
        orders += transfer_order(position, RAID, raid) + transfer_order(position, EVACUATE, evacuate)
    in_port = (unit for unit in units if unit.hex in place("port"))
    on_beach = (unit for unit in units if unit.is_marine and unit.hex in place("landing-area"))
    orders += unit_order(position, "embark", "Put to sea", in_port, judge_embarking, embark)
    orders += unit_order(position, "withdraw", "Evacuate marines", on_beach, judge_withdrawal, withdraw)
    if can_supply_by_air(position):
        orders.append(air_supply(position, sorted({unit.hex for unit in units if unit.fed is False})))
    return orders


def move_once(position: Pos) -> Steps[Pos | None]:
    side = position.side
    orders = [move_order(position), *arrival_orders(position, side), *restack_order(position, side)]
    if side == SOUTH:
        orders += _south_orders(position)
    else:
        orders += box_orders(position) + (
            transfer_order(position, EXFILTRATE, exfiltrate) if position.board.place("port") else []
        )
    done = button("done", "End movement", lambda: still_to_enter(position, side))
    return choose(
        position, side, "Move any of your units, or none.", "4", warning_of_overstacks(position, orders), done
    )


def react_once(position: Pos) -> Steps[Pos | None]:
    orders = warning_of_overstacks(position, [move_order(position), *lift_order(position)])
    return choose(
        position, SOUTH, "Move any of your helicopters, or none.", "9.1", orders, button("done", "End reaction")
    )
