"""Charts: ours as shipped, and an owner's laid over them."""

import csv
import io
from collections.abc import Mapping
from functools import cache

from tutor.engine.chart import Cell, Chart
from tutor.engine.game import Game
from tutor.files.folders import game_file
from tutor.files.tables import Table, kept_cell
from tutor.files.text import read_file


@cache
def shipped_chart(game: Game, name: str) -> Chart:
    spec, path = game.charts[name], game_file(game, f"charts/{name}.csv")
    return Chart(
        spec,
        {
            row: {
                column: Cell(cell.value, "printed" if (row, column) in spec.printed else "stand-in")
                for column, cell in cells.items()
            }
            for row, cells in Table(spec, str(path), {}).read(read_file(path)).items()
        },
    )


def shipped_charts(game: Game) -> dict[str, Chart]:
    return {name: shipped_chart(game, name) for name in game.charts}


def read_chart(game: Game, chart: str, data: str | bytes, name: str = "") -> Chart:
    """An owner's CSV or xlsx. Blank cells, and named rows left out, keep our values; rolls replace our rows."""
    ours = shipped_chart(game, chart)
    rows = Table(ours.spec, name, ours.rows, game.charts.values()).read(data)
    return Chart(ours.spec, rows if ours.spec.rows is None else {**ours.rows, **rows})


def write_chart(game: Game, chart: Chart) -> str:
    """CSV that reads back as this chart, blank wherever the cell is ours."""
    ours, spec = shipped_chart(game, chart.spec.name).rows, chart.spec
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([spec.corner, *spec.columns])
    for row, cells in chart.rows.items():
        own = ["" if cells[key] == kept_cell(spec, ours, row, key) else str(cells[key].value) for key in spec.columns]
        if any(own) or spec.rows is None:
            writer.writerow([row, *own])
    return text.getvalue()


def chart_warnings(game: Game, charts: Mapping[str, Chart]) -> list[str]:
    """Each cell of these charts that contradicts the rulebook, in words."""
    warnings = []
    for name, chart in charts.items():
        for row, column in sorted(chart.spec.printed):
            if row not in chart.rows:
                continue
            own, printed = chart.rows[row][column].value, shipped_chart(game, name).rows[row][column].value
            if own != printed:
                cell = f"{chart.spec.title}, row {row}, column {column}"
                warnings.append(f"{cell}: the rulebook gives {printed}, but your {own} is kept")
    return warnings
