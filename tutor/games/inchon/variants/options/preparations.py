"""Rules 17.7 and 17.8: a garrison that expects the landing. With both in force, the Red Wall's figures prevail."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import NKPA, Area, Unit
from tutor.games.inchon.model.landmarks import BLUE, GREEN, RED, north_of_han
from tutor.games.inchon.model.schedule import rescheduled, units_of, waiting
from tutor.games.inchon.model.state import Ending, Pos, held_by
from tutor.games.inchon.model.terrain import BUILT
from tutor.games.inchon.play.usual_set_up import usual_markers
from tutor.games.inchon.rules.attack import Battle
from tutor.games.inchon.rules.invasion_movement import needs_no_roll, tanks_may_try
from tutor.games.inchon.rules.landings import LandingPlan, Quota, landing_plan, must_land
from tutor.games.inchon.rules.odds import invasion_shift
from tutor.games.inchon.rules.sequence import phase_after
from tutor.games.inchon.rules.set_up import (
    StartingPositions,
    area_of,
    before_set_up,
    required_positions,
    set_up_faults,
    starting_positions,
)
from tutor.games.inchon.rules.victory import ending, objective_multiple
from tutor.games.inchon.variants.options.minefields import minefields

PREPARED = Overlay("17.7", "Better NKPA preparations", "option")
RED_WALL = Overlay("17.8", "The Red Wall", "option")
DIVISION, GARRISON = "18-rifle", ("226-marine", "918-coastal")


PREPARED_POSITIONS, RED_WALL_POSITIONS = 5, 8
RED_WALL_MINEFIELDS = 8
PREPARED_MULTIPLE, RED_WALL_MULTIPLE = 2, 3
"""Of the points for every objective but Seoul."""
MULTIPLES = {2: "double", 3: "triple"}


def _division_inland(
    rule: str, usual: Callable[[Pos, Unit], tuple[Area | None, str]], position: Pos, unit: Unit
) -> tuple[Area | None, str]:
    return ("inland", rule) if unit.formation == DIVISION else usual(position, unit)


def _more_positions(
    positions: StartingPositions, usual: Callable[[Pos], StartingPositions], position: Pos
) -> StartingPositions:
    return max(positions, usual(position))


def _multiple(rule: str, times: int) -> Ruling[int]:
    return Ruling(times, (Reason(rule, f"All but Seoul count {MULTIPLES[times]}."),))


def _richer(multiple: Ruling[int], usual: Callable[[Pos], Ruling[int]], position: Pos) -> Ruling[int]:
    return max(multiple, usual(position), key=lambda ruling: ruling.value)


def _tanks_roll(rule: str, usual: Callable[[Pos], Reason | None], position: Pos) -> Reason | None:
    return Reason(rule, "In this variant the NKPA's tanks can move on the Invasion Turn.")


PREPARED.amends(area_of)(partial(_division_inland, "17.7B"))
RED_WALL.amends(area_of)(partial(_division_inland, "17.8A"))
PREPARED.amends(starting_positions)(partial(_more_positions, StartingPositions(PREPARED_POSITIONS, "17.7B")))
RED_WALL.amends(starting_positions)(partial(_more_positions, StartingPositions(RED_WALL_POSITIONS, "17.8C")))
PREPARED.amends(tanks_may_try)(partial(_tanks_roll, "17.7C"))
RED_WALL.amends(tanks_may_try)(partial(_tanks_roll, "17.8D"))
PREPARED.amends(objective_multiple)(partial(_richer, _multiple("17.7D", PREPARED_MULTIPLE)))
RED_WALL.amends(objective_multiple)(partial(_richer, _multiple("17.8E", RED_WALL_MULTIPLE)))


@PREPARED.amends(needs_no_roll)
def _division_alert(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if unit.formation == DIVISION and not unit.shocked:
        return Reason("17.7C", f"{unit.id} is of the 18th and unshocked, so it moves with no roll.", units=(unit.id,))
    return usual(position, unit)


@RED_WALL.amends(needs_no_roll)
def _all_alert(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if not unit.shocked:
        return Reason("17.8D", f"{unit.id} is not shocked, so it moves with no roll.", units=(unit.id,))
    return usual(position, unit)


@RED_WALL.amends(before_set_up)
def _both_sides_ready(usual: Callable[[Pos], Ruling[Pos]], position: Pos) -> Ruling[Pos]:
    start = usual(position)
    position, reasons = start.value, list(start.reasons)
    if weak := [unit for unit in position.of(NKPA) if unit.formation in GARRISON and unit.reduced]:
        position = position.with_units(unit.flipped() for unit in weak)
        reasons.append(Reason("17.8A", "The 226th and 918th start at full strength, and dug in.", units=ids(weak)))
    anchorage = [unit.hex for unit in units_of(waiting(position, "landing"))]
    for arrival in waiting(position, "inchon") if anchorage else ():
        if all(unit.nationality == "rok" and unit.type == "marine" for unit in arrival.units):
            aboard = tuple(replace(unit, hex=anchorage[-1]) for unit in arrival.units)
            position = rescheduled(position, arrival, replace(arrival, by="landing", after=0, units=aboard))
            reasons.append(Reason("17.8D", "The ROK Marines sail with the landing force."))
    return Ruling(position, tuple(reasons))


@RED_WALL.amends(required_positions)
def _garrison_dug_in(usual: Callable[[Pos], frozenset[Hex]], position: Pos) -> frozenset[Hex]:
    return usual(position) | {unit.hex for unit in position.of(NKPA) if unit.formation in GARRISON}


@part
def positions_unplaced(position: Pos) -> Reason | None:
    """Why the Red Wall's set-up cannot end with no more improved positions than these."""
    short = len(usual_markers(position).marked(BUILT)) - len(position.marked(BUILT))
    if not short:
        return None
    text = (
        f"Beside the garrison's own, {spelled(RED_WALL_POSITIONS)} improved positions go down: {short} still to place."
    )
    return fault("17.8C", text, caveat="our reading")


