"""The shipped course, exported and put on a plain file server. The steps are those that pass under Voila."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import harness, test_campaign_page, test_teaching
from tests.browser.activities import Reader
from tests.browser.crawl import crawl
from tests.browser.firefox import FirefoxReader, firefox
from tests.browser.outline import follow_the_outline
from tests.browser.test_at_the_table import fight_a_battle
from tests.browser.test_lessons_in_browser import ZONES, do_the_zones_lesson
from tests.browser.test_look_up import PHONE, ask_over_a_lesson
from tests.browser.test_try_it import try_a_rule
from tests.browser.work import reload, save_for_offline


@pytest.fixture(scope="module")
def out(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    assert "cannot run in a browser" not in harness.export(folder, "--game", "inchon")
    return folder


@pytest.fixture
def site(out):
    with harness.hosting(out) as site:
        yield site


@pytest.mark.thorough
def test_the_front_page_leads_to_the_game_and_the_offline_page(site, page):
    wanted = {ZONES, "sandbox.ipynb", "tutor-files/offline.ipynb"}
    assert dict(crawl(site, page, wanted.__contains__)) == {path: [] for path in {"index.ipynb", *wanted}}
    assert not any((site.folder / name).exists() for name in ("yalu", "class/key.html", "class/results.html"))


def test_the_front_page_has_a_move_from_its_own_game_and_a_lesson_its_outline(site, page):
    site.open(page, "index.ipynb")
    Reader(page, "try").unit("1/5").hex("0403").says("goes round by 0303")
    site.open(page, ZONES)
    follow_the_outline(page)


def test_a_lesson_in_firefox(site):
    with firefox() as tab:
        tab.open(site.address(ZONES))
        do_the_zones_lesson(tab, FirefoxReader)


def test_a_lesson_is_read_and_clicked_before_any_python_or_live_map(site, page):
    site.held = r"\.wasm$|/page-\w+\.js$"
    page.goto(site.address(ZONES), wait_until="commit")
    watch, free = (page.locator(f".tutor-activity:has(.tutor-kind.{kind})").first for kind in ("watch", "try"))
    expect(watch.locator(".tutor-map > svg")).to_be_in_viewport()
    expect(watch.locator("[role=status]")).to_contain_text("zone of control")
    watch.locator("[data-key=next]").dblclick()
    free.locator(".tutor-map g:has(> title:text('1/5'))").click()
    site.gate.set()
    harness.wait_until_drawn(page)
    Reader(page, "watch").press("option 0").says("1/5 must stop in 0404")
    Reader(page, "try").hex("0403").says("goes round by 0303")
    try_a_rule(page)


@pytest.mark.thorough
def test_look_up_and_the_calculator_on_a_phone(site, visitor):
    page = visitor(**PHONE)
    ask_over_a_lesson(site, page)
    fight_a_battle(site, page)


@pytest.mark.thorough
def test_a_saved_game(site, visitor, tmp_path):
    test_campaign_page.test_a_game_survives_a_dead_kernel_a_bad_file_and_a_new_browser(site, visitor, tmp_path)


@pytest.mark.thorough
def test_the_sandbox(site, visitor, tmp_path):
    test_teaching.test_work_survives_bad_files_and_a_reload_and_travels_as_a_link(visitor, lambda: site, tmp_path)


def test_a_phone_drills_and_makes_a_workbook_with_the_network_off(site, visitor):
    page = visitor(width=390, height=844, has_touch=True)
    save_for_offline(site, page)
    manifest = page.request.get(page.locator("link[rel=manifest]").evaluate("link => link.href"))
    assert json.loads(manifest.body())["display"] == "standalone"
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    site.reachable = False
    page.context.set_offline(True)

    page.goto(site.address("inchon/review.ipynb"), wait_until="commit")
    first = page.locator(".tutor-prompt").first.inner_text()
    harness.wait_until_drawn(page)
    drill = Reader(page, "drill")
    prompt = drill.box.locator(".tutor-prompt")
    expect(prompt).to_have_text(first)
    dealt = drill.press("next", "hint").says("Hint").box.locator(".tutor-prompt").inner_text()
    reload(page)
    expect(prompt).to_have_text(dealt)

    site.open(page, "your-game.ipynb")
    with page.expect_download() as download:  # Its library is fetched only now.
        page.get_by_role("button", name="Download xlsx").click()
    assert download.value.path().read_bytes().startswith(b"PK")
