"""The course folder that the running notebook belongs to, and the way to its other pages."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

FOLDER_VARIABLE = "TUTOR_FOLDER"
"""The folder that `tutor serve` publishes."""
EXPORT_VARIABLE = "TUTOR_EXPORTED"
FRONT_PAGE = "index.ipynb"
MY_WORK = "my-work.ipynb"


@dataclass(frozen=True)
class Home:
    folder: Path
    id: str
    """A browser keeps each course's work apart under this."""
    title: str
    named: bool
    """Its front page gives the id, which is then the same wherever the course is served."""


def named_course(folder: Path) -> dict[str, object]:
    """What the front page's metadata says of the course."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        return dict(json.loads((folder / FRONT_PAGE).read_bytes())["metadata"]["tutor"]["course"])
    return {}


def home_in(folder: Path) -> Home:
    """The front page's metadata names the course, so that its folder can be moved. Else the folder's path does."""
    folder = folder.resolve()
    named = named_course(folder)
    id_ = named.get("id") or sha256(os.fsencode(folder)).hexdigest()[:16]
    return Home(folder, str(id_), str(named.get("title") or folder.name), bool(named.get("id")))


def _holding(path: str) -> Path | None:
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents[:2]) if (folder / path).is_file()), None)


def home() -> Home:
    return home_in(Path(os.environ.get(FOLDER_VARIABLE) or _holding(MY_WORK) or Path.cwd()))


def is_exported() -> bool:
    """Is this Python running in a page that `tutor export` wrote?"""
    return EXPORT_VARIABLE in os.environ


def from_here(page: Path) -> str:
    if is_exported():
        page = page.with_suffix(".html")
    return Path(os.path.relpath(page, Path.cwd().resolve())).as_posix()


def address_of(path: str) -> str:
    """A page of the course, from the notebook being run; nothing when the course is not at hand."""
    if path == MY_WORK and FOLDER_VARIABLE in os.environ:  # The server has this page for every folder.
        return from_here(home().folder / path)
    folder = _holding(path)
    return from_here(folder.resolve() / path) if folder else ""
