import json
import sys

import pytest

from tutor.cli import main


@pytest.fixture
def rules(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tutor", "rules", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_json_is_one_list_with_a_because_only_where_explained(rules):
    status, out, err = rules("inchon", "--json")
    entries = {entry["rule"]: entry for entry in json.loads(out)}
    assert (status, err) == (0, "")
    assert list(entries["10.10"]) == ["rule", "title", "summary", "lesson", "status", "practice"]
    assert entries["5.3"]["lesson"] == "inchon/05-zones-of-control.ipynb"
    assert "inchon/zones/check-1-pick" in entries["5.1"]["practice"]
    assert entries["2.5"]["status"] == "explained"
    assert entries["2.5"]["because"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["inchon", "6.3"], ["6.3", "6.3.1", "6.3.2"]),
        (["Inchon", "5.3B"], ["5.3"]),
        (["inchon", "--find", "6.4"], ["6.4"]),
        (["inchon", "11", "--find", "halved"], ["11.7"]),
        (["inchon", "--find", "submarine warfare"], []),
    ],
)
def test_choosing_rules(rules, arguments, expected):
    status, out, _ = rules(*arguments, "--json")
    assert (status, [entry["rule"] for entry in json.loads(out)]) == (0, expected)


def test_a_search_prints_the_term_and_then_its_rules(rules):
    _, out, _ = rules("inchon", "--find", "ZOC")
    assert out.startswith("Zone of control (ZOC")
    assert "5.2  Where zones do not reach" in out
    assert "Lesson: inchon/05-zones-of-control.ipynb" in out


def test_a_search_that_finds_nothing_says_so(rules):
    assert rules("inchon", "--find", "xyzzy")[1].startswith("Nothing matches 'xyzzy'")


@pytest.mark.parametrize(
    ("arguments", "likely"), [(["incheon"], "inchon"), (["inchon", "5.9"], "5.8"), (["inchon", "ferry"], "9.7")]
)
def test_an_unknown_game_or_number_is_bad_input(rules, arguments, likely):
    status, out, err = rules(*arguments, "--json")
    assert (status, out) == (2, "")
    assert f"'{arguments[-1]}'" in err
    assert f"Did you mean '{likely}'?" in err
