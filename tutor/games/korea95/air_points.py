"""Section 8: the South's air points, their allocation, and interdiction."""

from collections.abc import Iterable
from fractions import Fraction

from tutor.engine.deeds import Deed
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Note, Offer, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.korea95.charts import SCENARIO_WORDS
from tutor.games.korea95.components import NORTH, SOUTH, Pos, Unit, box_of
from tutor.games.korea95.control import controller
from tutor.games.korea95.orders import at_once
from tutor.games.korea95.replacements import eliminate
from tutor.games.korea95.terrain import north_korea, urban_hexes

BASES = {1: (7, 0), 2: (7, 8), 3: (4, 0), 4: (10, 4), 5: (10, 8)}
"""By scenario: the bases needed, and the points that fly from off the map."""


def bases_held(position: Pos) -> int:
    return sum(controller(position, h) == SOUTH for h in position.board.place("air-base"))


@part
def after_base_losses(position: Pos, points: int, bases: int) -> int:
    needed, floor = BASES[position.state.scenario]
    return max(points - max(needed - bases, 0), min(points, floor))


def air_allowance(position: Pos, roll: int, bases: int) -> Ruling[int]:
    scenario, chart = position.state.scenario, position.charts["air-points"]
    when = "all" if scenario in (1, 3) else "first" if position.turn == 1 else "later"
    cell = chart.rows[chart.row_for(roll)][f"{SCENARIO_WORDS[scenario - 1]}-{when}"]
    points, (needed, floor) = after_base_losses(position, cell.value, bases), BASES[scenario]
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
        return air_allowance(position, state.air_roll, BASES[state.scenario][0]).value
    return state.air_points


def support_left(position: Pos, side: Side) -> int:
    return air_left(position) - (position.state.interdiction or 0) if side == SOUTH else 0


def strikes_left(position: Pos) -> int:
    return air_left(position) if position.state.interdiction is None else position.state.interdiction


@part
def air_limit(position: Pos) -> int:
    """For one combat, or one hex."""
    return 3 if position.state.scenario in (1, 3) or position.turn == 1 else 4


def spend(position: Pos, points: int) -> Pos:
    return position.with_state(air_points=air_left(position) - points) if points else position


def support_faults(position: Pos, side: Side, points: int) -> Iterable[Reason]:
    if points and side != SOUTH:
        yield fault("8", "Only the South has air points.")
    elif points > air_limit(position):
        yield fault("8.21", f"At most {air_limit(position)} air points may join one combat, not {points}.")
    elif points > support_left(position, side):
        yield fault("8", f"The South has {counted(support_left(position, side), 'air point')} left for close support.")


def determine(position: Pos) -> Steps[Pos]:
    roll = yield Roll(position, SOUTH, "Roll for this turn's air points.", "8.12")
    found = air_allowance(position, roll.number, bases_held(position))
    position = position.with_state(air_roll=roll.number, air_points=found.value, interdiction=None)
    reasons = [*found.reasons, Reason("8.1", "Each point flies once, and none is saved for a later turn.")]
    if roll.number <= 2:
        reasons.append(Reason("8.23", "On a 1 or 2, US Army helicopters and air points form joint teams this turn."))
    yield Note(position, tuple(reasons))
    return position


def allocation(position: Pos) -> Deed:
    total = air_left(position)

    def check(pick: Pick) -> Ruling[bool]:
        if pick.number > total:
            return verdict([fault("8", f"The South has only {counted(total, 'air point')}.")])
        text = f"For this whole turn: {pick.number} for interdiction, {total - pick.number} for close air support."
        return verdict([Reason("8.2", text, caveat="our reading")])

    offer = Offer(
        verb="allocate",
        label="Allocate",
        how="The rest go to close air support.",
        most=total,
        number_label="Points for interdiction",
        check=check,
        candidates=lambda: (Pick("allocate", number=number) for number in range(total + 1)),
    )
    return Deed(offer, lambda pick: at_once(position.with_state(air_points=total, interdiction=pick.number)))


@part
def strike_modifier(position: Pos, target: Unit) -> int:
    """One is added, even in an urban hex of the North."""
    return int(target.hex in urban_hexes(position) or target.hex in north_korea(position))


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


def _strike(position: Pos, pick: Pick) -> Steps[Pos]:
    target, points, state = position.units[pick.units[0]], pick.number, position.state
    sheet, aside = strike_sheet(position, target, points), state.interdiction
    position = spend(position, points).with_state(
        interdiction=None if aside is None else aside - points, struck=(*state.struck, *[target.hex] * points)
    )
    roll = yield Roll(position, SOUTH, f"Roll for the strike on {target.id}.", "8.24", (target.id,), sheet=sheet)
    total = roll.number + strike_modifier(position, target)
    text = f"{total} against {counted(points, 'air point')}: {target.id} is"
    if total > points:
        yield Note(position, (Reason("8.24", f"{text} unharmed.", units=(target.id,)),))
        return position
    why = [Reason("8.24", f"{text} eliminated.", (target.hex,))]
    if box := ids(box_of(position, target)):
        why.append(Reason("8.24", "Its units have until the next North Movement Phase ends to spread out.", units=box))
    return (yield from eliminate(position, [target], why))


def interdiction(position: Pos) -> Deed:
    most, targets = min(strikes_left(position), air_limit(position)), position.of(NORTH)

    def preview(pick: Pick) -> Worksheet | None:
        return next((strike_sheet(position, unit, pick.number) for unit in position.named(pick.units)), None)

    offer = Offer(
        verb="interdict",
        label="Interdict",
        how="Click one North counter, and set the air points.",
        group="one",
        units=ids(targets),
        most=most,
        number_label="Air points",
        check=lambda pick: judge_strike(position, position.units[pick.units[0]], pick.number),
        candidates=lambda: (Pick("interdict", (u.id,), number=n) for n in range(most, 0, -1) for u in targets),
        preview=preview,
    )
    return Deed(offer, lambda pick: _strike(position, pick))
