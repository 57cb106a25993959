"""The set-up. Every counter starts in its usual hex, and may be shifted as far as the rules allow."""

from collections.abc import Sequence

from tutor.engine.deeds import Deed, choose
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import tinted
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.geography import staging
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.play.menu import told, unit_deed
from tutor.games.yalu.rules.set_up import (
    judge_finishing,
    judge_shift,
    judge_starting_apart,
    leeway,
    may_start_apart,
    shift,
    start_apart,
)


def _shift_deed(position: Pos, ready: Sequence[Unit]) -> Deed:

    def spots(unit: Unit) -> list[Hex]:
        return sorted(leeway(position, unit).value - {unit.hex})

    def same_area(unit: Unit) -> list[Hex]:
        areas = [area for area in unit.areas if unit.hex in staging(position, [area])]
        return [h for h in spots(unit) if not areas or h in staging(position, areas)]

    offer = Offer(
        verb="shift",
        label="Shift",
        how="Click a counter, then the hex where it starts.",
        group="stack",
        units=ids(ready),
        shape="hex",
        check=lambda pick: verdict(judge_shift(position, position.named(pick.units), pick.hexes[0])),
        guide=lambda pick: tinted(h for unit in position.named(pick.units[:1]) for h in spots(unit)),
        candidates=lambda: (Pick("shift", (unit.id,), (h,)) for unit in ready for h in same_area(unit)),
    )
    return Deed(offer, lambda pick: shift(position, position.named(pick.units), pick.hexes[0]))


def set_up_once(position: Pos) -> Steps[Pos | None]:
    side, units = position.side, forces(position, position.side)
    ready = [unit for unit in units if leeway(position, unit).value - {unit.hex}]
    deeds = [_shift_deed(position, ready)] * bool(ready) + unit_deed(
        position,
        "break-down",
        "Start as regiments",
        "21.2",
        (unit for unit in units if not may_start_apart(position, unit).fault),
        lambda picked: judge_starting_apart(position, picked),
        lambda picked: start_apart(position, picked),
    )
    if not deeds:
        yield from told(position, Reason("21.2", f"The {side} units start in their assigned hexes."))
        return None

    done = Offer(verb="done", label="Finish setting up", check=lambda _: verdict(judge_finishing(position)))
    return (
        yield from choose(position, side, "Shift any unit that you may, or keep the usual set-up.", "21.2", deeds, done)
    )


def laid_out(position: Pos) -> Steps[Pos]:
    waiting = sum(len(arrival.units) for arrival in position.state.schedule)
    reasons = (
        Reason(
            "21.1",
            f"{waiting} units wait on the order of battle, and {len(position.state.breakdown)} on the Breakdown Chart.",
        ),
        Reason("21.3", "The date, the weather and the ASP track are at their starting marks."),
    )
    return (
        yield from told(
            position.updating([u.id for u in position.units.values() if u.home or u.areas], home=None, areas=()),
            *reasons,
        )
    )
