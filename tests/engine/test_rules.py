"""Parts, overlays, rulings, and the caches that must not outlive them."""

import pytest

from tests.engine.toy import toy
from tutor.engine.position import remembered
from tutor.engine.rules import Overlay, Rules, part
from tutor.engine.ruling import Reason, fault, verdict


@part
def strength(position, base):
    return base


@remembered
def doubled(position, base):
    return 2 * strength(position, base)


def replacing(kind, value):
    overlay = Overlay(f"always-{value}", "", kind)
    overlay.replaces(strength)(lambda position, base: value)
    return overlay


def appending(kind, digit):
    overlay = Overlay(f"append-{digit}", "", kind)
    overlay.amends(strength)(lambda before, position, base: before(position, base) * 10 + digit)
    return overlay


def test_an_overlay_reaches_a_parts_callers_and_leaves_other_positions_alone():
    printed = toy()
    assert doubled(printed, 3) == 6
    assert doubled(printed.under(replacing("option", 7)), 3) == 14
    assert doubled(printed, 3) == 6


def test_overlays_apply_as_edition_option_reading_misreading_in_whatever_order_they_come():
    overlays = appending("misreading", 4), appending("option", 2), replacing("edition", 1), appending("reading", 3)
    assert strength(toy().under(*overlays), 9) == 1234
    assert Rules(overlays) == Rules(reversed(overlays))
    assert hash(Rules(overlays)) == hash(Rules(reversed(overlays)))


def test_an_overlay_given_twice_applies_once():
    overlay = appending("option", 2)
    assert strength(toy().under(overlay).under(overlay), 1) == 12


@pytest.mark.parametrize("first", [replacing("edition", 1), appending("edition", 1)])
def test_a_changed_part_cannot_be_replaced(first):
    with pytest.raises(ValueError, match="always-2 replaces strength"):
        Rules([first, replacing("option", 2)])


def test_search_tables_survive_a_move_but_not_a_change_of_rules_board_or_charts():
    position = toy()
    position.tables["edges"] = "compiled"
    assert position.updating(["a"], hex="0202").tables == {"edges": "compiled"}
    for changed in (position.under(appending("option", 1)), position.but(charts={}), position.but(board=toy().board)):
        assert changed.tables == {}


def test_a_change_makes_a_new_position_with_its_own_stacks():
    before = toy()
    assert len(before.at("0101")) == 2
    after = before.updating(["a"], hex="0202").without(["b"]).with_markers("fort", ["0202"])
    assert (after.at("0101"), after.named("aab"), after.marked("fort")) == ((), after.at("0202"), ("0202",))
    assert before == toy() == before.with_markers("fort", [])


@pytest.mark.parametrize(
    ("rule", "under"), [("5.3", True), ("5.3B", True), ("5.3.1", True), ("5.31", False), ("15.3", False), ("5", False)]
)
def test_a_citation_covers_its_paragraphs_and_subsections_only(rule, under):
    assert Reason(rule, "").under("5.3") == under


def test_one_fault_makes_a_verdict_illegal_and_repeats_are_dropped():
    note, bar = Reason("1.1", "Noted."), fault("1.2", "Barred.")
    assert verdict([]).value
    assert verdict([note]).value
    ruling = verdict([note, bar, note])
    assert (ruling.value, ruling.reasons, ruling.faults) == (False, (note, bar), (bar,))


def test_amendments_of_one_part_on_one_overlay_apply_in_order():
    @part
    def figure(position, base):
        return base

    plus_one = figure.amended(lambda usual, position, base: usual(position, base) + 1)
    doubled = figure.amended(lambda usual, position, base: usual(position, base) * 2)
    hundred = figure.replaced(lambda position, base: 100)
    assert figure(toy().under(Overlay("x", "", "option", plus_one, doubled)), base=3) == 8
    assert figure(toy().under(Overlay("x", "", "option", doubled | plus_one)), 3) == 7
    assert figure(toy().under(Overlay("x", "", "option", hundred, plus_one)), 3) == 101

    decorated = Overlay("x", "", "option", plus_one)
    decorated.amends(figure)(lambda usual, position, base: -usual(position, base))
    assert figure(toy().under(decorated), 3) == -4
    for earlier in (hundred, plus_one):
        with pytest.raises(ValueError, match="figure is changed already"):
            Overlay("x", "", "option", earlier).replaces(figure)(lambda position, base: 0)
