"""What a learner has done and what is shaky. The browser keeps it; this reads, checks and judges it."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from tutor.files.faults import BadInput, Fault
from tutor.files.text import decode

FORMAT = 1
KIND = "wargame-rules-tutor progress"
KEPT = 8
"""How many results are kept for each thing."""
STALE_AFTER = 7 * 24 * 3600
"""Seconds without practice before a rule is due for review."""
MOST_BYTES = 2_000_000
SECTIONS = ("exercises", "rules", "misreadings")
SHAPE = {"kind": KIND, "format": FORMAT, "kept": KEPT, "sections": SECTIONS}
"""What the browser needs to know to add to the record."""

History = tuple[tuple[float, bool], ...]
"""When, in seconds since 1970, and whether it went well; oldest first."""
Standing = Literal["shaky", "due", "solid"]


@dataclass(frozen=True)
class Attempt:
    """Things to add to the record, each with whether it went well. A misreading goes well when it is cleared."""

    exercises: Mapping[str, bool] = field(default_factory=dict)
    rules: Mapping[str, bool] = field(default_factory=dict)
    misreadings: Mapping[str, bool] = field(default_factory=dict)


def entry(game: str, name: str) -> str:
    """How a game's rule or misreading is filed."""
    return f"{game} {name}"


@dataclass(frozen=True)
class Progress:
    exercises: Mapping[str, History] = field(default_factory=dict)
    rules: Mapping[str, History] = field(default_factory=dict)
    misreadings: Mapping[str, History] = field(default_factory=dict)

    def solved(self, exercise: str) -> bool:
        return any(well for _, well in self.exercises.get(exercise, ()))

    def standings(self, game: str, now: float) -> dict[str, Standing]:
        """Each rule tried so far. One is shaky until the last answer is right and at most one of the last four wrong."""
        found: dict[str, Standing] = {}
        for rule, history in _of_game(self.rules, game).items():
            if not history[-1][1] or sum(not well for _, well in history[-4:]) > 1:
                found[rule] = "shaky"
            else:
                found[rule] = "due" if now - history[-1][0] > STALE_AFTER else "solid"
        return found

    def held(self, game: str) -> list[str]:
        """The misreadings that have been named and not yet cleared."""
        return [name for name, history in _of_game(self.misreadings, game).items() if not history[-1][1]]

    def to_review(self, game: str, now: float) -> list[str]:
        """Misreadings held, shaky rules, then the rules longest unpractised."""
        standings, histories = self.standings(game, now), _of_game(self.rules, game)
        oldest_first = sorted(standings, key=lambda rule: (standings[rule] != "shaky", histories[rule][-1][0]))
        weak = self.held(game) + [rule for rule in oldest_first if standings[rule] != "solid"]
        return weak or oldest_first[:3]

    def as_json(self) -> dict[str, Any]:
        sections = {
            name: {key: [list(item) for item in h] for key, h in getattr(self, name).items()} for name in SECTIONS
        }
        return {"kind": KIND, "format": FORMAT, **sections}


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
    if found["format"] != FORMAT:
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
        sections.append({key: tuple(sorted((when, well) for when, well in h))[-KEPT:] for key, h in histories.items()})
    return Progress(*sections)


def _is_history(history: object) -> bool:
    def is_result(item: object) -> bool:
        match item:
            case [int() | float() as when, bool()]:
                return 0 <= when < 10**11 and math.isfinite(when)
        return False

    return isinstance(history, list) and all(map(is_result, history))
