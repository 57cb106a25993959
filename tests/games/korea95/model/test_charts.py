"""The stand-in charts agree with all that the rulebook says of them."""

from itertools import pairwise

import pytest

from tests.games.korea95.table import ask, north, south, table
from tutor.files.charts import read_chart, shipped_charts
from tutor.files.faults import BadInput
from tutor.games.korea95.declaration import GAME
from tutor.games.korea95.model.charts import COLUMNS, RESULTS

CHARTS = shipped_charts(GAME)


def test_the_results_run_from_minus_one_to_eight_and_high_is_good():
    rows = CHARTS["combat"].rows
    assert list(rows) == [str(roll) for roll in range(-1, 9)]
    ranks = [[RESULTS.index(row[column].value) for column in COLUMNS] for row in rows.values()]
    assert all(list(line) == sorted(line) for line in (*ranks, *zip(*ranks, strict=True)))


def test_each_terrain_has_a_rising_line_of_odds():
    for line in CHARTS["odds"].rows.values():
        assert not any(low.value.reaches(high.value) for low, high in pairwise(line.values()))


def test_only_what_the_text_gives_is_marked_printed():
    cells = (
        (name, row, key, cell) for name, c in CHARTS.items() for row in c.rows for key, cell in c.rows[row].items()
    )
    assert {(name, row, key): cell.value for name, row, key, cell in cells if cell.origin == "printed"} == {
        ("terrain", "rugged", "ma-16"): "P",
        ("terrain", "mountain", "ma-16"): "P",
        ("air-points", "3", "two-later"): 12,
        ("air-points", "5", "two-later"): 6,
    }


def test_a_modified_roll_stops_at_eight():
    position = table("North", "combat", north("a", 5117, type="combined-arms", cf=9), south("x", 5017)).position
    answer = ask(position, "{ask: attack, attackers: a, targets: 5017, roll: 6}")
    assert (answer["drm"], answer.sheet.rows) == (3, ("8",))


def test_a_bad_cell_is_refused_with_its_cause():
    with pytest.raises(BadInput, match="not a movement cost"):
        read_chart(GAME, "terrain", "terrain,ma-6,ma-12,ma-16\nopen,1,fast,P\n")
