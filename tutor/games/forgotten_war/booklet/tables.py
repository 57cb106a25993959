"""Reading the booklet's tables: the row, the column and the modifiers, then the result or the exact chances."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from math import floor
from typing import Literal, TypeAlias, TypeVar

from tutor.engine.position import AnyPosition
from tutor.engine.procedure import ONE_DIE, TWO_DICE
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, figure, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.booklet.calendar import spoken, today
from tutor.games.forgotten_war.booklet.charts import Repls, column_for, row_for
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.counters import COMMUNIST, UN

T = TypeVar("T")
Beach: TypeAlias = Literal["open", "village", "low-hills", "hills", "rough", "city", "minor-city", "port"]

PPZ_FROM, PPZ_TO = date(1950, 8, 5), date(1950, 9, 29)
BEACH_ROWS = {
    **dict.fromkeys(("open", "village"), "open-or-village"),
    **dict.fromkeys(("low-hills", "hills"), "low-hills-or-hills"),
    **dict.fromkeys(("city", "minor-city", "major-city"), "city"),
    "rough": "rough",
    "port": "port",
}


def chances_of(result: Callable[[int], T], dice: Mapping[int, Fraction] = TWO_DICE) -> dict[T, Fraction]:
    found: dict[T, Fraction] = {}
    for roll, chance in dice.items():
        outcome = result(roll)
        found[outcome] = found.get(outcome, Fraction(0)) + chance
    return found


def modifier(rule: str, text: str, amount: int) -> Reason:
    return Reason(rule, text, amount=signed(amount))


def total(lines: Iterable[Reason]) -> int:
    return sum(int(line.amount.replace("−", "-")) for line in lines if line.amount)


def reachable(position: AnyPosition, chart: str, drm: int, roll: int | None) -> tuple[str, ...]:
    """The rows that two dice can reach, or the one that they did."""
    return tuple(dict.fromkeys(row_for(position.charts[chart], r + drm) for r in ([roll] if roll else TWO_DICE)))


@part
def ppz_matters(position: AnyPosition) -> bool:
    return PPZ_FROM <= today(position) <= PPZ_TO


def ppz_abandoned(position: AnyPosition) -> bool:
    return ppz_matters(position) and position.state.ppz == "abandoned"


@part
def supply_column(position: AnyPosition) -> Ruling[str]:
    day = today(position)
    if ppz_abandoned(position):
        return Ruling("no-ppz", (Reason("1.10", "The perimeter is abandoned, so the No PPZ column is read."),))
    column, name = ("june-sept", "June to September") if day <= PPZ_TO else ("october-on", "October onwards")
    reasons = [Reason("2.2", f"On {spoken(day)} the column for {name} is read.")]
    if position.state.ppz == "abandoned":
        reasons.append(Reason("1.10", "The perimeter counts only from 5 Aug to 29 Sept 1950."))
    return Ruling(column, tuple(reasons))


@part
def supply_changes(position: AnyPosition, barrage: int) -> Ruling[Fraction]:
    """The SP that options add to the table's figure, given the barrage strength in the Interdiction Box."""
    idle = Reason("4.1", "Without option 4.1, interdiction takes nothing off the supply.")
    return Ruling(Fraction(0), (idle,) if barrage else ())


@part
def interdicted_tokens(position: AnyPosition, barrage: int) -> int:
    return floor(Fraction(barrage, 25) + Fraction(1, 2))


def supply_for(position: AnyPosition, roll: int, barrage: int) -> Fraction:
    chart = position.charts["communist-supply"]
    printed: Fraction = chart.rows[row_for(chart, roll)][supply_column(position).value].value
    return max(printed + supply_changes(position, barrage).value, Fraction(0))


def supply_sheet(position: AnyPosition, barrage: int, roll: int | None = None) -> Worksheet:
    column, changes = supply_column(position), supply_changes(position, barrage)
    sums = [Sum("Column", column.value, column.reasons)]
    if changes.reasons:
        sums.append(
            Sum("Change", f"{'−' if changes.value < 0 else '+'}{figure(abs(changes.value))} SP", changes.reasons)
        )
    if roll:
        sp = f"{figure(supply_for(position, roll, barrage))} SP"
        sums.append(Sum("Supply", sp, (Reason("2.2", f"A roll of {roll} brings the Communists {sp}."),)))
    chances = chances_of(lambda r: f"{figure(supply_for(position, r, barrage))} SP")
    rows = reachable(position, "communist-supply", 0, roll)
    return Worksheet(tuple(sums), chances, "Supply received", "", "communist-supply", column.value, rows)


@part
def repl_modifiers(position: AnyPosition, side: str) -> tuple[Reason, ...]:
    rule = "3.3a" if side == UN else "2.4a"
    if today(position).year == 1951:
        return (modifier(rule, "In 1951 the roll for Repls is raised by 1.", 1),)
    return (modifier(rule, "In 1950 the roll for Repls stands as it is.", 0),)


def repls_for(position: AnyPosition, side: str, roll: int) -> dict[str, Repls]:
    """By column: `communist`, or `rok` and `un`."""
    chart = position.charts[f"{side.lower()}-repls"]
    row = chart.rows[row_for(chart, roll + total(repl_modifiers(position, side)))]
    return {column: cell.value for column, cell in row.items()}


def in_words(repls: Mapping[str, Repls]) -> str:
    named = (str(some) if pool == "communist" else f"{pool.upper()} {some}" for pool, some in repls.items() if some)
    return ", ".join(named) or "none"


