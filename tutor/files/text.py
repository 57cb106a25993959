"""From a file to its text, however it was saved."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from tutor.files.faults import BadInput, Fault
from tutor.files.limits import MOST_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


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
    if found := _NOT_TEXT.search(text):
        cause = f"this is not plain text: it holds the control character U+{ord(found[0]):04X}"
        raise BadInput([Fault(name, cause, text.count("\n", 0, found.start()) + 1)])
    return text


def _decoded(data: bytes, name: str) -> str:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) > len(data) // 4:
        encodings = ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    for encoding in encodings or ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadInput([Fault(name, "this is not plain text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8 text")])
