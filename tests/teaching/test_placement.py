import re

import pytest

from tests.teaching.learners import Learner, answer
from tests.teaching.screens import reloaded, shown
from tutor.files.rule_index import rule_index
from tutor.games import NAMES, coursework_for
from tutor.teaching.controllers.placement import PlacementController
from tutor.teaching.controllers.review import ReviewController
from tutor.teaching.placement import Asked, advice
from tutor.teaching.syllabus import drilled

STACKING = "inchon/08-stacking.ipynb"


def sit(test, reply):
    while not test.finished:
        assert not test.use("hint") and not test.use(test.onward_key)
        reply(test)
        assert test.use(test.onward_key)
    assert len(test.asked) == 15
    return test


@pytest.mark.parametrize("game", NAMES)
def test_one_who_knows_the_rules_may_skip_what_was_asked_about(game):
    test = sit(PlacementController(game, seed=1), lambda test: answer(test.controller))
    assert not test.lessons("do") and test.screen().feedback.headline == "15 of 15 right"
    assert len(test.lessons("skip") + test.lessons("sampled")) >= min(10, len(advice(game, ())) - 1)
    assert {lesson.path for lesson in test.lessons("skip")} <= {one.lesson for one in test.asked}
    while not test.lessons("skip"):
        assert len(test.asked) < 20
        test.use("carry on")
        answer(test.controller)
        assert test.use(test.onward_key)


def test_one_who_knows_nothing_may_skip_nothing_and_is_accused_of_no_misreading():
    learner = Learner()
    test = sit(learner.opens(PlacementController("inchon", seed=1)), lambda test: test.use("give up"))
    assert len(test.lessons("do")) >= 12 and not test.lessons("skip")
    assert "isread" not in " ".join(test.screen().feedback.lines)
    assert set(learner.standings().values()) == {"shaky"}


def test_a_misreading_that_shows_is_followed_up_and_named_with_its_lesson():
    learner = Learner()
    test = learner.opens(PlacementController("inchon", seed=1))
    held = coursework_for("inchon").misreadings[test.asked[0].aim[0]]
    sit(test, lambda test: answer(test.controller, held))
    assert test.asked[1].follows_up and learner.progress.held("inchon") == [held.name]
    assert held.correction in test.screen().feedback.lines[0] and held.title in test.work().file.text
    assert [lesson.path for lesson in test.lessons("do")] == [rule_index("inchon")[held.rule].lesson]
    assert shown(reloaded(test, lambda: PlacementController("inchon"))) == shown(test)
    assert test.use("carry on") and test.screen().title == "Question 16 of 20"


PITFALLS = tuple(known.name for rule in ("8.1", "8.2", "8.3", "8.4") for known in drilled("inchon").get(rule, ()))


def right(*rules, luck=0.2, tried=PITFALLS):
    return Asked(STACKING, right=True, luck=luck, rules=rules, tried=tried)


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ([right("8.1", luck=0.5)], "sampled"),
        ([right("8.1", "8.2", "8.3", "8.4", luck=0.1)], "sampled"),
        ([right("8.1"), right("8.1"), right("8.1")], "sampled"),
        ([right("8.1", "8.2", luck=0.5), right("8.3", "8.4", luck=0.5)], "sampled"),
        ([right("8.1", "8.2", tried=PITFALLS[1:]), right("8.3", "8.4", tried=())], "sampled"),
        ([right("8.1", "8.2"), right("8.3", "8.4")], "skip"),
        ([right("8.1", "8.2"), right("8.3", "8.4"), Asked(STACKING, right=False, rules=("8.1",))], "unsure"),
    ],
)
def test_to_skip_a_lesson_takes_two_answers_that_cover_it_and_no_miss(asked, expected):
    advised = {lesson.path: found for lesson, found in advice("inchon", asked).items()}
    assert advised.pop(STACKING) == expected and set(advised.values()) == {"unsure"}


@pytest.mark.thorough
def test_one_who_keeps_answering_rightly_may_in_the_end_skip_every_lesson():
    test = PlacementController("yalu-classic", seed=2)
    while len(test.lessons("skip")) < len(advice("yalu-classic", ())):
        assert len(test.asked) < 60
        answer(test.controller)
        assert test.use(test.onward_key)
        test.use("carry on")


def test_an_answer_that_was_looked_up_says_nothing_of_its_lesson():
    test = PlacementController("inchon", seed=1)
    test.consult()
    assert not test.use(test.onward_key)
    answer(test.controller)
    assert test.use(test.onward_key) and set(advice("inchon", test.asked).values()) == {"unsure"}


def test_a_follow_up_that_is_missed_for_another_reason_is_not_put_again():
    test = PlacementController("inchon", seed=1)
    answer(test.controller, coursework_for("inchon").misreadings[test.asked[0].aim[0]])
    assert test.use(test.onward_key)
    sit(test, lambda test: test.use("give up"))
    assert [one.follows_up for one in test.asked] == [False, True] + [False] * 13


def test_rules_without_numbers_are_called_by_their_names():
    learner = Learner("macarthur")
    test = sit(learner.opens(PlacementController("macarthur", seed=1)), lambda test: test.use("give up"))
    missed = test.screen().feedback.lines[-1].partition(":** ")[2].removesuffix(".").split(", ")
    assert "Battles" in missed and all(name.replace(" ", "").isalpha() and name.istitle() for name in missed)
    review = learner.opens(ReviewController("macarthur", seed=1))
    answer(review.controller)
    assert re.match(r"It was about rule [A-Z][A-Za-z ]+\.", review.screen().task)
