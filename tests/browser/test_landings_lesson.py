"""The Forgotten War's lesson on landings, done as a learner does it."""

import pytest
from playwright.sync_api import expect

from tests.browser.activities import Reader


@pytest.mark.thorough
def test_a_newcomer_brings_both_waves_in_before_rolling(course, page):
    course.open(page, "forgotten-war/10-landings.ipynb")
    check = Reader(page, "check", 1)
    check.box.locator(".tutor-pips button").nth(4).click()
    expect(check.box).to_contain_text("Both ashore")
    check.hex("B04.03", "B05.03").press("mode land").hex("B05.03").press("land").says("The roll waits")
    page.reload()
    check = Reader(page, "check", 1)
    check.hex("B03.06", "B05.06").press("mode land").hex("B05.06")
    check.press("land", "roll", "next", "roll", "next", "combat-mode", "combat-mode")
    check.hex("B06.06").hex("B05.03", "B06.03").says("Done")
