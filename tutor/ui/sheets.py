"""HTML for a worksheet and for a game's charts."""

from fractions import Fraction
from html import escape

from tutor.engine.chart import Chart
from tutor.engine.position import AnyPosition
from tutor.engine.words import figure
from tutor.engine.worksheet import Worksheet
from tutor.ui.markup import caveat, reason_list, tag


def totals(sheet: Worksheet | None) -> str:
    """The worksheet in a line, for beside the map."""
    sums = (sum_ for sum_ in (sheet.sums if sheet else ()) if sum_.total)
    return tag("div", "tutor-totals", "".join(f"<span><b>{escape(s.total)}</b> {escape(s.title)}</span>" for s in sums))


def sums(sheet: Worksheet | None, game: str) -> str:
    return "".join(
        f'<div class="tutor-sum"><p><span>{escape(s.title)}</span><b>{escape(s.total)}</b></p>{reason_list(s.lines, game)}</div>'
        for s in (sheet.sums if sheet else ())
    )


def chart_table(chart: Chart, column: str = "", rows: tuple[str, ...] = ()) -> str:
    spec = chart.spec

    def cell(row: str, name: str) -> str:
        value = chart.rows[row][name].value
        text = escape(figure(value) if isinstance(value, Fraction) else str(value))
        if name == column and row in rows:
            return f'<td class="hit"><mark>{text}</mark></td>'
        return f'<td class="{"lit" * (name == column)}">{text}</td>'

    header = "".join(f'<th scope="col" class="{"hit" * (name == column)}">{escape(name)}</th>' for name in spec.columns)
    body = "".join(
        f'<tr><th scope="row" class="{"lit" * (row in rows)}">{escape(row)}</th>{"".join(cell(row, c) for c in spec.columns)}</tr>'
        for row in chart.rows
    )
    ours = max((c.caveat for row in chart.rows.values() for c in row.values()), default="")
    caption = f"<caption>{escape(spec.title)}{caveat(ours)}</caption>"
    table = f'<table>{caption}<tr><th scope="col">{escape(spec.corner)}</th>{header}</tr>{body}</table>'
    return f'<div class="tutor-chart" tabindex="0" role="group" aria-label="{escape(spec.title)}">{table}</div>'


def outcome(sheet: Worksheet | None, position: AnyPosition) -> str:
    """The lit chart, and the exact chances in words."""
    if sheet is None:
        return ""
    table = chart_table(position.charts[sheet.chart], sheet.column, sheet.rows) if sheet.chart else ""
    small = all(chance.denominator <= 1296 for chance in sheet.chances.values())
    chances = "".join(f"<span><b>{escape(name)}</b> {_chance(p, small)}</span>" for name, p in sheet.chances.items())
    label = tag("span", "tutor-label", escape(sheet.chances_title))
    return table + (tag("p", "tutor-chances", label + chances + caveat(sheet.caveat)) if chances else "")


def _chance(chance: Fraction, as_fraction: bool) -> str:
    if chance in (0, 1):
        return "certain" if chance else "never"
    return f"{chance.numerator} in {chance.denominator}" if as_fraction else f"{float(chance):.1%}"


def charts(position: AnyPosition) -> str:
    return "".join(map(chart_table, position.charts.values()))
