"""Files that are fetched when first opened, so that a page loads only what it uses. It runs before the tutor can."""

import os
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

_UNFETCHED = "part of the course could not be fetched. Check your connection and reload the page: your work is kept"


class LazyFiles:
    """`packs` lists each pack's files with their sizes, in order. Until it is opened, a file is there but empty."""

    def __init__(self, packs: dict[str, dict[str, int]], fetch: Callable[[str], Any]) -> None:
        self._fetch = fetch
        self._places: dict[str, tuple[str, int, int]] = {}
        for pack, sizes in packs.items():
            start = 0
            for path, size in sizes.items():
                self._places[path] = (pack, start, start + size)
                start += size
        self._empty = set(self._places)
        self._contents: dict[str, bytes] = {}
        self.opened: set[str] = set()
        sys.addaudithook(self._hear)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(arguments[0], int):
            return
        path = os.path.abspath(os.fsdecode(arguments[0]))  # noqa: PTH100
        self.opened.add(path)
        if path in self._empty:
            pack, start, end = self._places[path]
            content = self._content(pack)[start:end]
            self._empty.remove(path)
            Path(path).write_bytes(content)

    def _content(self, pack: str) -> bytes:
        if pack not in self._contents:
            fetched = self._fetch(pack)
            if not fetched:
                raise OSError(_UNFETCHED)
            self._contents[pack] = zlib.decompress(fetched.to_bytes())
        return self._contents[pack]
