"""Takes the README's pictures: `python -m tools.screenshots`."""

from pathlib import Path

from tests.browser.activities import Reader
from tests.browser.harness import chromium, serving, watched_page

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def main() -> None:
    with serving() as site, chromium() as browser, watched_page(browser) as page:
        site.open(page, "inchon/05-zones-of-control.ipynb")
        Reader(page, "watch").press("next", "option 1").picture(IMAGES / "lesson.png")

        page.set_viewport_size({"width": 1200, "height": 1030})
        site.open(page, "index.ipynb")
        Reader(page, "try").unit("BL1")
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=IMAGES / "front-page.png", animations="disabled")

        page.set_viewport_size({"width": 1280, "height": 800})
        site.open(page, "korea95/play.ipynb")
        Reader(page, "play").press("start").picture(IMAGES / "play.png")


if __name__ == "__main__":
    main()
