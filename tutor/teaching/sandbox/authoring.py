"""Exercises from what a teacher asked or played. The engine supplies answers, rules and mistakes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import get_origin

from tutor.engine.playthrough import Playthrough
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import NEXT, Pick
from tutor.engine.question import Question
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.files.faults import BadInput
from tutor.files.questions import arguments_of
from tutor.files.reading import parse_question
from tutor.files.rule_index import rule_index
from tutor.files.scenario import Exercise, Mistake, Scenario
from tutor.files.writing import write_question
from tutor.teaching.controllers.exercise import working
from tutor.teaching.diagnosis import wrong_answers
from tutor.teaching.sandbox.forms import role
from tutor.teaching.sandbox.recording import Refusal
from tutor.teaching.wording import said, stated, worded

REPLACED = "This takes the place of the earlier exercise. Undo brings that one back."
_MOST_RULES = 4
_MOST_SUBJECTS = 12
_MOST_GOALS = 14


def askable(position: AnyPosition, question: Question) -> list[str]:
    """The keys of the answer that a learner could give."""
    answer, keys = question.answer(position), position.game.questions[question.ask].keys
    return [key for key, hint in keys.items() if answer[key] is not None and get_origin(hint) not in (Mapping, dict)]


def _rules(position: AnyPosition, reasons: Iterable[Reason]) -> tuple[str, ...]:
    index = rule_index(position.game.name)
    found = (index.get(reason.rule) for reason in reasons)
    return tuple(dict.fromkeys(rule.rule for rule in found if rule))[:_MOST_RULES]


def question_fault(question: Question, position: AnyPosition) -> str:
    """Why it cannot be put, as when a counter or hex that it names has gone."""
    try:
        parse_question(write_question(question), position)
    except BadInput as error:
        return error.faults[0].cause
    return ""


def stock_prompt(scenario: Scenario) -> str:
    """The prompt that the engine gives its exercise."""
    exercise = scenario.exercise
    assert exercise
    if exercise.key:
        return worded(scenario.questions[0], scenario.position, exercise.key)
    return f"Play so that {goal_words(exercise.goal, scenario.position)}." if exercise.goal else ""


def _stock_hints(scenario: Scenario) -> tuple[str, ...]:
    exercise, index = scenario.exercise, rule_index(scenario.position.game.name)
    assert exercise
    rules = exercise.rules[:1] if exercise.goal else exercise.rules[:2]
    hints = [f"Look at rule {rule}: {index[rule].title}." for rule in rules if rule in index]
    if first := next((pick.units for pick in exercise.solution if pick.units and pick.verb != "roll"), ()):
        hints.append(f"Start with {listed(first)}.")
    return tuple(hints)


def _worded(made: Scenario, words: Scenario, earlier: Scenario | None) -> tuple[Scenario, list[str]]:
    """Gives a new exercise its words, and names those that are the teacher's.

    `earlier` holds the exercise before this one, and tells which of `words` the engine wrote. Those it writes again.
    """
    assert made.exercise
    prompt, exercise, kept = stock_prompt(made), replace(made.exercise, hints=_stock_hints(made)), []
    if earlier and earlier.exercise and words.exercise:
        if earlier.prompt and earlier.prompt != stock_prompt(earlier):
            prompt = words.prompt
            kept.append("prompt")
        if earlier.exercise.hints != _stock_hints(earlier):
            exercise = replace(exercise, hints=words.exercise.hints)
            kept.append("hints")
        if words.exercise.explain:
            kept.append("moral")
        exercise = replace(exercise, explain=words.exercise.explain, guides=words.exercise.guides)
    return replace(made, prompt=prompt, exercise=exercise, exercise_to_mend=""), kept


def _to_check(kept: list[str]) -> list[str]:
    return [f"Your own words are kept. Check that they still fit: the {listed(kept)}."] if kept else []


def _foreseen(position: AnyPosition, question: Question, key: str) -> list[Mistake]:
    """The wrong answers that misreadings lead to, each with what to say to it."""
    answer = question.answer(position)
    told_to: dict[str, list[Mistake]] = {}
    for misreading, value in wrong_answers(position, question, key).items():
        told_to.setdefault(repr(value), []).append(Mistake(f"{misreading.told} {misreading.correction}", value))
    if not told_to and isinstance(answer[key], bool) and answer.reasons:
        reasons = [reason for reason in answer.reasons if reason.fault] or answer.reasons
        return [Mistake(" ".join(f"{r.text} ({r.rule})" for r in reasons[:2]), not answer[key])]
    return [
        same[0] if len(same) == 1 else replace(same[0], because=" ".join(_first(m.because) for m in same[:3]))
        for same in told_to.values()
    ]


def _own_mistakes(words: Scenario, earlier: Scenario) -> list[Mistake]:
    """The replies to wrong answers that a file's author wrote."""
    assert earlier.exercise and words.exercise
    stock = _foreseen(earlier.position, earlier.questions[0], earlier.exercise.key)
    pairs = zip(earlier.exercise.wrong, words.exercise.wrong, strict=True)
    return [now for then, now in pairs if then not in stock]


