"""Notebooks and course folders made from scenario files."""

import json
import re
from collections.abc import Container, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tutor.files.course import matching
from tutor.files.faults import BadInput, Fault
from tutor.files.home import FRONT_PAGE, MY_WORK, home_in
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.scenario import Scenario
from tutor.files.shipped import LESSONS, is_shipped, shipped_name
from tutor.files.unrun import with_notice
from tutor.files.writing import write_scenario
from tutor.teaching.controllers.watch import ScriptPlayer
from tutor.teaching.controllers.worksheet import WorksheetController
from tutor.teaching.sandbox.filing import file_name
from tutor.teaching.workflow import WORKFLOW, workflow

SANDBOX = "sandbox.ipynb"
_KERNEL = {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}}


def as_text(words: str) -> str:
    """Markdown that shows these words on one line, and does nothing else."""
    return re.sub(r"[][<>&*_`#$\\|~{}!@]|:(?=/)", lambda found: f"&#{ord(found[0])};", " ".join(words.split()))


def _cell(kind: str, source: str, number: int) -> dict[str, Any]:
    code: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, "source": source, **code}


def _notebook(cells: Sequence[tuple[str, str]]) -> dict[str, Any]:
    made = [_cell(kind, source, n) for n, (kind, source) in enumerate(cells, 1)]
    return {"cells": made, "metadata": _KERNEL, "nbformat": 4, "nbformat_minor": 5}


def _bytes(notebook: dict[str, Any]) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode(errors="replace")


def _free(folder: Path, stem: str, suffix: str, planned: Container[Path]) -> Path:
    paths = (folder / (f"{stem}-{n}{suffix}" if n > 1 else f"{stem}{suffix}") for n in count(1))
    return next(path for path in paths if not path.exists() and path not in planned)


def _address(scenario: Scenario, folder: Path, plan: dict[Path, bytes]) -> str:
    """How a notebook in `folder` names the scenario. A file from elsewhere is copied in, with all that it draws on."""
    source = Path(scenario.source).resolve()
    if is_shipped(source):
        return shipped_name(source)
    if source.is_relative_to(folder.resolve()) and "*" not in str(source):
        return source.relative_to(folder.resolve()).as_posix()
    content = source.read_bytes()
    try:
        alone = parse_scenario(content) == scenario
    except BadInput:
        alone = False
    copy = _free(folder / "scenarios", file_name(source.stem), ".yaml", plan)
    plan[copy] = content if alone else write_scenario(scenario).encode()
    return copy.relative_to(folder).as_posix()


def _activities(scenario: Scenario) -> list[str]:
    if scenario.script_to_mend or scenario.exercise_to_mend:
        what = "demonstration" if scenario.script_to_mend else "exercise"
        raise BadInput(
            [Fault(scenario.source, f"its {what} needs mending: mend or drop it in the sandbox's Teach tab")]
        )
    if scenario.script or scenario.exercise:
        ScriptPlayer(scenario).after(len(scenario.script))
        return [name for name, part in (("watch", scenario.script), ("check", scenario.exercise)) if part]
    with suppress(BadInput):
        WorksheetController(scenario)
        return ["battle"]
    return ["explore"]


def _lesson(scenarios: Sequence[Scenario], title: str, folder: Path, plan: dict[Path, bytes]) -> list[tuple[str, str]]:
    calls: list[tuple[str, list[str]]] = []
    for scenario in scenarios:
        address = _address(scenario, folder, plan)
        for activity in _activities(scenario):
            if activity == "check" and calls and calls[-1][0] == "check":
                calls[-1][1].append(address)
            else:
                calls.append((activity, [address]))
    code = [f"tutor.{activity}({', '.join(map(repr, addresses))})" for activity, addresses in calls]
    code[0] = f"import tutor\n\n{code[0]}"
    return [("markdown", f"# {as_text(title)}"), *(("code", source) for source in code)]


def _front_page(folder: Path) -> dict[str, Any]:
    path = folder / FRONT_PAGE
    if not path.exists():
        name = " ".join(re.split("[-_]", folder.resolve().name))
        words = f"# {as_text(name[:1].upper() + name[1:])}\n\nSet up any position in the [sandbox]({SANDBOX})."
        course = {"id": home_in(folder).id, "title": name}
        return _notebook([("markdown", words)]) | {"metadata": {**_KERNEL, "tutor": {"course": course}}}
    with suppress(ValueError, LookupError, TypeError):
        page: dict[str, Any] = json.loads(path.read_bytes())
        if all(isinstance(cell, dict) for cell in page["cells"]):
            return page
    raise BadInput([Fault(str(path), "this is not a notebook, so the lesson cannot be listed in it")])


def _read(names: Sequence[str]) -> list[Scenario]:
    """Every file's faults are reported together."""
    scenarios, faults = [], list[Fault]()
    for name in names:
        try:
            scenarios += [
                read_scenario(one) for one in (matching(name) if "*" in name and not Path(name).exists() else [name])
            ]
        except BadInput as error:
            faults += error.faults
    if faults:
        raise BadInput(faults)
    return scenarios


def add_lesson(target: Path, names: Sequence[str], title: str = "") -> list[Path]:
    """Writes one notebook, or a lesson in a course folder, and returns the files. A refusal writes nothing."""
    scenarios, plan = _read(names), dict[Path, bytes]()
    if scenarios:
        title = title or scenarios[0].title or Path(scenarios[0].source).stem
    if target.suffix.lower() == ".ipynb":
        if target.exists() or not scenarios:
            cause = "it is already there: give another name" if scenarios else "name the scenario files to put in it"
            raise BadInput([Fault(str(target), cause)])
        plan[target] = _bytes(_notebook(_lesson(scenarios, title, target.parent, plan)))
    elif target.is_file():
        raise BadInput([Fault(str(target), "this is a file: name a folder, or a new notebook ending in .ipynb")])
    else:
        front = _front_page(target)
        for page in (SANDBOX, MY_WORK):
            if not (target / page).exists():
                plan[target / page] = (LESSONS / page).read_bytes()
        starting = not scenarios or not (target / FRONT_PAGE).exists()
        if starting and not (target / WORKFLOW).exists():
            plan[target / WORKFLOW] = workflow()
        if scenarios:
            path = _free(target, file_name(title, "lesson"), ".ipynb", {*plan, target / FRONT_PAGE})
            cells = [*_lesson(scenarios, title, target, plan), ("markdown", f"[‹ All lessons]({FRONT_PAGE})")]
            plan[path] = _bytes(_notebook(cells))
            taken = {cell.get("id") for cell in front["cells"]}
            number = next(n for n in count(1) if f"cell-{n}" not in taken)
            front["cells"].append(_cell("markdown", f"- [{as_text(title)}]({quote(path.name)})", number))
        if scenarios or not (target / FRONT_PAGE).exists():
            plan[target / FRONT_PAGE] = _bytes(front)
    for path, content in plan.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(with_notice(content) if path.suffix == ".ipynb" else content)
        except OSError as error:
            raise BadInput([Fault(str(path), f"it cannot be written: {error.strerror}")]) from None
    return list(plan)
