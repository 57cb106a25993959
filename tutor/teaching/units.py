"""A teacher's course folder: its front page, its list of lessons, and the shipped pages that it takes in."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, groupby
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markupsafe import Markup

from tutor.files.course import Lesson
from tutor.files.destinations import file_name
from tutor.files.faults import BadInput, Fault, quoted
from tutor.files.home import FRONT_PAGE, MY_WORK, home_in
from tutor.files.scenario import Scenario
from tutor.files.unit import UNIT, Heading, calls_in, calls_of, read_unit, write_unit
from tutor.teaching.notebooks import (
    Plan,
    as_bytes,
    as_text,
    carry_out,
    cell_of,
    free_name,
    lesson_cells,
    notebook_of,
    read_scenarios,
    title_for,
    usual_address,
)
from tutor.teaching.shipped_pages import companions, game_of, relinked, shipped_lesson, shipped_page
from tutor.teaching.workflow import WORKFLOW, workflow

SANDBOX, GRADEBOOK = "sandbox.ipynb", "gradebook.ipynb"
_LIST = "import tutor\n\ntutor.unit()"
_BULLET = re.compile(r"- \[(.*)\]\(([^/()]+\.ipynb)\)")
"""How a front page listed its lessons before there was a unit.yaml."""


def add_to_course(
    folder: Path, names: Sequence[str], title: str = "", heading: str = "", replacing: bool = False
) -> list[Path]:
    """Lists lessons and scenarios in a course, which is made if need be, and returns the files. A refusal writes nothing."""
    if folder.is_file():
        raise BadInput([Fault(str(folder), "this is a file: name a folder, or a new notebook ending in .ipynb")])
    course, own_title = _Course(folder, heading), title
    for is_lesson, run in groupby(names, lambda name: _lesson_named(name, folder) is not None):
        if is_lesson:
            for lesson in filter(None, (_lesson_named(name, folder) for name in run)):
                course.add_page(lesson)
        else:
            course.add_scenarios(read_scenarios(list(run)), own_title, replacing)
            own_title = ""
    if own_title:
        course.retitle(own_title)
    if not (names and (folder / FRONT_PAGE).exists()):
        course.plan_if_missing(WORKFLOW, workflow())
    return carry_out(course.finished())


def _lesson_named(name: str, folder: Path) -> Lesson | None:
    """A shipped lesson, or a notebook that is in the course's folder."""
    path = Path(name)
    if path.suffix.lower() != ".ipynb" or not path.is_file():
        return None if path.is_file() else shipped_lesson(name)
    if not path.resolve().is_relative_to(folder.resolve()):
        raise BadInput([Fault(name, f"move this notebook into {folder} first, with any files that it reads")])
    list(calls_in(path))
    cells = json.loads(path.read_text(encoding="utf-8-sig"))["cells"]
    prose = "\n".join("".join(cell["source"]) for cell in cells if cell.get("cell_type") == "markdown")
    first = re.search(r"^# +(.+)", prose, re.MULTILINE)
    return Lesson(path.resolve().relative_to(folder.resolve()).as_posix(), first[1] if first else path.stem, "", 0)


