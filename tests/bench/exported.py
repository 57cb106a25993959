"""An exported lesson beside the same lesson under `tutor serve`. docs/contributors/speed.md gives the method."""

import argparse
import gzip
import shutil
import tempfile
from pathlib import Path
from statistics import median

from tests.bench.cases import BASELINE, BASELINE_CODE, CASES
from tests.bench.measure import compile_package, time_clicks, visit
from tests.browser.harness import chromium, export, hosting, serving, wait_until_drawn, watched_page, write_notebook
from tutor.files.shipped import LESSONS

[LESSON] = [case for case in CASES if case.name == "lesson"]
EARLIER_LESSON = "inchon/06-supply.ipynb"

# Presses Next in the first frame that has the map and the button, and notes when Python's answer is on the page.
_BE_IMPATIENT = """
(function look() {
  const activity = document.querySelector(".tutor-activity");
  const next = activity?.querySelector("[data-key=next]");
  if (!window.mapAt && next && activity.querySelector(".tutor-map svg")?.getBoundingClientRect().width) {
    window.mapAt = performance.now();
    window.firstWords = activity.querySelector(".tutor-side").textContent;
    next.click();
  }
  const answers = Number(activity?.querySelector("[data-answers]")?.dataset.answers);
  if (answers && activity.querySelector(".tutor-side").textContent !== window.firstWords) window.answeredAt = performance.now();
  else requestAnimationFrame(look);
})();
"""


def impatient_visit(site, page):
    page.add_init_script(_BE_IMPATIENT)
    page.goto(site.address(LESSON.notebook))
    answered = page.wait_for_function("window.answeredAt", polling=500).json_value()
    wait_until_drawn(page)
    return page.evaluate("window.mapAt"), answered


def first_visit(browser, site, clicks):
    """When the map showed, when the first click was answered, later clicks' times, and the megabytes fetched."""
    site.fetched.clear()
    with watched_page(browser) as page:
        shown, answered = impatient_visit(site, page)
        page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        times = time_clicks(page, LESSON, clicks)
    size = sum(len(gzip.compress((site.folder / path).read_bytes(), 6)) for path in set(site.fetched))
    return shown, answered, times, size / 1e6


def later_visit(browser, site):
    """When the first click was answered, for someone who comes from another lesson."""
    with watched_page(browser) as page:
        site.open(page, EARLIER_LESSON)
        page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        return impatient_visit(site, page)[1]


def measure(exported, rounds, clicks):
    compile_package()
    buttons, loads, firsts, laters = [], [], [], []
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(LESSONS, folder, dirs_exist_ok=True)
        write_notebook(Path(folder) / BASELINE.notebook, BASELINE_CODE)
        with serving(folder) as served, hosting(exported) as site, chromium() as browser:
            visit(browser, served, LESSON, 1)  # warms the disk cache
            for _ in range(rounds):
                buttons += visit(browser, served, BASELINE, clicks).clicks_ms
                loads.append(visit(browser, served, LESSON, 0).load_ms)
                firsts.append(first_visit(browser, site, clicks))
                laters.append(later_visit(browser, site))
            print(f"Chromium {browser.version}; medians of {rounds} visits, with {clicks} clicks in each.")
    load, button = median(loads), median(buttons)
    shown, answered, times, sizes = zip(*firsts, strict=True)
    print(f"Under tutor serve the lesson loads in {load:.0f} ms, and a bare button answers in {button:.0f} ms.\n")
    print("| Exported | Measured | Our aim |\n|---|---|---|")
    for name, values, base, aim in (
        ("The first map is visible", shown, load, "0.4× the load"),
        ("A first visit's first click is answered", answered, load, "2× the load"),
        ("A later lesson's", laters, load, "1.5× the load"),
        ("A click, p50", [time for some in times for time in some], button, "3× the button"),
    ):
        print(f"| {name} | {median(values) / base:.2f}× ({median(values):.0f} ms) | {aim} |")
    print(f"| A first lesson's download, with gzip | {max(sizes):.1f} MB | 10 MB |")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.exported", description=__doc__)
    parser.add_argument("--exported", type=Path, metavar="OUT", help="an export that is already made")
    parser.add_argument("--rounds", type=int, default=5, help="visits of each kind")
    parser.add_argument("--clicks", type=int, default=20, help="clicks in each visit")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not options.exported:
            export(scratch)
        measure(options.exported or scratch, options.rounds, options.clicks)


if __name__ == "__main__":
    main()
