"""4.4 An air base's planes support one US division."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, fault
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.booklet.calendar import begins_half_month, today
from tutor.games.forgotten_war.model.booklet.geography import titled
from tutor.games.forgotten_war.model.counters import UN, Unit
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.play.actions import acting_only
from tutor.games.forgotten_war.play.series.booklet_steps import Actions, Step, further_actions, phase_begins
from tutor.games.forgotten_war.rules.booklet.air import hip_shooter_fault
from tutor.games.forgotten_war.rules.booklet.entry import bases_of
from tutor.games.forgotten_war.rules.series.air import Mission, flight_fault
from tutor.games.forgotten_war.rules.series.air_missions import hip_shoot_fault
from tutor.games.forgotten_war.rules.series.barrage import spot_fault
from tutor.kit.actions import unit_to_hex_action
from tutor.kit.menu import Menu

DEDICATED = Overlay("4.4", "UN dedicated air support", "option")

NEW_YEAR = date(1951, 1, 1)


def supported(position: Pos, plane: Unit) -> str:
    """The division that a plane is dedicated to, if any."""
    able = plane.is_plane and plane.side == UN and plane.role in ("fighter", "tactical") and plane.is_ashore
    return position.state.dedicated.get(plane.hex, "") if able else ""


def _is_dedication_day(position: Pos) -> bool:
    return (
        (position.phase, position.side) == ("refit", UN) and today(position) >= NEW_YEAR and begins_half_month(position)
    )


@DEDICATED.amends(phase_begins)
def _assignments_lapse(before: Step, position: Pos) -> Steps[Pos]:
    return before(position.with_state(dedicated={}) if _is_dedication_day(position) else position)


def _is_in_us_division(unit: Unit) -> bool:
    return bool(unit.formation) and unit.nationality in ("us", "usmc") and unit.is_combat


def _judge_dedication(position: Pos, unit: Unit, base: Hex) -> Iterator[Reason]:
    dedicated = position.state.dedicated
    if not _is_in_us_division(unit):
        yield fault("4.4", f"Planes are dedicated only to US divisions, and {unit.id} is in none.", units=[unit.id])
    elif base not in bases_of(position, UN):
        yield fault("4.4", f"There is no UN air base in {base}.", [base])
    elif base in dedicated or unit.formation in dedicated.values():
        yield fault("4.4", "One base serves one division, and this base or this division is taken.", [base])
    else:
        yield Reason(
            "4.4", f"The planes at {titled(position, base)} support {unit.formation} for this half-month.", (base,)
        )


def _dedicate(position: Pos, unit: Unit, base: Hex) -> Pos:
    return position.with_state(dedicated={**position.state.dedicated, base: unit.formation})


@DEDICATED.amends(further_actions)
def _dedications(before: Actions, position: Pos, side: str) -> Menu:
    if not _is_dedication_day(position):
        return before(position, side)
    dedicated = position.state.dedicated
    bases = [h for h in bases_of(position, UN) if h not in dedicated]
    units = [u for u in position.of(UN) if bases and _is_in_us_division(u) and u.formation not in dedicated.values()]

    how = "Pick a unit of a US division, then the air base."
    action = unit_to_hex_action(
        position, "dedicate", "Dedicate an air base", how, units, lambda *_: bases, _judge_dedication, _dedicate
    )
    return before(position, side), acting_only(position, replace(action, guide=lambda _: tinted(bases)))


def _spotter_fault(position: Pos, plane: Unit, spotter: Unit) -> Reason | None:
    if spotter.formation == supported(position, plane):
        return None
    return fault("4.4", f"Only {supported(position, plane)} can spot for {plane.id}.", units=[plane.id, spotter.id])


@DEDICATED.amends(hip_shooter_fault)
def _any_plane_hip_shoots(before: Callable[[Pos, Unit], Reason | None], position: Pos, plane: Unit) -> Reason | None:
    return None if supported(position, plane) else before(position, plane)


@DEDICATED.amends(hip_shoot_fault)
def _hip_shoots_for_its_division(
    before: Callable[[Pos, Unit, Unit], Reason | None], position: Pos, plane: Unit, spotter: Unit
) -> Reason | None:
    return _spotter_fault(position, plane, spotter) if supported(position, plane) else before(position, plane, spotter)


@DEDICATED.amends(spot_fault)
def _spotted_by_its_division(
    before: Callable[[Pos, Unit, Unit], Reason | None], position: Pos, spotter: Unit, firer: Unit
) -> Reason | None:
    return _spotter_fault(position, firer, spotter) if supported(position, firer) else before(position, spotter, firer)


@DEDICATED.amends(flight_fault)
def _stays_with_its_division(
    before: Callable[[Pos, Unit, Mission, Hex], Reason | None],
    position: Pos,
    plane: Unit,
    mission: Mission,
    target: Hex,
) -> Reason | None:
    division = supported(position, plane)
    if division and mission == "transfer":
        return fault("4.4", f"{plane.id} is dedicated to {division}, and must return to its base.", units=[plane.id])
    if division and mission in ("barrage", "facility") and target != plane.hex:
        near = (unit for h in position.board.neighbours[target] for unit in troops(position, h, UN))
        if all(unit.formation != division for unit in near):
            return fault("4.4", f"{plane.id} barrages only what {division} spots.", [target], [plane.id])
    return before(position, plane, mission, target)
