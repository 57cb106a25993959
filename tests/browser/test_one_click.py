"""One click is one answer, and a redraw eats neither a click nor a word."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import maps
from tests.browser.activities import Reader
from tests.browser.harness import serving, write_notebook
from tests.browser.work import items, reload

HILL = str(Path(__file__).parents[1] / "teaching" / "hill.yaml")
TALK = "game: inchon\nscript: [{say: One}, {say: Two}, {say: Three}, {say: Four}, {say: Five}]"
GUESS = "game: inchon\nscript: [{say: One}, {predict: Which?, say: Revealed}, {say: Three}]"
CROWDED = """
game: inchon
phase: movement
units:
  - {id: A0, side: UN, hex: 0202, cf: 7, ma: 10}
  - {id: A1, side: UN, hex: 0202, cf: 7, ma: 10}
  - {id: A2, side: UN, hex: 0202, cf: 7, ma: 10}
  - {id: A3, side: UN, hex: 0203, cf: 7, ma: 10}
  - {id: B, side: NKPA, hex: 0606, cf: 2, ma: 8}
"""


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("clicks")
    (folder / "crowded.yaml").write_text(CROWDED, encoding="utf-8")
    pages = {
        "steps": (f"tutor.watch({TALK!r})", "tutor.drill('inchon', 'odds', seed=1)", f"tutor.watch({GUESS!r})"),
        "games": ("tutor.campaign('crowded.yaml', seed=1)", "tutor.campaign('macarthur/korea', seed=1)"),
        "boxes": (f"tutor.play({HILL!r})", "tutor.sandbox('inchon')"),
        "class": ("tutor.class_worksheet('inchon', 'zones', count=1)",),
    }
    for name, cells in pages.items():
        write_notebook(folder / f"{name}.ipynb", "import tutor", *cells)
    with serving(folder) as served:
        yield served


def double_click(reader, key):
    """As slowly as a hand on a quick machine: the first half has been answered when the second lands."""
    reader.control(key).scroll_into_view_if_needed()
    box = reader.control(key).bounding_box()
    mouse, before = reader.page.mouse, int(reader.settled())
    reader._answered(lambda: mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    assert int(reader.settled()) == before + 1
    return reader


def test_a_double_click_is_one_step_and_deliberate_clicks_all_count(site, page):
    site.open(page, "steps.ipynb")
    talk = double_click(Reader(page, "watch"), "next").says("Two")
    talk._answered(talk.control("next").dblclick).says("Three").press("next", "next").says("Five")

    drill = Reader(page, "drill")
    while not drill.control("answer").count():
        drill.press("next")
    drill.type("answer", "3")
    expect(drill.control("next")).to_contain_text("Next drill")
    double_click(drill, "next")
    expect(drill.control("next")).to_have_text("Skip")

    guess = Reader(page, "watch", 1).press("next")
    expect(guess.control("next")).to_have_text("Show me")
    double_click(guess, "next").says("Revealed")


def test_a_double_tap_is_one_step(site, visitor):
    page = visitor(width=390, height=800, has_touch=True)
    site.open(page, "steps.ipynb")
    talk = Reader(page, "watch")
    box = talk.control("next").bounding_box()
    device, point = page.context.new_cdp_session(page), {"x": box["x"] + 20, "y": box["y"] + 10}
    start = page.evaluate("Date.now() / 1000")
    for late in (0, 0.15):
        device.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point], "timestamp": start + late}
        )
        device.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": start + late + 0.03}
        )
        talk.says("Two").settled()
    assert talk.settled() == "1"


def test_a_double_click_neither_dismisses_the_coach_nor_skips_a_turn(site, page):
    site.open(page, "games.ipynb")
    game = Reader(page, "play").press("start").unit("A3").hex("0202")
    if game.control("join").count():
        game.press("join")
    double_click(game, "done").says("Are you sure?")

    game = Reader(page, "play", 1).press("start")
    while not (finish := game.box.get_by_role("button", name="Finish set-up")).count():
        game.press(game.box.locator(".tutor-side .tutor-row button:enabled").last.get_attribute("data-key"))
    double_click(game, finish.get_attribute("data-key"))
    expect(game.control("back")).to_be_enabled()


def test_a_redraw_eats_neither_a_held_click_nor_a_half_typed_word(site, page):
    site.open(page, "boxes.ipynb")
    turn = Reader(page, "play").press("next", "next", "done").hex("0504", "0604").press("attack")
    more = turn.box.get_by_role("button", name="one more")
    more.click(click_count=3)
    turn.settled()
    expect(turn.control("number")).to_have_value("3")
    turn.control("number").fill("99")
    turn._answered(turn.control("number").blur)
    turn.says("99 is not possible here")
    turn.control("number").fill("5")
    turn.control("support").click(delay=500)
    expect(turn.control("roll")).to_be_visible()

    sandbox = Reader(page, "sandbox").press("add 0").hex("0302").unit("UN 1")
    sandbox.control("unit id").fill("Half a na")
    sandbox._answered(lambda: sandbox.control("layer un-zones").dispatch_event("click"))
    expect(sandbox.control("unit id")).to_be_focused()
    page.keyboard.type("m")
    expect(sandbox.control("unit id")).to_have_value("Half a nam")
    reload(page)
    expect(maps.counter(Reader(page, "sandbox").box, "Half a nam")).to_be_visible()
    assert len(items(page, "sandbox")) == 1


def test_a_reload_keeps_the_classs_set_and_a_half_typed_answer(site, page):
    site.open(page, "class.ipynb")
    page.get_by_label("Set", exact=True).fill("7")
    page.keyboard.press("Enter")
    expect(page.locator(".tutor-paper h2")).to_contain_text("set 7")
    reload(page)
    expect(page.locator(".tutor-paper h2")).to_contain_text("set 7")

    site.open(page, "steps.ipynb")
    drill = Reader(page, "drill")
    while not drill.control("answer").count():
        drill.press("next")
    drill.control("answer").fill("3")
    reload(page)
    expect(Reader(page, "drill").control("answer")).to_have_value("3")
