"""A page always starts, and comes back."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.activities import Reader
from tests.browser.harness import free_port, serving, tutor_after, wait_until, wait_until_drawn, write_notebook
from tests.browser.proxy import proxy
from tests.browser.test_server import COUNTER, roll
from tests.server.visitors import Clock

# The widget manager looks for a model every 100 ms, and after 2 s gives up without a last look. Here its timer fires
# only once the widgets are restored and the 2 s are over, as on a slow computer that has the scripts in its cache.
BUSY_BROWSER = """
const later = window.setTimeout;
window.setTimeout = (call, delay, ...rest) => {
  if (delay !== 100) return later(call, delay, ...rest);
  const wait = () => (window.jupyterapp?.widgetManager.restoredStatus ? call(...rest) : later(wait, 50));
  return later(wait, 2100);
};
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    write_notebook(folder / "index.ipynb", COUNTER)
    write_notebook(folder / "fatal.ipynb", "import os\nos._exit(1)")
    prose = "md:" + "\n\n".join(f"Paragraph {number}" for number in range(40))
    write_notebook(
        folder / "lesson.ipynb",
        "import tutor\ntutor.watch('inchon/zones/ring')",
        prose,
        "tutor.explore('inchon/zones/slip')",
        prose,
    )
    return folder


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    return Clock(tmp_path_factory.mktemp("clock"))


@pytest.fixture(scope="module")
def served(browser, folder, clock):
    with serving(folder, "--no-token", tutor=tutor_after(clock.code)) as site:
        yield site
        assert "Traceback" not in site.log


@pytest.fixture
def site(served):
    wait_until(lambda: not served.kernels(), "earlier kernels to stop")
    return served


@pytest.fixture
def wifi(site, page):
    """The page is open over a network that the test can break."""
    with proxy(urlsplit(site.url).port) as network:
        page.goto(f"http://127.0.0.1:{network.port}/")
        roll(page)
        yield network
        page.evaluate("tutorPage.leave()")


def test_widgets_that_are_restored_while_the_browser_is_busy_are_drawn(site, page):
    page.add_init_script(BUSY_BROWSER)
    page.goto(site.url)
    expect(page.locator(".slot")).to_contain_text("Clicks: 0")
    roll(page)


def test_a_page_whose_kernel_is_killed_comes_back_with_one_kernel(site, page):
    site.open(page, "index.ipynb")
    for by_hand in (True, False, True):
        [kernel] = site.kernels()
        with page.expect_navigation():
            kernel.kill()
            if by_hand:
                page.reload()
        roll(page)
    assert len(site.kernels()) == 1
    expect(page.locator(".banner")).to_be_hidden()


def test_a_page_whose_script_fails_to_arrive_tries_again(site, page):
    page.route("**/voila.js", lambda route: route.abort(), times=1)
    page.goto(site.url, wait_until="commit")
    roll(page)


@pytest.mark.thorough
def test_a_page_that_can_never_start_stops_trying_and_says_what_to_do(site, page):
    page.goto(site.address("fatal.ipynb"), wait_until="commit")
    page.locator(".banner", has_text="tell whoever runs this course").wait_for(timeout=180_000)
    expect(page.get_by_role("button", name="Reload")).to_be_visible()
    assert site.kernels() == []
    page.problems.clear()  # Voila's scripts object to having no kernel.


def test_a_long_read_and_a_short_loss_of_wifi_keep_the_kernel(site, page, wifi, clock):
    clock.skip(3600)
    wifi.down = True
    expect(page.locator(".banner")).to_contain_text("cannot be reached")
    clock.skip(120)
    page.wait_for_timeout(1500)  # The server looks for abandoned seats every second.
    wifi.down = False
    expect(page.locator(".banner")).to_be_hidden()
    roll(page, 2)


@pytest.mark.thorough
def test_a_page_that_was_away_too_long_loses_its_seat_and_takes_another(site, page, wifi, clock):
    wifi.down = True
    expect(page.locator(".banner")).to_contain_text("cannot be reached")
    clock.skip(601)
    wait_until(lambda: not site.kernels(), "the abandoned kernel to stop")
    with page.expect_navigation():
        wifi.down = False
    roll(page, 1)


def test_a_click_that_is_lost_with_the_line_leaves_no_page_waiting(page, wifi):
    wifi.losing = True
    page.get_by_role("button", name="Roll").click()
    wifi.down = True
    expect(page.locator(".banner")).to_contain_text("cannot be reached")
    with page.expect_navigation():
        wifi.down = wifi.losing = False
    roll(page, 1)


def test_a_page_outlives_its_server_and_resumes_at_the_same_place(folder, tmp_path, page):
    options, env = ["--token", f"--port={free_port()}"], {"JUPYTER_RUNTIME_DIR": str(tmp_path)}
    activity = page.locator(".tutor-activity").last
    with serving(folder, *options, env=env) as site:
        page.goto(site.link.replace("?", "voila/render/lesson.ipynb?"))
        wait_until_drawn(page)
        Reader(page, "Try").unit("1/5").hex("0403").says("goes round by 0303")
        page.evaluate("scrollBy(0, -120)")
        top = activity.bounding_box()["y"]
    expect(page.locator(".banner")).to_contain_text("cannot be reached")
    page.evaluate("window.fromBefore = true")
    with serving(folder, *options, env=env) as site:
        page.wait_for_function("!window.fromBefore && window.tutorPage?.isDrawn()")
        expect(activity).to_contain_text("goes round by 0303")
        assert activity.bounding_box()["y"] == pytest.approx(top, abs=2)
        expect(page.locator(".banner")).to_be_hidden()
        assert "Traceback" not in site.log
