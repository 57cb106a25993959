"""Figures in a scenario's words. `<roll=5>` reads as 5, and tells the engine which figure to work out for an owner."""

import re
from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from tutor.files.scenario import Beat, Exercise, Mistake, Option, Scenario

FIGURE = re.compile(
    r"""<(?: (?P<roll>roll) (?P<nth>[1-9]?) (?P<plus>[+-]\d{1,2})?
           | chart \  (?P<chart>[^\s<>=]+) \  (?P<row>[^\s<>=]+) \  (?P<column>[^<>=]+)
           | counter \  (?P<unit>[^<>=]+) \  (?P<field>[^\s<>=]+)
           | from \  (?P<sources>[^<>=]+)
           | (?P<result>result)
        ) = (?P<value>[^<>=]+)>""",
    re.VERBOSE,
)
OURS = " [ours]"
"""Follows a value that a scenario has kept in place of an owner's."""
WORDED = ("prompt", "say", "predict", "text", "because", "explain", "hints")
"""The fields that hold an author's words."""


class Figured(str):
    """Words as the reader gets them, which remember how the file has them."""

    __slots__ = ("written",)
    written: str


def shown_as(shown: str, written: str) -> str:
    if shown == written:
        return written
    text = Figured(shown)
    text.written = written
    return text


def figured(written: str) -> str:
    return shown_as(FIGURE.sub(r"\g<value>", written), written) if "<" in written else written


def as_written(text: str) -> str:
    return text.written if isinstance(text, Figured) else text


def without_figures(text: str) -> str:
    """What is left for the author to answer for. That includes results, which the dice must still reach."""
    return FIGURE.sub(lambda found: found["value"] if found["result"] else "#", as_written(text))


def sources_in(text: str) -> set[str]:
    """The charts and counter values that its `<from ...>` figures were worked out from."""
    return {name for found in FIGURE.finditer(as_written(text)) for name in (found["sources"] or "").split()}


def reworded(value: Any, change: Callable[[str], str], name: str = "") -> Any:
    """A scenario, or its field of this name, with each of the author's texts changed."""
    if isinstance(value, str):
        return change(value) if name in WORDED else value
    if isinstance(value, tuple):
        return tuple(reworded(item, change, name) for item in value)
    if isinstance(value, Scenario | Beat | Exercise | Mistake | Option):
        return replace(value, **{f.name: reworded(getattr(value, f.name), change, f.name) for f in fields(value)})
    return value
