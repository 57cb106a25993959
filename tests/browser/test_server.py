"""Published pages, as a learner meets them."""

import base64
import json
import os
import signal
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serving, wait_until, write_notebook

COUNTER = """
import ipywidgets as w
count = w.Label("Clicks: 0")
button = w.Button(description="Roll")
button.on_click(lambda _: setattr(count, "value", f"Clicks: {int(count.value[8:]) + 1}"))
w.VBox([button, count])  # hidden remark
"""
LINK = """import ipywidgets as w\nw.HTML('<a href="{}">{}</a>')"""
DOT = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")


def roll(page, total=1):
    page.get_by_role("button", name="Roll").click()
    expect(page.get_by_text(f"Clicks: {total}")).to_be_visible()


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    write_notebook(folder / "index.ipynb", "# The *front* & `</title>` page\n\n[Zones](game/zones.ipynb)", COUNTER)
    write_notebook(
        folder / "game/zones.ipynb",
        "# Zones\n\nPress <kbd>Z</kbd>. ![dot](dot.gif)\n\n" + "| Terrain " * 12 + "|\n" + "|---" * 12 + "|",
        LINK.format("next one é.ipynb", "Next"),
    )
    (folder / "game/dot.gif").write_bytes(DOT)
    write_notebook(folder / "game/next one é.ipynb", LINK.format("../index.ipynb", "Back"))
    write_notebook(folder / "broken.ipynb", "raise ValueError('<b>no hex</b>')  # hidden remark", "md:After", COUNTER)
    write_notebook(folder / "callback.ipynb", COUNTER.replace("+ 1", "/ 0"))
    write_notebook(folder / "slow.ipynb", "# Read me first", "import time\ntime.sleep(3)\n'late'")
    write_notebook(folder / "bar.ipynb", "import ipywidgets as w\nbar = w.IntProgress()\nbar", "bar.close()", COUNTER)
    write_notebook(folder / "python.ipynb", "import sys\nprint('prefix', sys.prefix)")
    write_notebook(
        folder / "libraries.ipynb",
        "import ipyleaflet as L\nL.Map(layers=(), crs=L.projections.Simple)",
        "import bqplot.pyplot as p\nfigure = p.figure()\np.bar([1, 2], [3, 4])\nfigure",
    )
    decoy = folder / ".jupyter/kernels/python3"
    decoy.mkdir(parents=True)
    (decoy / "kernel.json").write_text(json.dumps({"argv": ["no-python"], "display_name": "x", "language": "python"}))
    with serving(folder, env={"JUPYTER_PATH": str(folder / ".jupyter"), "PATH": os.defpath}) as served:
        yield served


def test_the_root_leads_to_a_working_front_page_with_its_code_hidden(site, page):
    asked = []
    page.on("response", lambda response: asked.append((response.status, response.url)))
    source = page.goto(site.url).text()
    assert page.url == site.address("index.ipynb")
    assert page.title() == "The front & </title> page"
    roll(page)
    assert "hidden remark" not in source
    assert page.request.get(site.url.rstrip("/") + page.locator("link[rel=icon]").get_attribute("href")).ok
    assert [answer for answer in asked if answer[0] >= 400] == []


def test_links_in_prose_and_in_widgets_lead_between_notebooks(site, page):
    site.open(page, "index.ipynb")
    page.get_by_role("link", name="Zones").click()
    page.get_by_role("link", name="Next").click()
    expect(page).to_have_title("next one é")
    expect(page.get_by_role("link", name="Course")).to_have_attribute("href", "/")
    page.get_by_role("link", name="Back").click()
    roll(page)
    wait_until(lambda: len(site.kernels()) == 1, "the pages left behind to free their kernels")


def test_prose_fits_a_phone_and_carries_its_pictures(site, visitor):
    page = visitor(width=360)
    site.open(page, "game/zones.ipynb")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.get_by_alt_text("dot").evaluate("image => image.naturalWidth") == 1
    expect(page.locator("kbd")).to_have_text("Z")
    page.emulate_media(media="print")
    expect(page.get_by_role("link", name="Course")).to_be_hidden()


