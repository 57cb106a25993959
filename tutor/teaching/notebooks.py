"""Notebooks made from scenario files."""

import json
import re
from collections.abc import Container, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias

from tutor.files.course import matching
from tutor.files.destinations import file_name, write_file
from tutor.files.faults import BadInput, Fault
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.scenario import Scenario
from tutor.files.shipped import is_shipped, shipped_name
from tutor.files.unrun import with_notice
from tutor.files.writing import write_scenario
from tutor.teaching.controllers.watch import ScriptPlayer
from tutor.teaching.controllers.worksheet import WorksheetController

Plan: TypeAlias = dict[Path, bytes]
"""Files to write, once nothing has been refused."""
_KERNEL = {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}}


def as_text(words: str) -> str:
    """Markdown that shows these words on one line, and does nothing else."""
    return re.sub(r"[][<>&*_`#$\\|~{}!@]|:(?=/)", lambda found: f"&#{ord(found[0])};", " ".join(words.split()))


def cell_of(kind: str, source: str, number: int) -> dict[str, Any]:
    code: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, "source": source, **code}


def notebook_of(cells: Sequence[tuple[str, str]]) -> dict[str, Any]:
    made = [cell_of(kind, source, n) for n, (kind, source) in enumerate(cells, 1)]
    return {"cells": made, "metadata": _KERNEL, "nbformat": 4, "nbformat_minor": 5}


def as_bytes(notebook: dict[str, Any]) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode(errors="replace")


def free_name(folder: Path, stem: str, suffix: str, planned: Container[Path]) -> Path:
    paths = (folder / (f"{stem}-{n}{suffix}" if n > 1 else f"{stem}{suffix}") for n in count(1))
    return next(path for path in paths if not path.exists() and path not in planned)


def usual_address(scenario: Scenario, folder: Path) -> str:
    """How a notebook in `folder` names the scenario, unless a copy of it has to take another name."""
    source = Path(scenario.source).resolve()
    if is_shipped(source):
        return shipped_name(source)
    if source.is_relative_to(folder.resolve()) and "*" not in str(source):
        return source.relative_to(folder.resolve()).as_posix()
    return f"scenarios/{file_name(source.stem)}.yaml"


def _address(scenario: Scenario, folder: Path, plan: Plan, replacing: Container[str]) -> str:
    """A file from elsewhere is copied in, with all that it draws on."""
    source, address = Path(scenario.source).resolve(), usual_address(scenario, folder)
    if is_shipped(source) or source == (folder / address).resolve():
        return address
    content = source.read_bytes()
    try:
        alone = parse_scenario(content) == scenario
    except BadInput:
        alone = False
    copy = free_name(folder / "scenarios", file_name(source.stem), ".yaml", plan)
    if address in replacing and folder / address not in plan:
        copy = folder / address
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


def lesson_cells(
    scenarios: Sequence[Scenario], title: str, folder: Path, plan: Plan, replacing: Container[str] = ()
) -> list[tuple[str, str]]:
    """`replacing` has the addresses of copies that may be written over."""
    calls: list[tuple[str, list[str]]] = []
    for scenario in scenarios:
        address = _address(scenario, folder, plan, replacing)
        for activity in _activities(scenario):
            if activity == "check" and calls and calls[-1][0] == "check":
                calls[-1][1].append(address)
            else:
                calls.append((activity, [address]))
    code = [f"tutor.{activity}({', '.join(map(repr, addresses))})" for activity, addresses in calls]
    code[0] = f"import tutor\n\n{code[0]}"
    return [("markdown", f"# {as_text(title)}"), *(("code", source) for source in code)]


def read_scenarios(names: Sequence[str]) -> list[Scenario]:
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


def write_lesson(target: Path, names: Sequence[str], title: str = "") -> list[Path]:
    """Writes one notebook, and returns the files. A refusal writes nothing."""
    scenarios, plan = read_scenarios(names), Plan()
    if target.exists() or not scenarios:
        cause = "it is already there: give another name" if scenarios else "name the scenario files to put in it"
        raise BadInput([Fault(str(target), cause)])
    plan[target] = as_bytes(notebook_of(lesson_cells(scenarios, title or title_for(scenarios), target.parent, plan)))
    return carry_out(plan)


def title_for(scenarios: Sequence[Scenario]) -> str:
    return scenarios[0].title or Path(scenarios[0].source).stem


def carry_out(plan: Plan) -> list[Path]:
    for path, content in plan.items():
        write_file(path, with_notice(content) if path.suffix == ".ipynb" else content, make_folders=True)
    return list(plan)
