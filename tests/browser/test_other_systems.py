"""What macOS, Windows and older browsers do differently, imitated here."""

import re
import sys
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

import tutor
from tests.browser.harness import serving, tutor_after, wait_until, write_notebook
from tests.browser.test_server import COUNTER, roll

SEATS = 40
WINDOWS_SELECT_LIMIT = 512
OTHER_DEFAULTS = """
import mimetypes, resource
mimetypes.add_type("text/plain", ".js")
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
"""
PROSE = "md:Zones (5.3B), but not a/5.3B, x5.3B, 1.2.3.5.3 or 105.3."


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("reads the server's limits from Linux")
    folder = tmp_path_factory.mktemp("course")
    write_notebook(folder / "index.ipynb", COUNTER)
    write_notebook(folder / "lesson.ipynb", PROSE, "import tutor\ntutor.watch('inchon/zones/ring')")
    with serving(folder, tutor=tutor_after(OTHER_DEFAULTS)) as served:
        yield served


def watched_sockets(process):
    """How many the event loop waits on."""
    lists = [Path(f"/proc/{process.pid}/fdinfo/{name}") for name in event_polls(process)]
    return max(file.read_text().count("tfd:") for file in lists)


def event_polls(process):
    for link in Path(f"/proc/{process.pid}/fd").iterdir():
        if "eventpoll" in str(link.resolve()):
            yield link.name


def test_forty_pages_fit_the_open_files_of_macos_and_the_sockets_of_windows(site, visitor):
    site.open(visitor(), "index.ipynb")
    files, sockets = site.process.num_fds(), watched_sockets(site.process)
    site.open(visitor(), "index.ipynb")
    allowed, _ = site.process.rlimit(psutil.RLIMIT_NOFILE)
    assert files + SEATS * 30 < allowed
    assert site.process.num_fds() - files <= 30
    assert sockets + SEATS * (watched_sockets(site.process) - sockets) < WINDOWS_SELECT_LIMIT


def test_scripts_are_served_as_scripts_whatever_the_registry_says(site, page):
    kinds = set()
    page.on("response", lambda answer: ".js" in answer.url and kinds.add(answer.headers["content-type"]))
    site.open(page, "index.ipynb")
    roll(page)
    assert kinds == {"application/javascript"}


def test_a_lesson_works_without_what_safari_15_lacks(site, page):
    page.add_init_script("delete AbortSignal.any; delete AbortSignal.timeout")
    site.open(page, "lesson.ipynb")
    expect(page.locator(".prose .tutor-rule")).to_have_text(["5.3B"])


def test_a_browser_that_is_too_old_gets_a_notice_and_holds_no_seat(site, page):
    page.add_init_script("CSS.supports = () => false")
    page.goto(site.address("lesson.ipynb"))
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_text("Zones (5.3B)")).to_be_visible()
    wait_until(lambda: not site.kernels(), "the kernel to stop")
    page.problems.clear()  # Voila's scripts object to having no kernel.


def sources(suffix):
    files = sorted(Path(tutor.__file__).parent.rglob(f"*{suffix}"))
    assert files
    return {file.as_posix(): file.read_text(encoding="utf-8") for file in files}


def test_no_script_has_a_lookbehind():
    assert [name for name, text in sources(".js").items() if re.search(r"\(\?<[=!]", text)] == []


def test_user_select_always_has_its_prefix():
    for name, text in sources(".css").items():
        assert text.count("user-select") == 2 * text.count("-webkit-user-select"), name


def test_no_pseudo_element_is_animated_since_webkit_would_never_remove_it():
    animated = re.compile(r"::(before|after)[^{}]*\{[^{}]*animation")
    assert [name for name, text in sources(".css").items() if animated.search(text)] == []
