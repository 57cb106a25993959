"""8.24: interdiction, the South's air strikes on single North units."""

from fractions import Fraction

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.korea95.model.counters import NORTH, Unit
from tutor.games.korea95.model.stacks import box_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import north_korea, urban_hexes
from tutor.games.korea95.rules.air_points import air_limit, strikes_left

STRIKE_COVER = 1
"""Added to an interdiction roll."""


@part
def strike_modifier(position: Pos, target: Unit) -> int:
    """It is added once, even in an urban hex of the North."""
    return STRIKE_COVER if target.hex in urban_hexes(position) or target.hex in north_korea(position) else 0


@part
def strike_chance(position: Pos, target: Unit, points: int) -> Fraction:
    return Fraction(min(max(points - strike_modifier(position, target), 0), 6), 6)


@part
def fresh_limit_remarks(position: Pos, target: Unit) -> list[Reason]:
    if position.phase != "interdiction" or position.state.interdiction is None:
        return []
    text = f"Any strikes on {target.hex} in the North's player turn do not count against its limit now."
    return [Reason("8.21", text, caveat="our reading")]


def judge_strike(position: Pos, target: Unit, points: int) -> Ruling[bool]:
    name, flown = (target.id,), position.state.struck.count(target.hex)
    if target.side != NORTH:
        return verdict([fault("8.24", f"{target.id} is not a North unit.", units=name)])
    if not points:
        return verdict([fault("8.24", "Send at least one air point.")])
    if points > strikes_left(position) and flown + points <= air_limit(position):
        text = f"The South has {counted(strikes_left(position), 'air point')} left for interdiction."
        return verdict([fault("8.24", text)])
    if flown + points > air_limit(position):
        text = f"At most {air_limit(position)} air points may attack {target.hex}, not {flown + points}."
        return verdict([fault("8.21", text, [target.hex])])
    reasons = [Reason("8.24", f"{target.id} is eliminated if the roll is {points} or less.", units=name)]
    if modifier := strike_modifier(position, target):
        text = f"{target.hex} is {'urban' if target.hex in urban_hexes(position) else 'north of the MDL'}."
        reasons.append(Reason("8.24", f"{text} Add {modifier} to the roll.", (target.hex,), amount=signed(modifier)))
    return verdict([*reasons, *fresh_limit_remarks(position, target)])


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
