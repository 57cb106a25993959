"""A whole game's page: the automatic save, and files."""

from playwright.sync_api import expect

from tests.browser import maps
from tests.browser.activities import Reader
from tests.browser.crawl import serious
from tests.browser.harness import wait_until_drawn


def test_a_game_survives_a_dead_kernel_a_bad_file_and_a_new_browser(course, visitor, tmp_path):
    page = visitor()
    others = set(course.kernels())
    course.open(page, "inchon/play.ipynb")
    game = Reader(page, "play").press("start", "done", "default").says("must attack the beach")
    with page.expect_download() as download:
        game.press("download")
    download.value.save_as(tmp_path / "game.json")

    for kernel in set(course.kernels()) - others:
        kernel.kill()
    page.reload()
    wait_until_drawn(page)
    game = Reader(page, "play")
    expect(game.box).to_contain_text("Each opposed landing must attack")
    game.control("open").set_input_files({"name": "notes.json", "mimeType": "text/plain", "buffer": b"{}"})
    game.says("not a game saved by the tutor")
    expect(game.box).to_contain_text("Each opposed landing must attack")

    elsewhere = visitor()
    course.open(elsewhere, "inchon/play.ipynb")
    game = Reader(elsewhere, "play")
    expect(game.control("start")).to_be_visible()
    game.control("open").set_input_files(tmp_path / "game.json")
    expect(game.box).to_contain_text("Each opposed landing must attack")


def test_a_game_fills_the_window_and_its_review_opens_a_slip_and_feeds_review(course, visitor):
    page = visitor(width=1440, height=900)
    course.open(page, "inchon/play.ipynb")
    game = Reader(page, "play").press("start", "done")
    expect(game.box.locator(".tutor-briefing")).to_be_in_viewport(ratio=0.99)
    expect(game.box.locator(".tutor-briefing")).to_contain_text("If it ended now: NKPA")
    expect(game.box.locator(".tutor-map")).to_be_in_viewport(ratio=0.99)
    expect(game.box.locator(".tutor-to-look-up")).to_be_in_viewport()
    frame = game.box.locator(".tutor-map").bounding_box()
    assert frame["width"] > 950 and frame["height"] > 740

    seen = game.box.locator(".tutor-overview div")
    before = seen.get_attribute("style")
    game.box.locator(".tutor-overview").click(position={"x": 110, "y": 100})
    expect(seen).not_to_have_attribute("style", before)

    game.press("done").says("Not allowed")
    maps.click_unit(game.box, "3/5")
    maps.click_hex(game.box, "1710")
    game.says("Blue Beach is not used").press("default", "default", "usual", "die 1")
    assert not serious(page)
    page.reload()
    wait_until_drawn(page)
    Reader(page, "play").press("back", "die 6").control("review").click()
    review = Reader(page, "debrief").says("UN, 1 attack").says("a difference of −")
    expect(review.box.locator(".tutor-plots .bqplot.figure")).to_have_count(3)
    expect(maps.counter(review.box, "3/5")).to_have_attribute("data-hex", "1410")
    review.press("slip 0 0").says("Land, 3/5, 1710").says("Green Beach")
    expect(maps.counter(review.box, "3/5")).not_to_have_attribute("data-hex", "1410")
    assert not serious(page)

    review.box.get_by_role("link", name="Practise these rules").click()
    page.wait_for_url("**/review.ipynb")
    wait_until_drawn(page)
    expect(page.locator("body")).to_contain_text("shaky")