@RED_WALL.amends(set_up_faults)
def _all_eight(usual: Callable[[Pos], tuple[Reason, ...]], position: Pos) -> tuple[Reason, ...]:
    if position.side == NKPA and (unplaced := positions_unplaced(position)):
        return (*usual(position), unplaced)
    return usual(position)


@RED_WALL.amends(minefields)
def _twice_the_mines(usual: Callable[[Pos], Ruling[int]], position: Pos) -> Ruling[int]:
    text = f"The Red Wall has {spelled(RED_WALL_MINEFIELDS)} minefields."
    return Ruling(RED_WALL_MINEFIELDS, (Reason("17.8B", text),))


@RED_WALL.amends(landing_plan)
def _any_beach(usual: Callable[[Pos], LandingPlan], position: Pos) -> LandingPlan:
    quota = Quota(3, "17.8D")
    text = f"In either phase, up to {spelled(quota.battalions)} battalions may land on each beach."
    return LandingPlan(quota.rule, text, dict.fromkeys((GREEN, RED, BLUE), quota))


@RED_WALL.amends(must_land)
def _landing_is_a_choice(usual: Callable[[Pos], bool], position: Pos) -> bool:
    return False


@RED_WALL.amends(phase_after)
def _nothing_to_react_to(usual: Callable[[Pos], Ruling[str | None]], position: Pos) -> Ruling[str | None]:
    if position.phase == "first-landing" and not position.state.landings:
        return Ruling("second-landing", (Reason("17.8D", "No one has landed, so play skips to the second landing."),))
    return usual(position)


@RED_WALL.amends(invasion_shift)
def _no_surprise(usual: Callable[[Pos, Battle], Ruling[int]], position: Pos, battle: Battle) -> Ruling[int]:
    if position.turn != 1:
        return usual(position, battle)
    return Ruling(0, (Reason("17.8D", "There is no surprise, so no Invasion Turn shift."),))


@RED_WALL.amends(ending)
def _south_bank_cleared(usual: Callable[[Pos], Ending | None], position: Pos) -> Ending | None:
    board = position.board
    if board.place("capitol") and board.hexsides.get("han") and held_by(position, NKPA) <= north_of_han(position):
        return "south-cleared"
    return usual(position)
