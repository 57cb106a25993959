"""`tutor rules GAME NUMBER --where`"""

import json

import pytest
from typer.testing import CliRunner

from tutor.authoring.citations import citations_in
from tutor.cli import app
from tutor.files.faults import BadInput

SOURCE = '''"""Section 4.1: a module."""
from tutor.engine.ruling import Reason, fault
from .helpers import says, TABLE

def plain(): return Reason("4.2A", "Not 9.9.")
def named(): return fault(text="No.", rule="battles")
def helped(wet):
    number = "5.1" if wet else "5.2"
    return says(number, "So.")
def looked_up(ground): return says(TABLE[ground], "So.")
def built(position): return Reason(f"{position.state.campaign}.duration", "So.")
def passed_on(reason): return Reason(reason.rule, "movement")
def documented():
    """OCS 7.1 and 7.2: halves 3.5 points."""
    return 2  # 8.3
'''
HELPERS = """from tutor.engine.ruling import Reason
TABLE = {"hill": "6.1"}
def says(rule, text): return Reason(f"OCS {rule}", text)
"""


def test_citations_are_followed_through_helpers_variables_and_tables(tmp_path, monkeypatch):
    (tmp_path / "cited").mkdir()
    for name, text in (("__init__", ""), ("rules", SOURCE), ("helpers", HELPERS)):
        (tmp_path / "cited" / f"{name}.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    assert {(found.function, found.rule, found.line) for found in citations_in("cited")} == {
        ("", "4.1", 1),
        ("plain", "4.2A", 5),
        ("named", "battles", 6),
        ("helped", "OCS 5.1", 9),
        ("helped", "OCS 5.2", 9),
        ("looked_up", "OCS 6.1", 10),
        ("built", "*.duration", 11),
        ("documented", "OCS 7.1", 13),
        ("documented", "OCS 7.2", 13),
        ("documented", "8.3", 15),
    }


def where(*arguments):
    return CliRunner().invoke(app, ["rules", *arguments, "--where"], catch_exceptions=False).stdout


@pytest.mark.parametrize(
    ("game", "number", "module"),
    [
        ("inchon", "5.2", "inchon/rules/zones.py"),
        ("yalu", "9.4.2", "yalu/rules/bug_out.py"),
        ("yalu-classic", "24", "yalu/rules/bug_out.py"),
        ("korea95", "4.2", "korea95/rules/"),
        ("forgotten-war", "OCS 4.5a", "forgotten_war/rules/series/"),
        ("macarthur", "korea.duration", "macarthur/rules/"),
    ],
)
@pytest.mark.thorough
def test_every_rule_set_leads_to_rulings_cases_and_lessons(game, number, module):
    rule = json.loads(where(game, number, "--json"))[0]
    assert "/rules/" in rule["functions"][0]["file"]
    assert any(module in function["file"] for function in rule["functions"])
    assert rule["cases"] or rule["scenarios"]
    assert all(f"tests/cases/{game}/" in case for case in rule["cases"])
    assert rule["lessons"][0] == rule["lesson"]


def test_a_rules_neighbours_are_left_out():
    printed = where("inchon", "5.2")
    assert "terrain_stops_zone  [5.2B]" in printed and "05-water.yaml" in printed
    assert "[5.3" not in printed and "supply.ipynb" not in printed


def test_it_needs_a_rule():
    with pytest.raises(BadInput, match="name a rule"):
        where("inchon")
