"""`tutor new`"""

import ast
import json
import re
import shutil
from importlib.metadata import Distribution
from pathlib import Path

import nbformat
import pytest
import yaml

import tutor
from tutor.cli.new import new
from tutor.files.course import courses
from tutor.files.faults import BadInput
from tutor.files.home import home_in
from tutor.files.reading import read_scenario
from tutor.files.unit import exercises_in, read_unit
from tutor.teaching import workflow
from tutor.ui.server.prose import first_heading, prose_html

FORMATS = Path(__file__).parents[1] / "formats"
EXERCISE = "game: inchon\ntitle: Zones\nquestions: [{ask: zoc, side: UN}]\nexercise: {key: hexes}\n"


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.yaml").write_text(f"# mine\n{EXERCISE}")


def cells(path, kind="code"):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    return [cell for cell in notebook.cells if cell.cell_type == kind]


def listed():
    return {heading.title: [lesson.path for lesson in heading.lessons] for heading in read_unit(Path("course"))}


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_each_scenario_gets_its_activity_and_the_notebook_runs():
    Path("plain.yaml").write_text("game: inchon")
    new("lesson.ipynb", ["inchon/zones/ring", "a.yaml", "inchon/zones/check-1-pick", "plain.yaml"])
    sources = [cell.source for cell in cells("lesson.ipynb")]
    assert sources == [
        "import tutor\n\ntutor.watch('inchon/zones/ring')",
        "tutor.check('a.yaml', 'inchon/zones/check-1-pick')",
        "tutor.explore('plain.yaml')",
    ]
    assert eval(sources[1], {"tutor": tutor}).controller.screen().title == "Zones"


def test_a_lone_scenario_names_its_notebook():
    new("a.yaml")
    assert cells("a.ipynb")[0].source.endswith("tutor.check('a.yaml')")


def test_a_course_grows_in_the_teachers_order_under_headings():
    new("course", ["inchon/06-supply", "a.yaml", "first-steps.ipynb"], heading="Week 1")
    new("course", ["macarthur/04-battles"], heading="Week 2")
    new("course", ["inchon/05-zones-of-control"], heading="week 1")
    new("course", ["a.yaml"], "Zones again")
    assert listed() == {
        "Week 1": ["inchon/06-supply.ipynb", "zones.ipynb", "first-steps.ipynb", "inchon/05-zones-of-control.ipynb"],
        "Week 2": ["macarthur/04-battles.ipynb", "zones-again.ipynb"],
    }
    assert Path("course/scenarios/a.yaml").read_bytes() == Path("a.yaml").read_bytes()
    assert exercises_in(Path("course/zones.ipynb")) == ["scenarios/a.yaml"]
    for page in Path("course").rglob("*.ipynb"):
        links = re.findall(r"\]\(([^)#]+)", " ".join(cell.source for cell in cells(page, "markdown")))
        assert all((page.parent / link).is_file() for link in links), page


def test_every_shipped_lesson_can_be_taken_in_with_its_exercises():
    lessons = {lesson.path: lesson for course in courses().values() for lesson in course.lessons}
    new("course", list(lessons))
    for path, lesson in lessons.items():
        assert set(lesson.exercise_names) <= set(exercises_in(Path("course", path))), path


def test_a_title_with_no_scenario_is_the_courses():
    new("course", [], "Korea & after")
    first = home_in(Path("course"))
    new("course", [], "Korea, 1950")
    assert (first.title, home_in(Path("course")).id) == ("Korea & after", first.id)
    assert cells("course/index.ipynb", "markdown")[0].source == "# Korea, 1950"


def test_a_revised_scenario_replaces_its_copy_on_request_and_prose_is_kept():
    new("course", ["a.yaml"])
    notebook = Path("course/zones.ipynb")
    notebook.write_text(notebook.read_text().replace("# Zones", "# Zones, with my notes"))
    Path("a.yaml").write_text(f"{EXERCISE}prompt: Revised")
    before = files()
    with pytest.raises(BadInput, match="--replace"):
        new("course", ["a.yaml"])
    assert files() == before
    new("course", ["a.yaml"], replace=True)
    assert read_scenario("course/scenarios/a.yaml").prompt == "Revised" and "my notes" in notebook.read_text()
    Path("a.yaml").write_text("game: inchon\nscript: [{say: Now a demonstration}]")
    new("course", ["a.yaml"], replace=True)
    assert "tutor.watch" in notebook.read_text() and "my notes" in Path("course/zones.ipynb.bak").read_text()
    assert listed() == {"": ["zones.ipynb"]}