def test_maps_and_charts_draw_without_the_internet(site, page):
    site.open(page, "libraries.ipynb")
    expect(page.locator(".leaflet-container")).to_be_visible()
    expect(page.locator("rect.bar")).to_have_count(2)


def test_the_kernel_is_our_python_despite_path_and_the_users_kernelspec(site, page):
    site.open(page, "python.ipynb")
    expect(page.locator(".printed")).to_have_text(f"prefix {sys.prefix}")


def test_a_failing_cell_shows_its_cause_and_the_rest_of_the_page_works(site, page):
    site.open(page, "broken.ipynb")
    expect(page.locator(".failure")).to_contain_text("ValueError: <b>no hex</b>")
    roll(page)
    assert "hidden remark" not in page.content()
    assert "hidden remark" in site.log
    assert "no hex" in page.problems.pop()


def test_an_error_in_a_callback_shows(site, page):
    site.open(page, "callback.ipynb")
    page.get_by_role("button", name="Roll").click()
    expect(page.locator(".banner")).to_contain_text("ZeroDivisionError")
    assert "ZeroDivisionError" in page.problems.pop()


def test_a_closed_tab_frees_its_kernel(site, page):
    wait_until(lambda: not site.kernels(), "earlier kernels to stop")
    site.open(page, "index.ipynb")
    assert len(site.kernels()) == 1
    page.close(run_before_unload=True)
    wait_until(lambda: not site.kernels(), "the kernel to stop")


def test_prose_comes_before_the_cells_have_run_and_leaving_then_frees_the_kernel(site, page):
    page.goto(site.address("slow.ipynb"), wait_until="commit")
    expect(page.get_by_role("heading", name="Read me first")).to_be_visible()
    expect(page.locator(".slot.waiting")).to_be_visible()
    wait_until(site.kernels, "its kernel")
    said = site.log
    page.goto("about:blank")
    wait_until(lambda: not site.kernels(), "the kernel to stop")
    assert site.log == said


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl+C as a signal")
def test_ctrl_c_stops_every_kernel_and_the_page_says_so(publish, tmp_path, page):
    write_notebook(tmp_path / "index.ipynb", COUNTER)
    site = publish()
    site.open(page, "index.ipynb")
    [kernel] = site.kernels()
    site.process.send_signal(signal.SIGINT)
    assert site.process.wait(30) == 0
    assert not kernel.is_running()
    assert "Traceback" not in site.log
    expect(page.locator(".banner")).to_contain_text("start it again")


def test_a_widget_that_its_notebook_has_closed_is_left_out_and_the_rest_works(site, page):
    site.open(page, "bar.ipynb")
    roll(page)
    expect(page.locator(".output")).to_have_count(1)
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"


def test_the_harness_refuses_and_counts_a_request_to_another_name(site, page):
    page.goto(site.url + "missing")
    elsewhere = site.url.replace("127.0.0.1", "localhost") + "tutor/icon.svg"  # still this test's own server
    assert page.evaluate("url => fetch(url, {mode: 'no-cors'}).then(() => 'got', () => 'no')", elsewhere) == "no"
    page.wait_for_timeout(200)
    assert page.problems.pop() == f"request to outside: {elsewhere}"


@pytest.mark.thorough
def test_jupyterlab_runs_widgets_on_our_python(lab, tmp_path, page):
    write_notebook(tmp_path / "mine.ipynb", "import sys\nprint('prefix', sys.prefix)", COUNTER)
    lab.open(page, "mine.ipynb")
    expect(page.get_by_text(f"prefix {sys.prefix}")).to_be_visible()
    roll(page)
    expect(page.get_by_text("Jupyter news")).to_have_count(0)


def test_a_lesson_in_the_contents_opens_in_jupyterlab_without_a_question(lab, page):
    lab.open(page, "inchon/index.ipynb")
    page.locator(".tutor a[href$='05-zones-of-control.ipynb']").first.click()
    expect(page.locator(".lm-DockPanel .lm-TabBar-tab.lm-mod-current")).to_contain_text("05-zones-of-control")
    expect(page.locator(".jp-Dialog")).to_have_count(0)
