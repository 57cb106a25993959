"""`tutor new`"""

import ast
import json
from importlib.metadata import Distribution
from pathlib import Path

import nbformat
import pytest
import yaml

import tutor
from tutor.cli.new import new
from tutor.files.faults import BadInput
from tutor.files.reading import read_scenario
from tutor.teaching import workflow
from tutor.ui.server.prose import first_heading, prose_html

EXERCISE = "game: inchon\ntitle: Zones\nquestions: [{ask: zoc, side: UN}]\nexercise: {key: hexes}\n"


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.yaml").write_text(f"# mine\n{EXERCISE}")


def cells(path, kind="code"):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    return [cell for cell in notebook.cells if cell.cell_type == kind]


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


def test_a_course_grows_and_nothing_is_overwritten():
    new("course")
    assert {path.name for path in Path("course").iterdir()} == {
        ".github",
        "index.ipynb",
        "my-work.ipynb",
        "sandbox.ipynb",
    }
    new("course", ["a.yaml"])
    new("course", ["a.yaml"], "Zones")
    listed = [cell.source for cell in cells("course/index.ipynb", "markdown")[1:]]
    assert listed == ["- [Zones](zones.ipynb)", "- [Zones](zones-2.ipynb)"]
    assert Path("course/scenarios/a.yaml").read_bytes() == Path("a.yaml").read_bytes()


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
    new("course", ["a.yaml"])
    assert not path.exists()
