"""PyYAML's loaders on libyaml; or where there is none, as in a browser, its own, made to accept the same files."""

from collections.abc import Callable
from typing import Any

import yaml


class _Lenient(yaml.reader.Reader, yaml.scanner.Scanner):
    """Unlike libyaml, PyYAML refuses a question mark inside brackets, and a tab between words."""

    _disguise: Callable[[str, int], str] | None = None

    def peek(self, index: int = 0) -> str:
        character: str = self.buffer[self.pointer + index]  # A loader that is given text holds all of it.
        if self._disguise and character in "?\t":
            return self._disguise(character, self.pointer + index)
        return character

    def _in_words(self, character: str, at: int) -> str:
        if character == "?":
            return "x"
        return self._between_tokens(character, at)

    def _between_tokens(self, character: str, at: int) -> str:
        line_so_far = self.buffer[self.buffer.rfind("\n", 0, at) + 1 : at]
        indents = not self.flow_level and not line_so_far.strip(" \t-")
        return " " if character == "\t" and not indents else character

    def _disguised(self, disguise: Callable[[str, int], str], scan: Callable[[], Any]) -> Any:
        self._disguise = disguise
        try:
            return scan()
        finally:
            self._disguise = None

    def scan_plain(self) -> Any:
        return self._disguised(self._in_words, super().scan_plain)

    def scan_to_next_token(self) -> Any:
        return self._disguised(self._between_tokens, super().scan_to_next_token)


class PureBaseLoader(_Lenient, yaml.BaseLoader):
    pass


class PureSafeLoader(_Lenient, yaml.SafeLoader):
    pass


BaseLoader: Any = getattr(yaml, "CBaseLoader", PureBaseLoader)
"""Every scalar is text."""
SafeLoader: Any = getattr(yaml, "CSafeLoader", PureSafeLoader)
