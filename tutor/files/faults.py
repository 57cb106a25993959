"""What is wrong with a file, all of it at once."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from zlib import crc32

MOST_SHOWN = 50


def name_of_text(text: str) -> str:
    """For a scenario that is written out in a notebook. Progress is filed under it, but it means nothing to a reader."""
    return f"scenario {crc32(text.encode(errors='replace')):08x}"


def is_name_of_text(name: str) -> bool:
    return re.fullmatch("scenario [0-9a-f]{8}", name) is not None


@dataclass(frozen=True)
class Fault:
    file: str
    cause: str
    line: int = 0
    cell: str = ""
    """A spreadsheet address, such as C4."""
    likely: str = ""
    """The word that was probably meant."""

    def __str__(self) -> str:
        file = "this scenario" if is_name_of_text(self.file) else self.file
        where = [file] if file else []
        if self.line:
            where.append(f"line {self.line}")
        if self.cell:
            where.append(f"cell {self.cell}")
        cause = f"{self.cause.rstrip('.')}. Did you mean '{self.likely}'?" if self.likely else self.cause
        return printable(f"{', '.join(where)}: {cause}" if where else cause)


class BadInput(ValueError):
    """Input that is refused, with every fault found in it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.line)))
        super().__init__(self.faults)

    def __str__(self) -> str:
        lines = [str(fault) for fault in self.faults[:MOST_SHOWN]]
        if len(self.faults) > MOST_SHOWN:
            lines.append(f"... and {len(self.faults) - MOST_SHOWN} more")
        return "\n".join(lines)

    def _render_traceback_(self) -> list[str]:
        """In a notebook, the cause alone is shown."""
        return [f"BadInput: {self}"]


def printable(text: str) -> str:
    """One line, with control characters spelled out so that they cannot drive a terminal."""
    return "".join(c if c.isprintable() or c == "\xa0" else repr(c)[1:-1] for c in text)


def quoted(text: str) -> str:
    """A user's text, cut short enough for a message."""
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def likely_word(text: str, words: Iterable[str], *, closely: bool = False) -> str:
    """The word that `text` is most like, or nothing if it is like none."""
    from difflib import get_close_matches

    spelled = {word.casefold(): word for word in words}
    typed = text.casefold()[:60]
    shuffled = [word for word in spelled if sorted(word) == sorted(typed)]
    close = shuffled or get_close_matches(typed, spelled, 1, 0.85 if closely else 0.6)
    return spelled[close[0]] if close else ""
