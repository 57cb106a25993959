"""Section 21: the set-up. Every counter starts in its usual hex, and may be shifted as far as the rules allow."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.deeds import Deed, choose
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.games.yalu import breakdown
from tutor.games.yalu.components import UN, Pos, Unit, enemy_of, forces, held_by, names
from tutor.games.yalu.geography import land, staging
from tutor.games.yalu.menu import told, unit_deed
from tutor.games.yalu.movement_phase import not_theirs
from tutor.games.yalu.stacking import crowding


def around_home(position: Pos, unit: Unit) -> frozenset[Hex]:
    home = unit.home or unit.hex
    return land(position, (home, *position.board.neighbours[home]))


@part
def leeway(position: Pos, unit: Unit) -> Ruling[frozenset[Hex]]:
    """Where a unit may set up."""
    if unit.areas:
        text = f"{unit.id} sets up anywhere in staging area {' or '.join(map(str, unit.areas))}."
        return Ruling(staging(position, unit.areas), (Reason("21.2", text, caveat="stand-in"),))
    return Ruling(frozenset([unit.hex]), (Reason("21.2", f"{unit.id} must set up in {unit.hex}."),))


@part
def may_start_apart(position: Pos, unit: Unit) -> Reason:
    return fault("21.2", f"{unit.id} must start the game whole.", units=[unit.id])


def _judge_shift(position: Pos, stack: Sequence[Unit], to: Hex) -> Iterable[Reason]:
    yield from not_theirs(position, stack)
    for unit in stack:
        allowed = leeway(position, unit)
        yield replace(allowed.reasons[0], fault=to not in allowed.value, hexes=(to,))
    if to in held_by(position, enemy_of(stack[0].side)):
        yield fault("21.2", f"The enemy holds {to}.", [to])
    yield from crowding(position, to, stack)


def _judge_armies(position: Pos) -> Iterable[Reason]:
    armies: dict[str, list[Unit]] = {}
    for unit in forces(position, position.side):
        if unit.army and unit.areas:
            armies.setdefault(unit.army, []).append(unit)
    for army, units in armies.items():
        if not any(all(u.hex in staging(position, [area]) for u in units) for area in units[0].areas):
            yield fault(
                "21.2", f"All of army {army} must set up in one staging area: {names(units)}.", units=ids(units)
            )


def _shift_deed(position: Pos, ready: Sequence[Unit]) -> Deed:
    def shift(pick: Pick) -> Pos:
        return position.with_units(
            replace(u, hex=pick.hexes[0], home=u.home or u.hex) for u in position.named(pick.units)
        )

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
        check=lambda pick: verdict(_judge_shift(position, position.named(pick.units), pick.hexes[0])),
        guide=lambda pick: tinted(h for unit in position.named(pick.units[:1]) for h in spots(unit)),
        candidates=lambda: (Pick("shift", (unit.id,), (h,)) for unit in ready for h in same_area(unit)),
    )
    return Deed(offer, shift)


def _apart(position: Pos, units: Sequence[Unit]) -> Pos:
    for unit in units:
        position = breakdown.break_down(position, unit, 0)
    return position


def set_up_once(position: Pos) -> Steps[Pos | None]:
    side, units = position.side, forces(position, position.side)
    ready = [unit for unit in units if leeway(position, unit).value - {unit.hex}]
    deeds = [_shift_deed(position, ready)] * bool(ready) + unit_deed(
        position,
        "break-down",
        "Start as regiments",
        "21.2",
        (unit for unit in units if not may_start_apart(position, unit).fault),
        lambda picked: not_theirs(position, picked) or [may_start_apart(position, unit) for unit in picked],
        lambda picked: _apart(position, picked),
    )
    if not deeds:
        yield from told(position, Reason("21.2", f"The {side} units start in their assigned hexes."))
        return None
    strays = [] if side == UN else list(_judge_armies(position))
    # A file may start an army astride two areas, with no way to mend it.
    stuck = not any(unit.home for unit in units)
    done = Offer(verb="done", label="Finish setting up", check=lambda _: verdict([] if stuck else strays))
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