class _Course:
    def __init__(self, folder: Path, heading: str) -> None:
        self.folder, self.plan, self.headings = folder, Plan(), read_unit(folder)
        self._heading, self._shipped = heading.strip(), list[str]()
        self._front = _front_page(folder)
        if not (folder / UNIT).exists():
            self._list_on_the_front_page()

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for heading in self.headings for lesson in heading.lessons]

    def _list_on_the_front_page(self) -> None:
        cells = self._front["cells"]
        bullets = [_BULLET.fullmatch("".join(cell.get("source", ""))) for cell in cells]
        if earlier := [Lesson(unquote(found[2]), Markup(found[1]).unescape(), "", 0) for found in bullets if found]:
            self.headings = [Heading("", earlier)]
        cells[:] = [cell for cell, found in zip(cells, bullets, strict=True) if not found]
        if not any("tutor.unit(" in "".join(cell.get("source", "")) for cell in cells):
            taken = {cell.get("id") for cell in cells}
            cells.append(cell_of("code", _LIST, next(n for n in count(1) if f"cell-{n}" not in taken)))

    def retitle(self, title: str) -> None:
        course = self._front.setdefault("metadata", {}).setdefault("tutor", {}).setdefault("course", {})
        course |= {"id": home_in(self.folder).id, "title": title}
        for cell in self._front["cells"]:
            source = "".join(cell.get("source", ""))
            if cell.get("cell_type") == "markdown" and source.startswith("# "):
                cell["source"] = "\n".join([f"# {as_text(title)}", *source.split("\n")[1:]])
                return

    def _list(self, lesson: Lesson) -> None:
        chosen = [one for one in self.headings if not self._heading or one.title.casefold() == self._heading.casefold()]
        if not chosen:
            chosen = [Heading(self._heading, [])]
            self.headings += chosen
        chosen[-1].lessons.append(lesson)

    def add_page(self, lesson: Lesson) -> None:
        if any(listed.path == lesson.path for listed in self.lessons):
            raise BadInput([Fault(lesson.path, f"the course has it already. To move it, edit {self.folder / UNIT}")])
        self._list(lesson)
        if shipped_page(lesson.path):
            self._shipped += [lesson.path, *companions(game_of(lesson))]

    def add_scenarios(self, scenarios: Sequence[Scenario], title: str, replacing: bool) -> None:
        self._shipped += [page for one in scenarios for page in companions(one.position.game.name)]
        earlier = self._made_of({usual_address(scenario, self.folder) for scenario in scenarios}, title, replacing)
        if earlier and not replacing:
            cause = f"the lesson {quoted(earlier.title)} is made of it: add --replace, or --title for another lesson"
            raise BadInput([Fault(scenarios[0].source, cause)])
        if earlier:
            self._replace(earlier, scenarios, title or earlier.title)
            return
        title = title or title_for(scenarios)
        path = free_name(self.folder, file_name(title, "lesson"), ".ipynb", {*self.plan, *self._reserved()})
        self.plan[path] = _with_way_back(lesson_cells(scenarios, title, self.folder, self.plan))
        self._list(Lesson(path.name, title, "", 0))

    def _reserved(self) -> Iterator[Path]:
        return (self.folder / page for page in (FRONT_PAGE, SANDBOX, MY_WORK, GRADEBOOK, *self._shipped))

    def _calls(self, lesson: Lesson) -> list[tuple[str, list[str]]]:
        path = self.folder / lesson.path
        return list(calls_in(path)) if path.is_file() and not shipped_page(lesson.path) else []

    def _made_of(self, addresses: set[str], title: str, replacing: bool) -> Lesson | None:
        """The teacher's lesson of which these scenarios are a revision."""
        own = [lesson for lesson in self.lessons if self._calls(lesson)]
        using = [one for one in own if any(addresses.intersection(names) for _, names in self._calls(one))]
        if replacing:
            return next(iter([lesson for lesson in own if lesson.title == title] or using), None)
        return next((lesson for lesson in using if title in ("", lesson.title)), None)

    def _replace(self, earlier: Lesson, scenarios: Sequence[Scenario], title: str) -> None:
        """The notebook may hold the teacher's prose. It stays if it sets out these scenarios; else a copy is kept."""
        path, calls = self.folder / earlier.path, self._calls(earlier)
        addresses = {name for _, names in calls for name in names}
        cells = lesson_cells(scenarios, title, self.folder, self.plan, addresses)
        wanted = _uses(call for _, source in cells for call in calls_of(source))
        if title != earlier.title or not wanted <= _uses(calls):
            self.plan[free_name(path.parent, path.name, ".bak", self.plan)] = path.read_bytes()
            self.plan[path] = _with_way_back(cells)
        for heading in self.headings:
            heading.lessons[:] = [replace(one, title=title) if one is earlier else one for one in heading.lessons]

    def plan_if_missing(self, name: str | Path, content: bytes) -> None:
        if not (self.folder / name).exists():
            self.plan[self.folder / name] = content

    def finished(self) -> Plan:
        pages = {page: page for page in (SANDBOX, MY_WORK, *self._shipped)} | {GRADEBOOK: f"class/{GRADEBOOK}"}
        here = {*pages, *(path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*.ipynb"))}
        for page, source in pages.items():
            self.plan_if_missing(page, as_bytes(relinked(source, page, here)))
        for name, content in ((UNIT, write_unit(self.headings).encode()), (FRONT_PAGE, as_bytes(self._front))):
            if not (self.folder / name).exists() or self._has_changed(name):
                self.plan[self.folder / name] = content
        return self.plan

    def _has_changed(self, name: str) -> bool:
        return self.headings != read_unit(self.folder) if name == UNIT else self._front != _front_page(self.folder)


def _uses(calls: Iterable[tuple[str, list[str]]]) -> set[tuple[str, str]]:
    return {(activity, name) for activity, names in calls for name in names}


def _with_way_back(cells: list[tuple[str, str]]) -> bytes:
    return as_bytes(notebook_of([*cells, ("markdown", f"[‹ All lessons]({FRONT_PAGE})")]))


def _front_page(folder: Path) -> dict[str, Any]:
    path = folder / FRONT_PAGE
    if not path.exists():
        name = " ".join(re.split("[-_]", folder.resolve().name))
        heading, sandbox = (
            f"# {as_text(name[:1].upper() + name[1:])}",
            f"Set up any position in the [sandbox]({SANDBOX}).",
        )
        page = notebook_of([("markdown", heading), ("code", _LIST), ("markdown", sandbox)])
        page["metadata"] = page["metadata"] | {"tutor": {"course": {"id": home_in(folder).id, "title": name}}}
        return page
    with suppress(ValueError, LookupError, TypeError):
        found: dict[str, Any] = json.loads(path.read_bytes())
        if all(isinstance(cell, dict) for cell in found["cells"]):
            return found
    raise BadInput([Fault(str(path), "this is not a notebook, so the lesson cannot be listed in it")])
