"""HTML for a worksheet and for a game's charts."""

from collections.abc import Iterable
from fractions import Fraction

from markupsafe import Markup

from tutor.engine.chart import Chart, ChartSpec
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


def _headings(position: AnyPosition, spec: ChartSpec, line: str) -> dict[str, Iterable[str]]:
    """Each line of a chart's headings, after its corner."""
    if not spec.headed_by:
        return {spec.corner: [spec.labels.get(name, name) for name in spec.columns]}
    lines = position.charts[spec.headed_by].rows
    shown = [line] if line else lines
    return {each.replace("-", " ").title(): [str(lines[each][name].value) for name in spec.columns] for each in shown}


def _disputes(chart: Chart) -> Markup:
    cells = [(row, name) for row in chart.rows for name in chart.spec.columns if chart.rival(row, name)]
    rivals = "; ".join(f"{chart.rival(row, name)} (row {row}, {name})" for row, name in cells)
    note = f"† Check these against your own table. Other sources have {rivals}."
    return tag("p", "tutor-chances", note) if cells else NOTHING


def chart_table(
    position: AnyPosition, chart: Chart, column: str = "", rows: tuple[str, ...] = (), headed: str = ""
) -> Markup:
    spec = chart.spec

    def cell(row: str, name: str) -> Markup:
        value = chart.rows[row][name].value
        text = figure(value) if isinstance(value, Fraction) else str(value)
        if chart.rival(row, name):
            text += "†"
        if name != column:
            return element("td", text)
        if row in rows:
            return element("td", element("mark", text), class_="hit")
        return element("td", text, class_="lit")

    def line(row: str) -> Markup:
        heading = element("th", spec.labels.get(row, row), scope="row", class_=classes(lit=row in rows))
        return element("tr", heading, *(cell(row, name) for name in spec.columns))

    def header(corner: str, labels: Iterable[str]) -> Markup:
        pairs = zip(spec.columns, labels, strict=True)
        cells = (element("th", label, scope="col", class_=classes(hit=name == column)) for name, label in pairs)
        return element("tr", element("th", corner, scope="col"), *cells)

    headers = (header(*each) for each in _headings(position, spec, headed).items())
    ours = max((c.caveat for row in chart.rows.values() for c in row.values()), default="")
    table = element("table", element("caption", spec.title, caveat(ours)), *headers, *map(line, chart.rows))
    return element(
        "div", table, _disputes(chart), class_="tutor-chart", tabindex=0, role="group", aria_label=spec.title
    )


def outcome(sheet: Worksheet | None, position: AnyPosition) -> Markup:
    """The lit chart, and the exact chances in words."""
    if sheet is None:
        return NOTHING
    table = NOTHING
    if sheet.chart:
        table = chart_table(position, position.charts[sheet.chart], sheet.column, sheet.rows, sheet.line)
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
    headings = {chart.spec.headed_by for chart in position.charts.values()}
    return joined(chart_table(position, chart) for name, chart in position.charts.items() if name not in headings)
