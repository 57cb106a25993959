"""Wording lists and numbers."""

from fractions import Fraction

from tutor.engine.question import plain
from tutor.engine.words import agreeing, counted, figure, listed, signed, spelled

HALF = Fraction(1, 2)


def test_lists():
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed(iter([1, 2]), "or") == "1 or 2"


def test_figures():
    values = 0, 3, HALF, 7 * HALF, Fraction(10, 3), Fraction(2, 5), -HALF
    assert [figure(value) for value in values] == ["0", "3", "½", "3½", "3⅓", "2/5", "-1/2"]


def test_plurals():
    assert [counted(n, "hex") for n in (0, HALF, 1, 3 * HALF)] == ["0 hexes", "½ hex", "1 hex", "1½ hexes"]
    assert [counted(2, noun) for noun in ("ship", "loss")] == ["2 ships", "2 losses"]


def test_modifiers():
    assert [signed(n) for n in (-2, 0, 1)] == ["−2", "0", "+1"]


def test_answers_as_json_has_them():
    answer = {"hexes": {"0202", "0101"}, "path": ("0202", "0101"), "cost": 7 * HALF, "whole": 4 * HALF, "none": None}
    assert plain(answer) == {
        "hexes": ["0101", "0202"],
        "path": ["0202", "0101"],
        "cost": "7/2",
        "whole": 2,
        "none": None,
    }


def test_small_numbers_are_spelled_and_verbs_agree():
    assert [spelled(count) for count in (0, 5, 12, 13, -1)] == ["zero", "five", "twelve", "13", "-1"]
    assert [agreeing(count, "attack") for count in (1, 2)] == ["attacks", "attack"]
