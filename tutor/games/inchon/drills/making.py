"""What the makers of drills share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import wraps
from typing import Any

from tutor.engine.coursework import Brief, Maker, Puzzle
from tutor.engine.question import Question
from tutor.games.inchon.components import Pos
from tutor.games.inchon.drills.table import NoRoom

Draft = tuple[Pos, dict[str, Any], str]
"""A position, the question's arguments and the prompt."""
Drafter = Callable[[Brief], Iterable[Draft]]


def maker(ask: str, key: str, catches: str, *hints: str, tries: int = 16) -> Callable[[Drafter], Maker]:
    """Turns a function that drafts puzzles into a kind of drill. `catches` is misreadings' names, between spaces."""

    def declare(draft: Drafter) -> Maker:
        @wraps(draft)
        def make(brief: Brief) -> Iterator[Puzzle]:
            with suppress(NoRoom):
                for position, arguments, prompt in draft(brief):
                    yield Puzzle(position, Question(ask, arguments), prompt)

        return Maker(make, ask, key, tuple(catches.split()), hints, tries)

    return declare


def route_words(path: Iterable[str]) -> str:
    return " → ".join(path)
