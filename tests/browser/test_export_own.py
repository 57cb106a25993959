"""A teacher's own folder, exported for a web host and for an LMS."""

import shutil
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.activities import Reader
from tests.browser.harness import write_notebook
from tests.browser.work import save_for_offline
from tutor.export.runtime import NpmPackage, files_of
from tutor.files.shipped import shipped_scenario
from tutor.teaching.units import add_to_course

SCORM_AGAIN = NpmPackage(
    "scorm-again", "3.4.3", "Zbe+7ArMUbT1lVnqYxsbGRfI9JD9JVqEPzZLQdk0nfNmcDYJ404rMO9nbkQ0Hzwux5uACF9zKsvc29Q/ZzMOdg=="
)
SIDESTEP = "inchon/zones/check-2-sidestep"  # Its answer is no (5.3B).
COUNTING = """game: inchon
units: [{id: A, side: UN, hex: 0202, ma: 10}]
questions: [{ask: move, unit: A, path: [0203]}]
exercise: {key: cost}"""  # One clear hex costs 1.
SUSPENDED = (Path(__file__).parents[1] / "formats/suspend-data-1.txt").read_text(encoding="utf-8").strip()
"""With only that exercise solved."""
LMS = """<!DOCTYPE html><script src="scorm12.js"></script><iframe style="width: 98vw; height: 96vh"></iframe><script>
function launch(address, cmi) {
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON({ cmi });
  window.refused = [];
  const set = API.LMSSetValue;
  API.LMSSetValue = (name, value) => set.call(API, name, value) === "true" || refused.push(name);
  document.querySelector("iframe").src = address;
}
</script>"""


def course_of_two_exercises(folder):
    own = folder / "mine.yaml"
    shutil.copy(shipped_scenario(SIDESTEP), own)
    add_to_course(folder / "course", [SIDESTEP, str(own)], "Zones (1) & <b>")
    return folder / "course"


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.thorough
def test_a_new_export_replaces_the_saved_one_and_work_survives(page, tmp_path):
    course, out = course_of_two_exercises(tmp_path), tmp_path / "out"
    (course / "marks.csv").write_text("A private mark")
    write_notebook(course / "key.ipynb", "# A private key", "import tutor\ntutor.class_results('inchon')")
    write_notebook(course / "sum (é).ipynb", "import numpy\nprint(numpy.arange(4).sum(), '<b>')", "# Old words")
    write_notebook(course / "count.ipynb", f"import tutor\ntutor.check({COUNTING!r})")
    write_notebook(course / "forms.ipynb", "import tutor\ntutor.your_game('inchon')")
    said = harness.export(out, course, "--game", "inchon", "--game", "macarthur")
    assert "key.ipynb" in said and "sum (é).ipynb: cell 1 (ModuleNotFoundError" in said
    assert b"A private" not in everything_in(out)
    assert "marks.csv" not in said

    with harness.hosting(out) as site:
        site.open(page, "sum (é).ipynb")
        expect(page.locator(".printed")).to_have_text("6 <b>")
        site.held = r"/page-\w+\.js$"
        page.goto(site.address("count.ipynb"), wait_until="commit")
        page.locator(".still input[type=text]").fill("1")
        page.keyboard.press("Enter")
        site.gate.set()
        Reader(page, "check").says("Right")
        page.goto(site.url)
        page.get_by_role("link", name="Zones (1) & <b>").click()
        Reader(page, "check").press("no").says("Right")
        lesson = page.url
        assert {name.split("-")[2] for name in site.fetched if "/game-" in name} == {"inchon"}
        save_for_offline(site, page)
        [old_cache] = page.evaluate("caches.keys()")

        write_notebook(course / "sum (é).ipynb", "# New words")
        harness.export(out, course, "--game", "inchon")
        site.open(page, "index.ipynb")
        harness.wait_until(lambda: old_cache not in page.evaluate("caches.keys()"), "the new export to be saved")
        site.reachable = False
        site.open(page, "sum (é).ipynb")
        expect(page.locator("h1")).to_contain_text("New words")
        page.goto(lesson)
        expect(Reader(page, "check").control("exercise 0")).to_have_attribute("aria-label", "Exercise 1, solved")


def launch(site, page, address, student, **kept):
    """Gives the frame that shows the course. `kept` is what the LMS has from earlier sessions."""
    page.goto(f"{site.url}lms.html")
    core = {"student_id": student, "lesson_location": kept.pop("location", "")}
    page.evaluate("([address, cmi]) => launch(address, cmi)", [address, {"core": core, **kept}])
    return page.frame_locator("iframe").frame_locator("iframe")


def reported(page, score):
    page.wait_for_function("score => API.cmi.core.score.raw === score", arg=score)
    assert page.evaluate("refused") == []
    return page.evaluate("API.renderCMIToJSONObject().cmi")


def test_a_package_reports_its_score_and_resumes_in_another_browser(visitor, tmp_path):
    harness.export(tmp_path / "course.zip", course_of_two_exercises(tmp_path), "--scorm", "--game", "inchon")
    with zipfile.ZipFile(tmp_path / "course.zip") as package:
        package.extractall(tmp_path / "lms")
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        assert {file.get("href") for file in manifest.iterfind(".//{*}file")} <= set(package.namelist())
    address = manifest.find(".//{*}resource").get("href")
    (tmp_path / "lms/lms.html").write_text(LMS)
    (tmp_path / "lms/scorm12.js").write_bytes(files_of(SCORM_AGAIN)["dist/scorm12.min.js"])

    with harness.hosting(tmp_path / "lms") as site:
        page = visitor()
        frame = launch(site, page, address, "s1")
        frame.get_by_role("link", name="Zones").click()
        frame.locator("[data-key=no]").click()
        first = reported(page, "50")
        assert (first["core"]["lesson_status"], first["suspend_data"]) == ("incomplete", SUSPENDED)
        page.evaluate("document.querySelector('iframe').src = 'about:blank'")
        page.wait_for_function("API.isTerminated()")

        launch(site, page, address, "s2")
        assert reported(page, "0")["suspend_data"] == "1:"

        page = visitor()
        frame = launch(site, page, address, "s1", suspend_data=SUSPENDED, location=first["core"]["lesson_location"])
        frame.get_by_label("Exercise 1, solved").wait_for()
        frame.locator("[data-key='exercise 1']").click()
        frame.locator("[data-busy=false] [data-key=no]").click()
        assert reported(page, "100")["core"]["lesson_status"] == "completed"
