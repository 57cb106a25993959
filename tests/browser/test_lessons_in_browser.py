"""Real lessons, done as a learner does them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.activities import Reader
from tests.browser.harness import wait_until_drawn, write_notebook
from tests.browser.test_try_it import try_a_rule

ZONES = "inchon/05-zones-of-control.ipynb"
TESTS = Path(__file__).parents[1]


def do_the_zones_lesson(page, reader=Reader):
    reader(page, "watch").says("zone of control").press("next", "option 0").says("1/5 must stop in 0404")
    reader(page, "try").unit("1/5").hex("0403").says("goes round by 0303").hex("0402").says("must stop in 0403")
    check = reader(page, "check")
    check.hex("0303", "0402", "0404", "0503", "0502").press("check").says("cross the Han").tints("wrong", 1)
    check.hex("0502").press("check").says("Right").press("onward", "no").says("Right").press("onward")
    check.unit("1/5").hex("0403").press("check").says("The road led you").press("back")
    check.unit("1/5").hex("0703").says("Done")


def test_a_lesson_under_voila(course, page):
    course.open(page, ZONES)
    for part in (".tutor-map", "[role=status]", "[data-key=next]"):
        expect(page.locator(f".tutor {part}").first).to_be_in_viewport(ratio=0.98)
    do_the_zones_lesson(page)
    page.locator(".prose .tutor-rule", has_text="5.3B").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("5.3")
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_attribute("href", "05-zones-of-control.ipynb")


def type_quickly_in_look_up(page):
    """Faster than the kernel answers. No answer to an earlier letter may undo a later one."""
    page.locator(".tutor-to-look-up").first.click()
    sheet = page.get_by_role("dialog", name="Look up a rule")
    box = sheet.get_by_label("Ask, or give a rule number")
    box.press_sequentially("zoc across a river")
    expect(sheet.locator(".tutor-panel")).to_have_attribute("data-busy", "false")
    expect(box).to_have_value("zoc across a river")
    sheet.get_by_role("button", name="Back to the page").click()


def test_a_lesson_in_jupyterlab(lab, visitor):
    page = visitor(width=1500, height=1000)
    lab.open(page, ZONES)
    do_the_zones_lesson(page)
    type_quickly_in_look_up(page)
    try_a_rule(page)


def test_a_player_turn_and_a_worksheet_with_its_chart(publish, page, tmp_path):
    hill = str(TESTS / "teaching" / "hill.yaml")
    write_notebook(tmp_path / "turn.ipynb", f"import tutor\ntutor.play({hill!r})", f"tutor.battle({hill!r})")
    publish().open(page, "turn.ipynb")
    turn = Reader(page, "play").says("In supply").press("next", "next", "done")
    turn.hex("0504", "0604").press("attack", "unit Kenya", "support", "die 5").says("gives 1/3")
    expect(turn.box.locator(".tutor-outcome mark")).to_have_text("1/3")
    turn.press("next", "unit 1/22", "lose", "fall-back").hex("0704", "0804").says("fall back 2 hexes")
    turn.press("unit 2/5", "lose", "hold", "done", "next")
    expect(turn.box.locator(".tutor-stages .done")).to_have_count(5)

    sheet = Reader(page, "try")
    expect(sheet.box.locator(".tutor-outcome th.hit")).to_have_text("1:2")
    expect(sheet.box.locator(".tutor-bars")).to_contain_text("2/0")
    sheet.press("unit Kenya", "unit A/1 Tk")
    expect(sheet.box.locator(".tutor-outcome th.hit")).to_have_text("3:1")
    expect(sheet.box.locator(".tutor-bars")).to_contain_text("1/3")


@pytest.mark.thorough
def test_diagnosis_and_progress_survive_a_reload_and_two_tabs_but_are_not_shared(course, page, visitor):
    front = page.context.new_page()
    course.open(front, "inchon/index.ipynb")
    course.open(page, ZONES)
    check = Reader(page, "check")
    check.hex("0303", "0402", "0404", "0503", "0502").press("check").says("You let the zone cross the Han")
    check.hex("0502").press("check", "onward")
    Reader(page, "watch").press("next", "option 1", "next")
    drill = Reader(page, "drill").press("next")
    prompt = drill.box.locator(".tutor-prompt").inner_text()
    expect(front.locator(".tutor-lesson", has_text="Zones of control")).to_contain_text("1 of 5 solved")
    expect(front.locator(".tutor-standing p.shaky")).to_contain_text("5.2")

    page.reload()
    wait_until_drawn(page)
    expect(Reader(page, "check").box.locator(".tutor-title")).to_have_text("One step sideways")
    expect(Reader(page, "check").control("exercise 0")).to_have_attribute("aria-label", "Exercise 1, solved")
    Reader(page, "watch").says("halts beside the enemy")
    expect(Reader(page, "drill").box.locator(".tutor-prompt")).to_have_text(prompt)

    stranger = visitor()
    course.open(stranger, "inchon/index.ipynb")
    expect(stranger.locator(".tutor-lesson", has_text="Zones of control")).not_to_contain_text("solved")


def test_progress_is_imported_exported_and_reset_and_a_bad_import_changes_nothing(course, page, tmp_path):
    good = TESTS / "formats" / "progress-1.json"
    later = tmp_path / "later.json"
    later.write_text(good.read_text(encoding="utf-8").replace('"format": 1', '"format": 9'), encoding="utf-8")
    course.open(page, "inchon/index.ipynb")
    zones, status = page.locator(".tutor-lesson", has_text="Zones of control"), page.locator(".tutor [role=status]")
    page.locator("[data-key=import]").set_input_files(good)
    expect(zones).to_contain_text("1 of 5 solved")
    page.locator("[data-key=import]").set_input_files(later)
    expect(status).to_contain_text("format 9")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    [item] = json.loads(download.value.path().read_bytes())["items"]
    assert json.loads(item["file"]["text"]) == json.loads(good.read_bytes()) | {"format": 2}
    page.get_by_role("button", name="New learner").click()
    page.get_by_role("button", name="Yes, start afresh").click()
    expect(zones).not_to_contain_text("solved")
