"""Nothing that a person makes is lost: two tabs, two courses, a new learner, a backup, and an upgrade."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import maps
from tests.browser.activities import Reader
from tests.browser.harness import serving, wait_until, write_notebook
from tests.browser.work import MyWork, items, reload
from tutor.files.saves import parse_save
from tutor.files.shipped import LESSONS

FORMATS = Path(__file__).parents[1] / "formats"
SKIRMISH = """
game: inchon
title: Skirmish
phase: movement
map: {corners: [0101, 0808], places: {inchon: [0101]}}
control: {UN: [0101]}
units:
  - {id: A, side: UN, type: marine, hex: 0202, cf: 7, pr: 5, ma: 10}
  - {id: B, side: NKPA, type: security, hex: 0808, cf: 2, pr: 2, ma: 8}
"""


def write_course(folder):
    folder.mkdir(exist_ok=True)
    (folder / "skirmish.yaml").write_text(SKIRMISH, encoding="utf-8")
    shutil.copy(LESSONS.parent / "scenarios/inchon/zones/check-2-sidestep.yaml", folder / "exercise.yaml")
    write_notebook(folder / "play.ipynb", "import tutor\ntutor.campaign('skirmish.yaml', seed=1)")
    write_notebook(folder / "lesson.ipynb", "import tutor\ncheck = tutor.check('exercise.yaml')\ncheck", "check")
    for name in ("sandbox.ipynb", "my-work.ipynb"):
        shutil.copy(LESSONS / name, folder)
    return folder


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    with serving(write_course(tmp_path_factory.mktemp("course"))) as served:
        yield served


def play(site, page):
    site.open(page, "play.ipynb")
    return Reader(page, "play")


def stands_in(reader, hex_, unit="A"):
    expect(maps.counter(reader.box, unit)).to_have_attribute("data-hex", hex_)


def hexes_saved(page):
    return [parse_save(item["file"]["text"]).run.position.units["A"].hex for item in items(page, "game")]


def test_a_stale_tab_catches_up_and_one_that_cannot_overwrites_nothing(site, page):
    first = play(site, page).press("start").unit("A").hex("0203")
    second = play(site, page.context.new_page())
    first.hex("0204")
    stands_in(second, "0204")
    expect(second.box).to_contain_text("another tab")

    second.page.evaluate("[...tutorStores.values()][0].listeners.clear()")  # as if the news came too late
    first.hex("0205")
    second.hex("0304")
    expect(second.box).to_contain_text("as a copy")
    second.hex("0404")
    assert hexes_saved(page) == ["0205", "0404"]
    stands_in(play(site, page.context.new_page()), "0404")


def test_games_are_kept_side_by_side_to_open_rename_download_delete_and_bring_back(site, page):
    play(site, page).press("start").unit("A").hex("0203").press("coach", "new", "start").unit("A").hex("0302")
    work = MyWork(site, page)
    expect(work.rows("game")).to_have_count(2)
    older = work.rows("game").last
    older.get_by_label("Name").fill("<b>Mine</b>")
    saved = work.download(older.get_by_role("button", name="Download"))
    assert parse_save(saved).run.position.units["A"].hex == "0203"
    older.get_by_role("button", name="Delete <b>Mine</b>").dblclick()
    expect(work.rows("game")).to_have_count(1)
    work.rows("deleted").get_by_role("button", name="Bring back").click()
    expect(work.rows("game")).to_have_count(2)
    work.open(work.rows("game").last)
    game = Reader(page, "play").press("leave")
    stands_in(game, "0203")
    expect(game.control("coach")).to_have_attribute("aria-pressed", "false")
    assert [item["name"] for item in items(page, "game")] == ["<b>Mine</b>", "Skirmish"]


@pytest.mark.thorough
def test_a_new_learner_starts_afresh_in_every_tab_and_a_backup_brings_all_back(site, visitor):
    page = visitor()
    play(site, page).press("start").unit("A").hex("0203")
    site.open(page, "lesson.ipynb")
    Reader(page, "check").press("no").says("Right")
    [progress] = items(page, "progress")
    assert [len(history) for history in json.loads(progress["file"]["text"])["exercises"].values()] == [1]

    work = MyWork(site, page.context.new_page())
    expect(work.page.locator(".tutor-urge")).to_contain_text("may erase")
    backup = work.export()
    expect(work.page.locator(".tutor-urge")).to_have_count(0)
    work.page.get_by_role("button", name="New learner").click()
    work.page.get_by_role("button", name="Yes, start afresh").click()
    expect(Reader(page, "check").status).not_to_contain_text("Right")
    reload(page)
    expect(Reader(page, "check").status).not_to_contain_text("Right")
    expect(play(site, page).control("start")).to_be_visible()

    elsewhere = visitor()
    for browser_tab in (page, elsewhere):
        work = MyWork(site, browser_tab).restore(backup[: len(backup) // 2])
        expect(work.status).to_contain_text("cut short")
        expect(work.restore(backup).status).to_contain_text("2 items")
        expect(work.rows("progress")).to_contain_text(["In use"])
        expect(work.rows("progress")).to_contain_text(["1 exercise solved"])
        stands_in(play(site, browser_tab), "0203")
    Reader(elsewhere, "play").hex("0204")
    work = MyWork(site, elsewhere).restore(backup)
    expect(work.rows("game")).to_have_count(2)
    assert sorted(hexes_saved(elsewhere)) == ["0203", "0204"]


@pytest.mark.thorough
def test_two_courses_at_one_address_keep_apart(site, page, tmp_path):
    with serving(write_course(tmp_path / "one")) as one:
        one.open(page, "lesson.ipynb")
        Reader(page, "check").press("no").says("Right")
        page.goto("about:blank")
    with serving(write_course(tmp_path / "two"), "--port", one.url.rpartition(":")[2].strip("/")) as two:
        two.open(page, "lesson.ipynb")
        expect(Reader(page, "check").status).not_to_contain_text("Right")
        work = MyWork(two, page)
        expect(work.rows("progress")).to_have_count(0)
        page.get_by_text("In other courses (1)").click()
        page.get_by_role("button", name="Copy here").click()
        expect(work.rows("progress")).to_contain_text("In use")
        page.goto("about:blank")


def test_all_that_the_first_release_stored_opens(course, page):
    stored = json.loads((FORMATS / "browser-1.json").read_bytes())
    page.goto(f"{course.url}tutor/icon.svg")
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    work = MyWork(course, page)
    for kind, count in (("game", 1), ("sandbox", 2), ("progress", 1), ("components", 1), ("drills", 1)):
        expect(work.rows(kind)).to_have_count(count)
    [progress] = items(page, "progress")
    assert json.loads(progress["file"]["text"]) == json.loads(stored["wargame-rules-tutor/progress"]) | {"format": 2}
    assert items(page, "components")[0]["file"]["text"] == stored["wargame-rules-tutor/components inchon"]
    work.open(work.rows("game"))
    expect(Reader(page, "play").box).to_contain_text("Each opposed landing must attack")
    course.open(page, "sandbox.ipynb")
    Reader(page, "sandbox").says("5.3B")
    work = MyWork(course, page)
    expect(work.rows("sandbox")).to_have_count(2)
    work.open(work.rows("drills"))
    expect(Reader(page, "drill").box).to_contain_text("Drill 2 of")


def test_a_backup_of_the_first_format_restores_whole(course, page):
    backup = (FORMATS / "backup-1.json").read_bytes()
    work = MyWork(course, page).restore(backup)
    expect(work.status).to_contain_text("has been added")

    def contents(text):
        return {item["id"]: {**item, "used": bool(item["used"])} for item in json.loads(text)["items"]}

    assert contents(work.export()) == contents(backup)


def test_a_write_that_a_closing_page_could_not_finish_is_made_by_the_next(site, page):
    game = play(site, page).press("start").unit("A")
    page.evaluate("() => { [...tutorStores.values()][0].ready = new Promise(() => {}); }")
    maps.click_hex(game.box, "0203")
    wait_until(lambda: page.evaluate("[...tutorStores.values()][0].unfinished.size"), "the write to begin")
    reload(page)
    stands_in(Reader(page, "play"), "0203")


@pytest.mark.thorough
def test_each_visit_to_the_sandbox_from_a_lesson_is_another_item(site, page):
    site.open(page, "sandbox.ipynb")
    Reader(page, "sandbox").press("add 0").hex("0302")
    site.open(page, "lesson.ipynb")
    for count in (2, 3):
        with page.expect_popup():
            page.get_by_role("link", name="Open in sandbox").first.click()
        wait_until(lambda count=count: len(items(page, "sandbox")) == count, "the position to be kept")
    assert "hex: 0302" in items(page, "sandbox")[0]["file"]["text"]
