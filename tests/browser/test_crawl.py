"""A sample of the crawl: the front page, and each game's first page and first lesson."""

from tests.browser.crawl import crawl
from tutor.files.course import courses


def test_the_front_page_leads_into_every_game(course, page):
    wanted = {path for found in courses().values() for path in (found.first_page, found.lessons[0].path)}
    assert dict(crawl(course, page, wanted.__contains__)) == {path: [] for path in {"index.ipynb", *wanted}}