def test_a_course_of_the_first_release_gets_the_new_front_page_and_keeps_its_lessons():
    shutil.copytree(FORMATS / "course-1", "course")
    before = home_in(Path("course")).id
    new("course", ["inchon/06-supply"], heading="Week 2")
    assert listed() == {"": ["fish-chips.ipynb"], "Week 2": ["inchon/06-supply.ipynb"]}
    assert read_unit(Path("course"))[0].lessons[0].title == "Fish & chips" and home_in(Path("course")).id == before
    assert cells("course/index.ipynb")[0].source.endswith("tutor.unit()")


def test_a_unit_of_the_first_format_opens_as_people_save_it():
    text = (FORMATS / "unit-1.yaml").read_text(encoding="utf-8")
    Path("course").mkdir()
    for content in (text.encode(), text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16")):
        Path("course/unit.yaml").write_bytes(content)
        assert listed() == {"Week 1: Inch’ŏn": ["inchon/05-zones-of-control.ipynb", "zones.ipynb"]}
    for old, wrong, cause in (
        ("format: 1", "format: 2", "upgrade"),
        ("path: zones", "path: ../zones", "in this folder"),
    ):
        Path("course/unit.yaml").write_text(text.replace(old, wrong), encoding="utf-8")
        with pytest.raises(BadInput, match=cause):
            listed()


def test_a_copy_takes_in_the_files_that_it_draws_on():
    Path("base.yaml").write_text("game: inchon\nunits: [{id: x, side: UN, hex: 0101}]")
    Path("b.yaml").write_text(f"like: base\n{EXERCISE}")
    new("course", ["b.yaml"])
    Path("base.yaml").unlink()
    assert list(read_scenario("course/scenarios/b.yaml").position.units) == ["x"]


@pytest.mark.parametrize(
    ("target", "names", "cause"),
    [
        ("course", ["a.yaml", "missing.yaml"], "no such file"),
        ("course", ["inchon/05-zone-of-control"], "Did you mean 'inchon/05-zones-of-control'"),
        ("course", ["inchon/06-supply", "inchon/06-supply"], "has it already"),
        ("old.ipynb", ["a.yaml"], "already there"),
        ("new.ipynb", [], "name the scenario files"),
        ("notes", ["a.yaml"], "this is a file"),
        (".", ["a.yaml"], "not a notebook"),
    ],
)
def test_a_refusal_writes_nothing(target, names, cause):
    for name in ("old.ipynb", "notes", "index.ipynb"):
        Path(name).write_text("mine")
    before = files()
    with pytest.raises(BadInput, match=cause):
        new(target, names)
    assert files() == before


@pytest.mark.parametrize("title", ["<script>alert(1)</script>", '=1+1 "q" it\'s', "![x](a.yaml) $a$ *b* `c` &amp; #"])
def test_titles_and_file_names_stay_text(title):
    name = "it's'); print(1) #.yaml"
    Path(name).write_text(EXERCISE)
    new("lesson.ipynb", [name], title)
    html = prose_html(cells("lesson.ipynb", "markdown")[0], Path())
    assert "<script" not in html
    assert "<img" not in html
    assert first_heading(html) == title
    _, call = ast.parse(cells("lesson.ipynb")[0].source).body
    assert [argument.value for argument in call.value.args] == [name]


def test_a_new_lesson_says_how_to_run_it():
    new("a.yaml")
    [notice] = cells("a.ipynb")[0].outputs
    assert "Run All Cells" in notice.data["text/markdown"]


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        (
            {"url": "https://me:secret@example.org/t.git", "vcs_info": {"commit_id": "ab1"}},
            "git+https://example.org/t.git@ab1",
        ),
        ({"url": "https://example.org/t.zip", "archive_info": {}}, "https://example.org/t.zip"),
        ({"url": "file:///home/me/tutor", "dir_info": {}}, ""),
    ],
)
def test_a_courses_workflow_installs_the_tutor_from_where_this_one_came(monkeypatch, origin, source):
    Path("direct_url.json").write_text(json.dumps(origin))
    monkeypatch.setattr(workflow, "distribution", lambda _: Distribution.at("."))
    new("course")
    written = yaml.safe_load(Path("course", workflow.WORKFLOW).read_text())
    assert written["env"] == {"TUTOR_SOURCE": source}
    assert {"run": 'tutor export "$RUNNER_TEMP/site" .'} in written["jobs"]["export"]["steps"]


def test_a_workflow_that_was_changed_or_deleted_stays_so():
    new("course", ["a.yaml"])
    path = Path("course", workflow.WORKFLOW)
    path.write_text("mine")
    new("course")
    assert path.read_text() == "mine"
    path.unlink()
    new("course", ["a.yaml"], "Another")
    assert not path.exists()
