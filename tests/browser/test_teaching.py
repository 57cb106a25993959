"""A teacher's day in a real browser: docs/teachers/teaching.md as written, links, and the projector."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import maps
from tests.browser.activities import Reader
from tests.browser.harness import TUTOR, serving, wait_until_drawn, write_notebook
from tests.browser.work import reload
from tests.teaching.test_sandbox import TABLE
from tutor.files.shipped import LESSONS

GUIDE = (Path(__file__).parents[2] / "docs/teachers/teaching.md").read_text(encoding="utf-8").split("\n## ")[1]


class Teacher(Reader):
    def __init__(self, page):
        super().__init__(page, "Sandbox")

    def choose(self, key, label):
        return self._answered(lambda: self.control(key).select_option(label=label))

    def button(self, name):
        return self._answered(self.box.get_by_role("button", name=re.compile(f"^(✓ )?{name}$")).click)


def follow(page, name):
    address = page.url
    page.get_by_role("link", name=name).first.click()
    page.wait_for_url(lambda url: url != address)
    wait_until_drawn(page)


def test_the_guide_leads_to_a_lesson_that_a_second_visitor_solves_under_a_prefix(visitor, tmp_path):
    commands = [shlex.split(line)[1:] for line in re.findall(r"^tutor .*", GUIDE, re.M)]
    start, serve, add, serve_again = commands
    assert serve == serve_again == ["serve", "my-course"]
    words = iter(re.findall(r"\*\*(.+?)\*\*", GUIDE))
    subprocess.run([*TUTOR, *start], cwd=tmp_path, check=True)

    with serving(serve[1], cwd=tmp_path) as site:
        page = visitor()
        page.goto(site.link)
        follow(page, next(words))
        teacher = Teacher(page).button(next(words)).choose("game", next(words)).button(next(words))
        for row in (0, 1):
            teacher._answered(teacher.box.locator(".tutor-row").nth(row).locator("button").first.click)
            teacher.hex(next(words))
        teacher.button(next(words)).button(next(words)).unit(next(words)).hex(next(words)).says("5.3B")
        teacher.button(next(words)).says("Answer: no")
        title = next(words)
        teacher.box.get_by_label(next(words)).fill(title)
        with page.expect_download() as download:
            teacher.box.get_by_role("button", name=next(words)).click(delay=400)
        download.value.save_as(tmp_path / download.value.suggested_filename)
        page.goto("about:blank")

    subprocess.run([*TUTOR, *add], cwd=tmp_path, check=True)
    with serving(serve[1], "--prefix", "/history/class", "--token", cwd=tmp_path) as site:
        page = visitor()
        page.goto(site.link)
        follow(page, next(words))
        assert "/history/class/" in page.url
        learner = Reader(page, "Check").press("yes").says("Not quite").press("no").says("Right: no").says("5.3B")
        with page.expect_popup() as opened:
            learner.box.get_by_role("link", name="Open in sandbox").click()
        wait_until_drawn(opened.value)
        expect(maps.counter(opened.value, "NKPA 1")).to_have_attribute("data-hex", "0403")
        assert "/history/class/" in opened.value.url


def test_work_survives_bad_files_and_a_reload_and_travels_as_a_link(visitor, publish, tmp_path):
    shutil.copy(LESSONS / "sandbox.ipynb", tmp_path)
    site, page, name = publish(), visitor(), '"><script>alert(1)</script>'
    site.open(page, "sandbox.ipynb")
    teacher = Teacher(page).press("tab file")

    def upload(content):
        teacher.control("upload").set_input_files({"name": "mine.yaml", "mimeType": "text/yaml", "buffer": content})

    upload(b"like: inchon/zones/slip\ntitle: =1+1")
    teacher.says("Opened =1+1").unit("1/5").type("unit id", name).press("tab file")
    upload(b"game: inchon\nlike: ../sandbox.ipynb")
    teacher.says("mine.yaml, line 2")
    upload(b"#" * 5_000_000)
    expect(teacher.box.get_by_role("alert")).to_contain_text("too large")
    teacher.press("tab ask", "ask move").unit(name).hex("0403").says("5.3B")

    page.reload()
    wait_until_drawn(page)
    link = Teacher(page).says("5.3B").press("make", "share").control("link").input_value()
    page.goto("about:blank")

    other = visitor()
    other.goto(link)
    wait_until_drawn(other)
    learner = Reader(other, "Check")
    expect(learner.box.locator(".tutor-prompt")).to_contain_text(name)
    learner.press("no").says("Right")
    expect(learner.box.locator("script")).to_have_count(0)


@pytest.mark.thorough
def test_a_try_and_a_half_typed_caption_outlast_reloads_another_keeping_and_a_broken_position(page, publish, tmp_path):
    shutil.copy(LESSONS / "sandbox.ipynb", tmp_path)
    publish().open(page, "sandbox.ipynb")
    teacher = Teacher(page).press("tab file")
    teacher.control("upload").set_input_files({"name": "mine.yaml", "mimeType": "text/yaml", "buffer": TABLE.encode()})
    teacher.says("Opened").press("tab play").unit("1/5").hex("0403").says("Not allowed")
    reload(page)
    teacher = Teacher(page).says("Not allowed").hex("0301").press("keep demonstration", "next")
    teacher.control("caption").fill("Not through th")
    reload(page)
    teacher = Teacher(page)
    expect(teacher.control("caption")).to_have_value("Not through th")
    teacher.press("tab play").hex("0201").press("keep demonstration", "tab map", "paint deep-sea").hex("0201")
    teacher.says("needs mending").press("tab teach").says("Step 2 is kept: “Not through th”")
    teacher.press("undo", "replay", "next").says("Not through th")


def test_a_clicker_works_the_projector(page, publish, tmp_path):
    script = "game: inchon\\nscript: [{say: One}, {say: Two, predict: Guess}]"
    write_notebook(tmp_path / "talk.ipynb", f"import tutor\ntutor.present('{script}')")
    publish().open(page, "talk.ipynb")
    talk = Reader(page, "Watch").says("One").hex("0101")
    assert talk.box.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    page.keyboard.press("PageDown")
    expect(talk.box.locator(".tutor-prompt")).to_contain_text("Guess")
    expect(talk.status).not_to_contain_text("Two")
    page.keyboard.press("ArrowRight")
    talk.says("Two")
    page.keyboard.press("PageUp")
    talk.says("One")
    page.keyboard.press("Escape")
    expect(page.locator(".tutor-projected")).to_have_count(0)
