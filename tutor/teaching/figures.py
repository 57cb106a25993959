"""Works out the figures in a scenario's words: its rolls, its charts' cells and its counters' values."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.words import figure
from tutor.files.declared import counter_values
from tutor.files.figures import FIGURE, as_written, figured, reworded
from tutor.files.scenario import Beat, Scenario

_ARTICLE = re.compile(r"\b(an?)( \**<(?:roll|chart|counter)[^<>=]*=(\d+)>)", re.IGNORECASE)


def with_figures(scenario: Scenario) -> Scenario:
    """With each figure in its words worked out afresh. One that names nothing stays as it was written."""
    position = scenario.position
    script = tuple(reworded(beat, partial(_filled, position, _rolls_in(beat))) for beat in scenario.script)
    rest: Scenario = reworded(replace(scenario, script=()), partial(_filled, position, _rolls_in(scenario)))
    return replace(rest, script=script)


def printed_value(found: re.Match[str], position: AnyPosition) -> str | None:
    """What a figure of a chart or a counter comes to."""
    value = None
    if found["chart"] in position.charts:
        cell = position.charts[found["chart"]].rows.get(found["row"], {}).get(found["column"])
        value = cell.value if cell else None
    elif found["unit"] in position.units and found["field"] in counter_values(position.game).names:
        value = counter_values(position.game).get(position.units[found["unit"]], found["field"])
    return None if value is None else spelled(value)


def spelled(value: object) -> str:
    return figure(value) if isinstance(value, Fraction) else str(value)


def rolls_played(picks: Iterable[Pick]) -> list[int]:
    return [pick.number for pick in picks if pick.verb == "roll"]


def rolls_asked(questions: Iterable[Question]) -> list[int]:
    return [question.arguments["roll"] for question in questions if isinstance(question.arguments.get("roll"), int)]


def has_rolls(scenario: Scenario) -> bool:
    return bool(_rolls_in(scenario))


def _rolls_in(record: Scenario | Beat) -> list[int]:
    """What `<roll>`, `<roll2>` and so on stand for: a step's own rolls, or elsewhere the scenario's."""
    if isinstance(record, Beat):
        return [*rolls_played(record.play), *rolls_asked([record.question] if record.question else [])]
    solution = rolls_played(record.exercise.solution) if record.exercise else []
    scripted = [roll for beat in record.script for roll in _rolls_in(beat)]
    return list(record.dice) or rolls_asked(record.questions) or solution or scripted


def _filled(position: AnyPosition, rolls: Sequence[int], text: str) -> str:
    def afresh(found: re.Match[str]) -> str:
        value, nth = printed_value(found, position), int(found["nth"] or 1)
        if found["roll"] and nth <= len(rolls):
            value = str(rolls[nth - 1] + int(found["plus"] or 0))
        return f"{found[0].partition('=')[0]}={value or found['value']}>"

    def article(found: re.Match[str]) -> str:
        return found[1][0] + ("n" if found[3] in ("8", "11", "18") else "") + found[2]

    return figured(_ARTICLE.sub(article, FIGURE.sub(afresh, as_written(text))))
