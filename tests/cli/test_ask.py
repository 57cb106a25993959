import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tutor.cli import app

ROAD = """game: inchon
title: Along the road to Café 인천
map: {routes: {road: [[0201, 0202]]}}
units: [{id: tanks, side: UN, type: armor, hex: 0201, ma: 10}]
questions:
  - {ask: move, unit: tanks, path: [0202], expect: {cost: 1/2, cites: 9.6}}
  - {ask: move, unit: tanks, path: [0101]}
"""


@pytest.fixture
def ask(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*texts, flags=()):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}.yaml").write_text(text, encoding="utf-8")
        files = [f"{number}.yaml" for number in range(len(texts))]
        return CliRunner().invoke(app, ["ask", *files, *flags], catch_exceptions=False)

    return run


def test_json_is_one_flat_list_of_answers_with_reasons(ask):
    result = ask(ROAD, ROAD, flags=["--json"])
    road, field, *again = json.loads(result.stdout)
    assert (result.exit_code, result.stderr, again) == (0, "", [road, field])
    assert (road["legal"], road["cost"]) == (True, "1/2")
    assert any(reason["rule"].startswith("9.6") and reason["text"] for reason in road["why"])
    assert "stand-in" in [reason.get("caveat") for reason in field["why"]]


def test_plain_output_has_the_question_the_answer_and_caveats(ask):
    output = ask(ROAD).stdout
    assert "  move, unit: tanks, path: [0202]\n    legal: true\n    cost: 1/2\n" in output
    assert "(stand-in)" in output


def test_an_unmet_expectation_exits_1_and_still_answers(ask):
    result = ask(ROAD.replace("1/2, cites: 9.6", "4, cites: 12.1"), flags=["--json"])
    assert (result.exit_code, len(json.loads(result.stdout))) == (1, 2)
    assert result.stderr.splitlines() == [
        "0.yaml, line 6: cost: expected 4, got 1/2",
        "0.yaml, line 6: cites: no reason under 12.1",
    ]


def test_bad_input_exits_2_with_the_faults_of_every_file_and_no_answers(ask):
    result = ask(ROAD, ROAD.replace("title", "titel"), ROAD.replace("0101", "0909"), flags=["--json", "gone.yaml"])
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.splitlines() == [
        "1.yaml, line 2: 'titel' is not a key of a scenario. Did you mean 'title'?",
        "2.yaml, line 7: hex 0909 is off the map, which runs from 0101 to 0808: the nearest is 0808",
        "gone.yaml: there is no such file or shipped scenario",
    ]


def test_a_chart_against_the_rulebook_is_used_with_a_warning(ask):
    result = ask(ROAD.replace("cost: 1/2", "cost: 1") + 'charts: {terrain: "terrain,non-mech,mech\\nroad,1,1"}')
    assert result.exit_code == 0
    assert "warning" in result.stderr


def test_output_is_utf_8_in_any_locale_and_no_widget_is_imported(tmp_path):
    (tmp_path / "road.yaml").write_text(ROAD, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", "from tutor.cli import main; main()", "ask", tmp_path / "road.yaml"],
        env=os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"},
        capture_output=True,
        check=True,
    )
    assert "Café 인천" in done.stdout.decode()
    assert not [name for name in ("ipywidgets", "traitlets", "openpyxl") if name in done.stderr.decode()]
