import time
from random import Random

import pytest

from tests.teaching.learners import Learner, answer
from tests.teaching.screens import reloaded, shown
from tutor.files.practice import practice_for, practice_index
from tutor.files.reading import read_scenario
from tutor.files.rule_index import rule_index
from tutor.games import NAMES, coursework_for
from tutor.teaching.attempts import slips
from tutor.teaching.controllers.drill import DrillController
from tutor.teaching.controllers.review import ReviewController
from tutor.teaching.controllers.series import exercise_controller
from tutor.teaching.progress import Attempt, Progress
from tutor.teaching.review import Planner
from tutor.teaching.syllabus import drilled, lessons_of

DAY = 24 * 3600


def misreading_in(topic):
    return next(m for m in coursework_for("inchon").misreadings.values() if m.topics == (topic,))


def name(learner, misreading):
    learner.progress = learner.progress.after(Attempt(misreadings={f"inchon {misreading.name}": False}), time.time())


@pytest.mark.parametrize("game", NAMES)
def test_any_rule_that_can_be_marked_is_practised_when_it_is_shaky(game):
    markable = [rule for rule, names in practice_index(game).items() if names or rule in drilled(game)]
    for rule in Random(1).sample(markable, 12):
        turn = Planner(game, Progress().after(slips(game, [rule]), 0), 5, Random(0)).next([])
        aimed = [rule_index(game)[coursework_for(game).misreadings[name].rule].rule for name in turn.task.aim]
        assert (turn.why, turn.subject) == ("shaky", rule)
        assert aimed == [rule] or turn.task.exercise in practice_for(game, rule)


def test_a_missed_exercise_brings_practice_on_its_rule_until_it_is_no_longer_shaky():
    learner, missed = Learner(), practice_for("inchon", "2.11")[0]
    learner.clock = lambda: time.time() - DAY
    learner.opens(exercise_controller(read_scenario(missed))).show_solution()
    learner.clock = time.time
    review, subjects = learner.opens(ReviewController("inchon", seed=1)), []
    while "shaky" in learner.standings().values():
        subjects.append(review.turn.subject)
        assert len(subjects) < 6 and review.turn.why == "shaky"
        answer(review.controller)
        review.next()
    assert subjects[0] in read_scenario(missed).exercise.rules and learner.standings()["2.11"] == "begun"


@pytest.mark.parametrize("game", ["inchon", "yalu"])
def test_review_keeps_to_the_lessons_met(game):
    learner = Learner(game)
    lesson = next(lesson for lesson in lessons_of(game) if "zones" in lesson.path)
    answer(learner.opens(exercise_controller(read_scenario(lesson.exercise_names[0]))))
    met, review, subjects = {*lessons_of(game)[lesson], *learner.standings()}, ReviewController(game, 1), set()
    elsewhere = {name for other in lessons_of(game) if other != lesson for name in other.exercise_names}
    learner.opens(review)
    for _ in range(10):
        assert review.turn.subject in met and review.turn.task.exercise not in elsewhere
        subjects.add(review.turn.subject)
        assert review.use(review.onward_key)
    assert len(subjects) > 2


def test_review_opened_again_turns_from_a_cleared_misreading_to_a_new_one():
    learner, old, new = Learner(), misreading_in("zones"), misreading_in("stacking")
    name(learner, old)
    review = learner.opens(ReviewController("inchon", seed=1))
    for _ in range(12):
        answer(review.controller)
        review.next()
    assert learner.progress.cleared("inchon") == [old.name]
    assert shown(learner.opens(reloaded(review, lambda: ReviewController("inchon")))) == shown(review)
    name(learner, new)
    again = learner.opens(reloaded(review, lambda: ReviewController("inchon")))
    assert again.exercise is None and new.name in dict(again.drills.session.drill.mistakes)
    assert new.title in again.screen().task


def test_a_hinted_answer_does_not_clear_a_misreading():
    learner, held = Learner(), misreading_in("zones")
    name(learner, held)
    review = learner.opens(ReviewController("inchon", seed=1))
    for _ in range(12):
        assert review.use("hint")
        answer(review.controller)
        review.next()
    assert learner.progress.held("inchon") == [held.name]


def test_the_rule_cannot_be_opened_from_review_until_the_answer_is_in():
    learner = Learner()
    learner.progress = Progress().after(slips("inchon", ["5.2B"]), time.time())
    review = learner.opens(ReviewController("inchon", seed=1))
    assert "5.2" not in review.screen().task
    answer(review.controller)
    assert "5.2" in review.screen().task


def test_a_review_that_the_first_release_kept_opens_on_its_drill():
    drills, review = DrillController("inchon", ["stacking"], seed=4), ReviewController("inchon")
    review.resume(drills.place())
    assert review.screen().prompt == drills.screen().prompt
