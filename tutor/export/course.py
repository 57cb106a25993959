"""What an export holds: which notebooks, and which games."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat

from tutor import games
from tutor.export.output import is_export
from tutor.files.course import courses
from tutor.files.faults import BadInput, Fault
from tutor.files.home import FRONT_PAGE, MY_WORK, home_in, named_course
from tutor.files.shipped import LESSONS
from tutor.teaching.drills import game_called
from tutor.ui.server.teachers import is_teachers_page
from tutor.ui.server.whole_course import course_folder

_FOR_JUPYTERLAB = "python/"
"""These notebooks are about their code, which a published page hides."""


@dataclass
class Course:
    folder: Path
    own: bool
    """It is a teacher's folder, and not the shipped course."""
    id: str
    """Empty if its front page names none."""
    title: str
    subjects: tuple[str, ...]
    """Every installed game, and any other list of lessons, such as the one that compares them."""
    taught: tuple[str, ...]
    """The subjects that were chosen."""
    games: tuple[str, ...]
    """The games among those."""
    notebooks: dict[str, Any]
    withheld: list[str]
    """The teachers' pages."""
    other_files: list[str]
    """All in the folder that is not a notebook."""

    def may_leave_out(self, page: str) -> bool:
        """The shipped course's general pages, such as the first steps, may need a game that was not chosen."""
        return not self.own and self.taught != self.subjects and page.partition("/")[0] not in self.taught

    def stubs(self) -> dict[str, bytes]:
        """The notebooks as the pages' Python sees them, since it links only to pages that are there."""
        stubs: dict[str, Any] = {}
        for page, notebook in self.notebooks.items():
            stubs[page] = {"cells": [{"source": cell.source} for cell in notebook.cells if cell.cell_type == "code"]}
        named = {"id": self.id, "title": self.title}
        stubs[FRONT_PAGE] = stubs.get(FRONT_PAGE, {}) | {"metadata": {"tutor": {"course": named}}}
        return {page: json.dumps(stub).encode() for page, stub in stubs.items()}


def visible_files(folder: Path) -> Iterator[str]:
    """Paths within a course, less hidden files, environments and earlier exports."""
    for place, folders, files in os.walk(folder):
        here = Path(place)
        folders[:] = sorted(name for name in folders if _holds_course_files(here / name))
        for name in sorted(files):
            if not name.startswith(".") and (here / name).is_file():
                yield (here / name).relative_to(folder).as_posix()


def _holds_course_files(folder: Path) -> bool:
    if folder.name.startswith(".") or folder.name in ("__pycache__", "node_modules"):
        return False
    return not (folder / "pyvenv.cfg").exists() and not is_export(folder)


def choose_course(folder: Path | None, chosen: Sequence[str]) -> Course:
    if folder and not folder.is_dir():
        raise BadInput([Fault(str(folder), "this is a file; give its folder" if folder.exists() else "no such folder")])
    subjects = tuple(dict.fromkeys((*games.names(), *courses())))
    picked = tuple(dict.fromkeys(name for game in chosen for name in _with_editions(game_called(game))))
    source = (folder or course_folder()).resolve()
    paths = list(visible_files(source))
    pages = [path for path in paths if path.endswith(".ipynb") and (source / path).resolve().is_relative_to(source)]
    if not folder:
        pages = [page for page in pages if not page.startswith(_FOR_JUPYTERLAB)]
    title = home_in(source).title
    if picked and not folder:
        pages = [page for page in pages if page.partition("/")[0] not in set(subjects) - set(picked)]
        title = "; ".join(courses()[game].title for game in picked if game in courses()) or title
    if not pages:
        raise BadInput([Fault(str(folder), "it holds no notebooks: start a course with tutor new")])
    notebooks = _read({MY_WORK: LESSONS / MY_WORK} | {page: source / page for page in pages})
    withheld = [page for page, notebook in notebooks.items() if is_teachers_page(notebook)]
    return Course(
        folder=source,
        own=folder is not None,
        id=str(named_course(source).get("id") or ""),
        title=title,
        subjects=subjects,
        taught=picked or subjects,
        games=picked or games.names(),
        notebooks={page: notebook for page, notebook in notebooks.items() if page not in withheld},
        withheld=withheld,
        other_files=[path for path in paths if not path.endswith(".ipynb")],
    )


def with_bases(game: str) -> list[str]:
    base = games.game_named(game).base
    return [game, *with_bases(base)] if base else [game]


def _with_editions(game: str) -> list[str]:
    """A game's editions share its list of lessons, so they come together."""
    family = with_bases(game)
    lessons = (lesson for name in family if name in courses() for lesson in courses()[name].lessons)
    folders = {lesson.path.partition("/")[0] for lesson in lessons}
    return [*family, *(name for name in games.names() if name in folders)]


def _read(files: dict[str, Path]) -> dict[str, Any]:
    notebooks, faults = {}, []
    for page, file in sorted(files.items()):
        try:
            notebooks[page] = nbformat.reads(file.read_text(encoding="utf-8-sig"), as_version=4)
        except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
            faults.append(Fault(str(file), f"this notebook cannot be read: {str(error)[:200]}"))
    if faults:
        raise BadInput(faults)
    return notebooks
