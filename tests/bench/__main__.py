"""Lessons beside a one-button notebook: one server, visits interleaved, figures as ratios to the button's."""

import argparse
import os
import platform
import shutil
import tempfile
from pathlib import Path
from statistics import median, quantiles

from tests.bench.cases import BASELINE, BASELINE_CODE, CASES, CLICK_TARGET, LOAD_TARGET, Case
from tests.bench.measure import visit
from tests.browser.harness import chromium, serving, write_notebook
from tutor.files.shipped import LESSONS

UNITS = ("ms", "MB", "ms", "ms")


def figures(visits):
    clicks = [time for one in visits for time in one.clicks_ms]
    return (
        median(one.load_ms for one in visits),
        median(one.kernel_mb for one in visits),
        median(clicks),
        quantiles(clicks, n=20, method="inclusive")[-1],
    )


def report(visits):
    floor = figures(visits[BASELINE])
    print("| Page | Load | Kernel memory | Click p50 | Click p95 |\n|---|---|---|---|---|")
    for case, made in visits.items():
        cells = zip(figures(made), floor, UNITS, strict=True)
        row = " | ".join(f"{value / base:.2f}× ({value:.1f} {unit})" for value, base, unit in cells)
        print(f"| {case.notebook} | {row} |")
    print(f"\nTargets: load within {LOAD_TARGET}×, click within {CLICK_TARGET}×.")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("notebooks", nargs="*", help="paths under the folder; default: those in cases.py")
    parser.add_argument("--folder", type=Path, default=LESSONS)
    parser.add_argument("--rounds", type=int, default=5, help="visits to each page")
    parser.add_argument("--clicks", type=int, default=20, help="clicks in each visit")
    options = parser.parse_args()
    known = {case.notebook: case for case in CASES}
    cases = [known.get(name, Case(name)) for name in options.notebooks or known]
    if missing := [case.notebook for case in cases if not (options.folder / case.notebook).is_file()]:
        parser.error(f"not in {options.folder}: {', '.join(missing)}")
    visits = {case: [] for case in [BASELINE, *cases]}
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(options.folder, folder, dirs_exist_ok=True)
        write_notebook(Path(folder) / BASELINE.notebook, BASELINE_CODE)
        with serving(folder) as site, chromium() as browser:
            for case in visits:  # warms the disk cache and compiles bytecode
                visit(browser, site, case, 1)
            for _ in range(options.rounds):
                for case, made in visits.items():
                    made.append(visit(browser, site, case, options.clicks))
            print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, ", end="")
            print(f"Python {platform.python_version()}, Chromium {browser.version}; ", end="")
            print(f"{options.rounds} first visits of {options.clicks} clicks each.\n")
    report(visits)


if __name__ == "__main__":
    main()
