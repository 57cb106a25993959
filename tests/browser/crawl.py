"""Follows every link from the front page, and checks each page."""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.browser import harness
from tutor.export.files import OURS as OURS_IN_AN_EXPORT
from tutor.files.shipped import LESSONS

OURS = (".tutor", ".prose", ".masthead", ".outline")
PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}
_TOUCH_EVERY_CELL = """addEventListener("DOMContentLoaded", () => {
  for (const slot of document.querySelectorAll(".slot")) slot.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
})"""


def serious(page, selectors=OURS):
    """What axe-core finds serious or critical in our own markup."""
    found = Axe().run(page, context={"include": [[s] for s in selectors if page.locator(s).count()]})
    return [
        f"{violation['id']}: {node['html'][:150]} {node.get('failureSummary', '')[:300]}"
        for violation in found.response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:2]
    ]


def inspect(site, page, notebook):
    """A page's faults, and the notebooks that it links to."""
    if (status := page.goto(site.address(notebook)).status) != 200:
        return [f"a link leads here, and gets status {status}"], []
    if not notebook.startswith(OURS_IN_AN_EXPORT):
        harness.wait_until_drawn(page)
    elif not notebook.endswith(".ipynb"):
        return [], []
    faults, links = serious(page), []
    if page.locator(".slot[data-replaced]").count():
        faults.append("a first screen is not the one that was exported, so an early click would be lost")
    for address in page.evaluate("[...document.querySelectorAll('a[href]')].map((a) => a.href)"):
        if address.startswith(site.address("")):
            links.append(site.notebook_at(address))
        elif address != site.url:
            faults.append(f"a link leaves the course: {address}")
    page.set_viewport_size(PHONE)
    if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
        faults.append("it is wider than a phone")
    page.set_viewport_size(LAPTOP)
    faults += page.problems
    page.problems.clear()
    return faults, links


def crawl(site, page, wanted=lambda _: True, unlinked=()):
    """Yields each notebook reached, with its faults. Only those `wanted` are opened."""
    if isinstance(site, harness.Site):
        page.request.get(site.teacher_link, max_redirects=0)  # for its cookie
    else:
        page.add_init_script(_TOUCH_EVERY_CELL)
    queue = ["index.ipynb", *unlinked]
    for notebook in queue:
        if notebook == queue[0] or wanted(notebook):
            faults, links = inspect(site, page, notebook)
            queue += [link for link in dict.fromkeys(links) if link not in queue]
            yield notebook, faults


def published(options, stack):
    """The site to crawl, and all its notebooks."""
    if not (options.export or options.exported):
        shipped = {path.relative_to(LESSONS).as_posix() for path in LESSONS.rglob("[!.]*.ipynb")}
        return stack.enter_context(harness.serving()), shipped
    folder = options.exported or Path(stack.enter_context(tempfile.TemporaryDirectory()))
    if options.export:
        print(report := harness.export(folder), flush=True)
        assert "cannot run in a browser" not in report, "every shipped cell must run there"
    pages = {path.relative_to(folder).with_suffix(".ipynb").as_posix() for path in folder.rglob("*.html")}
    return stack.enter_context(harness.hosting(folder)), pages


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.browser.crawl", description=__doc__)
    parser.add_argument("part", nargs="?", default="", help="open only the pages with this in their paths")
    parser.add_argument("--export", action="store_true", help="export the course, and crawl that on a file server")
    parser.add_argument("--exported", type=Path, metavar="OUT", help="crawl an export that is already made")
    options, found = parser.parse_args(), {}
    with ExitStack() as stack:
        site, pages = published(options, stack)
        page = stack.enter_context(harness.watched_page(stack.enter_context(harness.chromium())))
        for_jupyterlab = sorted(name for name in pages if name.startswith("python/"))  # no page links to them
        for notebook, faults in crawl(site, page, lambda notebook: options.part in notebook, for_jupyterlab):
            found[notebook] = faults
            print(notebook, *faults, sep="\n  ", flush=True)
    unreached = sorted(name for name in pages - found.keys() if options.part in name)
    faulty = sum(map(bool, found.values()))
    print(f"{len(found)} pages opened, {faulty} with faults. Never reached: {', '.join(unreached) or 'none'}.")
    return bool(faulty or unreached)


if __name__ == "__main__":
    sys.exit(main())
