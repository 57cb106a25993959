"""The set-up. Every counter starts in its usual hex, and may be shifted as far as the rules allow."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.geography import staging
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.play.actions import in_place
from tutor.games.yalu.rules.set_up import (
    judge_finishing,
    judge_shift,
    judge_starting_apart,
    leeway,
    may_start_apart,
    shift,
    start_apart,
)
from tutor.kit.actions import button, stack_to_hex_action
from tutor.kit.menu import Action, choose, on_offer, told


def _shift_action(position: Pos, units: Sequence[Unit]) -> Action:
    def spots(unit: Unit) -> list[Hex]:
        return sorted(leeway(position, unit).value - {unit.hex})

    def same_area(position: Pos, unit: Unit) -> list[Hex]:
        areas = [area for area in unit.areas if unit.hex in staging(position, [area])]
        return [h for h in spots(unit) if not areas or h in staging(position, areas)]

    def guide(pick: Pick) -> Marks:
        return tinted(h for unit in position.named(pick.units[:1]) for h in spots(unit))

    how, ready = "Click a counter, then the hex where it starts.", filter(spots, units)
    return stack_to_hex_action(position, "shift", "Shift", how, ready, same_area, judge_shift, shift, guide=guide)


def set_up_once(position: Pos) -> Steps[Pos | None]:
    side, units = position.side, forces(position, position.side)
    wholes = (unit for unit in units if not may_start_apart(position, unit).fault)
    apart = in_place(position, "break-down", "Start as regiments", "21.2", wholes, judge_starting_apart, start_apart)
    if not (menu := list(on_offer([_shift_action(position, units), apart]))):
        yield from told(position, Reason("21.2", f"The {side} units start in their assigned hexes."))
        return None
    done = button("done", "Finish setting up", reasons=judge_finishing(position))
    prompt = "Shift any unit that you may, or keep the usual set-up."
    return (yield from choose(position, side, prompt, "21.2", menu, done))


def laid_out(position: Pos) -> Steps[Pos]:
    waiting = sum(len(arrival.units) for arrival in position.state.schedule)
    text = f"{waiting} units wait on the order of battle, and {len(position.state.breakdown)} on the Breakdown Chart."
    tracks = Reason("21.3", "The date, the weather and the ASP track are at their starting marks.")
    placed = position.updating([u.id for u in position.units.values() if u.home or u.areas], home=None, areas=())
    return told(placed, Reason("21.1", text), tracks)
