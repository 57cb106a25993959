"""The scenario browser, against the booklet's turn totals and arrival schedules."""

import re

import pytest

from tests.conformance.games.forgotten_war import ENTRANT
from tutor.files.shipped import LESSONS
from tutor.teaching.desks.browser import BrowserDesk
from tutor.ui import markup

NAKTONG, INVASION = "forgotten-war/5.3", "forgotten-war/5.2"


@pytest.fixture
def desk():
    return BrowserDesk([NAKTONG, INVASION], played=[NAKTONG])


def test_the_slider_has_a_stop_for_each_printed_turn(desk):
    assert 'type="range"' in (html := markup.ask(desk.screen())) and 'max="7"' in html
    assert not desk.use("date", "8") and not desk.use("earlier")
    assert desk.use("date", "7") and not desk.use("later")
    assert desk.feedback.headline == "29 Aug 1950"


def test_arrivals_come_on_their_date_and_go_when_it_is_slid_back(desk):
    desk.use("scenario", INVASION)
    desk.use("date", "11")
    assert "23/2" not in desk.position.units
    desk.use("later")
    assert desk.feedback.headline == "5 Aug 1950"
    assert "23/2" in desk.position.units and "23/2" in desk.feedback.reasons[-1].text
    desk.use("date", "0")
    assert "23/2" not in desk.position.units


def test_it_says_what_has_been_played_through_and_keeps_its_place(desk):
    assert "has played" in desk.screen().task
    desk.use("scenario", INVASION)
    desk.use("date", "3")
    again = BrowserDesk([NAKTONG, INVASION], played=[NAKTONG])
    again.resume(desk.memento())
    assert "not been played through" in again.screen().task
    assert again.feedback.headline == "5 July 1950"


def test_the_notebook_claims_only_what_the_conformance_suite_plays():
    text = (LESSONS / "forgotten-war/scenarios.ipynb").read_text(encoding="utf-8")
    claimed = re.search(r"played = .* for n in \((.*?)\)", text)[1].split(", ")
    assert {f"forgotten-war/5.{n}" for n in claimed} == set(ENTRANT.scenarios)


def test_a_game_without_schedules_has_no_slider():
    desk = BrowserDesk(["inchon/zones/slip"])
    assert [control.key for row in desk.screen().rows for control in row.controls] == ["scenario"]
