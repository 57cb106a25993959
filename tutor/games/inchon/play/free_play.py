"""Moving either side's counters about, outside the sequence of play, to see what the rules say."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.deeds import put_anywhere
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.occupancy import misplaced
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.entering import go_along
from tutor.games.inchon.play.ferries import ferry_offers, shift_ferry
from tutor.games.inchon.play.movement_phase import make_move, move_offer
from tutor.games.inchon.play.supply_phase import check_next
from tutor.games.inchon.rules.sequence import reset_phase
from tutor.games.inchon.rules.stack_movement import not_a_stack
from tutor.games.inchon.rules.stacking import judge_stack
from tutor.games.inchon.rules.supply import sources
from tutor.games.inchon.rules.supply_markers import unchecked


def _any_stack(position: Pos, stack: Sequence[Unit]) -> Iterable[Reason]:
    return not_a_stack(stack)


def _put_offer(position: Pos) -> Offer:
    def check(pick: Pick) -> Ruling[bool]:
        hex_ = pick.hexes[-1]
        after = position.updating(pick.units, hex=hex_)
        if faults := [reason for unit in after.named(pick.units) if (reason := misplaced(after, unit, hex_))]:
            return verdict(faults)
        stack = judge_stack(after, hex_)
        return verdict(replace(reason, fault=False) for reason in stack.reasons)

    return put_anywhere(position, position.units, check)


def free_play(position: Pos) -> Steps[Pos]:
    resting = (u.id for u in position.units.values() if u.moved and u.id not in position.state.moving)
    position = position.updating(resting, moved=False, spent=Fraction(0)).with_state(ferries_placed=())
    offers = [move_offer(position, _any_stack), _put_offer(position), *ferry_offers(position)]
    if position.state.moving:
        fresh = verdict([Reason("9.1C", "A new turn brings the full allowance; unspent MP are never saved.")])
        offers.append(Offer(verb="rest", label="Start a fresh move", check=lambda _: fresh))
    fed = [
        side
        for side in (UN, NKPA)
        if position.of(side) and (sources(position, side) or any(u.oos for u in position.of(side)))
    ]
    offers += [Offer(verb=f"supply-{side.lower()}", label=f"{side} Supply Phase") for side in fed]
    pick = yield Choice(position, "", "", tuple(offers), "9.1B")
    if pick.verb == "move":
        return (yield from make_move(position, pick))
    if pick.verb in ("ferry", "lift"):
        return shift_ferry(position, pick)
    position = reset_phase(position)
    if pick.verb == "put":
        return (yield from go_along(position, pick.units, pick.hexes[-1:]))
    for side in fed:
        while pick.verb == f"supply-{side.lower()}" and unchecked(position, side):
            position = yield from check_next(position, side)
    return reset_phase(position)
