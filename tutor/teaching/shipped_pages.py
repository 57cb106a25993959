"""Shipped lessons, as a teacher's course takes them in."""

import json
import posixpath
import re
from collections.abc import Container
from pathlib import Path
from typing import Any

from tutor import games
from tutor.files.course import Lesson, courses
from tutor.files.faults import BadInput, Fault, likely_word
from tutor.files.folders import shared_scenario
from tutor.files.home import FRONT_PAGE
from tutor.files.shipped import LESSONS, installed_folders, shipped_scenario, shipped_scenarios

COMPANIONS = {"review.ipynb": "Review", "look-up.ipynb": "Look up a rule"}
"""Each game's pages that come with any of its lessons."""
_LINK = re.compile(r"\[([^][]*)\]\(([^():#]+\.ipynb)(#[^()]*)?\)")
_ONLY_LINKS = re.compile(rf"^(?:{_LINK.pattern}[ ·]*)+$", re.MULTILINE)


def shipped_lesson(name: str) -> Lesson | None:
    """By its address, with or without the ending. None if it may be a scenario; a near miss is refused."""
    known = {lesson.path.removesuffix(".ipynb"): lesson for course in courses().values() for lesson in course.lessons}
    stem = re.sub(r"\.(ipynb|html)$", "", name.strip().lower().replace("\\", "/")).removeprefix("lessons/")
    if shipped_scenario(name):
        return None
    if stem in known:
        return known[stem]
    likely = likely_word(stem, known, closely=True)
    game = stem.partition("/")[0]
    beside = [path for path in known if path.startswith(f"{game}/")]
    if beside and not likely and _is_no_scenario(name):
        cause = f"there is no such file, shipped lesson or scenario. The lessons there are {', '.join(beside)}"
        raise BadInput([Fault(name, cause)])
    if "*" not in name and (likely or name.lower().endswith(".ipynb")):
        raise BadInput([Fault(name, "there is no such file or shipped lesson", likely=likely)])
    return None


def _is_no_scenario(name: str) -> bool:
    """Shipped scenarios mostly lie a folder deeper than lessons. Reading one gives its own help with a slip."""
    if name.strip("/").count("/") > 1 or "*" in name or Path(name).suffix.lower() in (".yaml", ".yml"):
        return False
    return not (shared_scenario(name) or likely_word(name, shipped_scenarios(), closely=True))


def shipped_page(path: str) -> Path | None:
    game, _, rest = path.partition("/")
    installed = installed_folders("lessons")
    found = installed[game] / rest if game in installed else LESSONS / path
    return found if found.is_file() else None


def game_of(lesson: Lesson) -> str:
    """Empty for a lesson that is about several, or is a teacher's own."""
    folder = lesson.path.partition("/")[0]
    if folder in games.names():
        return folder
    listing = (course.game for course in courses().values() if any(one.path == lesson.path for one in course.lessons))
    return next((game for game in listing if game in games.names()), "")


def companions(game: str) -> list[str]:
    pages = (f"{game}/{page}" for page in COMPANIONS)
    return [page for page in pages if game and shipped_page(page)]


def relinked(source: str, page: str, present: Container[str]) -> dict[str, Any]:
    """A shipped notebook that is to stand at `page`. It leads back to the course, and to no page that the course lacks."""
    path = shipped_page(source)
    assert path
    notebook: dict[str, Any] = json.loads(path.read_bytes())
    folder = posixpath.dirname(page)
    front = posixpath.relpath(FRONT_PAGE, folder or ".")

    def kept(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(folder, link[2]))
        return link[0] if target in present and posixpath.basename(target) != FRONT_PAGE else link[1]

    last = notebook["cells"][-1]
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            prose = "".join(cell["source"])
            if cell is last:
                prose = _ONLY_LINKS.sub("", prose).rstrip()
            cell["source"] = _LINK.sub(kept, prose)
    if last["cell_type"] == "markdown":
        last["source"] = f"{last['source']}\n\n[‹ All lessons]({front})".lstrip()
    return notebook
