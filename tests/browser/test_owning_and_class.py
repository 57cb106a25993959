"""An owner types in a chart, and a class does its drills, in a real browser."""

import shutil

import nbformat
from playwright.sync_api import expect

from tests.browser.activities import Reader
from tests.browser.harness import wait_until, wait_until_drawn, write_notebook
from tutor.files.shipped import LESSONS

HILL = "game: inchon\\nmap: {terrain: {hill: [0203]}}\\nunits: [{id: A, side: UN, hex: 0202, ma: 10}]\\n"
ASKED = HILL + "script: [{say: Up, question: {ask: move, unit: A, path: [0203]}}]"
TABLE = "tutor.table('inchon', '| A hill costs <chart terrain hill non-mech> |')"


PROSE = """One takes <data value="inchon chart terrain hill non-mech">2</data>, and two <data value="inchon from terrain">4</data>."""


def add_prose(path, text):
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_markdown_cell(text))
    nbformat.write(notebook, path)


def test_a_typed_chart_reaches_its_owners_lessons_and_nobody_elses(visitor, publish, tmp_path):
    shutil.copy(LESSONS / "your-game.ipynb", tmp_path)
    write_notebook(tmp_path / "hill.ipynb", f"import tutor\ntutor.explore('{HILL}')", f"tutor.watch('{ASKED}')", TABLE)
    add_prose(tmp_path / "hill.ipynb", PROSE)
    site, page, files = publish(), visitor(), sorted(tmp_path.iterdir())
    site.open(page, "your-game.ipynb")
    page.get_by_label("Game").select_option("inchon")
    page.get_by_label("hill, non-mech").click()
    for text in ("3", "<script>", "", "", "2"):
        page.keyboard.type(text)
        page.keyboard.press("Enter")
    status = page.locator(".tutor-said")
    expect(status).to_contain_text("'<script>' is not a movement cost")
    expect(status).to_contain_text("the rulebook gives 1, but your 2 is kept")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download xlsx").click()
    page.get_by_role("button", name="Back to ours").click()
    expect(page.get_by_label("hill, non-mech")).to_have_value("")
    page.locator("[data-key=upload]").set_input_files(download.value.path())
    expect(status).to_contain_text("2 values of yours")
    page.reload()
    expect(page.get_by_label("hill, non-mech")).to_have_value("3")

    site.open(page, "hill.ipynb")
    expect(Reader(page, "Watch").says("1 hill hex at 2 MP").box).to_contain_text("keeps our Terrain Effects Chart")
    Reader(page, "Try").unit("A").hex("0203").says("1 hill hex at 3 MP")
    expect(page.locator(".tutor-lesson-table")).to_have_text("A hill costs 3")
    expect(page.get_by_text("One takes")).to_have_text("One takes 3, and two 4ours.")
    other = visitor()
    site.open(other, "hill.ipynb")
    Reader(other, "Try").unit("A").hex("0203").says("1 hill hex at 2 MP")
    expect(other.get_by_text("One takes")).to_have_text("One takes 2, and two 4.")
    assert sorted(tmp_path.iterdir()) == files


def fills_a_phone(bar):
    """With one learner, a bar runs the whole width of its chart."""
    return bar and bar["width"] > 250 and bar["height"] > 8 and 0 <= bar["x"] <= 390 - bar["width"]


def test_a_link_leads_to_drills_whose_code_is_charted(visitor, publish, tmp_path):
    write_notebook(
        tmp_path / "index.ipynb", "import tutor\ntutor.class_link('drills.ipynb')", "tutor.class_results('inchon')"
    )
    write_notebook(tmp_path / "drills.ipynb", "import tutor\ntutor.class_drills('inchon', 'zones', count=2)")
    site, teacher, learner = publish("--token", "--prefix", "/room"), visitor(), visitor()
    teacher.goto(site.teacher_link)
    teacher.get_by_label("Set", exact=True).fill("7")
    teacher.keyboard.press("Enter")
    expect(teacher.locator(".tutor-address")).to_contain_text("set=7")
    expect(teacher.get_by_alt_text("QR code")).to_be_visible()

    learner.goto(teacher.locator(".tutor-address").inner_text())
    wait_until_drawn(learner)
    drill = Reader(learner, "Drill")
    expect(drill.box).to_contain_text("Set 7")
    for onward in ("next", "finish"):
        drill.press("yes" if drill.control("yes").count() else "check", onward)
    code = drill.status.locator(".tutor-headline").inner_text()

    teacher.locator("textarea").fill(f"=Ada {code}")
    teacher.get_by_role("button", name="Show").click()
    expect(teacher.locator(".bqplot .bar").first).to_be_visible()
    teacher.set_viewport_size({"width": 390, "height": 800})
    teacher.locator(".bqplot").first.scroll_into_view_if_needed()
    wait_until(lambda: fills_a_phone(teacher.locator(".bqplot .bar").first.bounding_box()), "the bars to fit a phone")
    assert teacher.evaluate("document.documentElement.scrollWidth") <= 390
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Download CSV").click()
    assert download.value.path().read_text(encoding="utf-8-sig").splitlines()[1].startswith("'=Ada,7,2,")
