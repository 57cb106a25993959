"""A two-week unit, from the teacher's first command to the gradebook."""

import csv
import io
import shutil

from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.activities import Reader
from tests.browser.work import items, reload
from tutor.files.shipped import shipped_scenario
from tutor.teaching.units import add_to_course

_DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.querySelector(".tutor-drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def hand_in(site, page, name):
    site.open(page, "index.ipynb")
    page.get_by_label("Your name").fill(name)
    with page.expect_download() as download:
        page.get_by_role("button", name="Hand in").click()
    return [download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")]


def test_three_learners_work_in_an_exported_unit_and_are_found_in_the_gradebook(visitor, tmp_path):
    course, own = tmp_path / "unit", tmp_path / "mine.yaml"
    shutil.copy(shipped_scenario("inchon/zones/check-2-sidestep"), own)  # Its answer is no (5.3B).
    add_to_course(course, ["inchon/08-stacking"], "Korea, 1950", "Week 1")
    add_to_course(course, [str(own)], "Sidestep", "Week 2")
    assert "gradebook.ipynb" in harness.export(tmp_path / "site", course, "--game", "inchon")

    files = []
    with harness.hosting(tmp_path / "site") as site:
        for name, answers in (("Learner A", ["no"]), ("Learner B", ["yes", "no"]), ("Learner C", ["yes"])):
            page = visitor(width=390, height=800)
            site.open(page, "sidestep.ipynb")
            Reader(page, "check").press(*answers)
            files.append(hand_in(site, page, name))
            expect(page.locator(".tutor h2")).to_have_text(["Week 1", "Week 2"])
            expect(page.locator(".tutor-lesson.done")).to_have_count(answers.count("no"))
            expect(page.get_by_role("link", name="Review", exact=True)).to_be_visible()
            page.goto("about:blank")

    with harness.serving(course) as served:
        page = visitor()
        page.goto(served.teacher_link)
        page.get_by_role("link", name="the gradebook").click()
        harness.wait_until_drawn(page)
        expect(page.locator(".tutor-panel[data-busy=false]")).to_contain_text("Drop the learners")
        page.evaluate(_DROP, [*files, files[0], ["cut.json", files[1][1][:40]]])
        expect(page.locator(".tutor [role=status]")).to_contain_text("cut.json")
        harness.wait_until(lambda: items(page, "gradebook"), "the gradebook to be kept")
        reload(page)
        expect(page.locator(".tutor [role=status]")).to_contain_text("progress-learner-a.json repeats")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download CSV").click()
        rows = csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
        rule = next(column for column in rows.fieldnames if column.startswith("inchon 5.3 "))
        assert [(row["Learner"], row["Sidestep (of 1)"], row[rule]) for row in rows] == [
            ("Learner A", "1", "right so far"),
            ("Learner B", "1", "shaky"),
            ("Learner C", "0", "shaky"),
        ]
        assert items(page, "progress") == []
        page.goto("about:blank")


def test_handing_in_on_a_phone_is_answered_in_sight_and_the_name_is_not_left_to_the_next_learner(visitor, tmp_path):
    add_to_course(tmp_path, ["inchon/08-stacking"])
    with harness.serving(tmp_path) as site:
        page = visitor(width=340, height=700)
        hand_in(site, page, "Learner A")
        button, answer = page.get_by_role("button", name="Hand in"), page.locator(".tutor [role=status]")
        expect(answer).to_contain_text("Give your teacher")
        assert 0 < answer.bounding_box()["y"] - button.bounding_box()["y"] < 80
        assert page.locator(".masthead").bounding_box()["height"] < 40
        page.get_by_role("button", name="New learner").click()
        page.get_by_role("button", name="Yes, start afresh").click(delay=600)
        expect(answer).to_contain_text("Ready for a new learner")
        expect(page.get_by_label("Your name")).to_have_value("")
        page.goto("about:blank")
