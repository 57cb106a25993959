"""What the sandbox hands to other people, and the words that it writes for them."""

import pytest

from tests.teaching.test_sandbox import TABLE, Hand
from tutor.engine.question import Question
from tutor.files.reading import parse_scenario
from tutor.teaching.wording import stated


def argued(text=TABLE):
    return Hand(text).press("tab ask", "ask retreat", "layer nkpa-zones").click("1/5", "0402")


def followed(hand):
    [link] = [control.fragment for control in hand.controller.screen().controls() if control.key == "link"]
    other = Hand()
    other.controller.open_link(link)
    other.controller.hush()
    return other


def seen(hand):
    screen = hand.controller.screen()
    return hand.controller.tab, screen.feedback, screen.marks, hand.controller.shown


@pytest.mark.parametrize("keys", [("share ruling",), ("tab file", "share")])
def test_a_link_opens_on_the_ruling_with_its_arrow_and_overlays(keys):
    hand = argued()
    ruling = seen(hand)
    assert ruling[2].lines and ruling[1].reasons
    assert seen(followed(hand.press(*keys))) == ruling
    assert hand.saved().questions[0].ask == "retreat"


def test_an_older_exercise_neither_takes_the_rulings_place_nor_is_lost():
    hand = argued(TABLE + "questions: [{ask: stack, hex: 0302}]\nexercise: {key: legal}")
    ruling = seen(hand)
    assert seen(followed(hand.press("tab file", "share ruling"))) == ruling
    assert hand.saved().exercise and parse_scenario(hand.controller.work().file.text).exercise


def test_a_link_goes_when_its_question_changes_and_stays_through_a_reload():
    hand = argued().press("share ruling")
    assert seen(followed(hand.reloaded())) == seen(hand)
    assert "link" not in {control.key for control in hand.press("ask zoc").controller.screen().controls()}


@pytest.mark.parametrize(
    ("question", "key", "value", "words"),
    [
        (Question("move", {"unit": "1/5", "path": ("0402",)}), "legal", True, "1/5 may move along the path 0402"),
        (Question("supply", {"unit": "1/5"}), "supplied", False, "1/5 is not in supply"),
        (Question("unit", {"unit": "1/5"}), "hex", "0402", "1/5 is in 0402"),
        (Question("hex", {"hex": "0402"}), "control", "UN", "UN controls 0402"),
    ],
)
def test_a_goal_is_a_sentence(question, key, value, words):
    assert stated(question, key, value, parse_scenario(TABLE).position) == words


def test_a_blank_map_says_why_nobody_is_supplied_and_places_have_names_of_their_own():
    hand = Hand().press("add 0").click("0303").press("tab ask", "ask supply").click("UN 1")
    assert "supply source" in hand.said
    titles = [feature.title for feature in hand.position.game.legend.places.values()]
    assert len(set(titles)) == len(titles)