def question_exercise(
    scenario: Scenario, question: Question, key: str, earlier: Scenario | None = None
) -> tuple[Scenario, list[str]]:
    """The scenario with this exercise, and what its teacher should be told.

    To remake its exercise and keep the teacher's words, give the `earlier` scenario in which that one was worded.
    """
    position, news = scenario.position, []
    answer = question.answer(position)
    faults = [reason for reason in answer.reasons if reason.fault]
    rules = _rules(position, faults or (*working(answer), *answer.reasons))
    wrong, same_answer = _foreseen(position, question, key), False
    if earlier and earlier.exercise and scenario.exercise:
        before, own = scenario.questions[0], _own_mistakes(scenario, earlier)
        same_question = (_bare(before), scenario.exercise.key) == (_bare(question), key)
        expected = before.expect.get(key, earlier.questions[0].answer(earlier.position)[key])
        same_answer = same_question and expected == answer[key]
        if same_answer:
            wrong = own + [mistake for mistake in wrong if all(mistake.answer != other.answer for other in own)]
            rules = scenario.exercise.rules if own else rules
        elif same_question:
            news.append(f"The exercise has a new answer: {said(answer[key])}.")
        if own and not same_answer:
            news.append("Its replies to wrong answers were written afresh. Undo brings back the old ones.")
    asked = replace(question, expect={key: answer[key]}, cites=())
    exercise = Exercise(key=key, wrong=tuple(wrong), rules=rules)
    made = replace(scenario, questions=(asked, *scenario.questions[1:]), exercise=exercise)
    made, kept = _worded(made, scenario, earlier)
    return made, news if same_answer else news + _to_check(kept)


def _first(because: str) -> str:
    """One of several misreadings that give the same answer, put as a guess."""
    return f"Perhaps {because[:1].lower()}{because[1:]}"


def _bare(question: Question) -> Question:
    return replace(question, expect={}, cites=())


def possible_goals(before: AnyPosition, after: AnyPosition, asked: Question | None = None) -> list[Question]:
    """Simple facts that play has brought about, each as a question with one expectation."""
    found: dict[str, Question] = {}
    for question in (*filter(None, [asked]), *_simple_questions(before, after)):
        was, now = question.answer_after_play(before), question.answer_after_play(after)
        for key in now.values:
            simple = question is asked or not isinstance(now[key], list | dict)
            if simple and now[key] is not None and now[key] != was[key]:
                found.setdefault(stated(question, key, now[key], after), replace(question, expect={key: now[key]}))
    return list(found.values())[:_MOST_GOALS]


def _simple_questions(before: AnyPosition, after: AnyPosition) -> Iterator[Question]:
    """Those with at most one argument, put about the counters that play touched, and then about the others."""
    units = sorted(before.units, key=lambda id_: before.units[id_] == after.units.get(id_))[:_MOST_SUBJECTS]
    hexes = sorted({unit.hex for unit in (*after.named(units), *before.named(units))})
    subjects: dict[str, Sequence[str]] = {"unit": units, "side": before.game.sides, "hex": hexes}
    for wanted in ("unit", "", "side", "hex"):
        for ask, kind in before.game.questions.items():
            needed = [key for key in arguments_of(kind).values() if key.required]
            if all(get_origin(hint) in (frozenset, Mapping) for hint in kind.keys.values()):
                continue
            if not needed and not wanted:
                yield Question(ask)
            elif wanted and len(needed) == 1 and role(needed[0].hint) == wanted:
                yield from (Question(ask, {needed[0].name: subject}) for subject in subjects[wanted])


def goal_words(goals: Iterable[Question], position: AnyPosition) -> str:
    return listed(stated(goal, key, value, position) for goal in goals for key, value in goal.expect.items())


def goal_exercise(
    scenario: Scenario,
    run: Playthrough,
    goal: Sequence[Question],
    refusals: Sequence[Refusal] = (),
    earlier: Scenario | None = None,
) -> tuple[Scenario, list[str]]:
    """The scenario with this exercise, and what its teacher should be told. The words of `earlier` are kept."""
    position, picks = scenario.position, run.picks
    reasons = [reason for question in goal for reason in working(question.answer_after_play(position))]
    reasons += [reason for entry in run.log if entry.pick for reason in entry.reasons]
    rules = _rules(position, sorted(reasons, key=lambda reason: not reason.fault))
    wrong = (Mistake(refusal.why, play=(*_spoken(picks[: refusal.after]), refusal.pick)) for refusal in refusals)
    exercise = Exercise(goal=tuple(goal), solution=_spoken(picks), wrong=tuple(wrong), rules=rules)
    dice = tuple(pick.number for pick in picks if pick.verb == "roll")
    made, kept = _worded(replace(scenario, questions=(), dice=dice, exercise=exercise), earlier or scenario, earlier)
    return made, _to_check(kept)


def _spoken(picks: Iterable[Pick]) -> tuple[Pick, ...]:
    return tuple(pick for pick in picks if pick != NEXT)
