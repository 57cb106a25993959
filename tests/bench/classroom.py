"""A class arrives at once, on loopback: `python -m tests.bench.classroom [LEARNERS]`."""

import shutil
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect

from tests.bench.cases import BASELINE, BASELINE_CODE
from tests.bench.measure import compile_package
from tests.browser import harness
from tests.browser.activities import Reader
from tests.browser.test_lessons_in_browser import ZONES, do_the_zones_lesson
from tutor.files.shipped import LESSONS

TARGET = 2.5
PATIENCE_MS = 600_000


def press_the_button(page):
    page.locator(".widget-button").click()
    expect(page.locator(".widget-label")).to_have_text("1")


def look_at_a_hex(page):
    Reader(page, "watch").hex("0303").says("Hex 0303")


def arrive(browser, site, learners, notebook, first_click, rest=lambda _: None):
    """Seconds until every page has answered a click, and the kernels' memory in MB. Any failure raises."""
    with ExitStack() as stack:
        pages = [stack.enter_context(harness.watched_page(browser)) for _ in range(learners)]
        for page in pages:
            page.set_default_timeout(PATIENCE_MS)
        start = time.monotonic()
        for page in pages:
            page.evaluate("address => setTimeout(() => location.assign(address))", site.address(notebook))
        for page in pages:
            page.wait_for_url(site.address(notebook))
            harness.wait_until_drawn(page)
            first_click(page)
        seconds = time.monotonic() - start
        for page in pages:
            rest(page)
        kernels = site.kernels()
        assert len(kernels) == learners
        memory = sum(kernel.memory_info().rss for kernel in kernels) / 2**20
    harness.wait_until(lambda: not site.kernels(), "the kernels to stop")
    return seconds, memory


def main(learners=30):
    compile_package()
    expect.set_options(timeout=PATIENCE_MS)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(LESSONS, folder, dirs_exist_ok=True)
        harness.write_notebook(Path(folder) / BASELINE.notebook, BASELINE_CODE)
        with harness.serving(folder, f"--max-kernels={learners}") as site, harness.chromium() as browser:
            arrive(browser, site, 1, ZONES, look_at_a_hex)  # warms the disk cache
            floor, _ = arrive(browser, site, learners, BASELINE.notebook, press_the_button)
            seconds, memory = arrive(browser, site, learners, ZONES, look_at_a_hex, do_the_zones_lesson)
    print(f"{learners} learners were all working in {seconds / floor:.2f}× the time of one-button pages", end=" ")
    print(f"({seconds:.0f} s and {floor:.0f} s; target {TARGET}×). Each did the lesson; every kernel has gone.")
    print(f"Kernel memory at the lesson's end: {memory / learners:.0f} MB each.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
