"""Clicks that could mean two things, numbers that cannot be, and buttons that the rules forbid."""

from dataclasses import replace

import pytest

from tests.teaching.test_resuming import BATTLE, HILL, click, match_on, press, where
from tutor.files.reading import parse_scenario
from tutor.teaching.controllers.play import PlayController
from tutor.teaching.controllers.worksheet import WorksheetController

STACKS = {
    "inchon": "phase: movement\nunits: [{id: A, side: UN, hex: 0202, ma: 9}, {id: B, side: UN, hex: 0204, ma: 9}]",
    "yalu": "side: UN\nphase: movement\nunits: [{id: A, side: UN, hex: 0202}, {id: B, side: UN, hex: 0204}]",
}
CORNERED = """
game: inchon
turn: 4
phase: combat
units:
  - {id: A, side: UN, hex: 0202, cf: 9, ma: 10}
  - {id: B, side: UN, hex: 0201, cf: 3, ma: 10}
  - {id: N, side: NKPA, hex: 0101, cf: 4, ma: 8}
  - {id: M, side: NKPA, hex: 0101, cf: 2, ma: 8}
"""


def control(controller, key):
    return next(control for control in controller.screen().controls() if control.key == key)


def two_stacks(game):
    return PlayController(parse_scenario(f"game: {game}\n{STACKS[game]}"))


@pytest.mark.parametrize("game", STACKS)
def test_after_a_move_a_friends_hex_picks_the_friend_and_a_button_goes_there_instead(game):
    controller = click(two_stacks(game), "A", "0203", "0204")
    assert (where(controller, "A"), controller.draft.pick.units) == ("0203", ("B",))
    assert control(controller, "join").label == "Send A to 0204 instead"
    assert where(press(controller, "join"), "A") == "0204"


@pytest.mark.parametrize("game", STACKS)
def test_a_friend_who_has_already_moved_is_not_marched_to_either(game):
    controller = click(two_stacks(game), "A", "0203", "B", "0205", "0203")
    assert (where(controller, "B"), controller.draft.pick.units) == ("0205", ("A",))


@pytest.mark.parametrize("game", STACKS)
def test_a_counter_just_picked_goes_to_a_friends_hex(game):
    assert where(click(two_stacks(game), "A", "0204"), "A") == "0204"


@pytest.mark.parametrize("typed", ["99", "7.5", "-4", "1e1", "²", "9" * 5000])
def test_an_impossible_number_on_a_worksheet_is_refused_and_the_box_agrees_with_the_sum(typed):
    controller = WorksheetController(HILL)
    controller.use("air", "3")
    controller.use("air", typed)
    screen = controller.screen()
    assert "from 0 to 20" in screen.feedback.lines[0]
    assert (control(controller, "air").value, screen.sheet.sums[0].total) == ("3", "17")  # 7 + 7 + 3


@pytest.mark.parametrize("typed", ["99", "7.5", "-4"])
def test_an_impossible_number_in_play_is_never_committed_as_another(typed):
    controller = press(
        click(PlayController(replace(BATTLE, position=BATTLE.position.with_state(air_points=20))), "0504", "1/22"),
        "attack",
    )
    assert controller.use("number", typed)
    made = controller.run.picks
    screen = press(controller, "support").screen()
    assert (controller.run.picks, control(controller, "number").value, screen.sheet) == (made, typed, None)
    assert "from 0 to 20" in screen.feedback.lines[0]
    controller.use("number", "4")
    assert press(controller, "support").run.picks[-1].number == 4


@pytest.mark.parametrize("whole_game", [False, True])
def test_a_cornered_defenders_retreat_button_says_that_none_is_open(whole_game):
    """0101 has two neighbours on the map, and an enemy or his zone is in each."""
    scenario = parse_scenario(CORNERED)
    controller = match_on(scenario.position) if whole_game else PlayController(scenario)
    press(click(controller, "A", "B", "N"), "attack")
    for key in ("anyway", "support", "die 3", "next"):
        controller.use(key)
    assert controller.screen().side == "NKPA"
    assert control(controller, "fall-back").label == "No retreat is open: why?"
    assert any(reason.under("10") for reason in press(controller, "fall-back").screen().feedback.reasons)
