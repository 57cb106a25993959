"""Lessons on a board of towns, done as a learner does them."""

from playwright.sync_api import expect

from tests.browser.activities import Reader


def test_a_newcomer_does_the_first_lesson(course, page):
    course.open(page, "macarthur/01-towns-and-units.ipynb")
    Reader(page, "watch").says("towns").press("next", "next").says("6 Movement Points")
    check = Reader(page, "check").hex("Rosales").press("check").says("roads too").says("2 towns still to find")
    expect(check.control("check")).to_have_text("Check 1 town")
    check.hex("Iba", "Cabanatuan").press("check").says("Right").press("onward")
    check.unit("BS1").hex("Tarlac").press("check").says("That was a Small unit").press("back")
    check.unit("BL1").hex("Tarlac").says("Done")
