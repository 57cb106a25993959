"""Runs every notebook in the browser's own Python, to get its first screens and to find the cells that cannot run."""

import os
import posixpath
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from tutor.export.course import Course
from tutor.export.node import Pyodide
from tutor.export.packs import COURSE, Pack, in_course, index_of, packed

_MOST_WORKERS = 6
_PAGES_FOR_A_WORKER = 6
"""Starting another costs about as much as rehearsing these."""


@dataclass
class Cell:
    index: int
    source: str
    seed: str
    outputs: list[dict[str, Any]]
    """Content by media type. A widget's has its first screen as HTML, and its id under "widget"."""
    models: dict[str, Any]
    digest: str
    error: str
    """Why it cannot run in the browser."""
    exercises: list[str]
    games: list[str]
    opened: list[str]
    """The files that it reads."""


@dataclass
class Rehearsed:
    cells: list[Cell]
    sources: dict[str, str]
    """Its widgets' modules and style sheets, by their digests."""

    @property
    def live(self) -> list[Cell]:
        """The cells that its page runs: all up to the last widget. One that fails is run for what it defines first."""
        last = max((cell.index for cell in self.cells if cell.models), default=-1)
        return [cell for cell in self.cells if cell.index <= last]

    @property
    def opened(self) -> set[str]:
        return {path for cell in self.live for path in cell.opened}


def folder_of(page: str) -> str:
    return posixpath.join(f"/{COURSE}", posixpath.dirname(page))


def rehearse(
    course: Course, packs: Mapping[str, Pack], runtime: Path, stdlib: Path, advance: Callable[[], None]
) -> dict[str, Rehearsed]:
    index = _index(course, packs, runtime)
    count = min(os.cpu_count() or 1, _MOST_WORKERS, len(course.notebooks) // _PAGES_FOR_A_WORKER + 1)
    idle: SimpleQueue[Pyodide] = SimpleQueue()
    mounted: set[Pyodide] = set()

    def run(page: str) -> Rehearsed:
        python = idle.get()
        try:
            if python not in mounted:
                mounted.add(python)
                python.ask("mount", index=index)
            return _rehearse_page(python, course, page)
        finally:
            idle.put(python)

    with ExitStack() as stack:
        pool = ThreadPoolExecutor(count)
        stack.callback(pool.shutdown, cancel_futures=True)  # after the workers are stopped, so that Ctrl+C is prompt
        for _ in range(count):
            idle.put(stack.enter_context(closing(Pyodide(runtime, stdlib))))
        futures = {page: pool.submit(run, page) for page in course.notebooks}
        for future in as_completed(futures.values()):
            future.result()
            advance()
    return {page: future.result() for page, future in futures.items()}


def _index(course: Course, packs: Mapping[str, Pack], scratch: Path) -> dict[str, Any]:
    """All of the course's files are there, so that the rehearsal can tell which are needed."""
    by_path = {}
    for name, pack in {**packs, COURSE: in_course(course.stubs())}.items():
        (scratch / f"{name}.pack").write_bytes(packed(pack))
        by_path[str(scratch / f"{name}.pack")] = pack
    index: dict[str, Any] = index_of(by_path)
    for path in course.other_files:
        file = course.folder / path
        index["packs"][f"loose:{file}"] = {f"/{COURSE}/{path}": file.stat().st_size}
    return index


def _rehearse_page(python: Pyodide, course: Course, page: str) -> Rehearsed:
    code = [
        {"index": index, "source": cell.source, "seed": f"{page} {index}"}
        for index, cell in enumerate(course.notebooks[page].cells)
        if cell.cell_type == "code" and cell.source.strip() and "skip-execution" not in cell.metadata.get("tags", ())
    ]
    request = {"folder": folder_of(page), "cells": code, "own": course.own}
    answer = python.ask("rehearse", str(course.folder / page), page=request)
    cells = [Cell(**asked, **found) for asked, found in zip(code, answer["cells"], strict=True)]
    return Rehearsed(cells, answer["sources"])
