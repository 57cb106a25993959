"""Controllers worked by clicks and buttons, as the page works them."""

from dataclasses import replace
from pathlib import Path

import pytest

from tutor.files.reading import read_scenario
from tutor.teaching.controllers.play import PlayController
from tutor.teaching.controllers.series import SeriesController, exercise_controller
from tutor.teaching.controllers.umpire import UmpireController
from tutor.teaching.controllers.worksheet import WorksheetController
from tutor.teaching.progress import Progress, Result

HILL = read_scenario(Path(__file__).with_name("hill.yaml"))


def press(controller, *keys):
    for key in keys:
        assert controller.use(key), f"no '{key}' among {[control.key for control in controller.screen().controls()]}"


def now(controller):
    return [stage.title for stage in controller.screen().stages if stage.state == "now"]


def rules(controller):
    return [reason.rule for reason in controller.screen().feedback.reasons]


def totals(controller):
    return [sum_.total for sum_ in controller.screen().sheet.sums]


def in_phase(phase):
    return PlayController(replace(HILL, position=HILL.position.but(phase=phase)), seed=1)


def test_a_player_turn_runs_through_its_phases_in_order():
    controller, seen = PlayController(HILL), []
    while controller.run.pending:
        seen += now(controller)
        assert controller.use("next") or controller.use("done")
    assert list(dict.fromkeys(seen)) == ["Supply", "New Units", "Movement", "Combat", "Shock Removal"]
    assert {stage.state for stage in controller.screen().stages} == {"done"}


def test_a_picked_counter_shows_costs_and_another_hex_says_why_not():
    controller = in_phase("movement")
    controller.click_unit("1/11")
    assert controller.screen().marks.notes["0404"] == "1"
    controller.click_hex("0103")
    assert controller.screen().feedback.tone == "wrong" and "9.5" in rules(controller)
    controller.click_hex("0404")
    assert controller.position.units["1/11"].hex == "0404"


def test_a_click_on_a_friend_offers_to_go_there_instead():
    controller = in_phase("movement")
    controller.click_unit("1/11")
    controller.click_unit("1/5")
    press(controller, "join")
    assert controller.position.units["1/11"].hex == "0504"


def test_a_battle_by_clicks_with_a_chosen_die_and_back_again():
    controller = in_phase("combat")
    controller.click_hex("0504")
    controller.click_unit("1/22")
    # 7 + 7 + 3 against 4 + 4 is 2:1; the hill and combined arms cancel; PR 5 against 3.
    assert totals(controller) == ["17", "8", "2:1", "−2"]
    press(controller, "attack", "unit Kenya")
    assert totals(controller) == ["25", "8", "3:1", "−2"]
    press(controller, "support", "die 5")
    assert "gives 1/3" in controller.screen().feedback.reasons[-1].text
    press(controller, "next")
    assert controller.screen().side == "NKPA"
    press(controller, "restart")
    assert controller.position == in_phase("combat").position
    press(controller, "forward", "forward", "forward", "forward")
    assert controller.screen().side == "NKPA"


def test_the_worksheet_follows_its_dials():
    controller = WorksheetController(HILL)
    assert totals(controller)[:3] == ["14", "8", "1:2"]
    controller.use("air", "10")
    assert totals(controller)[:3] == ["24", "8", "2:1"]
    controller.use("air", "20")
    assert totals(controller)[0] == "34"
    press(controller, "unit 1/5", "unit 2/5")
    assert controller.screen().sheet is None and controller.screen().feedback.tone == "wrong"


def test_a_wrong_answer_gets_its_reason_then_hints_then_the_solution():
    controller, heard = exercise_controller(read_scenario("inchon/zones/check-1-pick")), []
    controller.report = heard.append
    controller.submit(["0303", "0402", "0404", "0502", "0503"])
    assert "5.2A" in rules(controller) and ("0502", "wrong") in controller.screen().marks.tints
    assert not controller.use("solution")
    press(controller, "hint", "hint", "solution")
    assert controller.screen().feedback.headline == "The answer: 0303, 0402, 0404 and 0503"
    assert [(a.exercises, a.rules) for a in heard] == [({}, {"inchon 5.1": False, "inchon 5.2": False})]


def test_an_answer_that_no_misreading_gives_is_not_blamed_on_one():
    controller = exercise_controller(read_scenario("inchon/zones/check-1-pick"))
    controller.submit(["0101"])
    assert controller.screen().feedback.lines == ("0101 should not be picked.", "4 hexes still to find.")


def test_any_way_to_the_goal_passes_and_the_solution_plays_out():
    scenario = read_scenario("inchon/zones/check-3-through")
    controller = exercise_controller(scenario)
    controller.click_unit("1/5")
    for hex_ in ("0304", "0404", "0503", "0604", "0703"):
        assert not controller.tries.solved
        controller.click_hex(hex_)
    assert controller.tries.solved
    controller = exercise_controller(scenario)
    press(controller, "hint", "solution", "forward")
    assert controller.position.units["1/5"].hex == "0703" and not controller.tries.solved


def series():
    names = ["inchon/zones/check-1-pick", "inchon/zones/check-2-sidestep", "inchon/zones/check-3-through"]
    return SeriesController([(name, lambda name=name: read_scenario(name)) for name in names])


def test_a_series_opens_at_the_first_exercise_not_yet_solved():
    controller = series()
    controller.recall(Progress(exercises={"inchon/zones/check-1-pick": (Result(1, True),)}))
    assert controller.screen().title == "One step sideways"
    assert [pip.done for pip in controller.screen().pips] == [True, False, False]


@pytest.mark.parametrize("seed", range(6))
def test_the_umpire_is_right_to_stop_only_at_the_wrong_step(seed):
    controller = UmpireController("inchon", seed=seed)
    turn = controller.turn
    for step in range(len(turn.steps)):
        press(controller, "stop")
        if step == turn.wrong:
            press(controller, f"rule {turn.rule}")
            break
        assert controller.feedback.headline == "That step is legal"
        press(controller, "allow")
    assert controller.feedback.tone == "right"
