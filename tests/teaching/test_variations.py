from dataclasses import replace
from random import Random

import pytest

from tests.teaching.learners import Learner, answer
from tests.teaching.screens import reloaded, shown
from tutor.authoring.practice import faults_of, never_solid
from tutor.files.practice import positions_for, variation_rules
from tutor.files.reading import read_exercise
from tutor.games import NAMES
from tutor.teaching.controllers.review import ReviewController
from tutor.teaching.controllers.series import exercise_controller

DROP = "yalu/practice/after-the-drop"


def test_a_variation_keeps_all_that_it_does_not_change_but_no_hint():
    original, variation = read_exercise(DROP), read_exercise(f"{DROP}#2")
    assert variation.position == original.position.updating(["187"], dropped=False)
    assert (variation.exercise.key, variation.exercise.rules) == ("supplied", ("9.3.7.2",))
    assert variation.questions[0].expect == {"supplied": False}
    assert original.exercise.hints and not variation.exercise.hints and not variation.exercise.wrong


def test_a_variation_with_the_wrong_answer_or_with_nothing_changed_is_unsound():
    original, variation = read_exercise(DROP), read_exercise(f"{DROP}#2")
    assert faults_of(replace(variation, position=original.position), original) == [
        "supplied: expected False, got True",
        "only its words differ from its exercise's",
    ]


def test_a_rule_with_only_one_position_is_found_out():
    only = read_exercise(DROP)
    assert "9.3.7.2" in never_solid("yalu", lambda _: only)


def test_review_takes_a_rule_with_one_exercise_through_its_variations_to_solid():
    learner = Learner("yalu")
    answer(learner.opens(exercise_controller(read_exercise(DROP))))
    review, met = learner.opens(ReviewController("yalu", seed=1)), {DROP}
    while learner.standings()["9.3.7.2"] != "solid":
        assert review.turn.task.exercise not in met
        assert shown(reloaded(review, lambda: ReviewController("yalu"))) == shown(review)
        met.add(review.turn.task.exercise)
        answer(review.controller)
        review.next()
    assert met == set(positions_for("yalu", "9.3.7.2")) and len(met) == 3


def test_a_wrong_yes_is_put_down_to_the_variations_own_rule():
    controller = exercise_controller(read_exercise(f"{DROP}#2"))
    controller.submit(True)
    assert controller.feedback.reasons[0].rule == "9.3.7.2" and "You traced" not in " ".join(controller.feedback.lines)


def check_marking(name):
    scenario = read_exercise(name)
    controller = exercise_controller(scenario)
    for option in scenario.exercise.options[1:]:
        controller.choose(option)
        assert controller.feedback.tone == "wrong" and controller.screen().feedback.reasons, name
    answer(controller)
    assert controller.tries.solved and controller.screen().feedback.tone == "right", name


@pytest.mark.parametrize("game", NAMES)
def test_some_variations_mark_the_right_answer_and_explain_a_wrong_choice(game):
    for name in Random(1).sample(sorted(variation_rules(game)), 8):
        check_marking(name)


@pytest.mark.thorough
@pytest.mark.parametrize("game", NAMES)
def test_every_variation_does(game):
    for name in variation_rules(game):
        check_marking(name)
