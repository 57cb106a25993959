"""Every case, scenario, lesson and drill topic."""

from pathlib import Path

import pytest

from tutor.files.course import courses
from tutor.files.reading import read_scenario
from tutor.files.rule_index import rule_index
from tutor.files.shipped import installed_folders, shipped_scenarios
from tutor.teaching.controllers.play import start
from tutor.teaching.drills import make_drill, topics_of

GAME = "starter-game"
FILES = [*sorted(Path(__file__).parent.glob("cases/*/*.yaml")), *shipped_scenarios(GAME).values()]


def unmet(questions, position):
    return [miss for question in questions for miss in question.unmet(question.answer(position))]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_file_does_what_it_says(path):
    scenario = read_scenario(path)
    assert not unmet(scenario.questions, scenario.position)
    run = start(scenario)
    for beat in scenario.script:
        assert not beat.play or run.follow(beat.play).value != beat.refused, beat.say
    if scenario.exercise and scenario.exercise.goal:
        run = start(scenario)
        assert unmet(scenario.exercise.goal, run.position), "doing nothing solves it"
        assert run.follow(scenario.exercise.solution).value
        assert not unmet(scenario.exercise.goal, run.position)


def test_every_lesson_that_is_named_is_there():
    course = courses()[GAME]
    assert course.lessons, course.about
    named = {course.first_page, *(lesson.path for lesson in course.lessons), *(r.lesson for r in rule_index(GAME))}
    assert [path for path in named if not (installed_folders("lessons")[GAME].parent / path).is_file()] == []


@pytest.mark.parametrize("topic", [topic.name for topic in topics_of(GAME)])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_drill_catches_a_misreading(topic, level):
    assert make_drill(GAME, topic, 1, level).mistakes
