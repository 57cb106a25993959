"""The figures in a notebook's Markdown, which are written `<data value="inchon chart terrain hill mech">4</data>`."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from tutor import games
from tutor.files.charts import shipped_chart
from tutor.files.components import Components, forms_of
from tutor.files.faults import BadInput
from tutor.files.figures import FIGURE
from tutor.teaching.figures import spelled
from tutor.teaching.owner import components_of


def owners_figures(figures: Iterable[str], stored: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The owner's values that differ from ours, and the figures worked out from values of ours that differ from theirs.

    `stored` is what the browser keeps. A figure that names nothing stays as it was written.
    """
    yours, ours = {}, []
    for figure in figures:
        game, _, named = figure.partition(" ")
        found, components = FIGURE.fullmatch(f"<{named}=?>"), _components(game, stored)
        if found is None or components is None:
            continue
        if found["sources"]:
            if not _differences(components).isdisjoint(found["sources"].split()):
                ours.append(figure)
        elif found["chart"] in components.charts:
            theirs = _changed_cells(components, found["chart"])
            if (found["row"], found["column"]) in theirs:
                yours[figure] = spelled(theirs[found["row"], found["column"]]).replace("-", "−")
        elif value := components.entries("counters").get(found["unit"], {}).get(found["field"]):
            yours[figure] = value
    return yours, ours


def _components(game: str, stored: Mapping[str, str]) -> Components | None:
    if game in games.names_to_match(game):
        with suppress(BadInput):  # The page's activities say why they cannot be read.
            return components_of(games.game_named(game), stored)
    return None


def _changed_cells(components: Components, name: str) -> dict[tuple[str, str], object]:
    """By our rows and columns. A roll past the end of the owner's table reads its last row."""
    theirs, changed = components.charts[name], {}
    for (row, column), ours in shipped_chart(components.game, name).values().items():
        value = theirs.rows[row if row in theirs.rows else theirs.row_for(int(row))][column].value
        if value != ours:
            changed[row, column] = value
    return changed


def _differences(components: Components) -> set[str]:
    """The names of the charts and counter values in which the owner's differ."""
    game = components.game
    charts = {name for name, chart in components.charts.items() if chart.values() != shipped_chart(game, name).values()}
    return charts | {
        name
        for row, cells in components.entries("counters").items()
        for name, text in cells.items()
        if text != forms_of(game)["counters"].ours(row, name)
    }
