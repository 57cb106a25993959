"""The figures in the lessons' Markdown."""

import json
import re

import pytest

from tutor import games
from tutor.files.charts import shipped_chart
from tutor.files.components import Components, write_components
from tutor.files.declared import counter_values
from tutor.files.figures import FIGURE
from tutor.files.shipped import LESSONS
from tutor.teaching.figures import spelled
from tutor.teaching.fingerprint import quotes
from tutor.teaching.prose_figures import owners_figures

DATA = re.compile(r'<data value="(\S+) ([^"]+)">([^<]+)</data>')
INCHON = games.game_named("inchon")


def prose_of(pattern):
    for path in sorted(LESSONS.glob(pattern)):
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
            if cell["cell_type"] == "markdown":
                yield path.stem, "".join(cell["source"])


def stored(*cells):
    components = Components(INCHON)
    for cell in cells:
        components = components.with_cell(*cell)
    return {"inchon": write_components(components)}


def test_a_figure_is_the_owners_or_is_marked_if_its_source_differs():
    cells = ("terrain", "hill", "mech", "7/2"), ("terrain", "rural", "mech", "2"), ("counters", "1/32", "cf", "9")
    names = ["chart terrain hill mech", "chart terrain rural mech", "counter 1/32 cf", "counter 1/32 pr"]
    names += ["from terrain", "from combat cf", "from combat pr"]
    assert owners_figures([f"inchon {name}" for name in names], stored(*cells)) == (
        {"inchon chart terrain hill mech": "3½", "inchon counter 1/32 cf": "9"},
        ["inchon from terrain", "inchon from combat cf"],
    )


@pytest.mark.parametrize(
    "figure", ["", "42", "chess from deck", "inchon chart terrain bog mech", "inchon roll", "yalu from terrain"]
)
def test_a_figure_that_names_nothing_of_the_owners_stays_as_written(figure):
    assert owners_figures([figure], stored(("terrain", "hill", "mech", "5"))) == ({}, [])


def test_damaged_components_leave_the_prose_as_written():
    assert owners_figures(["inchon from terrain"], {"inchon": "{"}) == ({}, [])


def test_each_shipped_figure_is_what_our_components_give():
    figures = [found for _, text in prose_of("**/*.ipynb") for found in DATA.findall(text)]
    assert figures
    for name, named, shown in figures:
        game, found = games.game_named(name), FIGURE.fullmatch(f"<{named}={shown}>")
        if found["sources"]:
            assert set(found["sources"].split()) <= {*game.charts, *counter_values(game).names}, named
        else:
            assert spelled(shipped_chart(game, found["chart"]).values()[found["row"], found["column"]]) == shown, named


def stand_ins(game):
    """Each value that we made up, with its row's name."""
    for name in game.charts:
        chart = shipped_chart(game, name)
        for row, cells in chart.rows.items():
            if not row.lstrip("-").isdigit():
                yield from ((row, cell.value) for cell in cells.values() if cell.origin == "stand-in")


@pytest.mark.parametrize("game", games.NAMES)
def test_no_row_of_a_table_gives_a_stand_in_cell_as_a_plain_number(game):
    rows = [
        (lesson, [cell.strip().lower() for cell in DATA.sub("#", line).split("|")[1:-1]])
        for lesson, text in prose_of(f"{game}/*.ipynb")
        for line in text.splitlines()
        if line.startswith("|")
    ]
    assert rows
    quoted = [
        (lesson, cells)
        for name, value in set(stand_ins(games.game_named(game)))
        for lesson, cells in rows
        if cells[0] == name.replace("-", " ") and any(len(cell) < 5 and quotes(cell, value) for cell in cells[1:])
    ]
    assert quoted == []
