from functools import partial
from random import Random

import pytest

from tests.teaching.learners import Learner, answer
from tests.teaching.screens import reloaded
from tutor.files.reading import read_scenario
from tutor.teaching.classroom.quiz import QuizController
from tutor.teaching.classroom.sets import DrillSet
from tutor.teaching.controllers.drill import DrillController
from tutor.teaching.controllers.series import SeriesController
from tutor.teaching.mastery import judged, standings
from tutor.teaching.progress import Progress, Result
from tutor.ui.rule_map import rule_map

DAY = 24 * 3600
PICK, GOAL = "inchon/zones/check-1-pick", "inchon/zones/check-3-through"


def number(position, well=True, day=0):
    return Result(day * DAY, well, position, 0.2)


def verdict(position, said):
    return Result(0, True, position, 0.5, said)


def record(*results):
    """A second apart."""
    return Progress(rules={"inchon 5.2": tuple(one._replace(when=one.when + n) for n, one in enumerate(results))})


def check(name):
    return SeriesController([(name, partial(read_scenario, name))])


@pytest.mark.parametrize(
    ("results", "standing"),
    [
        ([verdict("a", "yes")], "begun"),
        ([Result(0, True, "a", 0.001)], "begun"),
        ([number("a"), number("b")], "solid"),
        ([number("a"), number("a"), number("a", day=1)], "begun"),
        ([verdict("a", "yes"), verdict("b", "no"), verdict("c", "no")], "begun"),
        ([verdict("a", "yes"), verdict("b", "no"), verdict("c", "no"), verdict("d", "no")], "solid"),
        ([verdict(position, "no") for position in "abcdefgh"], "begun"),
        ([number("a"), number("b"), number("c", False)], "shaky"),
        ([number("a"), number("b", False), number("c")], "begun"),
        ([number("a", False), number("a")], "shaky"),
        ([number("a", False), number("a", day=1)], "begun"),
        ([number("a", False), number("a", day=1), number("b", day=1)], "begun"),
        ([number("a", False), number("a", day=30), number("b", day=30)], "solid"),
        ([number("a", False), number("b", False), number("c")], "shaky"),
        ([number("a", False), number("b", False), number("c"), number("d")], "solid"),
        ([number("a", None), number("a")], "shaky"),
        ([number("a", None), number("a"), number("b")], "begun"),
        ([number("a"), number("b"), number("c", None)], "solid"),
    ],
)
def test_standing(results, standing):
    assert standings(record(*results), "inchon", results[-1].when + 100) == {"5.2": standing}


def test_a_guesser_is_seldom_solid_however_long_they_go_on():
    random, solid = Random(1), 0
    for _ in range(400):
        truths = [random.choice(["yes", "no"]) for _ in range(random.randint(1, 16))]
        results = [Result(0, random.random() < 0.5, str(n), 0.5, truth) for n, truth in enumerate(truths)]
        solid += standings(record(*results), "inchon", 100)["5.2"] == "solid"
    assert solid / 400 < 0.1


def test_each_review_passed_puts_the_next_further_off_and_a_miss_brings_it_back():
    results, gaps = [number("a"), number("b")], []
    for position in "cde":
        due = judged(record(*results), "inchon", 0)["5.2"].due
        assert [standings(record(*results), "inchon", due + by)["5.2"] for by in (-60, 60)] == ["solid", "due"]
        gaps.append(due - results[-1].when)
        results.append(number(position, day=due / DAY))
    assert DAY <= gaps[0] < gaps[1] / 2 < gaps[2] / 4
    today = results[-1].when / DAY
    results += [number("f", False, today), number("g", day=today)]
    assert judged(record(*results), "inchon", 0)["5.2"].due - today * DAY < gaps[2] / 2


@pytest.mark.parametrize("name", [PICK, GOAL])
def test_copying_the_solution_solves_the_exercise_and_leaves_its_rules_shaky(name):
    learner = Learner()
    series = learner.opens(check(name))
    while series.use("hint"):
        pass
    assert series.use("solution") and series.use("again")
    answer(series.controller)
    assert learner.progress.solved(name) and set(learner.standings().values()) == {"shaky"}


def test_a_hint_in_one_tab_spoils_an_answer_in_another():
    learner = Learner()
    assert learner.opens(check(PICK)).use("hint")
    answer(learner.opens(check(PICK)).controller)
    assert set(learner.standings().values()) == {"shaky"}


def test_one_exercise_again_and_again_is_never_solid():
    learner = Learner()
    for day in range(0, 200, 40):
        learner.clock = lambda day=day: day * DAY
        answer(learner.opens(check(PICK)).controller)
        assert set(learner.standings().values()) == {"begun"}


@pytest.mark.parametrize(("hinted", "expected"), [(True, False), (False, True)])
def test_only_unaided_drills_make_a_rule_solid(hinted, expected):
    learner = Learner()
    drills = learner.opens(DrillController("inchon", ["zones"], seed=2))
    for _ in range(8):
        assert not hinted or drills.use("hint")
        answer(drills)
        drills.next()
    assert ("solid" in learner.standings().values()) == expected


def test_showing_a_class_drills_solution_is_a_miss_and_leads_on_even_after_a_reload():
    make = partial(QuizController, DrillSet.of("inchon", ("zones",), 3, 4, False))
    quiz = make()
    while quiz.use("hint"):
        pass
    assert quiz.use("solution")
    for one in (quiz, reloaded(quiz, make)):
        assert (one.result.asked, one.result.right) == (1, 0)
        assert one.use("next") and one.screen().moment == "Drill 2 of 3"


def test_the_map_shows_each_rules_standing_in_words():
    rules = {"inchon 5.2": (number("a", day=9), number("b", day=9)), "inchon 5.3": (number("c"),)}
    html = rule_map(Progress(rules=rules | {"inchon 8.1": (number("d", False),)}), "inchon", 9 * DAY + 5, "")
    for rule, standing in (("5.2", "solid"), ("5.3", "due"), ("8.1", "shaky"), ("6.4", "untried")):
        assert f'class="tutor-mastery {standing}" data-rule="inchon {rule}"' in html
    assert all(count in html for count in ("1 solid", "1 due", "1 shaky", "0 right so far"))


@pytest.mark.parametrize(
    "make", [partial(check, PICK), partial(check, GOAL), partial(DrillController, "inchon", ["zones"], 2)]
)
def test_looking_a_rule_up_during_a_question_is_help_even_after_a_reload(make):
    learner = Learner()
    first = learner.opens(make())
    first.consult()
    again = learner.opens(reloaded(first, make))
    assert any("looked a rule up" in line for line in again.screen().feedback.lines)
    answer(getattr(again, "controller", again))
    assert {result.well for history in learner.progress.rules.values() for result in history} == {None}


def test_looking_a_rule_up_after_the_answer_is_not_help():
    learner = Learner()
    series = learner.opens(check(PICK))
    answer(series.controller)
    series.consult()
    assert {result.well for history in learner.progress.rules.values() for result in history} == {True}


@pytest.mark.parametrize("subject", ["zones", PICK])
@pytest.mark.parametrize(("help_", "score"), [("", 1), ("hint", 0), ("card", 0)])
def test_only_an_unaided_answer_scores_in_a_result_code(subject, help_, score):
    make = partial(QuizController, DrillSet.of("inchon", (subject,), 3, 4, False))
    quiz = make()
    quiz.use(help_)
    if help_ == "card":
        quiz.consult()
    quiz = reloaded(quiz, make)
    answer(quiz.controller)
    assert (quiz.result.asked, quiz.result.right) == (1, score)
