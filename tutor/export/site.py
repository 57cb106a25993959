"""An export, from start to finish."""

import json
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from tutor.export import output
from tutor.export.assets import add_licences, add_runtime, add_shared
from tutor.export.course import Course, choose_course, with_bases
from tutor.export.files import Files
from tutor.export.node import Pyodide
from tutor.export.offline import add_offline
from tutor.export.packs import (
    CARDS,
    CORE,
    COURSE,
    Pack,
    compiled_stdlib,
    game_pack,
    in_course,
    index_of,
    packed,
    packs_for,
    sources_for,
)
from tutor.export.pages import Pages
from tutor.export.rehearsing import Rehearsed, rehearse
from tutor.export.runtime import LEAFLET, PYODIDE, files_of
from tutor.export.scorm import add_scorm
from tutor.files.faults import BadInput, Fault
from tutor.files.home import FRONT_PAGE

Stage = Callable[[str, int | None], Callable[[], None]]
"""Begins a stage of so many steps, and gives what to call after each."""


@dataclass(frozen=True)
class Report:
    pages: int
    size: int
    withheld: list[str]
    """The teachers' pages, which are left out."""
    dropped: list[str]
    """The pages that need a game that was not chosen."""
    stills: list[Fault]
    """The cells that cannot run in a browser."""
    published: list[str]
    """The course's files other than notebooks that went with it."""


def export(out: Path, folder: Path | None, games: Sequence[str], scorm: bool, stage: Stage) -> Report:
    try:
        if scorm:
            output.check_package(out)
        elif out.suffix.lower() == ".zip":
            raise BadInput([Fault(str(out), "name a folder, or add --scorm to make a package for an LMS")])
        else:
            output.written_before(out)
        files, report = _build(choose_course(folder, games), scorm, stage)
        stage("Writing", None)
        write = output.write_package if scorm else output.write_folder
        write(out, files)
    except OSError as error:
        raise BadInput([Fault(str(error.filename or out), f"the export failed: {error.strerror or error}")]) from None
    return report


def _build(course: Course, scorm: bool, stage: Stage) -> tuple[Files, Report]:
    planned = list(course.notebooks)
    stage("Fetching Pyodide", None)
    pyodide, leaflet = files_of(PYODIDE), files_of(LEAFLET)
    sources, libraries = sources_for(course)
    with tempfile.TemporaryDirectory() as scratch:
        runtime = Path(scratch)
        for name, content in pyodide.items():
            (runtime / name).write_bytes(content)
        stage("Compiling", None)
        with closing(Pyodide(runtime, runtime / "python_stdlib.zip")) as python:
            stdlib, packs = compiled_stdlib(pyodide["python_stdlib.zip"], python)
            packs |= packs_for(sources, python)
        (runtime / "compiled.zip").write_bytes(stdlib)
        advance = stage("Running the notebooks", len(course.notebooks))
        rehearsed = rehearse(course, packs, runtime, runtime / "compiled.zip", advance)
    _leave_out_what_needs_other_games(course, rehearsed)
    stills = _settle_failed_cells(course, rehearsed, stage)

    advance = stage("Making the pages", len(rehearsed))
    files = Files()
    add_licences(files, leaflet, libraries)
    read = _course_files_read(course, rehearsed)
    packs[COURSE] = in_course(course.stubs() | {path: (course.folder / path).read_bytes() for path in read})
    addresses = {name: files.asset(f"{name}.bin", packed(pack)) for name, pack in packs.items()}
    index = files.asset("index.json", json.dumps(index_of({addresses[name]: pack for name, pack in packs.items()})))
    worker = add_runtime(files, pyodide, stdlib) | {"index": index}
    pages = Pages(course, files, add_shared(files, leaflet), scorm)
    for page, run in rehearsed.items():
        pages.add_notebook(page, run, worker | {"packs": [addresses[name] for name in _packs_used(course, run, packs)]})
        advance()
    if FRONT_PAGE not in rehearsed:
        pages.add_list()
    files |= {path: (course.folder / path).read_bytes() for path in pages.linked - files.keys()}
    if scorm:
        add_scorm(pages, (name for run in rehearsed.values() for cell in run.cells for name in cell.exercises))
    else:
        add_offline(pages)
    size = sum(map(len, files.values()))
    dropped = [page for page in planned if page not in rehearsed]
    return files, Report(len(rehearsed), size, course.withheld, dropped, stills, sorted({*read, *pages.linked}))


def _leave_out_what_needs_other_games(course: Course, rehearsed: dict[str, Rehearsed]) -> None:
    """A folder's pages, such as the ready class, stay or go together."""
    failed = [page for page, run in rehearsed.items() if any(cell.error for cell in run.cells)]
    leaving = {page.partition("/")[0] for page in failed if course.may_leave_out(page)}
    for page in list(rehearsed):
        if page.partition("/")[0] in leaving:
            del course.notebooks[page], rehearsed[page]


def _settle_failed_cells(course: Course, rehearsed: Mapping[str, Rehearsed], stage: Stage) -> list[Fault]:
    """Gives each its still output, and says why."""
    failed = {page: [cell for cell in run.cells if cell.error] for page, run in rehearsed.items()}
    reasons, faults = [], list[Fault]()
    for page, cells in failed.items():
        if cells:
            from tutor.export.kernel_stills import give_stills  # Jupyter's client is slow to import.

            stage(f"Running {page} in a kernel", None)
            reasons += [Fault(page, f"cell {cell.index + 1} ({cell.error})") for cell in cells]
            try:
                give_stills(course.folder, page, course.notebooks[page], cells)
            except BadInput as error:
                faults += error.faults
    if faults:
        raise BadInput(faults)
    return reasons


def _course_files_read(course: Course, rehearsed: Mapping[str, Rehearsed]) -> list[str]:
    """Nothing else in a teacher's folder is published: it may hold marks and answers."""
    opened = {path for run in rehearsed.values() for path in run.opened}
    inside = {path.removeprefix(f"/{COURSE}/") for path in opened if path.startswith(f"/{COURSE}/")}
    return sorted(inside.intersection(course.other_files))


def _packs_used(course: Course, run: Rehearsed, packs: Mapping[str, Pack]) -> list[str]:
    """The page fetches these while Python starts. Any other waits until one of its files is opened."""
    games = {name for cell in run.cells for game in cell.games if game for name in with_bases(game)}
    games |= {game for game in course.games if not run.opened.isdisjoint(packs[game_pack(game)])}
    cards = [] if run.opened.isdisjoint(packs.get(CARDS, ())) else [CARDS]
    return [CORE, COURSE, *cards, *sorted(map(game_pack, games))]
