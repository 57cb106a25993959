"""House rules in the activities that make their own positions."""

import json

import ipywidgets
import pytest

import tutor
from tests.ui.reader import Reader
from tutor.engine.house_rules import HouseRule, as_printed
from tutor.files.declared import changeable_parts
from tutor.games import NAMES, game_named
from tutor.teaching.drill_session import DrillSession
from tutor.teaching.progress import Attempt, Progress
from tutor.teaching.umpire import make_umpire_turn

SEVEN_POINTS = [{"part": "air-points", "value": 7}]
NO_ZONES = [{"part": "has-zone", "value": False}]


def house(game, part, value):
    return (HouseRule(changeable_parts(game_named(game))[part], value, {}),)


def listened_to(activity):
    attempts = []
    activity.controller.report = attempts.append
    return attempts


def test_a_drill_is_marked_by_the_house_rule_and_says_what_the_printed_one_gives():
    drill = tutor.drill("inchon", "air", seed=1, house_rules=SEVEN_POINTS)
    attempts, session, reader = listened_to(drill), drill.controller.session, Reader(drill)
    for _ in range(4):
        assert "of its 20" not in session.drill.prompt and "began the turn with 20" not in session.drill.prompt
        assert session.drill.solution == 7 and session.drill.printed >= 20  # 12.3
        drill.controller.submit(session.drill.printed)
        said = drill.controller.feedback
        assert said.tone == "wrong" and "That is the answer by the printed rule" in " ".join(said.lines)
        assert "House rule" in reader.press("next", "hint").html
    assert attempts and set(map(repr, attempts)) == {repr(Attempt())}


def test_a_reload_and_a_change_of_level_keep_the_house_rule():
    first, again = (tutor.drill("inchon", "zones", house_rules=NO_ZONES) for _ in range(2))
    Reader(first).press("next", "level 2")
    again.controller.resume(first.controller.memento())
    assert again.controller.session.drill == first.controller.session.drill and first.position.house_rules
    assert first.controller.name != tutor.drill("inchon", "zones").controller.name


def test_review_goes_round_the_record_and_leaves_it_as_it_is():
    wrong = Attempt(rules={"inchon 5.1": False}, misreadings={"inchon zones-lock": False}, position="p")
    progress = Progress().after(wrong, 1).after(Attempt(rules={"inchon 8.1": True}, position="q"), 2)
    review = tutor.review("inchon", house_rules=NO_ZONES)
    attempts, controller, subjects = listened_to(review), review.controller, set()
    controller.recall(progress)
    for _ in range(6):
        subjects.add(controller.turn.subject)
        assert not controller.exercise
        controller.drills.submit(controller.drills.session.drill.solution)
        assert "stay off your record" in controller.screen().task and review.position.house_rules
        controller.next()
    assert {"zones-lock", "5.1", "8.1"} <= subjects
    assert len(attempts) == 6 and not any(one.rules or one.misreadings or one.exercises for one in attempts)


def test_the_umpire_stops_a_step_that_only_the_house_forbids():
    two = house("inchon", "stacking-limit", 2)
    turn = next(t for t in (make_umpire_turn("inchon", n, (), two) for n in range(9)) if t.rule and not t.misreading)
    step = turn.steps[turn.wrong]
    assert turn.rule == "8.1" and not any(claim.unmet(claim.answer(as_printed(step.before))) for claim in step.claims)
    umpire = tutor.umpire("inchon", seed=turn.seed, house_rules={"part": "stacking-limit", "value": 2})
    attempts = listened_to(umpire)
    html = Reader(umpire).press(*["allow"] * turn.wrong, "stop", "rule 8.1").html
    assert "Right: " in html and "By a house rule" in html and attempts == []
    again = tutor.umpire("inchon", seed=turn.seed, house_rules={"part": "stacking-limit", "value": 2}).controller
    again.resume(json.loads(json.dumps(umpire.controller.memento())))
    assert again.screen().feedback.headline == "Right: 8.1"


def check_extreme(game, name, seed):
    values = changeable_parts(game_named(game))[name].values
    rules = house(game, name, values[-(seed % 2)] if values else bool(seed % 2))
    drill = DrillSession(game, (), seed, house=rules).drill
    assert (
        rules[0] in drill.position.rules.overlays and drill.question.answer(drill.position)[drill.key] == drill.solution
    )
    turn = make_umpire_turn(game, seed, (), rules)
    false = [n for n, step in enumerate(turn.steps) if any(c.unmet(c.answer(step.before)) for c in step.claims)]
    assert false == ([] if turn.wrong is None else [turn.wrong])
    assert all(rules[0] in step.before.rules.overlays for step in turn.steps)


@pytest.mark.parametrize("game", NAMES)
def test_each_game_has_drills_and_turns_under_a_house_rule(game):
    check_extreme(game, next(iter(changeable_parts(game_named(game)))), 0)


@pytest.mark.thorough
@pytest.mark.parametrize("game", NAMES)
def test_every_part_at_its_limits_leaves_drills_and_turns(game):
    for name in changeable_parts(game_named(game)):
        for seed in range(4):
            check_extreme(game, name, seed)


def test_a_slider_drives_a_drills_house_rule():
    table, slider = tutor.load({"game": "inchon"}), ipywidgets.IntSlider(7)
    drill = tutor.drill("inchon", "air", seed=1)
    ipywidgets.dlink((slider, "value"), (drill, "position"), lambda n: table.with_house_rule("air-points", n))
    slider.value = 9
    assert drill.controller.session.drill.solution == 9 and drill.position.units
    drill.position = table
    assert drill.position.house_rules == []


def test_a_class_has_drills_and_a_worksheet_under_a_house_rule():
    quiz = tutor.class_drills("inchon", "air", count=1, house_rules=SEVEN_POINTS)
    assert quiz.controller.drill.solution == 7
    quiz.controller.controller.submit(20)
    assert (quiz.controller.result.asked, quiz.controller.result.right) == (1, 0)
    key = Reader(tutor.class_worksheet("inchon", "air", count=1, key=True, house_rules=SEVEN_POINTS)).html
    assert "By a house rule" in key and "Answer: 7" in key and "is by the printed rule" in key


@pytest.mark.parametrize(("rules", "defence"), [([], 6), ([{"part": "position-bonus", "value": 6}], 10)])  # 13.2
def test_the_calculator_takes_a_house_rule(rules, defence):
    page = tutor.calculator("inchon", house_rules=rules)
    reader = Reader(page)
    for key, text in (("attack 0 cf", "20"), ("attack 0 pr", "3"), ("defence 0 cf", "4"), ("defence 0 pr", "3")):
        reader.enter(key, text)
    assert ("By a house rule" in reader.press("defence 0 ip").html) is bool(rules)
    assert page._now.worked.sheet.sums[1].total == str(defence)


def test_house_rules_of_another_game_or_none_at_all_are_refused():
    for rules, cause in (
        (tutor.load("macarthur/korea"), "are for macarthur"),
        ([{"part": "x"}], "changeable"),
        (3, "int"),
    ):
        with pytest.raises(tutor.BadInput, match=cause):
            tutor.drill("inchon", house_rules=rules)
