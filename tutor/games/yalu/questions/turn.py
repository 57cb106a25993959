"""Questions about weather, new units, morale and victory."""

from collections import Counter

from tutor.engine.dice import Die
from tutor.engine.position import Side, UnitId
from tutor.engine.question import Answer
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.dates import date
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules import morale
from tutor.games.yalu.rules.conscripts import ceiling, intake, levy
from tutor.games.yalu.rules.replacements import CLAIMS, ONCE_ONLY, claims_due
from tutor.games.yalu.rules.weather import air_allowance, read_weather
from tutor.kit.questions import answer


def ask_morale(position: Pos, unit: UnitId) -> Answer:
    if spared := morale.never_checks(position, position.units[unit]):
        return Answer({"number": None, "chance": None}, (spared,))
    sheet, number = morale.morale_sheet(position, position.units[unit]), morale.morale(position, position.units[unit])
    return Answer({"number": number.value, "chance": sheet.chances.get("passes", 0)}, number.reasons, sheet=sheet)


def ask_weather(position: Pos, roll: Die | None = None) -> Answer:
    """This turn's weather, or what a roll would bring in this month."""
    found = read_weather(position, roll) if roll else None
    position = position.with_state(weather=found.value) if found else position
    defensive, offensive = (air_allowance(position, side) for side in (COMMUNIST, UN))
    values = {"weather": position.state.weather, "defensive-air": defensive.value, "offensive-air": offensive.value}
    return Answer(
        values, tuple(dict.fromkeys((*(found.reasons if found else ()), *defensive.reasons, *offensive.reasons)))
    )


def ask_replacements(position: Pos, side: Side) -> Answer:
    claims = claims_due(position.but(side=side))
    nations = ("pva", "nkpa") if side == COMMUNIST else ("us", "rok")
    due = {nation: sum(claim.split("-")[0] == nation for claim in claims) for nation in nations}
    text = f"In {date(position)} the {side} side may rebuild {listed(f'{n} {nation.upper()}' for nation, n in due.items())} units."
    reasons = [Reason("6.2.1" if side == COMMUNIST else "6.2.2", text)]
    for claim, number in Counter(claim for claim in claims if claim not in ONCE_ONLY).items():
        reasons.append(Reason(CLAIMS[claim].rule, f"Rebuilding {CLAIMS[claim].what}: {number} this turn."))
    if side != COMMUNIST and (raised := position.state.garrison_battalions.count(position.turn)):
        reasons.append(Reason("6.2.2.5", f"Garrisons that were shipped out give {raised} of the US battalions."))
    return Answer(due, tuple(reasons))


def ask_conscripts(position: Pos) -> Answer:
    return answer(drafted=levy(position), fielded=intake(position), limit=ceiling(position))
