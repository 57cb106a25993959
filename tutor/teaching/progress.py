"""The record of what a learner has done. The browser keeps it; this reads and checks it, and mastery.py judges it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tutor.files.faults import BadInput, Fault
from tutor.files.text import decode

FORMAT = 2
"""Format 1 is the same, but none of its results has a position."""
KIND = "wargame-rules-tutor progress"
KEPT = 16
"""How many results are kept for each thing."""
REST = 20 * 3600
"""Seconds. To answer a position again within this time is a retry."""
MOST_BYTES = 3_000_000
SECTIONS = ("exercises", "rules", "misreadings")
SHAPE = {"kind": KIND, "format": FORMAT, "kept": KEPT, "rest": REST, "sections": SECTIONS}
"""What the browser needs to know to add to the record."""


class Result(NamedTuple):
    when: float
    """In seconds since 1970."""
    well: bool | None
    """None if the learner took a hint."""
    position: str = ""
    """Tells what was asked from any other question. Without it, a right answer proves nothing."""
    luck: float = 1
    """The chance that a guess would have been right."""
    verdict: str = ""
    """The right answer, if it was yes or no."""


History = tuple[Result, ...]
"""Oldest first."""


@dataclass(frozen=True)
class Attempt:
    """Things to add to the record, each with whether it went well. A misreading goes well when it is cleared.

    The last three fields are those of each rule's `Result`.
    """

    exercises: Mapping[str, bool] = field(default_factory=dict)
    rules: Mapping[str, bool | None] = field(default_factory=dict)
    misreadings: Mapping[str, bool] = field(default_factory=dict)
    position: str = ""
    luck: float = 1
    verdict: str = ""


def entry(game: str, name: str) -> str:
    """How a game's rule or misreading is filed."""
    return f"{game} {name}"


@dataclass(frozen=True)
class Progress:
    exercises: Mapping[str, History] = field(default_factory=dict)
    rules: Mapping[str, History] = field(default_factory=dict)
    misreadings: Mapping[str, History] = field(default_factory=dict)

    def solved(self, exercise: str) -> bool:
        return any(result.well for result in self.exercises.get(exercise, ()))

    def rules_of(self, game: str) -> dict[str, History]:
        return _of_game(self.rules, game)

    def held(self, game: str) -> list[str]:
        """The misreadings that have been named and not yet cleared."""
        return [name for name, history in _of_game(self.misreadings, game).items() if not history[-1].well]

    def cleared(self, game: str) -> list[str]:
        return [name for name, history in _of_game(self.misreadings, game).items() if history[-1].well]

    def after(self, attempt: Attempt, now: float) -> "Progress":
        """For an activity that goes by the record, since the browser does not send back what that activity added."""
        return Progress(
            _extended(self.exercises, attempt.exercises, Result(now, None)),
            _extended(self.rules, attempt.rules, Result(now, None, attempt.position, attempt.luck, attempt.verdict)),
            _extended(self.misreadings, attempt.misreadings, Result(now, None)),
        )

    def as_json(self) -> dict[str, Any]:
        sections = {
            name: {key: list(map(_written, history)) for key, history in getattr(self, name).items()}
            for name in SECTIONS
        }
        return {"kind": KIND, "format": FORMAT, **sections}


def _written(result: Result) -> list[Any]:
    return list(result) if result.position else [result.when, result.well]


def _extended(section: Mapping[str, History], news: Mapping[str, bool | None], like: Result) -> dict[str, History]:
    return {**section, **{key: (*section.get(key, ()), like._replace(well=well)) for key, well in news.items()}}


def _of_game(section: Mapping[str, History], game: str) -> dict[str, History]:
    start = entry(game, "")
    return {key.removeprefix(start): history for key, history in section.items() if key.startswith(start) and history}


def read_progress(data: str | bytes, name: str) -> Progress:
    def refuse(cause: str) -> BadInput:
        return BadInput([Fault(name, cause)])

    if len(data) > MOST_BYTES:
        raise refuse(f"it is larger than {MOST_BYTES // 10**6} MB, far more than any record of progress")
    try:
        found = json.loads(decode(data, name))
    except json.JSONDecodeError as error:
        raise refuse(f"it is damaged, or is not a progress file (line {error.lineno}: {error.msg})") from None
    except BadInput:
        raise
    except (RecursionError, ValueError):
        raise refuse("it is not a progress file") from None
    if not isinstance(found, dict) or found.get("kind") != KIND or type(found.get("format")) is not int:
        raise refuse("it is not a progress file of this tutor")
    if not 1 <= found["format"] <= FORMAT:
        raise refuse(
            f"it has format {found['format']}, and this version of the tutor reads format {FORMAT}: upgrade it"
        )
    sections = []
    for section in SECTIONS:
        histories = found.get(section)
        if not isinstance(histories, dict):
            raise refuse(f"it is damaged: '{section}' is missing")
        if bad := [key for key, history in histories.items() if not _is_history(history)]:
            raise refuse(f"it is damaged: the record of '{bad[0][:60]}' cannot be read")
        sections.append({key: _history(results) for key, results in histories.items()})
    return Progress(*sections)


def _history(results: list[list[Any]]) -> History:
    return tuple(sorted((Result(*result) for result in results), key=lambda result: result.when))[-KEPT:]


def _is_history(history: object) -> bool:
    def is_result(item: object) -> bool:
        match item:
            case [int() | float() as when, bool()]:
                return 0 <= when < 10**11
            case [int() | float() as when, bool() | None, str(position), int() | float() as luck, str()]:
                return 0 <= when < 10**11 and 0 < luck <= 1 and position != ""
        return False

    return isinstance(history, list) and all(map(is_result, history))
