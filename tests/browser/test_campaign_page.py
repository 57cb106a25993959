"""A whole game's page: the automatic save, and files."""

from playwright.sync_api import expect

from tests.browser.activities import Reader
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
