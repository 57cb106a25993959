"""Every shipped lesson: its shape, its demonstrations, and each exercise's solution and likely wrong answers."""

import json
import re
from itertools import pairwise

import pytest

from tutor.files.course import courses, shipped_names
from tutor.files.reading import read_scenario
from tutor.files.rule_index import rule_index
from tutor.files.shipped import LESSONS, shipped_scenarios
from tutor.teaching.controllers.series import exercise_controller
from tutor.teaching.controllers.watch import WatchController

NOTEBOOKS = sorted(
    path.relative_to(LESSONS).as_posix() for path in LESSONS.rglob("[!.]*.ipynb") if "checkpoint" not in path.name
)
LISTED = {lesson.path: lesson for course in courses().values() for lesson in course.lessons}


def having(key):
    files = shipped_scenarios().items()
    return [name for name, path in files if re.search(rf"^{key}:", path.read_text(encoding="utf-8"), re.M)]


def cells(notebook):
    return json.loads((LESSONS / notebook).read_text(encoding="utf-8"))["cells"]


def source(cell):
    return "".join(cell["source"])


def words(cell):
    """Running prose only: tables are for looking things up."""
    lines = (line for line in source(cell).splitlines() if not line.startswith(("|", "#", "[")))
    return len(" ".join(lines).split())


@pytest.mark.parametrize("notebook", NOTEBOOKS)
def test_a_notebook_is_short_prose_and_short_cells_without_outputs(notebook):
    found, about_code = cells(notebook), notebook.startswith("python/")
    assert source(found[0]).startswith("# ")
    for cell in found:
        if cell["cell_type"] == "code":
            assert not cell["outputs"]
            assert len([line for line in source(cell).splitlines() if line]) <= (24 if about_code else 3)
    if notebook in LISTED and LISTED[notebook].exercises:
        assert words(found[0]) <= 50, "the first map belongs on the first screen"
        assert max(map(words, found)) <= 135


@pytest.mark.parametrize("notebook", NOTEBOOKS)
def test_links_lead_somewhere(notebook):
    links = [link for cell in cells(notebook) for link in re.findall(r"\]\(([^)#]+)", source(cell))]
    assert [link for link in links if not ((LESSONS / notebook).parent / link).is_file()] == []


@pytest.mark.parametrize("game", courses())
def test_lessons_link_to_their_neighbours(game):
    for part in courses()[game].parts:
        taught = [lesson.path for lesson in part.lessons if lesson.exercises]
        for before, after in pairwise(taught):
            assert after.rpartition("/")[2] in source(cells(before)[-1]), f"{before} should lead to {after}"
            assert before.rpartition("/")[2] in source(cells(after)[-1]), f"{after} should lead back to {before}"


@pytest.mark.parametrize("notebook", LISTED)
def test_a_listed_lesson_exists_and_sets_its_exercises(notebook):
    code = "\n".join(source(cell) for cell in cells(notebook) if cell["cell_type"] == "code")
    if pattern := LISTED[notebook].exercises:
        assert f'tutor.check("{pattern}")' in code
        assert 3 <= len(shipped_names(pattern)) <= 8


@pytest.mark.parametrize("name", having("script"))
def test_a_demonstration_plays_to_its_end(name):
    scenario = read_scenario(name)
    controller = WatchController(scenario)
    for beat in scenario.script:
        if beat.predict:
            assert controller.screen().prompt == beat.predict
            assert not beat.options or any(option.right for option in beat.options)
            assert controller.use("next")
        assert beat.say in controller.screen().feedback.lines
        assert controller.use("next") == (beat is not scenario.script[-1])


def played(scenario, picks):
    """Plays as a reader would, pressing Next at notes, and then asks for the position to be marked."""
    controller = exercise_controller(scenario)
    for pick in picks:
        while pick.verb != "next" and controller.use("next"):
            pass
        assert controller.run.pending, f"play had ended before {pick}"
        if pick.verb == "roll":
            assert controller.use("roll")
            assert controller.run.picks[-1].number == pick.number, "fix the rolls of a goal under 'dice'"
        elif not controller.submit(pick).value:
            return controller
    while not controller.tries.solved and controller.use("next"):
        pass
    controller.use("check")
    return controller


@pytest.mark.parametrize("name", having("exercise"))
def test_an_exercise_takes_its_solution_and_explains_its_wrong_answers(name):
    scenario = read_scenario(name)
    exercise, index = scenario.exercise, rule_index(scenario.position.game.name)
    assert scenario.prompt and exercise.hints and exercise.rules
    assert [rule for rule in exercise.rules if rule not in index] == []
    assert exercise.wrong or exercise.options

    def answered(answer=None, play=()):
        if exercise.goal:
            return played(scenario, play)
        controller = exercise_controller(scenario)
        (controller.choose if exercise.options else controller.submit)(answer)
        return controller

    for option in exercise.options:
        assert answered(option).tries.solved == option.right
        assert option.right or option.because
    if exercise.goal:
        assert not played(scenario, ()).tries.solved, "doing nothing solves it"
    if not exercise.options:
        solution = scenario.questions[0].expect[exercise.key] if exercise.key else None
        controller = answered(solution, exercise.solution)
        assert controller.tries.solved and not controller.tries.wrong, controller.feedback
    for mistake in exercise.wrong:
        controller = answered(mistake.answer, mistake.play)
        assert not controller.tries.solved
        assert mistake.because in controller.screen().feedback.lines, controller.feedback
