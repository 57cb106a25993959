"""Files that a user has asked for: naming one, and writing it."""

import re
from pathlib import Path

from tutor.files.faults import BadInput, Fault


def file_name(title: str, otherwise: str = "position") -> str:
    """A stem that any system takes."""
    return "-".join(re.findall(r"[^\W_]+", title.lower()))[:60].strip("-") or otherwise


def write_file(path: Path, content: bytes, *, make_folders: bool = False) -> None:
    """It replaces any file that is there."""
    try:
        if make_folders:
            path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise BadInput([Fault(str(path), f"it cannot be written: {error.strerror}")]) from None
