"""Which notebooks are teachers' pages, and how the teacher comes by the link."""

import re
import subprocess
import sys

import nbformat
import pytest
from nbformat import v4

from tests.browser.harness import serving, tutor_after, wait_until
from tutor.files.shipped import LESSONS
from tutor.ui.server.teachers import is_teachers_page


def tagged(tag):
    return nbformat.writes(v4.new_notebook(cells=[v4.new_markdown_cell("# The answers", metadata={"tags": [tag]})]))


def of_code(*sources):
    return v4.new_notebook(cells=[v4.new_code_cell(source) for source in sources])


@pytest.mark.parametrize("tag", ["teachers-only", "teacher-only", "Teachers only", "teacher's_only", " teachers-only "])
def test_the_tag_marks_a_notebook_however_it_is_spelt(tag):
    assert is_teachers_page(nbformat.reads(tagged(tag), 4))


def test_another_tag_does_not():
    assert not is_teachers_page(nbformat.reads(tagged("teachers-notes"), 4))


@pytest.mark.parametrize(
    "source",
    [
        'import tutor\n\ntutor.class_worksheet("inchon", "zones", "supply", key=True)',
        "tutor.class_worksheet(\n    'yalu',\n    key = True,\n    count=max(1, 2),\n)",
        "%%time\nfrom tutor import class_results\nclass_results('inchon')",
        "display(tutor.class_results(game='inchon'))",
    ],
)
def test_a_notebook_that_shows_a_key_or_results_needs_no_mark(source):
    assert is_teachers_page(of_code(source))


@pytest.mark.parametrize(
    "sources",
    [
        ["tutor.class_worksheet('inchon')"],
        ["tutor.class_worksheet('inchon', key=False)"],
        ["# tutor.class_results('inchon')", "print('class_results()')", "sorted([], key=True)", "not ( python"],
        ["tutor.class_drills('inchon')", "tutor.class_results('inchon')"],
    ],
)
def test_the_classs_own_pages_stay_open(sources):
    assert not is_teachers_page(of_code(*sources))


def test_of_the_shipped_class_only_the_key_the_results_and_the_gradebook_are_the_teachers():
    found = {path.stem for path in (LESSONS / "class").glob("*.ipynb") if is_teachers_page(nbformat.read(path, 4))}
    assert found == {"key", "results", "gradebook"}


def test_the_question_can_be_asked_without_a_server():
    code = "import sys, tutor.ui.server.teachers; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"tornado", "voila", "jupyter_server"}.isdisjoint(loaded)


def test_serve_opens_the_teachers_link_that_it_prints(tmp_path):
    tutor = tutor_after("import webbrowser; webbrowser.open = lambda link: print(f'Opened <{link}>', flush=True)")
    with serving(tmp_path, "--browser", tutor=tutor) as site:
        opened = wait_until(lambda: re.search("Opened <(.*)>", site.log), "the browser")[1]
        assert opened == site.teacher_link
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?teacher=\w{32}", opened)
