"""From a file to its text, however it was saved."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tutor.files.faults import BadInput, Fault
from tutor.files.limits import MOST_BYTES
from tutor.files.shipped import is_shipped

NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Source:
    """Where some text came from. With no folder, as for an upload, it may name no file."""

    name: str = ""
    folder: Path | None = None

    def beside(self, name: str) -> Path | None:
        """The file of that name, in any letter case."""
        if self.folder is None:
            return None
        path = self.folder / name.strip().replace("\\", "/")
        try:
            if path.is_file():
                return path
            alike = (other for other in sorted(path.parent.iterdir()) if other.name.lower() == path.name.lower())
            return next((other for other in alike if other.is_file()), None)
        except (OSError, ValueError):
            return None


def read_file(path: Path) -> str | bytes:
    """For a reader that takes either. Shipped files are UTF-8, so a lesson starts without loading the detector."""
    data = read_bytes(path)
    return _text(data, "utf-8", str(path)) if is_shipped(path) else data


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return within_size(file.read(MOST_BYTES + 1), str(path))
    except OSError as error:
        cause = "this is a folder, not a file" if path.is_dir() else f"the file cannot be read: {error.strerror}"
        raise BadInput([Fault(str(path), cause)]) from None


def within_size(data: bytes, name: str) -> bytes:
    if len(data) > MOST_BYTES:
        raise BadInput([Fault(name, f"the file is larger than the limit of {MOST_BYTES // 10**6} MB")])
    return data


def decode(data: str | bytes, name: str) -> str:
    """The text, with plain line ends and no byte-order mark."""
    if isinstance(data, str):
        within_size(data[: MOST_BYTES + 1].encode(errors="replace"), name)
    text = data if isinstance(data, str) else _decoded(within_size(data, name), name)
    # Ctrl-Z ends some files from Windows tools.
    text = re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if found := NOT_TEXT.search(text):
        cause = f"this is not plain text: it holds the control character U+{ord(found[0]):04X}"
        raise BadInput([Fault(name, cause, text.count("\n", 0, found.start()) + 1)])
    return text


def _decoded(data: bytes, name: str) -> str:
    import chardet  # with its models, it takes as long to load as a game

    era = chardet.EncodingEra.MODERN_WEB  # or one curly quote makes a Windows file look like an old Mac's
    found = chardet.detect(data, encoding_era=era, prefer_superset=True, max_bytes=MOST_BYTES)
    return _text(data, found["encoding"], name)


def _text(data: bytes, encoding: str | None, name: str) -> str:
    with suppress(UnicodeError):
        if encoding:
            return data.decode(encoding)
    raise BadInput([Fault(name, "this is not plain text: save it as UTF-8 text")])
