"""Writes a file that a caller has named."""

from os import PathLike, fspath

from tutor.api.refusing import path_from
from tutor.files.faults import BadInput, Fault


def write_file(path: str | PathLike[str], text: str, replace: bool) -> None:
    try:
        with path_from(path).open("w" if replace else "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise BadInput([Fault(fspath(path), "it exists already: pass replace=True to write over it")]) from None
    except OSError as error:
        raise BadInput([Fault(fspath(path), f"it cannot be written: {error.strerror}")]) from None
