"""The front page's first screen, and a long lesson's outline, on a phone."""

from playwright.sync_api import expect

from tests.browser import maps
from tests.browser.activities import Reader
from tests.browser.outline import follow_the_outline


def test_a_move_can_be_made_in_the_first_screen_and_the_outline_follows_the_reader(course, visitor):
    page = visitor(width=390, height=720)
    course.open(page, "index.ipynb")
    expect(page.locator(".tutor-map")).to_be_in_viewport(ratio=1)
    assert page.locator(".masthead").bounding_box()["height"] < 45
    move = Reader(page, "try").unit("BS3").hex("Tarlac")
    expect(maps.counter(move.box, "BS3")).to_have_attribute("data-hex", "Tarlac")
    page.keyboard.press("/")
    expect(page.get_by_role("dialog", name="Look up a rule")).to_contain_text("Choose the game")

    course.open(page, "inchon/05-zones-of-control.ipynb")
    assert page.locator(".masthead").bounding_box()["height"] < 45
    follow_the_outline(page)
