"""Publishing to a class: the token, a proxy, the limit, and what visitors cannot do."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serving, wait_until, write_notebook
from tests.browser.proxy import proxy
from tests.browser.test_server import COUNTER, DOT, roll


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    outer = tmp_path_factory.mktemp("teacher")
    folder = outer / "class"
    for name in ["class/one.ipynb", "class/week 2/&lt;two.ipynb", "class/.drafts/exam.ipynb", "private.ipynb"]:
        write_notebook(outer / name, "# Lesson", COUNTER)
    (folder / "marks.csv").write_text("secret")
    (folder / "key.gif").write_bytes(DOT)
    (folder / "damaged.ipynb").write_text("secret {")
    with serving(folder, "--token", "--prefix", "history/101") as served:
        served.folder = folder
        yield served


def test_the_printed_link_lets_a_visitor_in_and_lists_the_notebooks(site, page):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/history/101/\?token=\w{32}", site.link)
    page.goto(site.link)
    assert page.url == site.url
    expect(page.locator("main a")).to_have_text(["damaged", "one", "week 2/&lt;two"])
    page.get_by_role("link", name="two").click()
    roll(page)
    page.get_by_role("link", name="Course").click()
    expect(page).to_have_title("Lessons")


def test_without_the_token_there_is_no_page_and_no_kernel_until_it_is_typed(site, page):
    wait_until(lambda: not site.kernels(), "earlier kernels to stop")
    for address in [site.url, site.url + "?token=wrong", site.address("one.ipynb")]:
        assert page.goto(address).status == 403
        expect(page).to_have_title("You need the link")
    assert not site.kernels()
    page.get_by_label("Token").fill(site.link.partition("=")[2])
    page.get_by_role("button", name="Enter").click()
    roll(page)


@pytest.mark.parametrize("keep_host", [True, False])
def test_pages_work_through_a_proxy_under_the_prefix(site, page, keep_host):
    port = urlsplit(site.url).port
    with proxy(port, keep_host) as front:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(site.link.replace(f":{port}/", f":{front.port}/"))
        page.get_by_role("link", name="one").click()
        roll(page)
        assert all(url.startswith((f"http://127.0.0.1:{front.port}/history/101/", "data:", "blob:")) for url in asked)
        page.goto("about:blank")
        wait_until(lambda: not site.kernels(), "the kernel to stop")


def test_visitors_read_no_file_but_the_pages(site, page):
    page.goto(site.link)
    for path in [
        *(
            f"voila/{way}/{file}"
            for way in ["files", "render", "static", "widgets"]
            for file in ["marks.csv", "key.gif"]
        ),
        "voila/files/one.ipynb",
        "voila/render/.drafts/exam.ipynb",
        "voila/render/..%2Fprivate.ipynb",
        "tutor/..%2Fapp.py",
        "voila/api/contents",
        "voila/tree",
        "api/contents",
        "api/kernels",
        "api/sessions",
    ]:
        assert page.request.get(site.url + path).status in (403, 404), path
    page.goto(site.address("damaged.ipynb"))
    expect(page).to_have_title("This page cannot be opened")
    assert "secret" not in page.content()
    assert str(site.folder) not in page.content()


def test_visitors_run_no_code_and_share_nothing(site, visitor):
    first, second = visitor(), visitor()
    for page in (first, second):
        page.goto(site.link)
        site.open(page, "one.ipynb")
    first.evaluate("void jupyterapp.widgetManager.kernel.requestExecute({code: \"count.value = 'Clicks: 50'\"})")
    roll(first, 1)  # A kernel takes messages in order, so the code would have run by now.
    roll(first, 2)
    roll(second, 1)


def test_past_the_limit_a_visitor_waits_for_a_seat(publish, tmp_path, visitor):
    write_notebook(tmp_path / "index.ipynb", COUNTER)
    site = publish("--max-kernels", "1")
    first, second = visitor(), visitor()
    site.open(first, "index.ipynb")
    assert second.goto(site.url).status == 503
    expect(second).to_have_title("The class is full")
    assert len(site.kernels()) == 1
    first.reload()  # Whoever has the seat can turn the page.
    roll(first)
    first.goto("about:blank")
    second.get_by_role("button", name="Try now").click()
    roll(second)


def test_the_key_is_refused_to_a_learner_and_opens_through_the_teachers_link(course, page):
    assert page.goto(course.address("class/key.ipynb?set=3")).status == 403
    expect(page).to_have_title("This page is for the teacher")
    assert "Answer:" not in page.content()
    page.get_by_label("Teacher's token").fill(course.teacher_link.partition("=")[2])
    page.get_by_role("button", name="Enter").click()
    expect(page.get_by_text("Answer:").first).to_be_visible()
    expect(page.locator(".masthead")).to_contain_text("Teacher only")
    assert page.url == course.address("class/key.ipynb?set=3")


def test_a_folder_without_my_work_gets_the_shipped_page(site, page):
    page.goto(site.link)
    page.get_by_role("link", name="My work").click()
    expect(page.get_by_role("button", name="Export")).to_be_visible()
    assert not (site.folder / "my-work.ipynb").exists()


def test_typing_the_token_keeps_the_scenario_that_a_sandbox_link_carries(site, page):
    page.goto(site.url + "#scenario")
    page.get_by_label("Token").fill(site.link.partition("=")[2])
    page.get_by_role("button", name="Enter").click()
    expect(page).to_have_title("Lessons")
    assert page.url == site.url + "#scenario"