def repl_sheet(position: AnyPosition, side: str, roll: int | None = None) -> Worksheet:
    lines, chart = repl_modifiers(position, side), f"{side.lower()}-repls"
    sums = [Sum("Modifier", signed(total(lines)), lines)]
    if roll:
        got = in_words(repls_for(position, side, roll))
        sums.append(Sum("Repls", got, (Reason(lines[0].rule, f"A roll of {roll} gives {got}."),)))
    chances = chances_of(lambda r: in_words(repls_for(position, side, r)))
    rows = reachable(position, chart, total(lines), roll)
    return Worksheet(tuple(sums), chances, "Repls received", "", chart, "" if side == UN else "communist", rows)


@part
def shipping_row(position: AnyPosition) -> Ruling[str]:
    day = today(position)
    if day.year == 1950 and day.month < 9:
        if ppz_abandoned(position):
            return Ruling("sept-1950", (Reason("1.10", "With the perimeter abandoned, September's row is read."),))
        return Ruling("june-aug-1950", (Reason("3.7b", "Until September 1950 the first row is read."),))
    if day <= PPZ_TO:
        return Ruling("sept-1950", (Reason("3.7b", "September 1950 has a row of its own."),))
    if position.state.china == "intervened":
        return Ruling("later-with-china", (Reason("3.7b", "China has intervened in full."),))
    return Ruling("later-without-china", (Reason("3.7b", "China has not intervened in full."),))


def shipping_capacity(position: AnyPosition) -> Ruling[Fraction]:
    if (fixed := terms(position).shipping) is not None:
        text = f"This scenario gives the UN {counted(fixed, 'shipping point')} a turn."
        return Ruling(fixed, (Reason(position.state.scenario, text),))
    row = shipping_row(position)
    points = position.charts["un-shipping"].rows[row.value]["shipping"].value
    return Ruling(points, (*row.reasons, Reason("3.7b", f"The UN has {counted(points, 'shipping point')} a turn.")))


def rail_capacity(position: AnyPosition, side: str) -> Ruling[Fraction]:
    if (fixed := terms(position).rail.get(side)) is not None:
        text = f"This scenario sets the {side} Rail Cap at {fixed}."
        return Ruling(Fraction(fixed), (Reason(position.state.scenario, text),))
    if side == COMMUNIST:
        found = supply_column(position)
        points = position.charts["communist-supply"].rows["rail-cap"][found.value].value
    else:
        found = shipping_row(position)
        points = position.charts["un-shipping"].rows[found.value]["rail"].value
    return Ruling(points, (*found.reasons, Reason("1.1b", f"The {side} Rail Cap is {figure(points)}.")))


@dataclass(frozen=True)
class Approach:
    """All that the Amphibious Landing Table asks about a landing."""

    terrain: str
    enemy_adjacent: bool = False
    north: bool = False
    all_marine: bool = False
    gunfire: int = 0
    carrier: bool = False


@part
def landing_modifiers(position: AnyPosition, approach: Approach) -> tuple[Reason, ...]:
    guns = approach.gunfire
    lines = (
        (approach.enemy_adjacent, "An attack-capable enemy stands next to the beach.", -2),
        (approach.north, "The beach lies north of the 38th Parallel.", -2),
        (today(position).year == 1951, "The year is 1951.", -2),
        (approach.all_marine, "The whole load is Marines.", 1),
        (guns >= 50, f"Surface groups in range bring {guns} points, and 50 are enough.", 1),
        (0 < guns < 50, f"Surface groups in range bring {guns} of the 50 points needed.", 0),
        (approach.carrier, "A carrier within 10 hexes can fly 20 or more barrage points.", 1),
    )
    return tuple(modifier("3.8", text, amount) for applies, text, amount in lines if applies)


def landing_result(position: AnyPosition, approach: Approach, roll: int) -> str:
    modified = roll + total(landing_modifiers(position, approach))
    return column_for(position.charts["landing"], BEACH_ROWS[approach.terrain], modified)


LANDING_RESULTS = {
    "failure": "the craft and their cargo are lost",
    "mixed": "the cargo gets ashore, but the craft are lost",
    "success": "the cargo gets ashore, and the craft survive",
}


def landing_sheet(position: AnyPosition, approach: Approach, roll: int | None = None) -> Worksheet:
    lines, row = landing_modifiers(position, approach), BEACH_ROWS[approach.terrain]
    bands = ", ".join(f"{name} on {cell.value}" for name, cell in position.charts["landing"].rows[row].items())
    sums = [
        Sum("Beach", approach.terrain, (Reason("3.8", f"Two dice are read on the {row} row: {bands}."),)),
        Sum("Modifier", signed(total(lines)), lines),
    ]
    result = landing_result(position, approach, roll) if roll else ""
    if roll:
        text = f"The roll of {roll} counts as {roll + total(lines)}: {LANDING_RESULTS[result]}."
        sums.append(Sum("Result", result, (Reason("3.8", text),)))
    chances = chances_of(lambda r: landing_result(position, approach, r))
    return Worksheet(tuple(sums), chances, "The landing", "", "landing", result, (row,))


@part
def weather_row(position: AnyPosition) -> str:
    month = today(position).month
    return "jan-march" if month < 4 else "april-july" if month < 8 else "august" if month == 8 else "sept-dec"


@part
def limiting_rolls(position: AnyPosition, weather: str) -> tuple[int, ...]:
    """The totals of two more dice that turn this weather into Limited Flight."""
    return ()


def weather_for(position: AnyPosition, roll: int) -> str:
    return column_for(position.charts["weather"], weather_row(position), roll)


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
            text = f"Two more dice turn {weather} into limited-flight on {', '.join(map(str, totals))}."
            lines.append(Reason("4.16", text))
    chances |= {"limited-flight": limited} if limited else {}
    column = weather_for(position, roll) if roll else ""
    found = Sum("Weather" if column else "Months", column or row.title(), tuple(lines))
    return Worksheet((found,), chances, "The weather", "", "weather", column, (row,))
