"""From the test for rulebook readers to the map of the rules and Review."""

import json

from playwright.sync_api import expect

from tests.browser.activities import Reader
from tests.browser.harness import wait_until_drawn
from tests.browser.work import items

ZONE = ("0303", "0402", "0404", "0503")


def test_a_test_ends_in_lessons_to_do_and_its_misses_reach_the_map_and_review(course, page):
    course.open(page, "inchon/test-me.ipynb")
    test = Reader(page, "test")
    test.press("give up").says("The answer")
    test.control("finish").click()
    expect(page.locator(".tutor-kind")).to_have_text("Result")

    later = page.context.new_page()
    course.open(later, "inchon/test-me.ipynb")
    expect(later.locator(".tutor-headline")).to_have_text("0 of 1 right")
    later.locator(".tutor-row", has_text="Lessons to do").get_by_role("link").first.wait_for()
    course.open(later, "inchon/index.ipynb")
    shaky = later.locator(".tutor-rule-map button.shaky")
    expect(shaky.first).to_be_visible()
    titles = shaky.evaluate_all("tiles => tiles.map((tile) => tile.title).join()")
    later.get_by_role("link", name="See the map").click()
    expect(later.locator(".tutor-rule-map h3")).to_be_in_viewport()
    later.locator('.tutor-rule-map [data-rule="inchon 5.2"]').click()
    later.locator(".tutor-card .tutor-try").click()
    Reader(later.locator(".tutor-trial-sheet:visible"), "check").press("hint")
    later.keyboard.press("Escape")
    expect(later.locator('.tutor-rule-map .shaky[data-rule="inchon 5.2"]')).to_be_visible()
    later.get_by_role("link", name="Review these").click()
    wait_until_drawn(later)
    expect(later.locator(".tutor-task").first).to_contain_text("is shaky")
    assert later.locator(".tutor-task").first.inner_text().split("”")[0].lstrip("“") in titles


def test_a_hint_is_stored_with_its_position_and_retries_are_not(course, page):
    course.open(page, "inchon/05-zones-of-control.ipynb")
    check = Reader(page, "check")
    check.press("hint").hex(*ZONE).press("check").says("Right")
    check.press("again").hex(*ZONE).press("check").says("Right")
    [progress] = items(page, "progress")
    [(_, well, position, luck, _)] = json.loads(progress["file"]["text"])["rules"]["inchon 5.2"]
    assert (well, len(position), luck) == (None, 8, 0.1)


def test_looking_a_rule_up_from_a_question_is_help_but_reading_the_lesson_is_not(course, page):
    course.open(page, "inchon/05-zones-of-control.ipynb")
    check = Reader(page, "check")
    page.locator(".prose .tutor-rule", has_text="5.2").first.click()
    expect(page.locator(".tutor-card .tutor-try")).to_be_visible()
    page.keyboard.press("Escape")
    expect(check.box).not_to_contain_text("looked a rule up")
    check.box.locator(".tutor-to-look-up").click()
    expect(page.locator(".tutor-trial-sheet:visible")).to_have_count(1)
    page.keyboard.press("Escape")
    check.says("looked a rule up").hex(*ZONE).press("check").says("Right")
    [progress] = items(page, "progress")
    assert [result[1] for result in json.loads(progress["file"]["text"])["rules"]["inchon 5.2"]] == [None]
