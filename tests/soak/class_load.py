"""A class moves through several lessons on slow computers, and every activity must draw at the first try."""

import argparse
import ast
import sys
import threading
import time
from contextlib import ExitStack, contextmanager, suppress

import nbformat
import psutil
from playwright.sync_api import Error

from tests.browser import harness
from tests.browser.activities import Reader
from tutor.files.shipped import LESSONS

ROUTE = ("inchon/06-supply.ipynb", "inchon/05-zones-of-control.ipynb", "inchon/07-new-units.ipynb")
STALL_SECONDS = 240
SLICE_SECONDS = 0.02

# The cells that are not drawn, judged by what is on the screen and not by the page's own opinion.
_UNDRAWN = """(cells) => cells.filter((index) => {
  const slot = document.getElementById(`slot-${index}`);
  const all = (selector) => [...slot.querySelectorAll(selector)];
  const drawn = slot?.querySelector(".output")?.offsetHeight
    && !slot.matches(".waiting")
    && all(".tutor-activity").every((activity) => activity.querySelector(".tutor-side")?.textContent.trim())
    && all(".tutor-map").every((map) => map.querySelector(".tutor-map-sheet"));
  return !drawn;
})"""
_FROM_CACHE = (
    "performance.getEntriesByType('resource').find(({ name }) => name.endsWith('/voila.js'))?.transferSize === 0"
)


def showing_cells(notebook):
    """The indexes of the cells that end in an expression."""
    cells = nbformat.read(LESSONS / notebook, 4).cells
    last = {n: ast.parse(cell.source).body[-1] for n, cell in enumerate(cells) if cell.cell_type == "code"}
    return [n for n, statement in last.items() if isinstance(statement, ast.Expr)]


@contextmanager
def slowed(times):
    """Lets our browser's pages run for only one part of the time in `times`.

    Chromium's own throttle spins while it holds a page back, and so starves the server on the same machine.
    """
    done = threading.Event()

    def hold_back():
        while not done.is_set():
            pages = list(_page_processes())
            for _ in range(30):
                for change, slices in ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 1)):
                    for page in pages:
                        with suppress(psutil.NoSuchProcess):
                            change(page)
                    time.sleep(slices * SLICE_SECONDS)

    thread = threading.Thread(target=hold_back)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _page_processes():
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "--type=renderer" in " ".join(process.cmdline()):
                yield process


class Learner:
    """Keeps one tab, with its cache and its storage, from lesson to lesson."""

    def __init__(self, site, page):
        self.site, self.page, self.visits = site, page, 0
        page.set_default_timeout(STALL_SECONDS * 1000)
        page.on("request", self._count)

    def _count(self, request):
        if request.is_navigation_request():
            self.requests += 1

    def turn_the_page(self):
        self.notebook = ROUTE[self.visits % len(ROUTE)]
        self.visits, self.requests, self.started = self.visits + 1, 0, time.monotonic()
        self.cells = self.undrawn = showing_cells(self.notebook)
        self.page.goto(self.site.address(self.notebook), wait_until="commit")

    def is_loading(self):
        try:
            self.undrawn = self.page.evaluate(_UNDRAWN, self.cells)
        except Error:  # in the middle of a reload, which counts against it below
            self.undrawn = self.cells
        return bool(self.undrawn) and time.monotonic() - self.started < STALL_SECONDS

    def faults(self):
        if self.undrawn:
            return [f"stalled with cells {self.undrawn} not drawn"]
        found = []
        if self.requests > 1:
            found.append("it had to reload itself")
        if self.visits > 1 and not self.page.evaluate(_FROM_CACHE):
            found.append("the cache was cold")
        try:
            reader = Reader(self.page, "Watch")
            reader.unit(reader.box.locator(".tutor-map [data-unit]").first.get_attribute("data-unit"))
        except (AssertionError, Error) as error:
            found.append(f"a click was not answered: {str(error).splitlines()[0]}")
        found += self.page.problems
        self.page.problems.clear()
        return found


def run_class(learners, loads):
    """Yields each learner as their page finishes or stalls. The others' pages go on loading meanwhile."""
    loading = learners[:loads]
    loads -= len(loading)
    for learner in loading:
        learner.turn_the_page()
    while loading:
        time.sleep(0.5)
        for learner in list(loading):
            if learner.is_loading():
                continue
            yield learner
            if loads:
                loads -= 1
                learner.turn_the_page()
            else:
                loading.remove(learner)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.class_load", description=__doc__)
    parser.add_argument("--loads", type=int, default=300, help="in all")
    parser.add_argument("--learners", type=int, default=6)
    parser.add_argument("--slowdown", type=float, default=3, help="of each browser's processor")
    asked = parser.parse_args()
    harness.expect.set_options(timeout=STALL_SECONDS * 1000)
    failed = activities = 0
    with harness.serving(None, f"--max-kernels={2 * asked.learners}") as site, harness.chromium() as browser:
        with ExitStack() as stack:
            pages = [stack.enter_context(harness.watched_page(browser)) for _ in range(asked.learners)]
            learners = [Learner(site, page) for page in pages]
            stack.enter_context(slowed(asked.slowdown))
            for number, learner in enumerate(run_class(learners, asked.loads), 1):
                seconds, faults = time.monotonic() - learner.started, learner.faults()
                failed += bool(faults)
                activities += len(learner.cells) - len(learner.undrawn)
                print(f"{number}: {learner.notebook}, {seconds:.0f} s: {'; '.join(faults) or 'ok'}", flush=True)
        harness.wait_until(lambda: not site.kernels(), "the kernels to stop")
        assert "Traceback" not in site.log, site.log
    print(f"{asked.loads} loads by {asked.learners} learners, {failed} failed; {activities:,} activities drawn.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
