"""Exercises and demonstrations from what a teacher asked or played. The engine supplies answers, rules and mistakes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, get_origin

from tutor.engine.playthrough import Playthrough
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import NEXT, Note, Pick
from tutor.engine.question import Question
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.files.faults import BadInput
from tutor.files.questions import arguments_of
from tutor.files.reading import parse_question
from tutor.files.rule_index import rule_index
from tutor.files.scenario import Beat, Exercise, Mistake, Scenario
from tutor.files.writing import write_question
from tutor.teaching.controllers.exercise import working
from tutor.teaching.controllers.play import start
from tutor.teaching.controllers.watch import ScriptPlayer
from tutor.teaching.diagnosis import wrong_answers
from tutor.teaching.sandbox.forms import role
from tutor.teaching.wording import stated, told, worded

_MOST_RULES = 4
_MOST_SUBJECTS = 12
_MOST_GOALS = 14


def askable(position: AnyPosition, question: Question) -> list[str]:
    """The keys of the answer that a learner could give."""
    answer, keys = question.answer(position), position.game.questions[question.ask].keys
    return [key for key, hint in keys.items() if answer[key] is not None and get_origin(hint) not in (Mapping, dict)]


def _rules(position: AnyPosition, reasons: Iterable[Reason]) -> tuple[str, ...]:
    index = rule_index(position.game.name)
    return tuple(dict.fromkeys(found.rule for reason in reasons if (found := index.get(reason.rule))))[:_MOST_RULES]


def _hints(position: AnyPosition, rules: Sequence[str]) -> tuple[str, ...]:
    index = rule_index(position.game.name)
    return tuple(f"Look at rule {rule}: {index[rule].title}." for rule in rules[:2])


def question_exercise(scenario: Scenario, question: Question, key: str) -> Scenario:
    """Words that the teacher has written are kept, as long as the same thing is asked."""
    position, old = scenario.position, scenario.exercise
    answer = question.answer(position)
    truth = answer[key]
    told_to: dict[str, list[Mistake]] = {}
    for misreading, value in wrong_answers(position, question, key).items():
        told_to.setdefault(repr(value), []).append(Mistake(f"{misreading.told} {misreading.correction}", value))
    wrong = [
        same[0] if len(same) == 1 else replace(same[0], because=" ".join(_first(m.because) for m in same[:3]))
        for same in told_to.values()
    ]
    faults = [reason for reason in answer.reasons if reason.fault]
    if isinstance(truth, bool) and not wrong and answer.reasons:
        wrong = [Mistake(" ".join(f"{r.text} ({r.rule})" for r in (faults or answer.reasons)[:2]), not truth)]
    rules = _rules(position, faults or (*working(answer), *answer.reasons))
    asked = replace(question, expect={key: truth}, cites=())
    same = old and old.key == key and _bare(scenario.questions[0]) == _bare(question)
    return replace(
        scenario,
        prompt=scenario.prompt if same else worded(question, position, key),
        questions=(asked,),
        exercise=Exercise(key=key, hints=_hints(position, rules), wrong=tuple(wrong), rules=rules),
    )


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
                found.setdefault(stated(question, key, now[key]), replace(question, expect={key: now[key]}))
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


def goal_words(goal: Question) -> str:
    return listed(stated(goal, key, value) for key, value in goal.expect.items())


def goal_exercise(
    scenario: Scenario, run: Playthrough, goal: Sequence[Question], refused: Sequence[tuple[int, Pick, str]] = ()
) -> Scenario:
    """`refused` has the illegal tries made on the way: after how many picks, what was tried, and why it failed."""
    position, picks = scenario.position, run.picks
    reasons = [reason for question in goal for reason in working(question.answer_after_play(position))]
    reasons += [reason for entry in run.log if entry.pick for reason in entry.reasons]
    rules = _rules(position, sorted(reasons, key=lambda reason: not reason.fault))
    first = next((pick.units for pick in picks if pick.units and pick.verb != "roll"), ())
    exercise = Exercise(
        goal=tuple(goal),
        solution=_spoken(picks),
        hints=(*_hints(position, rules[:1]), *[f"Start with {listed(first)}."] * bool(first)),
        wrong=tuple(Mistake(why, play=(*_spoken(picks[:at]), pick)) for at, pick, why in refused),
        rules=rules,
    )
    return replace(
        scenario,
        prompt=f"Play so that {listed(map(goal_words, goal))}.",
        questions=(),
        dice=tuple(pick.number for pick in picks if pick.verb == "roll"),
        exercise=exercise,
    )


def _spoken(picks: Iterable[Pick]) -> tuple[Pick, ...]:
    return tuple(pick for pick in picks if pick != NEXT)


def recorded(scenario: Scenario, picks: Sequence[Pick], refused: Sequence[tuple[int, Pick, str]] = ()) -> Scenario:
    """A demonstration with a step for each pick, the refused ones among them."""
    opens_with_note = isinstance(start(scenario).pending, Note)
    beats = [Beat("This is the position.", (NEXT,) * opens_with_note)]
    for n in range(len(picks) + 1):
        beats += [Beat(f"{told(pick)} Not allowed.", (pick,), refused=True) for at, pick, _ in refused if at == n]
        beats += [Beat("And so:" if pick == NEXT else told(pick), (pick,)) for pick in picks[n : n + 1]]
    return replace(scenario, script=tuple(beats))


def _stands(question: Question, position: AnyPosition) -> bool:
    """Are the counters and hexes that it names still there?"""
    try:
        parse_question(write_question(question), position)
    except BadInput:
        return False
    return True


def _plays(scenario: Scenario) -> bool:
    position = scenario.position
    hexes = (h for beat in scenario.script for h in beat.hexes)
    asked = (beat.question for beat in scenario.script if beat.question)
    if not all(h in position.board for h in hexes) or not all(_stands(question, position) for question in asked):
        return False
    try:
        ScriptPlayer(scenario).after(len(scenario.script))
    except BadInput:
        return False
    return _on_board(position, (pick for beat in scenario.script for pick in beat.play))


def _on_board(position: AnyPosition, picks: Iterable[Pick]) -> bool:
    return all(h in position.board for pick in picks for h in pick.hexes)


def solves(scenario: Scenario, exercise: Exercise) -> bool:
    if not all(_stands(question, scenario.position) for question in exercise.goal):
        return False
    run = start(scenario)
    for pick in exercise.solution:
        run.read_on()
        if run.pending is None or not run.answer(pick).value:
            return False
    run.read_on()
    return not any(question.unmet(question.answer_after_play(run.position)) for question in exercise.goal)


def fitted(scenario: Scenario) -> tuple[Scenario, list[str]]:
    """After a change of position: what still holds of the teaching, and news of what does not."""
    position, exercise, news = scenario.position, scenario.exercise, []
    standing = [question for question in scenario.questions if _stands(question, position)]
    first = scenario.questions[0] if scenario.questions[:1] == tuple(standing[:1]) and standing else None
    gone: dict[str, Any] = {"exercise": None, "prompt": "", "dice": ()}
    questions = tuple(_bare(q) if q.unmet(q.answer(position)) else q for q in standing)
    changed = scenario.questions[:1] != questions[:1]
    scenario = replace(scenario, questions=questions)
    if exercise and exercise.key and first and exercise.key in askable(position, first):
        made = question_exercise(scenario, first, exercise.key)
        assert made.exercise
        if changed or not first.expect:
            scenario = made
            news += ["The exercise has a new answer, so its hints were made afresh. Check its prompt."] * changed
        else:
            scenario = replace(scenario, exercise=replace(exercise, wrong=made.exercise.wrong))
    elif exercise and (exercise.key or changed or (exercise.goal and not solves(scenario, exercise))):
        scenario = replace(scenario, **gone)
        news.append("The exercise no longer fits the position, and was dropped.")
    elif exercise:
        wrong = tuple(mistake for mistake in exercise.wrong if _on_board(position, mistake.play))
        scenario = replace(scenario, exercise=replace(exercise, wrong=wrong))
    if scenario.script and not _plays(scenario):
        scenario = replace(scenario, script=())
        news.append("The demonstration no longer plays from this position, and was dropped.")
    return scenario, news
