"""Turns what a caller passes into a scenario, a question or a pick, by the readers that files go through."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import replace
from os import PathLike
from pathlib import Path
from textwrap import shorten
from typing import Any, TypeVar

from tutor.api.refusing import refusal
from tutor.engine.house_rules import HouseRule, house_rules_in
from tutor.engine.position import AnyPosition, Counter
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.unfilled import unfilled
from tutor.files.exercises import TEACHING_KEYS
from tutor.files.faults import BadInput, Fault, is_name_of_text, name_of_text
from tutor.files.reading import parse_pick, parse_question, parse_scenario, read_scenario
from tutor.files.scalars import key_for
from tutor.files.scenario import Scenario
from tutor.files.writing import scenario_keys, write_keys

T = TypeVar("T")
_WORDS = ("title", "prompt", "show", "phases", "free", "dice", "keeps")
"""The teaching keys that hold on any position."""


def scenario_from(source: object) -> Scenario:
    if isinstance(source, Mapping):
        return _read_keys(source, _scenario_in)
    if isinstance(source, str) and "\n" in source:
        return _scenario_in(source)
    if isinstance(source, str | PathLike):
        return read_scenario(source)
    raise refusal(f"a scenario is a name, a path, a file's text or a dict of its keys, not {type(source).__name__}")


def house_rules_from(game: str, rules: object) -> tuple[HouseRule, ...]:
    """From a list such as a scenario file has."""
    return house_rules_in(scenario_from({"game": game, "house-rules": rules}).position)


def question_from(keys: Mapping[str, Any], position: AnyPosition) -> Question:
    return _read_keys(_by_id(keys), lambda text: parse_question(text, position), quoting=False)


def pick_from(keys: Mapping[str, Any], position: AnyPosition) -> Pick:
    return _read_keys(_by_id(keys), lambda text: parse_pick(text, position), quoting=False)


def id_of(unit: str | Counter) -> str:
    return unit.id if isinstance(unit, Counter) else unit


def _by_id(given: Any) -> Any:
    """With each counter in it replaced by its id."""
    if isinstance(given, str | Counter):
        return id_of(given)
    if isinstance(given, Mapping):
        return {_by_id(key): _by_id(value) for key, value in given.items()}
    if isinstance(given, Set):
        return sorted(map(_by_id, given), key=str)
    return list(map(_by_id, given)) if isinstance(given, Iterable) else given


def edited(scenario: Scenario, changes: Mapping[str, Any]) -> Scenario:
    """A question, script or exercise that names what is no longer there is left behind."""
    changes = {key_for(key): value for key, value in changes.items()}
    keys = scenario_keys(replace(scenario, position=unfilled(scenario.position)))
    try:
        return scenario_from(_given(keys | changes))
    except BadInput:
        bare = {key: value for key, value in keys.items() if key in _WORDS or key not in TEACHING_KEYS}
        found = scenario_from(_given(bare | changes))
    return replace(found, questions=found.questions or askable(scenario.questions, found.position))


def askable(questions: tuple[Question, ...], position: AnyPosition) -> tuple[Question, ...]:
    """Those whose counters and hexes the position has."""
    found = []
    for question in questions:
        try:
            found.append(question_from({"ask": question.ask, **question.arguments}, position))
        except BadInput:
            continue
    return tuple(found)


def _given(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value is not None}


def _scenario_in(text: str) -> Scenario:
    return parse_scenario(text, name_of_text(text), Path.cwd())


def _read_keys(keys: Mapping[Any, Any], read: Callable[[str], T], quoting: bool = True) -> T:
    """The caller never sees the text that is read, so a fault has no line number. With `quoting` it has the line."""
    text = write_keys({key_for(str(key)): value for key, value in keys.items()})
    lines = text.splitlines()

    def placed(fault: Fault) -> Fault:
        if fault.file and not is_name_of_text(fault.file):
            return fault
        line = lines[fault.line - 1].strip(" -") if quoting and 0 < fault.line <= len(lines) else ""
        return replace(fault, file=f"in {shorten(line, 80)}" if line else "", line=0)

    try:
        return read(text)
    except BadInput as error:
        raise BadInput(map(placed, error.faults)) from None
