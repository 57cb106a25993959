"""What a scenario file may ask about air points, air and sea movement, infiltration and arrivals."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any, Literal, get_args

from tutor.engine.dice import Die
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Between, UnitId
from tutor.engine.question import Answer, Dial, QuestionKind
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.korea95.model.counters import Factor, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.questions.survey import survey
from tutor.games.korea95.rules.air_points import air_allowance, air_left, air_limit, bases_held
from tutor.games.korea95.rules.air_supply import judge_air_supply
from tutor.games.korea95.rules.air_transport import AIR_TRANSPORT, ASSAULT
from tutor.games.korea95.rules.corps import judge_join
from tutor.games.korea95.rules.infiltration import (
    EXFILTRATE,
    FOLLOW_UP,
    PRE_WAR,
    RIVER,
    SEABORNE,
    TUNNEL,
    Method,
    highest_success,
    judge_descent,
    judge_take_off,
)
from tutor.games.korea95.rules.interdiction import judge_strike, strike_chance, strike_sheet
from tutor.games.korea95.rules.landings import judge_embarking, judge_withdrawal
from tutor.games.korea95.rules.naval import EVACUATE, RAID, SAIL
from tutor.games.korea95.rules.refusals import allowed
from tutor.games.korea95.rules.reinforcements import WAYS_ON
from tutor.games.korea95.rules.set_up import PLACE
from tutor.kit.questions import HEXES, LEGAL, answer, legality

Journey = Literal[
    "air-transport",
    "assault",
    "raid",
    "evacuate",
    "sail",
    "tunnel",
    "river",
    "seaborne",
    "follow-up",
    "airborne",
    "pre-war",
    "exfiltrate",
    "place",
]
InPlace = Literal["embark", "withdraw", "join", "air-supply"]
_TRANSFERS = (AIR_TRANSPORT, ASSAULT, RAID, EVACUATE, SAIL, TUNNEL, RIVER, SEABORNE, FOLLOW_UP, PRE_WAR, EXFILTRATE)
_TRANSFERS_BY_VERB = {way.verb: way for way in _TRANSFERS}
_IN_PLACE: Mapping[str, Callable[[Pos, Unit], Iterable[Reason]]] = {
    "embark": judge_embarking,
    "withdraw": judge_withdrawal,
    "join": judge_join,
    "air-supply": lambda position, unit: judge_air_supply(position, unit.hex).reasons,
}


def _journey(position: Pos, do: str, unit: Unit, to: Hex) -> Iterable[Reason]:
    if do == "airborne":
        return [*judge_take_off(position, unit), *judge_descent(position, unit, to)]
    return (PLACE[unit.side] if do == "place" else _TRANSFERS_BY_VERB[do]).ruling(position, unit, to).reasons


def ask_may(position: Pos, do: Journey | InPlace, unit: UnitId, hex: Hex | None = None) -> Answer:
    """A journey with no `hex` is legal if there is any hex that it could go to."""
    counter = position.units[unit]
    if do in get_args(Journey) and hex is None:
        anywhere = survey(position, lambda to: _journey(position, do, counter, to))
        return Answer({"legal": bool(anywhere["hexes"])}, anywhere.reasons, anywhere.marks)
    if do in _IN_PLACE:
        return legality(allowed(_IN_PLACE[do](position, counter)))
    return legality(allowed(_journey(position, do, counter, hex or counter.hex)))


def ask_where(position: Pos, do: Journey, unit: UnitId) -> Answer:
    return survey(position, lambda to: _journey(position, do, position.units[unit], to))


def ask_entry(
    position: Pos, unit: str, do: Literal["enter", "land", "drop"] = "enter", hex: Hex | None = None
) -> Answer:
    """For a waiting unit, as if it were due."""
    arrival = next((a for a in position.state.waiting if a.unit.id.casefold() == unit.strip().casefold()), None)
    if arrival is None:
        return Answer({"hexes": [], "legal": False}, (fault("16", f"{unit} is not waiting to come on."),))
    found = survey(position, lambda to: WAYS_ON[do](position, arrival, to))
    if hex is None:
        return replace(found, values={**found.values, "legal": bool(found["hexes"])})
    ruling = allowed(WAYS_ON[do](position, arrival, hex))
    return Answer({**found.values, "legal": ruling.value}, ruling.reasons, found.marks)


def ask_air_points(position: Pos, roll: Die, bases: Annotated[int, Between(0, 99)] | None = None) -> Answer:
    return answer(points=air_allowance(position, roll, bases_held(position) if bases is None else bases))


def ask_air(position: Pos) -> Answer:
    left, limit = air_left(position), air_limit(position)
    reasons = (
        Reason("8", f"Air points left this turn: {left}."),
        Reason("8.21", f"At most {limit} join one combat, or attack one hex."),
    )
    return Answer({"left": left, "limit": limit, "bases": bases_held(position)}, reasons)


def ask_interdict(position: Pos, unit: UnitId, air: Factor) -> Answer:
    target = position.units[unit]
    ruling = judge_strike(position, target, air)
    chance = strike_chance(position, target, air) if ruling.value else None
    return answer(sheet=strike_sheet(position, target, air), legal=ruling, chance=Ruling(chance))


def ask_infiltration(position: Pos, method: Method) -> Answer:
    found = highest_success(position, method)
    return Answer({"highest": found.value, "chance": Fraction(found.value, 6)}, found.reasons)


def _sketch(position: Pos, unit: str, hex: Hex | None = None, **_: Any) -> Marks:
    return Marks(((hex, "picked"),) if hex else (), halos={unit: "picked"} if unit in position.units else {})


OPERATION_QUESTIONS = {
    "may": QuestionKind(ask_may, LEGAL, _sketch),
    "where": QuestionKind(ask_where, HEXES, _sketch),
    "entry": QuestionKind(ask_entry, {**HEXES, "legal": bool}, _sketch),
    "air-points": QuestionKind(ask_air_points, {"points": int}),
    "air": QuestionKind(ask_air, {"left": int, "limit": int, "bases": int}),
    "interdict": QuestionKind(
        ask_interdict,
        {"legal": bool, "chance": Fraction},
        _sketch,
        lambda position, **_: (Dial("air", "Air points", most=air_limit(position)),),
    ),
    "infiltration": QuestionKind(ask_infiltration, {"highest": int, "chance": Fraction}),
}
