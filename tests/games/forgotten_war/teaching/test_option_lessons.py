"""The lessons on options are tried as well as told, and the booklet's tables are shown in plain words."""

import json
import re
from pathlib import Path

import pytest

from tests.games.forgotten_war.table import table
from tutor.files.course import shipped_names
from tutor.files.reading import read_scenario
from tutor.games.forgotten_war.model.booklet.charts import BOOKLET_CHARTS
from tutor.ui.sheets import chart_table

LESSONS = Path(__file__).parents[4] / "lessons" / "forgotten-war"
RAW_KEY = re.compile(r"[a-z]+-[a-z]+")


@pytest.mark.parametrize("lesson", ["12-options", "13-wider-war"])
def test_every_option_has_counters_on_its_map_and_an_exercise(lesson):
    cells = json.loads((LESSONS / f"{lesson}.ipynb").read_text(encoding="utf-8"))["cells"]
    code = "".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    shown = [read_scenario(name).position for name in re.findall(r'"([\w/-]+-o(?:n|ff))"', code)]
    assert shown
    assert all(any(not unit.box for unit in position.units.values()) for position in shown)
    tried = [name for pattern in re.findall(r'check\("(.+?)"', code) for name in shipped_names(pattern)]
    rules = {rule for name in tried for rule in read_scenario(name).exercise.rules}
    options = {overlay.name for position in shown for overlay in position.rules.overlays if overlay.kind == "option"}
    assert options <= rules


@pytest.mark.parametrize("spec", BOOKLET_CHARTS, ids=lambda spec: spec.name)
def test_no_heading_of_a_table_is_a_raw_key(spec):
    position = table()
    headings = re.findall(r"<th[^>]*>(.*?)</th>", chart_table(position, position.charts[spec.name]))
    assert len(headings) > len(spec.columns)
    assert [heading for heading in headings if RAW_KEY.search(heading)] == []


def test_the_supply_worksheet_names_its_column_in_words():
    scenario = read_scenario("forgotten-war/booklet/wider/table")
    sheet = scenario.questions[0].answer(scenario.position).sheet
    assert sheet.sums[0].total == "From Oct (4.1)"
