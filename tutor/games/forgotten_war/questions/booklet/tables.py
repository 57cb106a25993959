"""Questions on the booklet's tables. Each gives its exact chances, and a worksheet with dials."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import Annotated, TypeAlias

from tutor.engine.dice import TWO_DICE, Dice, Die, chances_of
from tutor.engine.position import Between, Side
from tutor.engine.question import Answer, Dial, QuestionKind
from tutor.engine.ruling import Reason
from tutor.engine.words import counted, figure, listed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.booklet.calendar import DAYS, TurnDate, date_of, parse_date, spoken, today, turn_of
from tutor.games.forgotten_war.model.booklet.charts import ENTRIES
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.capacities import rail_capacity, shipping_capacity, shipping_row
from tutor.games.forgotten_war.rules.booklet.landing_table import (
    LANDING_RESULTS,
    Approach,
    Beach,
    landing_modifiers,
    landing_result,
    landing_sheet,
)
from tutor.games.forgotten_war.rules.booklet.repls import repl_modifiers, repl_sheet, repls_for
from tutor.games.forgotten_war.rules.booklet.supply_table import (
    fixed_supply,
    interdicting,
    supply_column,
    supply_for,
    supply_sheet,
)
from tutor.games.forgotten_war.rules.booklet.trainbusting import marker_chances, trainbusting_sheet
from tutor.games.forgotten_war.rules.booklet.weather import (
    WEATHER_NAMES,
    checked_weather,
    ice,
    limiting_rolls,
    weather_for,
    weather_sheet,
)
from tutor.games.forgotten_war.rules.series.terrain import is_frozen
from tutor.games.forgotten_war.rules.series.turn import last_turn
from tutor.games.forgotten_war.variants.options.variable_fleet import fleet_sheet
from tutor.games.forgotten_war.variants.options.variable_intervention import entry_for, entry_modifiers, entry_sheet
from tutor.kit.questions import CHANCES

Points: TypeAlias = Annotated[int, Between(0, 999)]


def _supposing(position: Pos, day: date | str | None, **state: object) -> Pos:
    """The position on another date, or with other things so. A dial gives its date as text."""
    position = position.but(turn=turn_of(parse_date(str(day)))) if day else position
    return position.with_state(**{key: value for key, value in state.items() if value is not None})


def _ppz(abandoned: bool | None) -> str | None:
    return {None: None, True: "abandoned", False: "occupied"}[abandoned]


def _answer(sheet: Worksheet, **values: object) -> Answer:
    return Answer({key: value for key, value in values.items() if value is not None}, sheet.reasons, sheet=sheet)


def ask_calendar(position: Pos, from_: TurnDate | None = None, to: TurnDate | None = None) -> Answer:
    first, last = from_ or today(position), to or date_of(last_turn(position))
    turns = max(turn_of(last) - turn_of(first) + 1, 0)
    rule = Reason("1.1f", f"Turns fall on days {listed(DAYS)} of each month; February has no 29th.")
    text = f"From {spoken(first)} to {spoken(last)}, both counted, is {counted(turns, 'turn')}."
    count = Reason("1.1f", text if turns else f"{spoken(last)} comes before {spoken(first)}.")
    return Answer({"turns": turns}, (rule, *(() if to else _why_play_ends(position, last)), count))


def _why_play_ends(position: Pos, last: date) -> tuple[Reason, ...]:
    number = position.state.scenario
    if last < terms(position).last:
        return (Reason("1.6", f"By agreement the last turn is {spoken(last)}."),)
    return () if number == "none" else (Reason(number, f"Scenario {number} ends with the turn of {spoken(last)}."),)


def ask_landing(
    position: Pos,
    terrain: Beach,
    enemy_adjacent: bool = False,
    north: bool = False,
    all_marine: bool = False,
    carrier: bool = False,
    gunfire: Points = 0,
    date: TurnDate | None = None,
    roll: Dice | None = None,
) -> Answer:
    position, way = _supposing(position, date), Approach(terrain, enemy_adjacent, north, all_marine, gunfire, carrier)
    sheet, drm = landing_sheet(position, way, roll), landing_modifiers(position, way).value
    return _answer(sheet, drm=drm, chances=sheet.chances, result=landing_result(position, way, roll) if roll else None)


def ask_supply_roll(
    position: Pos,
    roll: Dice | None = None,
    ppz_abandoned: bool | None = None,
    barrage: Points | None = None,
    date: TurnDate | None = None,
) -> Answer:
    position = _supposing(position, date, ppz=_ppz(ppz_abandoned))
    points = interdicting(position) if barrage is None else barrage
    chances = chances_of(lambda dice: supply_for(position, dice, points), TWO_DICE)
    return _answer(
        supply_sheet(position, points, roll),
        sp=supply_for(position, roll, points) if roll else None,
        column=None if fixed_supply(position, COMMUNIST) else supply_column(position).value,
        chances=chances,
        average=sum(sp * chance for sp, chance in chances.items()),
    )


def ask_repl_roll(position: Pos, side: Side, roll: Dice | None = None, date: TurnDate | None = None) -> Answer:
    position = _supposing(position, date)
    sheet, got = repl_sheet(position, side, roll), repls_for(position, side, roll) if roll else {}
    return _answer(
        sheet,
        drm=repl_modifiers(position, side).value,
        chances=sheet.chances,
        pax=sum(repls.pax for repls in got.values()) if roll else None,
        eq=sum(repls.eq for repls in got.values()) if roll else None,
        **{"rok-pax": got["rok"].pax if "rok" in got else None},
    )


def ask_weather(
    position: Pos, date: TurnDate | None = None, roll: Die | None = None, check: Dice | None = None
) -> Answer:
    position = _supposing(position, date)
    sheet, result = weather_sheet(position, roll), weather_for(position, roll) if roll else None
    if result and check and limiting_rolls(position, result):
        result = checked_weather(position, result, check)
        name = WEATHER_NAMES[result]
        after = Sum("After two dice", name, (Reason("4.16", f"The two dice show {check}, so it is {name}."),))
        sheet = replace(sheet, sums=(*sheet.sums, after))
    values = {"chances": sheet.chances, "frozen": is_frozen(position)} | ({"result": result} if result else {})
    return Answer(values, (*sheet.reasons, ice(position)), sheet=sheet)


def ask_capacities(
    position: Pos, date: TurnDate | None = None, ppz_abandoned: bool | None = None, intervened: bool | None = None
) -> Answer:
    china = {None: None, True: "intervened", False: "waiting"}[intervened]
    position = _supposing(position, date, ppz=_ppz(ppz_abandoned), china=china)
    found = {
        "shipping": ("Shipping", shipping_capacity(position)),
        "un-rail": ("UN rail", rail_capacity(position, UN)),
        "communist-rail": ("Communist rail", rail_capacity(position, COMMUNIST)),
    }
    sums = tuple(Sum(title, figure(ruling.value), ruling.reasons) for title, ruling in found.values())
    sheet = Worksheet(sums, chart="un-shipping", column="shipping", rows=(shipping_row(position).value,))
    return _answer(sheet, **{key: ruling.value for key, (_, ruling) in found.items()})


def ask_intervention_roll(
    position: Pos,
    roll: Dice | None = None,
    ignored: Points | None = None,
    abandoned_early: bool | None = None,
    date: TurnDate | None = None,
) -> Answer:
    position = _supposing(position, date, ignored=ignored, abandoned_early=abandoned_early)
    sheet, drm = entry_sheet(position, roll), entry_modifiers(position).value
    return _answer(sheet, drm=drm, chances=sheet.chances, result=entry_for(position, roll) if roll else None)


def ask_trainbusting(position: Pos, strength: Points, side: Side = UN) -> Answer:
    return _answer(trainbusting_sheet(position, side, strength), chances=marker_chances(position, side, strength))


def ask_fleet_roll(position: Pos, to: TurnDate | None = None) -> Answer:
    """The chance under 3.8b that the landing craft have come by a date."""
    sheet = fleet_sheet(_supposing(position, to))
    return _answer(sheet, chances=sheet.chances)


def _dates(*days: str, argument: str = "date") -> Dial:
    return Dial(argument, "Date", words=days, shown_as=tuple(spoken(parse_date(day)) for day in days))


def _switch(argument: str, label: str) -> Dial:
    return Dial(argument, label, switch=True)


def _kind(
    answer: Callable[..., Answer], keys: Mapping[str, object], *dials: Dial, **choices: tuple[str, ...]
) -> QuestionKind:
    return QuestionKind(answer, keys, dials=lambda *_, **__: dials, choices=choices)


_CHANCES = {"chances": CHANCES}
_ABANDONED = _switch("ppz_abandoned", "Perimeter abandoned")
_SIDE = Dial("side", "Side", words=(UN, COMMUNIST))

TABLE_QUESTIONS = {
    "calendar": QuestionKind(ask_calendar, {"turns": int}),
    "landing": _kind(
        ask_landing,
        {"drm": int, "result": str, **_CHANCES},
        Dial("terrain", "Beach", words=("open", "hills", "rough", "city", "port")),
        _dates("1950-09-15", "1951-03-01"),
        Dial("gunfire", "Gunfire in range", most=200),
        _switch("enemy_adjacent", "Enemy adjacent"),
        _switch("north", "North of the 38th"),
        _switch("all_marine", "All Marines"),
        _switch("carrier", "Carrier air"),
        result=tuple(LANDING_RESULTS),
    ),
    "supply-roll": _kind(
        ask_supply_roll,
        {"sp": Fraction, "column": str, "average": Fraction, "chances": Mapping[Fraction, Fraction]},
        _dates("1950-07-01", "1950-08-15", "1950-10-01"),
        Dial("barrage", "Barrage on interdiction", most=400),
        _ABANDONED,
    ),
    "repl-roll": _kind(
        ask_repl_roll,
        {"drm": int, "pax": int, "eq": int, "rok-pax": int, **_CHANCES},
        _SIDE,
        _dates("1950-12-29", "1951-01-01"),
    ),
    "weather": _kind(
        ask_weather,
        {"frozen": bool, "result": str, **_CHANCES},
        _dates("1950-07-01", "1950-08-01", "1950-12-01", "1951-03-01"),
        result=("flight", "no-flight", "limited-flight"),
    ),
    "capacities": _kind(
        ask_capacities,
        dict.fromkeys(("shipping", "un-rail", "communist-rail"), Fraction),
        _dates("1950-08-15", "1950-09-15", "1950-11-15"),
        _ABANDONED,
        _switch("intervened", "China in the war"),
    ),
    "intervention-roll": _kind(
        ask_intervention_roll,
        {"drm": int, "result": str, **_CHANCES},
        _dates("1950-10-01", "1950-11-01"),
        Dial("ignored", "Results ignored", most=10),
        _switch("abandoned_early", "Perimeter abandoned early"),
        result=ENTRIES,
    ),
    "trainbusting": _kind(
        ask_trainbusting, {"chances": Mapping[int, Fraction]}, _SIDE, Dial("strength", "Barrage strength", most=99)
    ),
    "fleet-roll": _kind(ask_fleet_roll, _CHANCES, _dates("1950-08-15", "1950-09-01", "1950-09-15", argument="to")),
}
