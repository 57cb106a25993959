"""The scenario browser, against the booklet's turn totals and arrival schedules."""

import pytest

from tutor.teaching.controllers.browser import BrowserController
from tutor.ui import markup

NAKTONG, INVASION = "forgotten-war/5.3", "forgotten-war/5.2"


@pytest.fixture
def controller():
    return BrowserController([NAKTONG, INVASION], played=[NAKTONG])


def test_the_slider_has_a_stop_for_each_printed_turn(controller):
    assert 'type="range"' in (html := markup.ask(controller.screen())) and 'max="7"' in html
    assert not controller.use("date", "8") and not controller.use("earlier")
    assert controller.use("date", "7") and not controller.use("later")
    assert controller.feedback.headline == "29 Aug 1950"


def test_arrivals_come_on_their_date_and_go_when_it_is_slid_back(controller):
    controller.use("scenario", INVASION)
    controller.use("date", "11")
    assert "23/2" not in controller.position.units
    controller.use("later")
    assert controller.feedback.headline == "5 Aug 1950"
    assert "23/2" in controller.position.units and "23/2" in controller.feedback.reasons[-1].text
    controller.use("date", "0")
    assert "23/2" not in controller.position.units


def test_it_says_what_has_been_played_through_and_keeps_its_place(controller):
    assert "has played" in controller.screen().task
    controller.use("scenario", INVASION)
    controller.use("date", "3")
    again = BrowserController([NAKTONG, INVASION], played=[NAKTONG])
    again.resume(controller.memento())
    assert "not been played through" in again.screen().task
    assert again.feedback.headline == "5 July 1950"


def test_a_game_without_schedules_has_no_slider():
    controller = BrowserController(["inchon/zones/slip"])
    assert [control.key for row in controller.screen().rows for control in row.controls] == ["scenario"]
