"""The Forgotten War's lessons on the series rules, done as a learner does them."""

import pytest
from playwright.sync_api import expect

from tests.browser.activities import Reader


@pytest.mark.thorough
def test_a_newcomer_budgets_for_fuel(course, page):
    course.open(page, "forgotten-war/ocs-3-spending-supply.ipynb")
    check = Reader(page, "check").type("answer", "3").says("each of its three steps")
    check.type("answer", "5").says("Right")
    check.box.locator(".tutor-pips button").nth(3).click()
    expect(check.box).to_contain_text("Lay the hose")
    check.unit("I Corps").hex("C09.02").press("check").says("outrun its own draw").press("back")
    check.unit("I Corps").hex("C06.02").says("Done")


def test_a_wide_table_shows_the_column_in_use(course, page):
    course.open(page, "forgotten-war/ocs-6-combat.ipynb")
    sheet = Reader(page, "try").press("unit 19/24", "unit 21/24", "unit 34/24")
    column = sheet.box.locator(".tutor-outcome th.hit")
    expect(column).to_have_text("6:1")  # 23 to 4, in column 8 of the Close line
    column, box = column.bounding_box(), sheet.box.locator(".tutor-outcome .tutor-chart").bounding_box()
    assert box["x"] <= column["x"] <= box["x"] + box["width"] - column["width"]
