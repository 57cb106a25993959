"""What goes into an export: the runtime, the libraries, the games, and a package's codes."""

import io
import subprocess
import tarfile
from base64 import b64encode
from hashlib import sha512
from pathlib import Path

import pytest

from tutor.export import runtime
from tutor.export.course import choose_course
from tutor.export.libraries import libraries_for
from tutor.export.packs import sources_for
from tutor.export.scorm import CODE_LENGTH, codes_for
from tutor.files.course import courses
from tutor.files.faults import BadInput


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A package of one file, in an empty cache."""
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path)
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as tarball:
        tarball.addfile(tarfile.TarInfo("package/empty.js"))
    checksum = b64encode(sha512(packed.getvalue()).digest()).decode()
    return runtime.NpmPackage("toy", "1.0.0", checksum), packed.getvalue()


def npm_that_fetches(content, monkeypatch):
    calls = []

    def run(command, cwd, **_):
        calls.append(command)
        Path(cwd, "toy.tgz").write_bytes(content)
        return subprocess.CompletedProcess(command, 0, "", "")

    monkeypatch.setattr(runtime.shutil, "which", str)
    monkeypatch.setattr(runtime.subprocess, "run", run)
    return calls


def test_the_runtime_is_fetched_once_and_again_if_the_cache_is_damaged(package, monkeypatch, tmp_path):
    toy, tarball = package
    calls = npm_that_fetches(tarball, monkeypatch)
    assert runtime.files_of(toy) == runtime.files_of(toy) == {"empty.js": b""}
    assert len(calls) == 1
    (tmp_path / "toy-1.0.0.tgz").write_bytes(tarball[:-1])
    assert runtime.files_of(toy) == {"empty.js": b""}
    assert len(calls) == 2


def test_a_download_that_fails_its_checksum_is_not_kept(package, monkeypatch, tmp_path):
    npm_that_fetches(b"something else", monkeypatch)
    with pytest.raises(BadInput, match="checksum"):
        runtime.files_of(package[0])
    assert not any(tmp_path.iterdir())


def test_without_npm_it_says_what_to_install(package, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BadInput, match=r"Install Node\.js"):
        runtime.files_of(package[0])


def test_a_library_brings_those_that_it_requires():
    source = b"import json\nimport ipywidgets\n\ndef read():\n    from openpyxl.styles import Font\n"
    assert libraries_for([source], own=()) == ["et_xmlfile", "openpyxl"]


@pytest.mark.parametrize("game", ["yalu", "yalu-classic"])
def test_editions_come_together_with_nothing_that_needs_a_kernel(game):
    course = choose_course(None, [game])
    sources, libraries = sources_for(course)
    assert {source.pack for source in sources if source.pack.startswith("game-")} == {"game-yalu", "game-yalu-classic"}
    assert {"markupsafe", "yaml"} <= set(libraries)
    assert not {"IPython", "numpy", "tornado", "zmq", "nbformat"} & set(libraries)
    assert not any(page.startswith(("inchon/", "compared/")) for page in course.notebooks)


def test_teachers_pages_are_withheld():
    course = choose_course(None, [])
    assert {"class/key.ipynb", "class/results.ipynb"} <= set(course.withheld) - set(course.notebooks)


def test_every_shipped_exercise_fits_the_suspend_data():
    names = {name for course in courses().values() for lesson in course.lessons for name in lesson.exercise_names}
    codes = codes_for(names)
    assert len(set(codes.values())) == len(names)
    assert {len(code) for code in codes.values()} == {CODE_LENGTH}
    assert len("1:" + "".join(codes.values())) <= 4096


def test_a_course_too_large_for_the_suspend_data_is_refused():
    assert len(codes_for(map(str, range(1023)))) == 1023
    with pytest.raises(BadInput, match="this course has 1024"):
        codes_for(map(str, range(1024)))
