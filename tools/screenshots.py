"""Takes the README's pictures: `python -m tools.screenshots`."""

from pathlib import Path

from tests.browser.activities import Reader
from tests.browser.harness import chromium, serving, watched_page

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def main() -> None:
    with serving() as site, chromium() as browser, watched_page(browser) as page:
        site.open(page, "inchon/05-zones-of-control.ipynb")
        Reader(page, "watch").press("next", "option 1").picture(IMAGES / "lesson.png")
        site.open(page, "index.ipynb")
        page.locator(".tutor-page").screenshot(path=IMAGES / "front-page.png")


if __name__ == "__main__":
    main()
