"""1.2 Weather, and the freeze."""

from datetime import date
from fractions import Fraction

from tutor.engine.dice import ONE_DIE, TWO_DICE, chances_of
from tutor.engine.position import AnyPosition
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.booklet.calendar import spoken, today
from tutor.games.forgotten_war.model.booklet.charts import column_for, label
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.terrain import is_frozen

FREEZE, THAW = date(1950, 12, 1), date(1951, 3, 1)
WEATHER_NAMES = {"flight": "Flight", "no-flight": "No Flight", "limited-flight": "Limited Flight"}


def frozen_in_winter(position: Pos) -> bool:
    return FREEZE <= today(position) < THAW


def ice(position: Pos) -> Reason:
    if is_frozen(position):
        return Reason("1.2a", f"Rivers and lakes are frozen, from {spoken(FREEZE)} until {spoken(THAW)}.")
    return Reason("1.2a", "Rivers and lakes are open: they freeze only in December, January and February.")


@part
def weather_row(position: AnyPosition) -> str:
    month = today(position).month
    last_months = {"jan-march": 3, "april-july": 7, "august": 8, "sept-dec": 12}
    return next(row for row, last in last_months.items() if month <= last)


@part
def limiting_rolls(position: AnyPosition, weather: str) -> tuple[int, ...]:
    """The totals of two more dice that turn this weather into Limited Flight."""
    return ()


def weather_for(position: AnyPosition, roll: int) -> str:
    return column_for(position.charts["weather"], weather_row(position), roll)


def checked_weather(position: AnyPosition, weather: str, dice: int) -> str:
    """After the two dice for Limited Flight."""
    return "limited-flight" if dice in limiting_rolls(position, weather) else weather


def weather_sheet(position: AnyPosition, roll: int | None = None) -> Worksheet:
    row, chances = weather_row(position), dict[str, Fraction]()
    cells = position.charts["weather"].rows[row]
    text = f"On {spoken(today(position))} one die gives No Flight on {cells['no-flight'].value}, and Flight on {cells['flight'].value}."
    lines, limited = [Reason("1.2", text)], Fraction(0)
    for weather, chance in chances_of(
        lambda r: weather_for(position, r), {roll: Fraction(1)} if roll else ONE_DIE
    ).items():
        totals = limiting_rolls(position, weather)
        changed = chance * sum(TWO_DICE[dice] for dice in totals)
        chances[weather], limited = chance - changed, limited + changed
        if totals:
            text = f"Two more dice turn {WEATHER_NAMES[weather]} into Limited Flight on {', '.join(map(str, totals))}."
            lines.append(Reason("4.16", text))
    chances |= {"limited-flight": limited} if limited else {}
    column = weather_for(position, roll) if roll else ""
    found = Sum("Weather" if column else "Months", label(column or row), tuple(lines))
    return Worksheet((found,), chances, "The weather", "", "weather", column, (row,))
