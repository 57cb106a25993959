"""Desks worked by clicks and buttons, as the page works them."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from tutor.files.reading import read_scenario
from tutor.teaching.desks.drill import DrillDesk, ReviewDesk
from tutor.teaching.desks.play import PlayDesk
from tutor.teaching.desks.screen import Button
from tutor.teaching.desks.series import SeriesDesk, exercise_desk
from tutor.teaching.desks.umpire import UmpireDesk
from tutor.teaching.desks.watch import WatchDesk
from tutor.teaching.desks.worksheet import WorksheetDesk
from tutor.teaching.progress import Progress

HILL = read_scenario(Path(__file__).with_name("hill.yaml"))


def press(desk, *keys):
    for key in keys:
        assert desk.use(key), f"no '{key}' among {[control.key for control in desk.screen().controls()]}"


def now(desk):
    return [stage.title for stage in desk.screen().stages if stage.state == "now"]


def rules(desk):
    return [reason.rule for reason in desk.screen().feedback.reasons]


def totals(desk):
    return [sum_.total for sum_ in desk.screen().sheet.sums]


def in_phase(phase):
    return PlayDesk(replace(HILL, position=HILL.position.but(phase=phase)), seed=1)


def test_a_player_turn_runs_through_its_phases_in_order():
    desk, seen = PlayDesk(HILL), []
    while desk.run.pending:
        seen += now(desk)
        assert desk.use("next") or desk.use("done")
    assert list(dict.fromkeys(seen)) == ["Supply", "New Units", "Movement", "Combat", "Shock Removal"]
    assert {stage.state for stage in desk.screen().stages} == {"done"}


def test_a_picked_counter_shows_costs_and_another_hex_says_why_not():
    desk = in_phase("movement")
    desk.click_unit("1/11")
    assert desk.screen().marks.notes["0404"] == "1"
    desk.click_hex("0103")
    assert desk.screen().feedback.tone == "wrong" and "9.5" in rules(desk)
    desk.click_hex("0404")
    assert desk.position.units["1/11"].hex == "0404"


def test_a_click_on_a_friend_offers_to_go_there_instead():
    desk = in_phase("movement")
    desk.click_unit("1/11")
    desk.click_unit("1/5")
    press(desk, "join")
    assert desk.position.units["1/11"].hex == "0504"


def test_a_battle_by_clicks_with_a_chosen_die_and_back_again():
    desk = in_phase("combat")
    desk.click_hex("0504")
    desk.click_unit("1/22")
    # 7 + 7 + 3 against 4 + 4 is 2:1; the hill and combined arms cancel; PR 5 against 3.
    assert totals(desk) == ["17", "8", "2:1", "−2"]
    press(desk, "attack", "unit Kenya")
    assert totals(desk) == ["25", "8", "3:1", "−2"]
    press(desk, "support", "die 5")
    assert "gives 1/3" in desk.screen().feedback.reasons[-1].text
    press(desk, "next")
    assert desk.screen().side == "NKPA"
    press(desk, "restart")
    assert desk.position == in_phase("combat").position
    press(desk, "forward", "forward", "forward", "forward")
    assert desk.screen().side == "NKPA"


def test_the_worksheet_follows_its_dials():
    desk = WorksheetDesk(HILL)
    assert totals(desk)[:3] == ["14", "8", "1:2"]
    desk.use("air", "10")
    assert totals(desk)[:3] == ["24", "8", "2:1"]
    desk.use("air", "999")
    assert totals(desk)[0] == "34"
    press(desk, "unit 1/5", "unit 2/5")
    assert desk.screen().sheet is None and desk.screen().feedback.tone == "wrong"


def test_a_wrong_answer_gets_its_reason_then_hints_then_the_solution():
    desk, heard = exercise_desk(read_scenario("inchon/zones/check-1-pick")), []
    desk.report = heard.append
    desk.submit(["0303", "0402", "0404", "0502", "0503"])
    assert "5.2A" in rules(desk) and ("0502", "wrong") in desk.screen().marks.tints
    assert not desk.use("solution")
    press(desk, "hint", "hint", "solution")
    assert desk.screen().feedback.headline == "The answer: 0303, 0402, 0404 and 0503"
    assert [(a.exercises, a.rules) for a in heard] == [({}, {"inchon 5.1": False, "inchon 5.2": False})]


def test_an_answer_that_no_misreading_gives_is_not_blamed_on_one():
    desk = exercise_desk(read_scenario("inchon/zones/check-1-pick"))
    desk.submit(["0101"])
    assert desk.screen().feedback.lines == ("0101 should not be picked.", "4 hexes still to find.")


def test_any_way_to_the_goal_passes_and_the_solution_plays_out():
    scenario = read_scenario("inchon/zones/check-3-through")
    desk = exercise_desk(scenario)
    desk.click_unit("1/5")
    for hex_ in ("0304", "0404", "0503", "0604", "0703"):
        assert not desk.tries.solved
        desk.click_hex(hex_)
    assert desk.tries.solved
    desk = exercise_desk(scenario)
    press(desk, "hint", "solution", "forward")
    assert desk.position.units["1/5"].hex == "0703" and not desk.tries.solved


def series():
    names = ["inchon/zones/check-1-pick", "inchon/zones/check-2-sidestep", "inchon/zones/check-3-through"]
    return SeriesDesk([(name, lambda name=name: read_scenario(name)) for name in names])


def test_a_series_opens_at_the_first_exercise_not_yet_solved():
    desk = series()
    desk.recall(Progress(exercises={"inchon/zones/check-1-pick": ((1, True),)}))
    assert desk.screen().title == "One step sideways"
    assert [pip.done for pip in desk.screen().pips] == [True, False, False]


def test_a_review_draws_on_the_shaky_rule():
    desk = ReviewDesk("inchon")
    desk.recall(Progress(rules={"inchon 8.1": ((1, False),)}))
    assert desk.session.drill.topic == "stacking"


@pytest.mark.parametrize("seed", range(6))
def test_the_umpire_is_right_to_stop_only_at_the_wrong_step(seed):
    desk = UmpireDesk("inchon", seed=seed)
    turn = desk.turn
    for step in range(len(turn.steps)):
        press(desk, "stop")
        if step == turn.wrong:
            press(desk, f"rule {turn.rule}")
            break
        assert desk.feedback.headline == "That step is legal"
        press(desk, "allow")
    assert desk.feedback.tone == "right"


DESKS = {
    "play": lambda: PlayDesk(HILL, seed=1),
    "free": lambda: PlayDesk(replace(HILL, free=True), seed=1),
    "watch": lambda: WatchDesk(read_scenario("inchon/zones/ring")),
    "worksheet": lambda: WorksheetDesk(HILL),
    "series": series,
    "drill": lambda: DrillDesk("inchon", seed=3),
    "umpire": lambda: UmpireDesk("inchon", seed=3),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", DESKS)
def test_a_desk_survives_random_clicks_and_resumes_where_it_was(kind, seed):
    desk, dice = DESKS[kind](), random.Random(seed)
    for _ in range(120):
        screen = desk.screen()
        keys = [control.key for control in screen.controls()]
        assert len(keys) == len(set(keys))
        match dice.randrange(3):
            case 0 if screen.position.units:
                desk.click_unit(dice.choice(list(screen.position.units)))
            case 1:
                desk.click_hex(dice.choice(list(screen.position.board.terrain)))
            case _:
                control = dice.choice(list(screen.controls()))
                if not isinstance(control, Button) or control.key != "restart":
                    desk.use(control.key, dice.choice(["3", "", "2:1", "-1", "<b>", "½"]))
    again = DESKS[kind]()
    again.resume(json.loads(json.dumps(desk.memento())))
    assert json.dumps(again.memento()) == json.dumps(desk.memento())
    if kind != "umpire":
        assert again.screen().position == desk.screen().position
