"""Moving either side's counters about, outside the sequence of play, to see what the rules say."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.deeds import Deed, choose, put_anywhere
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.model.validation import misplaced
from tutor.games.yalu.play.formations import formation_deeds
from tutor.games.yalu.play.infiltrating import infiltration_deeds
from tutor.games.yalu.play.marching import move_deed
from tutor.games.yalu.play.menu import button
from tutor.games.yalu.play.rail_movement import rail_deeds
from tutor.games.yalu.play.sequence import rested
from tutor.games.yalu.play.supply_phase import mark_isolated
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules.move_order import not_a_stack
from tutor.games.yalu.rules.stacking import judge_stack


def _anyone(position: Pos, units: Sequence[Unit]) -> list[Reason]:
    return []


def _put_deed(position: Pos) -> Deed:
    def check(pick: Pick) -> Ruling[bool]:
        hex_ = pick.hexes[-1]
        after = position.updating(pick.units, hex=hex_)
        faults = [
            replace(why, text=f"{why.text}.") for u in after.named(pick.units) if (why := misplaced(after, u, hex_))
        ]
        return verdict(faults or (replace(reason, fault=False) for reason in judge_stack(after, hex_).reasons))

    offer = put_anywhere(position, position.units, check)
    return Deed(offer, lambda pick: go(rested(position), pick.units, pick.hexes[-1:]))


def _supply_deed(position: Pos, side: str) -> Deed:
    return Deed(
        button(f"supply-{side.lower()}", f"Check {side} supply"), lambda _: mark_isolated(rested(position), side)
    )


def free_play(position: Pos) -> Steps[Pos]:
    resting = [u.id for u in position.units.values() if u.moved and u.id not in position.state.moving]
    position = position.updating(resting, moved=False, halted=False, spent=Fraction(0)).with_state(railed=0)
    units = list(position.units.values())
    deeds = [
        move_deed(position, not_a_stack, units),
        *infiltration_deeds(position, not_a_stack),
        _put_deed(position),
        *rail_deeds(position, not_a_stack, units),
        *(formation_deeds(position, _anyone, forces(position, UN)) if position.state.breakdown else ()),
        *(_supply_deed(position, side) for side in (COMMUNIST, UN) if forces(position, side)),
    ]
    if any(unit.moved or unit.spent for unit in units):
        fresh = verdict([Reason("9.1.2", "A new turn brings the full allowance; unspent MP are never saved.")])
        deeds.append(
            Deed(Offer(verb="rest", label="Start a fresh move", check=lambda _: fresh), lambda _: rested(position))
        )
    return (yield from choose(position, "", "", "9.1.1", deeds)) or position
