"""What the first release stored of drills opens whole, though its topics have been split since."""

import json
from pathlib import Path

import pytest

from tutor.games import coursework_for
from tutor.teaching.classroom.quiz import QuizController
from tutor.teaching.classroom.results import read_results
from tutor.teaching.classroom.sets import DrillSet
from tutor.teaching.controllers.drill import DrillController

HERE = Path(__file__).parent
# Each was left just after the answer that had a misreading named. That misreading is now in another topic.
PAGES = json.loads((HERE / "drill-pages-1.json").read_text("utf-8"))
# Class sets in such topics, left just after a slip on a misreading that has moved.
SETS = json.loads((HERE / "class-sets-1.json").read_text("utf-8"))


@pytest.mark.parametrize("stored", PAGES, ids=lambda page: f"{page[0]['game']} {page[0]['topics'][0]}")
def test_a_session_keeps_its_score_and_goes_on_practising_what_was_named(stored):
    session, right, answered = stored[:3]
    controller = DrillController(session["game"], session["topics"], seed=1)
    controller.resume(stored)
    (held,) = session["record"]["named"]
    assert ("Right", f"{right} of {answered}") in controller.screen().tracks
    assert controller.feedback.headline == ""
    assert [misreading.name for misreading in controller.session.named] == [held]
    assert held in dict(controller.session.drill.mistakes)


@pytest.mark.parametrize("stored", SETS, ids=lambda stored: f"{stored['game']} {stored['topic']}")
def test_a_class_set_keeps_its_result_code_and_the_code_its_meaning(stored):
    game = stored["game"]
    quiz = QuizController(DrillSet.of(game, [stored["topic"]], stored["count"], 7))
    quiz.resume(stored["memento"])
    assert (quiz.name, quiz.work().file.text) == (stored["name"], stored["code"])
    (learner,) = read_results(game, stored["code"]).learners
    assert coursework_for(game).misreadings[stored["held"]].title in [each.misreading for each in learner.troubles]


@pytest.mark.parametrize(
    ("game", "topics"),
    [
        ("forgotten-war", "modes movement zones supply trace odds surprise barrage"),
        (
            "inchon",
            "set-up sequence zones supply new-units stacking movement odds retreats artillery shock air positions "
            "invasion victory options variants",
        ),
        ("korea95", "movement stacking supply odds results retreats air"),
        ("macarthur", "movement battles casualties retreating korea new-guinea bataan"),
        ("yalu", "supply stacking zones movement combat retreats support morale"),
        ("yalu-classic", "supply stacking zones movement combat retreats support morale"),
    ],
)
def test_a_class_set_of_all_topics_is_found_under_its_first_name(game, topics):
    assert QuizController(DrillSet.of(game, [], 10, 7)).name == f"quiz {game} {topics} 10 7"
