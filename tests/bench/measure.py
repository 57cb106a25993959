"""Pages beside a one-button notebook. Times are taken in the page, so Playwright's own delays are left out."""

import compileall
import json
import shutil
import tempfile
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median, quantiles

import tutor
from tests.bench.cases import BASELINE, BASELINE_CODE
from tests.browser.harness import chromium, serving, wait_until, wait_until_drawn, watched_page, write_notebook
from tutor.files.shipped import LESSONS

_NOTE_USABLE = """
(function look() {
  const target = document.querySelector(%s);
  if (target?.getBoundingClientRect().width && !target.closest(".waiting")) window.usableAt = performance.now();
  else requestAnimationFrame(look);
})();
"""

# A panel counts its answers in the message that carries the feedback, which follows the map's.
_TIME_NEXT_CLICK = """
() => {
  const state = () => [...document.querySelectorAll(".widget-label, [data-answers]")].map((e) => e.dataset.answers ?? e.textContent).join();
  const before = state();
  let pressed;
  window.roundTrip = new Promise((resolve, reject) => {
    addEventListener("pointerup", (event) => (pressed = event.timeStamp), { capture: true, once: true });
    const watcher = new MutationObserver(() => {
      if (pressed === undefined || state() === before) return;
      watcher.disconnect();
      resolve(performance.now() - pressed);
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["data-answers"] });
    setTimeout(() => reject(new Error("the click was not answered")), 20000);
  });
}
"""
_PAUSE_MS = 450
"""Between clicks: a quick player's pace, in which a game's automatic save is made."""


@dataclass(frozen=True)
class Visit:
    load_ms: float
    kernel_mb: float
    clicks_ms: list[float]


def visit(browser, site, case, clicks):
    """A first visit, with nothing in the browser's cache. Memory is read once every cell has run."""
    wait_until(lambda: not site.kernels(), "the last page's kernel to stop")
    with watched_page(browser) as page:
        page.add_init_script(_NOTE_USABLE % json.dumps(case.usable))
        page.goto(site.address(case.notebook))
        load = page.wait_for_function("window.usableAt").json_value()
        wait_until_drawn(page)
        [kernel] = site.kernels()
        memory = kernel.memory_info().rss / 2**20
        return Visit(load, memory, time_clicks(page, case, clicks))


def time_clicks(page, case, clicks):
    times = []
    for click in islice(case.clicks(page), clicks):
        page.wait_for_timeout(_PAUSE_MS)
        page.evaluate(_TIME_NEXT_CLICK)
        click()
        times.append(page.evaluate("window.roundTrip"))
    return times


def figures(visits):
    clicks = [time for one in visits for time in one.clicks_ms]
    return (
        median(one.load_ms for one in visits),
        median(one.kernel_mb for one in visits),
        median(clicks),
        quantiles(clicks, n=20, method="inclusive")[-1],
    )


def compile_package():
    """As an install does."""
    compileall.compile_dir(Path(tutor.__file__).parent, quiet=1)


def pages(cases, rounds, clicks):
    """Prints the table, from visits interleaved on one server. Gives the button page's load in seconds."""
    compile_package()
    visits = {case: [] for case in [BASELINE, *cases]}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(LESSONS, folder, dirs_exist_ok=True)
        write_notebook(Path(folder) / BASELINE.notebook, BASELINE_CODE)
        with serving(folder) as site, chromium() as browser:
            for case in visits:  # warms the disk cache
                visit(browser, site, case, 1)
            for _ in range(rounds):
                for case, made in visits.items():
                    made.append(visit(browser, site, case, clicks))
            print(f"Chromium {browser.version}; {rounds} first visits of {clicks} clicks each.\n")
    floor = figures(visits[BASELINE])
    print("| Page | Load | Kernel memory | Click p50 | Click p95 |\n|---|---|---|---|---|")
    for case, made in visits.items():
        cells = zip(figures(made), floor, ("ms", "MB", "ms", "ms"), strict=True)
        row = " | ".join(f"{value / base:.2f}× ({value:.0f} {unit})" for value, base, unit in cells)
        print(f"| {case.name} | {row} |", flush=True)
    return floor[0] / 1000
