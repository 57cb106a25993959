"""Section 8: the South's air points, their allocation, and interdiction."""

from collections.abc import Iterable
from fractions import Fraction

from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, signed, spelled
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.stacks import box_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import north_korea, urban_hexes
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
STRIKE_COVER = 1
"""Added to an interdiction roll."""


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
        least = f", down to a floor of {floor}" * bool(floor)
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


def spend(position: Pos, points: int) -> Pos:
    return position.with_state(air_points=air_left(position) - points) if points else position


def air_support_faults(position: Pos, side: Side, points: int) -> Iterable[Reason]:
    if points and side != SOUTH:
        yield fault("8", "Only the South has air points.")
    elif points > air_limit(position):
        yield fault("8.21", f"At most {air_limit(position)} air points may join one combat, not {points}.")
    elif points > support_left(position, side):
        yield fault("8", f"The South has {counted(support_left(position, side), 'air point')} left for close support.")


def judge_allocation(position: Pos, interdiction: int) -> Ruling[bool]:
    total = air_left(position)
    if interdiction > total:
        return verdict([fault("8", f"The South has only {counted(total, 'air point')}.")])
    text = f"For this whole turn: {interdiction} for interdiction, {total - interdiction} for close air support."
    return verdict([Reason("8.2", text, caveat="our reading")])


@part
def strike_modifier(position: Pos, target: Unit) -> int:
    """It is added once, even in an urban hex of the North."""
    return STRIKE_COVER if target.hex in urban_hexes(position) or target.hex in north_korea(position) else 0


@part
def strike_chance(position: Pos, target: Unit, points: int) -> Fraction:
    return Fraction(min(max(points - strike_modifier(position, target), 0), 6), 6)


def judge_strike(position: Pos, target: Unit, points: int) -> Ruling[bool]:
    name, flown = (target.id,), position.state.struck.count(target.hex)
    if target.side != NORTH:
        return verdict([fault("8.24", f"{target.id} is not a North unit.", units=name)])
    if not 0 < points <= strikes_left(position):
        text = f"Send at least one point. The South has {strikes_left(position)} left for interdiction."
        return verdict([fault("8.24", text)])
    if flown + points > air_limit(position):
        text = f"At most {air_limit(position)} air points may attack {target.hex} in a phase, not {flown + points}."
        return verdict([fault("8.21", text, [target.hex])])
    reasons = [Reason("8.24", f"{target.id} is eliminated if the roll is {points} or less.", units=name)]
    if modifier := strike_modifier(position, target):
        text = f"{target.hex} is {'urban' if target.hex in urban_hexes(position) else 'north of the MDL'}."
        reasons.append(Reason("8.24", f"{text} Add {modifier} to the roll.", (target.hex,), amount=signed(modifier)))
    return verdict(reasons)


def strike_sheet(position: Pos, target: Unit, points: int) -> Worksheet | None:
    if not (ruling := judge_strike(position, target, points)).value:
        return None
    hit = strike_chance(position, target, points)
    chances = {name: chance for name, chance in (("eliminated", hit), ("unharmed", 1 - hit)) if chance}
    return Worksheet((Sum("Air points", str(points), ruling.reasons),), chances, "Interdiction")


def strike_result(position: Pos, target: Unit, points: int, roll: int) -> Ruling[bool]:
    """Is the target eliminated?"""
    total = roll + strike_modifier(position, target)
    text = f"{total} against {counted(points, 'air point')}: {target.id} is"
    if total > points:
        return Ruling(False, (Reason("8.24", f"{text} unharmed.", units=(target.id,)),))
    why = [Reason("8.24", f"{text} eliminated.", (target.hex,))]
    if box := ids(box_of(position, target)):
        why.append(Reason("8.24", "Its units have until the next North Movement Phase ends to spread out.", units=box))
    return Ruling(True, tuple(why))
