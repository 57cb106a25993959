"""A goal that play has not reached: what is not yet so, and what stopped it."""

from collections.abc import Sequence

from tutor.engine.position import AnyPosition
from tutor.engine.question import Answer, Plain, Question
from tutor.engine.ruling import Reason
from tutor.teaching.misses.rules import Miss, cited_in, restated, under_any
from tutor.teaching.wording import said, spaced, worded

_MOST_REASONS = 4
_MOST_PARTS = 2
_LOOKS = ("unit", "hex", "town")
"""Questions that only read a counter or a place, whose reasons describe it and explain nothing."""


def _looked_at(subject: str, what: str, value: Plain) -> str:
    if subject and isinstance(value, bool):
        return f"{subject} is {what}." if value else f"{subject} is not {what}."
    return f"Not yet as the goal asks: {f'{subject}, ' if subject else ''}{what} **{said(value)}**."


def _as_it_stands(position: AnyPosition, question: Question, answer: Answer) -> str:
    """It does not say what the goal expects, since the prompt may leave that to the learner."""
    unit = question.arguments.get("unit", "")
    if unit and unit not in position.units:
        return f"{unit} is not on the map."
    key = next((key for key, wanted in question.expect.items() if answer[key] != wanted), "")
    if not key:
        return "The rule that this exercise is about has not come into play."
    if unit and key in ("hex", "town"):
        return f"{unit} is in {answer[key]}, which is not where it must end."
    if question.ask == "get-to" and key == "legal":
        return f"{unit} {'can still' if answer[key] else 'cannot'} reach {question.arguments['hex']}."
    if unit and key == "on-map":
        return f"{unit} is still on the map."
    if question.ask in _LOOKS or not question.arguments:
        return _looked_at(said(next(iter(question.arguments.values()), "")), spaced(key), answer[key])
    if answer[key] is None:
        return f"{worded(question, position, key)} As things stand, the rules do not allow it."
    return f"{worded(question, position, key)} As things stand: **{said(answer[key])}**."


def unmet_goal(
    position: AnyPosition,
    short: Sequence[tuple[Question, Answer]],
    played: Sequence[Reason],
    rules: Sequence[str],
    told: Sequence[str],
) -> Miss:
    """`short` are the unmet parts of the goal, and `played` the reasons that the learner's moves were given."""
    game = position.game.name
    named = cited_in(game, told)
    explaining = [reason for question, answer in short if question.ask not in _LOOKS for reason in answer.reasons]
    answered = [reason for _, answer in short for reason in answer.reasons]
    faults = [reason for reason in explaining if reason.fault]
    found = under_any([*answered, *played], named or rules)
    if named:
        reasons = found or [*restated(game, named, briefly=True)]
    else:
        reasons = [*faults, *found] or [*restated(game, rules, briefly=bool(told))] or answered or [*played]
    lines = () if told else [_as_it_stands(position, *part) for part in short[:_MOST_PARTS]]
    return Miss(tuple(dict.fromkeys(lines)), tuple(dict.fromkeys(reasons))[:_MOST_REASONS])
