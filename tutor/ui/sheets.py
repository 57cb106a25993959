"""HTML for a worksheet and for a game's charts."""

from fractions import Fraction

from markupsafe import Markup

from tutor.engine.chart import Chart
from tutor.engine.position import AnyPosition
from tutor.engine.words import figure
from tutor.engine.worksheet import Worksheet
from tutor.ui.html import NOTHING, classes, element, joined, tag
from tutor.ui.markup import caveat, reason_list


def totals(sheet: Worksheet | None) -> Markup:
    """The worksheet in a line, for beside the map."""
    if sheet is None:
        return NOTHING
    found = (element("span", element("b", sum_.total), f" {sum_.title}") for sum_ in sheet.sums if sum_.total)
    return tag("div", "tutor-totals", *found)


def sums(sheet: Worksheet | None, game: str) -> Markup:
    found = []
    for sum_ in sheet.sums if sheet else ():
        heading = element("p", element("span", sum_.title), element("b", sum_.total))
        found.append(tag("div", "tutor-sum", heading, reason_list(sum_.lines, game)))
    return joined(found)


def chart_table(chart: Chart, column: str = "", rows: tuple[str, ...] = ()) -> Markup:
    spec = chart.spec

    def cell(row: str, name: str) -> Markup:
        value = chart.rows[row][name].value
        text = figure(value) if isinstance(value, Fraction) else str(value)
        if name != column:
            return element("td", text)
        if row in rows:
            return element("td", element("mark", text), class_="hit")
        return element("td", text, class_="lit")

    def line(row: str) -> Markup:
        heading = element("th", row, scope="row", class_=classes(lit=row in rows))
        return element("tr", heading, *(cell(row, name) for name in spec.columns))

    headings = (element("th", name, scope="col", class_=classes(hit=name == column)) for name in spec.columns)
    header = element("tr", element("th", spec.corner, scope="col"), *headings)
    ours = max((c.caveat for row in chart.rows.values() for c in row.values()), default="")
    table = element("table", element("caption", spec.title, caveat(ours)), header, *map(line, chart.rows))
    return element("div", table, class_="tutor-chart", tabindex=0, role="group", aria_label=spec.title)


def outcome(sheet: Worksheet | None, position: AnyPosition) -> Markup:
    """The lit chart, and the exact chances in words."""
    if sheet is None:
        return NOTHING
    table = chart_table(position.charts[sheet.chart], sheet.column, sheet.rows) if sheet.chart else NOTHING
    if not sheet.chances:
        return table
    small = all(chance.denominator <= 1296 for chance in sheet.chances.values())
    chances = (element("span", element("b", name), f" {_chance(p, small)}") for name, p in sheet.chances.items())
    label = tag("span", "tutor-label", sheet.chances_title)
    return table + tag("p", "tutor-chances", label, *chances, caveat(sheet.caveat))


def _chance(chance: Fraction, as_fraction: bool) -> str:
    if chance in (0, 1):
        return "certain" if chance else "never"
    return f"{chance.numerator} in {chance.denominator}" if as_fraction else f"{float(chance):.1%}"


def charts(position: AnyPosition) -> Markup:
    return joined(map(chart_table, position.charts.values()))
