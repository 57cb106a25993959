"""`tutor ask`: answers the questions in scenario files."""

from __future__ import annotations

import io
import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from tutor.engine.question import Answer, Plain, Question
    from tutor.engine.ruling import Reason
    from tutor.files.scenario import Scenario


def ask(
    files: Annotated[list[str], typer.Argument(help="Scenario files, or shipped names.", metavar="FILE...")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON list of the answers.")] = False,
) -> None:
    """Answer each file's questions, with reasons."""
    from tutor.files.charts import chart_warnings

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    records, unmet = [], False
    for scenario in _read(files):
        position = scenario.position
        for warning in chart_warnings(position.game, position.charts):
            _complain(f"{scenario.source}: warning: {warning}")
        if position.remark:
            _complain(f"{scenario.source}: {position.remark}")
        if not as_json:
            _say(f"{scenario.source}: {scenario.title}" if scenario.title else scenario.source)
            if not scenario.questions:
                _say("  The file is sound, and asks no questions.")
        for question in scenario.questions:
            answer = question.answer(position)
            records.append(answer.as_json())
            if not as_json:
                _show(question, answer)
            for miss in question.unmet(answer):
                unmet = True
                _complain(f"{scenario.source}, line {question.line}: {miss}")
    if as_json:
        print(json.dumps(records, indent=2))
    if unmet:
        raise typer.Exit(1)


def _read(files: list[str]) -> list[Scenario]:
    """Every file, or every fault in all of them and no answers."""
    from tutor.files.faults import BadInput
    from tutor.files.reading import read_scenario
    from tutor.teaching.owner import owned

    scenarios = []
    for file in files:
        try:
            scenarios.append(owned(read_scenario(file)))
        except BadInput as error:
            print(error, file=sys.stderr)
    if len(scenarios) < len(files):
        raise typer.Exit(2)
    return scenarios


def _show(question: Question, answer: Answer) -> None:
    from dataclasses import replace

    from tutor.files.writing import write_question

    _say("")
    _say(f"  {write_question(replace(question, expect={}, cites=()))[1:-1].removeprefix('ask: ')}")
    for key in answer.values:
        if answer[key] is not None:
            _say(f"    {key}: {_in_words(answer[key])}")
    width = max((len(reason.rule) for reason in answer.reasons), default=0)
    for reason in answer.reasons:
        _say(f"      {reason.rule:<{width}}  {reason_in_words(reason)}")


def reason_in_words(reason: Reason) -> str:
    text = reason.text
    if reason.amount:
        text += f" [{reason.amount}]"
    if reason.caveat:
        text += f" ({reason.caveat})"
    return text


def _in_words(value: Plain) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} = {_in_words(item)}" for key, item in value.items()) or "none"
    if isinstance(value, list):
        return ", ".join(map(_in_words, value)) or "none"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _say(line: str) -> None:
    from tutor.files.faults import printable

    print(printable(line))


def _complain(line: str) -> None:
    from tutor.files.faults import printable

    print(printable(line), file=sys.stderr)
