"""Follows every link from the front page, and checks each page: `python -m tests.browser.crawl [PART OF A PATH]`."""

import sys
from urllib.parse import unquote, urldefrag, urlsplit

from axe_playwright_python.sync_playwright import Axe

from tests.browser import harness
from tutor.files.shipped import LESSONS

OURS = (".tutor", ".prose", ".masthead")
PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}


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
    harness.wait_until_drawn(page)
    faults, links = serious(page), []
    for address in page.evaluate("[...document.querySelectorAll('a[href]')].map((a) => a.href)"):
        if address.startswith(site.address("")):
            links.append(unquote(urlsplit(urldefrag(address).url).path).partition("/voila/render/")[2])
        elif address != site.url:
            faults.append(f"a link leaves the course: {address}")
    page.set_viewport_size(PHONE)
    if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
        faults.append("it is wider than a phone")
    page.set_viewport_size(LAPTOP)
    faults += page.problems
    page.problems.clear()
    return faults, links


def crawl(site, page, wanted=lambda _: True):
    """Yields each notebook reached, with its faults. Only those `wanted` are opened."""
    page.request.get(site.teacher_link, max_redirects=0)  # for its cookie
    queue = ["index.ipynb"]
    for notebook in queue:
        if notebook == queue[0] or wanted(notebook):
            faults, links = inspect(site, page, notebook)
            queue += [link for link in dict.fromkeys(links) if link not in queue]
            yield notebook, faults


def main(part=""):
    shipped = {path.relative_to(LESSONS).as_posix() for path in LESSONS.rglob("[!.]*.ipynb")}
    found = {}
    with harness.serving() as site, harness.chromium() as browser, harness.watched_page(browser) as page:
        for notebook, faults in crawl(site, page, lambda notebook: part in notebook):
            found[notebook] = faults
            print(notebook, *faults, sep="\n  ", flush=True)
    unreached = sorted(name for name in shipped - found.keys() if part in name)
    faulty = sum(map(bool, found.values()))
    print(f"{len(found)} pages opened, {faulty} with faults. Never reached: {', '.join(unreached) or 'none'}.")
    return bool(faulty or unreached)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
