"""Try it: from a rule's number in a lesson to its exercise, and back."""

from playwright.sync_api import expect

from tests.browser.activities import Reader
from tests.browser.harness import wait_until_drawn

ZONES = "inchon/05-zones-of-control.ipynb"


def open_trial(page):
    page.locator(":is(.prose, .jp-MarkdownOutput) .tutor-rule", has_text="5.3B").first.click()
    page.locator(".tutor-card .tutor-try").click()
    sheet = page.locator(".tutor-trial-sheet:visible")
    expect(sheet.locator(".tutor-trial-bar")).to_contain_text("5.3")
    return sheet, Reader(sheet, "check")


def try_a_rule(page):
    """Goes to the second exercise and asks for a hint, which is still there after shutting the sheet."""
    address = page.url
    sheet, trial = open_trial(page)
    trial.press("exercise 1", "hint").says("Hint:")
    page.keyboard.press("Escape")
    expect(sheet).to_have_count(0)
    open_trial(page)[1].says("Hint:")
    sheet.get_by_role("button", name="Back to the page").click()
    assert page.url == address and not page.locator("body > [inert]").count()


def test_a_rule_is_tried_over_its_lesson_and_a_reload_loses_nothing(course, page):
    course.open(page, ZONES)
    try_a_rule(page)
    page.reload()
    wait_until_drawn(page)
    open_trial(page)[1].says("Hint:")
