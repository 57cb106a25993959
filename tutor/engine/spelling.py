"""Marks on a field or a question's argument that tell the file reader how it is written."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeAlias


@dataclass(frozen=True)
class Spelled:
    """The key in files, where it is not the field's name: `Annotated[int, Spelled("class")]`."""

    key: str


@dataclass(frozen=True)
class Parsed:
    """A field's own parser: `Annotated[date, Parsed(function)]`.

    It gets the text as typed, and raises ValueError with the cause. It must accept `str` of whatever it returns.
    """

    parse: Callable[[str], object]


Town: TypeAlias = Annotated[str, "hex", Spelled("town")]
"""A unit on a board of towns declares `hex: Town`."""
