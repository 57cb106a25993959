"""How values are written in files: numbers, and marks on a field or a question's argument for the file reader."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, TypeAlias

_GLYPHS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "⅙": "1/6", "⅚": "5/6", "⅛": "1/8"}


def exact_number(text: str) -> Fraction | None:
    """The number that 3, -7/2, 3.5, 3,5, 3 1/2 or 3½ stands for. None for any other text."""
    for glyph, spelled in _GLYPHS.items():
        text = text.replace(glyph, f" {spelled}")
    typed = " ".join(text.replace("−", "-").split()).replace(" /", "/").replace("/ ", "/")
    if re.fullmatch(r"[-+]?([0-9]+|[0-9]*[.,][0-9]+)", typed):
        return Fraction(typed.replace(",", "."))
    found = re.fullmatch(r"([-+]?) ?(?:([0-9]+(?:[.,][0-9]+)?) )?([0-9]+/0*[1-9][0-9]*)", typed)
    if not found:
        return None
    size = Fraction((found[2] or "0").replace(",", ".")) + Fraction(found[3])
    return -size if found[1] == "-" else size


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
