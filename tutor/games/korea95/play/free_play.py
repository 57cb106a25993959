"""Moving either side's counters about, outside the sequence of play, to see what the rules say."""

from dataclasses import replace

from tutor.engine.deeds import Deed, choose, put_anywhere
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.korea95.model.counters import NORTH, SOUTH, Party
from tutor.games.korea95.model.stacks import party_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.validation import misplaced
from tutor.games.korea95.play.corps import box_orders, restack_order
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.play.movement import lift_order, move_order
from tutor.games.korea95.play.orders import at_once, button
from tutor.games.korea95.play.overstacking import warning_of_overstacks
from tutor.games.korea95.play.sequence import cleared, reset_movement
from tutor.games.korea95.rules.corps import fill_box
from tutor.games.korea95.rules.militia import occupied_faults, restore_militia
from tutor.games.korea95.rules.stacking import judge_stack


def _put_order(position: Pos) -> Deed:
    def lifted(pick: Pick) -> Party:
        return position.named(name for unit in position.named(pick.units) for name in ids(party_of(position, unit)))

    def check(pick: Pick) -> Ruling[bool]:
        to, units = pick.hexes[-1], lifted(pick)
        after = position.updating(ids(units), hex=to, landing=None, infiltrating=None)
        faults = [reason for unit in units for reason in occupied_faults(position, unit.side, to, "4.5")]
        faults = faults or [
            fault("4.3", f"{text}.") for unit in after.named(ids(units)) if (text := misplaced(after, unit))
        ]
        return verdict(faults or (replace(r, fault=False) for r in judge_stack(fill_box(after, to).value, to).reasons))

    def perform(pick: Pick) -> Steps[Pos]:
        after = yield from relocate(position, lifted(pick), pick.hexes[-1:], landing=None, infiltrating=None)
        return reset_movement(fill_box(after, pick.hexes[-1]).value)

    offer = put_anywhere(position, position.units, check)
    return Deed(offer, perform)


def free_play(position: Pos) -> Steps[Pos]:
    move, *lift = warning_of_overstacks(
        position, [move_order(position, lambda _position, _unit: ()), *lift_order(position)]
    )
    orders = [move, _put_order(position), *lift]
    orders += [*box_orders(position), *restack_order(position, None)]
    if any(unit.moved for unit in position.units.values()):
        fresh = restore_militia(
            restore_militia(cleared(reset_movement(position), {"limit": None}), NORTH).value, SOUTH
        ).value
        offer = button("rest", "Start a fresh move", lambda: [Reason("4", "A new phase brings the full allowance.")])
        orders.append(Deed(offer, lambda _: at_once(fresh)))
    return (yield from choose(position, "", "", "4", orders)) or position
