"""What an edit of the position does to the exercise and the demonstration.

One that no longer plays waits in `exercise_to_mend` or `script_to_mend`, as the text of the last scenario in which it
did. So it can always be read, whatever has become of the counters and hexes that it names.
"""

from dataclasses import replace
from functools import lru_cache

from tutor.engine.question import Question
from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario
from tutor.files.scenario import Scenario
from tutor.files.writing import write_scenario
from tutor.teaching.controllers.play import start
from tutor.teaching.controllers.screen import Feedback
from tutor.teaching.sandbox.authoring import askable, goal_words, question_exercise, question_fault
from tutor.teaching.sandbox.demonstrations import script_fault
from tutor.teaching.sandbox.renaming import Renaming
from tutor.teaching.wording import spaced, told

_KEPT = "Nothing is lost: mend it under **Teach**, change the position so that it works again, or press Undo."


@lru_cache(maxsize=4)
def _read(text: str) -> Scenario | None:
    try:
        return parse_scenario(text) if text else None
    except BadInput:
        return None


def last_with_exercise(scenario: Scenario) -> Scenario | None:
    """This scenario if it has an exercise, or else the one that its waiting exercise last worked in."""
    found = scenario if scenario.exercise else _read(scenario.exercise_to_mend)
    return found if found and found.exercise and found.position.game is scenario.position.game else None


def last_with_script(scenario: Scenario) -> Scenario | None:
    found = scenario if scenario.script else _read(scenario.script_to_mend)
    return found if found and found.script and found.position.game is scenario.position.game else None


def with_exercise_of(source: Scenario, scenario: Scenario) -> Scenario:
    return replace(
        scenario,
        prompt=source.prompt,
        questions=source.questions,
        dice=source.dice,
        exercise=source.exercise,
        exercise_to_mend="",
    )


def _table(scenario: Scenario) -> Scenario:
    return Scenario(position=scenario.position, free=scenario.free, phases=scenario.phases)


def _text(scenario: Scenario) -> str:
    return write_scenario(scenario).strip()


def exercise_fault(scenario: Scenario) -> str:
    """Why its exercise cannot be solved, if it cannot."""
    exercise, position = scenario.exercise, scenario.position
    assert exercise
    for question in (*scenario.questions[:1], *exercise.goal):
        if cause := question_fault(question, position):
            return cause
    if exercise.key:
        has_answer = exercise.key in askable(position, scenario.questions[0])
        return "" if has_answer else f"the ruling now gives no {spaced(exercise.key)}"
    if any(question.unmet(question.answer(position)) for question in scenario.questions[:1]):
        return "the ruling that it rests on has changed"
    return _solution_fault(scenario) if exercise.goal else ""


def _solution_fault(scenario: Scenario) -> str:
    assert scenario.exercise
    run = start(scenario)
    for pick in scenario.exercise.solution:
        run.read_on()
        if run.pending is None:
            return "play ends before its solution does"
        if faults := run.answer(pick).faults:
            return f"its solution is refused at “{told(pick)}” {faults[0].text}"
    run.read_on()
    for goal in scenario.exercise.goal:
        if goal.unmet(goal.answer_after_play(run.position)):
            return f"its solution no longer brings it about that {goal_words([goal], scenario.position)}"
    return ""


def sentence(opening: str, cause: str) -> str:
    return f"{opening}: {cause.rstrip('.')}."


def moved(old: Scenario, new: Scenario) -> tuple[Scenario, Feedback]:
    """`new` is `old` on another position. Gives it with the teaching brought up to date, and news of that."""
    good, bad = list[str](), list[str]()
    new = _move_exercise(old, new, good, bad)
    new = _move_script(old, new, good, bad)
    if (old.exercise and not new.exercise) or (old.script and not new.script):
        bad.append(_KEPT)
    if good and not bad:
        return new, Feedback("right", "Mended", tuple(good))
    return new, Feedback("warning", "", (*good, *bad)) if bad else Feedback()


def _move_script(old: Scenario, new: Scenario, good: list[str], bad: list[str]) -> Scenario:
    source = last_with_script(old)
    if source is None:
        return new
    trial = replace(new, script=new.script or source.script, script_to_mend="")
    fault = script_fault(trial)
    if fault is None:
        if source is not old:
            good.append("The demonstration plays again.")
        return trial
    if source is not old:
        return new
    bad.append(sentence("The demonstration needs mending", fault.cause))
    return replace(new, script=(), script_to_mend=_text(replace(_table(old), script=old.script, show=old.show)))


def _move_exercise(old: Scenario, new: Scenario, good: list[str], bad: list[str]) -> Scenario:
    source = last_with_exercise(old)
    if source is None:
        return replace(new, questions=_standing(new))
    trial = new if source is old else with_exercise_of(source, new)
    if cause := exercise_fault(trial):
        if source is not old:
            return replace(new, questions=_standing(new))
        bad.append(sentence("The exercise needs mending", cause))
        waiting = _text(with_exercise_of(old, _table(old)))
        return replace(with_exercise_of(_table(new), new), exercise_to_mend=waiting)
    if source is not old:
        good.append("The exercise works again.")
    exercise, position = trial.exercise, trial.position
    assert exercise
    if exercise.key:
        trial, news = question_exercise(trial, trial.questions[0], exercise.key, source)
        bad += news
    else:
        on_map = (m for m in exercise.wrong if all(hex_ in position.board for pick in m.play for hex_ in pick.hexes))
        trial = replace(trial, exercise=replace(exercise, wrong=tuple(on_map)))
    return replace(trial, questions=_standing(trial))


def _standing(scenario: Scenario) -> tuple[Question, ...]:
    """The questions that can still be put. One whose answer has changed no longer expects any."""
    position = scenario.position
    standing = (question for question in scenario.questions if not question_fault(question, position))
    return tuple(replace(q, expect={}, cites=()) if q.unmet(q.answer(position)) else q for q in standing)


def renamed(scenario: Scenario, renaming: Renaming) -> tuple[Scenario, Feedback]:
    """What waits to be mended is renamed too, unless the new name is one that it is waiting for."""

    def follow(text: str) -> str:
        waiting = _read(text)
        if waiting is None or renaming.is_taken_in(waiting.position):
            return text
        return _text(renaming.scenario(waiting))

    old = replace(
        scenario, exercise_to_mend=follow(scenario.exercise_to_mend), script_to_mend=follow(scenario.script_to_mend)
    )
    return moved(old, renaming.scenario(old))
