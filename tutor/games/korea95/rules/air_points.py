"""Section 8: how many air points the South has, and how it may share them out."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, spelled
from tutor.games.korea95.model.counters import SOUTH
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.control import controller

BASES_NEEDED = {1: 7, 2: 7, 3: 4, 4: 10, 5: 10}
"""By scenario."""
OFF_MAP_POINTS = {1: 0, 2: 8, 3: 0, 4: 4, 5: 8}
"""By scenario: the floor of points that lost bases cannot take."""
NO_BUILD_UP = (1, 3)
"""The scenarios in which the South's air power does not grow after turn 1."""
AIR_LIMIT, BUILT_UP_AIR_LIMIT = 3, 4
JOINT_TEAM_ROLLS = (1, 2)
"""On the Air Point Table."""


def bases_held(position: Pos) -> int:
    return sum(controller(position, h) == SOUTH for h in position.board.place("air-base"))


@part
def after_base_losses(position: Pos, points: int, bases: int) -> int:
    needed, floor = BASES_NEEDED[position.state.scenario], OFF_MAP_POINTS[position.state.scenario]
    return max(points - max(needed - bases, 0), min(points, floor))


def _air_column(position: Pos) -> str:
    scenario = spelled(position.state.scenario)
    if position.state.scenario in NO_BUILD_UP:
        return f"{scenario}-all"
    return f"{scenario}-first" if position.turn == 1 else f"{scenario}-later"


def air_allowance(position: Pos, roll: int, bases: int) -> Ruling[int]:
    scenario, chart = position.state.scenario, position.charts["air-points"]
    cell = chart.rows[chart.row_for(roll)][_air_column(position)]
    points = after_base_losses(position, cell.value, bases)
    needed, floor = BASES_NEEDED[scenario], OFF_MAP_POINTS[scenario]
    text = f"In scenario {scenario}, turn {position.turn}, a roll of {roll} gives {counted(cell.value, 'air point')}."
    reasons = [Reason("8.12", text, caveat=cell.caveat)]
    if bases < needed:
        least = f", down to a floor of {floor}" if floor else ""
        effect = f"Each one short costs a point{least}. That leaves {points}."
        if cell.value <= floor:
            effect = f"Lost bases take only points above {floor}, so it keeps its {points}."
        text = f"The South holds {bases} of the {needed} air bases needed. {effect}"
        reasons.append(Reason("8.13", text))
    return Ruling(points, tuple(reasons))


def air_left(position: Pos) -> int:
    state = position.state
    if state.air_points is None:
        return air_allowance(position, state.air_roll, BASES_NEEDED[state.scenario]).value
    return state.air_points


def support_left(position: Pos, side: Side) -> int:
    return air_left(position) - (position.state.interdiction or 0) if side == SOUTH else 0


def strikes_left(position: Pos) -> int:
    return air_left(position) if position.state.interdiction is None else position.state.interdiction


@part
def air_limit(position: Pos) -> int:
    """For one combat, or one hex."""
    return AIR_LIMIT if position.state.scenario in NO_BUILD_UP or position.turn == 1 else BUILT_UP_AIR_LIMIT


def most_support(position: Pos, side: Side) -> int:
    """The air points that a side could add to one combat now."""
    return min(support_left(position, side), air_limit(position))


def spend(position: Pos, points: int) -> Pos:
    return position.with_state(air_points=air_left(position) - points) if points else position


def air_support_faults(position: Pos, side: Side, points: int) -> Iterable[Reason]:
    if points and side != SOUTH:
        yield fault("8", "Only the South has air points.")
    elif points > air_limit(position):
        yield fault("8.21", f"At most {air_limit(position)} air points may join one combat, not {points}.")
    elif points > support_left(position, side):
        yield fault("8", f"The South has {counted(support_left(position, side), 'air point')} left for close support.")


@part
def split_for_south_turn(position: Pos) -> Pos:
    """As the North's player turn ends. The split of air points stands."""
    return position


@part
def strikes_carried_over(position: Pos) -> tuple[Hex, ...]:
    """As a phase ends, the strikes that still count against a hex's limit: none."""
    return ()


@part
def judge_allocation(position: Pos, interdiction: int) -> Ruling[bool]:
    total = air_left(position)
    if interdiction > total:
        return verdict([fault("8", f"The South has only {counted(total, 'air point')}.")])
    text = f"For this whole turn: {interdiction} for interdiction, {total - interdiction} for close air support."
    return verdict([Reason("8.2", text, caveat="our reading")])
