"""Printing for any system's terminal."""

import io
import re
import shlex
import sys
from pathlib import Path


def print_in_utf8() -> None:
    """On Windows a pipe or a file would get a code page, which has no minus sign, arrow or Korean."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def as_typed(path: Path | str) -> str:
    """A path as one word of a command that the user may paste. Windows's shell knows only double quotes."""
    text = str(path)
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w.:\\/-]+", text) else f'"{text}"'
