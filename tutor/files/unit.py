"""A teacher's course, as `unit.yaml` in its folder lists it: lessons in order, under headings."""

import ast
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from glob import glob
from pathlib import Path
from typing import cast

from tutor.files.course import Lesson, shipped_names
from tutor.files.faults import BadInput, Fault, name_of_text
from tutor.files.nodes import Node, parse_yaml
from tutor.files.reader import BAD, Keys
from tutor.files.shipped import shipped_name, shipped_scenario
from tutor.files.text import Source, read_file
from tutor.files.writing import write_keys

UNIT = "unit.yaml"
FORMAT = 1


@dataclass
class Heading:
    title: str
    lessons: list[Lesson]
    """Each path is from the course's folder."""


def read_unit(folder: Path) -> list[Heading]:
    """Empty if the folder has no such file."""
    path, keys = folder / UNIT, Keys()
    if not path.is_file():
        return []
    root = parse_yaml(read_file(path), Source(str(path), folder))
    given = keys.entries(root, "a unit", ("format", "parts"))
    if "format" in given and (given["format"].text or "").strip() != str(FORMAT):
        raise BadInput([given["format"].fault(f"only format {FORMAT} is read here: upgrade the tutor")])
    headings = [_heading(keys, node) for node in _items(keys, given, "parts")]
    keys.finish()
    return headings


def write_unit(headings: list[Heading]) -> str:
    parts = [{"heading": part.title, "lessons": list(map(_lesson_keys, part.lessons))} for part in headings]
    return write_keys({"format": FORMAT, "parts": parts})


def _lesson_keys(lesson: Lesson) -> dict[str, object]:
    keys = {"path": lesson.path, "title": lesson.title, "about": lesson.about, "minutes": lesson.minutes}
    return {key: value for key, value in keys.items() if value}


def _items(keys: Keys, given: dict[str, Node], key: str) -> list[Node]:
    node = given.get(key)
    if node and node.items is None and not node.is_null:
        keys.refuse(node, f"'{key}' must be a list, with a dash before each item")
    return (node.items if node else None) or []


def _text(keys: Keys, given: dict[str, Node], key: str) -> str:
    text = keys.text(given[key], f"text for '{key}'") if key in given else ""
    return "" if text is BAD else cast(str, text).strip()


def _heading(keys: Keys, node: Node) -> Heading:
    given = keys.entries(node, "a part", ("heading", "lessons"))
    return Heading(_text(keys, given, "heading"), [_lesson(keys, item) for item in _items(keys, given, "lessons")])


def _lesson(keys: Keys, node: Node) -> Lesson:
    given = keys.entries(node, "a lesson", ("path", "title", "about", "minutes"))
    path, minutes = _text(keys, given, "path").replace("\\", "/"), _text(keys, given, "minutes") or "0"
    if not path.endswith(".ipynb") or path.startswith("/") or ".." in path.split("/"):
        keys.refuse(node, "a lesson needs the 'path' of a notebook in this folder, ending in .ipynb")
    if not (minutes.isascii() and minutes.isdigit() and len(minutes) < 6):
        keys.refuse(given["minutes"], "'minutes' must be a whole number")
        minutes = "0"
    return Lesson(path, _text(keys, given, "title") or Path(path).stem, _text(keys, given, "about"), int(minutes))


def calls_in(notebook: Path) -> Iterator[tuple[str, list[str]]]:
    """Each call of `tutor.NAME`, with those of its arguments that are written out as text."""
    try:
        cells = json.loads(notebook.read_text(encoding="utf-8-sig"))["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell.get("cell_type", "code") == "code"]
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise BadInput([Fault(str(notebook), "this lesson is missing, or is not a notebook")]) from None
    for source in sources:
        yield from calls_of(source)


def calls_of(source: str) -> Iterator[tuple[str, list[str]]]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name("tutor"), name), arguments):
                values = (argument.value for argument in arguments if isinstance(argument, ast.Constant))
                yield name, [value for value in values if isinstance(value, str)]


def exercises_in(notebook: Path) -> list[str]:
    """Those that it sets with `tutor.check`, as the record of progress names them."""
    given = (argument for name, arguments in calls_in(notebook) if name == "check" for argument in arguments)
    return list(dict.fromkeys(name for argument in given for name in _recorded_as(argument, notebook.parent)))


def exercises_by_lesson(folder: Path, headings: Iterable[Heading]) -> dict[Lesson, list[str]]:
    """A lesson whose notebook is missing or damaged is left out."""
    found = {}
    for lesson in (lesson for heading in headings for lesson in heading.lessons):
        with suppress(BadInput):
            found[lesson] = exercises_in(folder / lesson.path)
    return found


def _recorded_as(argument: str, folder: Path) -> list[str]:
    if "\n" in argument:
        return [name_of_text(argument)]
    if "*" in argument:
        own = sorted(name for name in glob(argument, root_dir=folder) if name.endswith((".yaml", ".yml")))  # noqa: PTH207
        return [Path(name).as_posix() for name in own] or shipped_names(argument)
    shipped = None if (folder / argument).is_file() else shipped_scenario(argument)
    return [shipped_name(shipped or argument)]
