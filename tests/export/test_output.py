"""An export replaces only an earlier export, and does so whole or not at all."""

import shutil
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.export import site
from tutor.export.output import RECORD, write_folder, write_package
from tutor.files.faults import BadInput

FORMATS = Path(__file__).parents[1] / "formats"
PATHS = st.sampled_from(["index.html", "a/one.html", "a/b/two.html", "tutor-files/assets/x.js", "é (1).html"])
EXPORTS = st.dictionaries(PATHS, st.binary(max_size=3), min_size=1)


def held(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@settings(max_examples=30)
@given(EXPORTS, EXPORTS)
def test_a_new_export_leaves_nothing_of_the_old_and_keeps_what_others_added(tmp_path_factory, old, new):
    out = tmp_path_factory.mktemp("out")
    write_folder(out, old)
    (out / "CNAME").write_bytes(b"mine")
    write_folder(out, new)
    assert held(out) == new | {"CNAME": b"mine", RECORD: (out / RECORD).read_bytes()}
    assert all(any(path.iterdir()) for path in out.rglob("*") if path.is_dir())


def test_an_export_of_the_first_format_is_replaced(tmp_path):
    (tmp_path / RECORD).parent.mkdir()
    shutil.copy(FORMATS / "export-record-1.json", tmp_path / RECORD)
    (tmp_path / "old.html").write_text("old")
    write_folder(tmp_path, {"index.html": b"new"})
    assert set(held(tmp_path)) == {"index.html", RECORD}


@pytest.mark.parametrize("exists", [True, False])
def test_a_full_disk_changes_nothing(tmp_path, monkeypatch, exists):
    if exists:
        write_folder(tmp_path / "out", {"index.html": b"old", "gone.html": b"old"})
    before, write = held(tmp_path), Path.write_bytes

    def until_full(path, content):
        if content == b"too much":
            raise OSError("No space left on device")
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", until_full)
    with pytest.raises(OSError, match="No space"):
        write_folder(tmp_path / "out", {"index.html": b"new", "big.html": b"too much"})
    assert held(tmp_path) == before
    assert (tmp_path / "out").exists() == exists


def test_a_file_that_someone_added_is_not_overwritten(tmp_path):
    write_folder(tmp_path, {"index.html": b"old"})
    (tmp_path / "notes.html").write_text("mine")
    before = held(tmp_path)
    with pytest.raises(BadInput, match="did not write this"):
        write_folder(tmp_path, {"index.html": b"new", "notes.html": b"new"})
    assert held(tmp_path) == before


def test_a_package_replaces_an_earlier_one(tmp_path):
    write_package(tmp_path / "course.zip", {"old.html": b""})
    write_package(tmp_path / "course.zip", {"new.html": b""})
    assert zipfile.ZipFile(tmp_path / "course.zip").namelist() == ["new.html", RECORD]
    assert list(held(tmp_path)) == ["course.zip"]


@pytest.mark.parametrize(
    ("out", "folder", "games", "scorm", "cause"),
    [
        ("mine", None, [], False, "did not write"),
        ("mine/notes.txt", None, [], False, "this is a file"),
        ("damaged", None, [], False, "damaged, or from a later version"),
        ("new.zip", None, [], False, "add --scorm"),
        ("new", None, [], True, "ends in .zip"),
        ("mine/photos.zip", None, [], True, "did not write"),
        ("new", "nowhere", [], False, "no such folder"),
        ("new", "mine", [], False, "no notebooks"),
        ("new", "broken", [], False, "cannot be read"),
        ("new", None, ["inchn"], False, "inchon"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(tmp_path, out, folder, games, scorm, cause):
    for name in ("mine/notes.txt", "mine/photos.zip", "broken/lesson.ipynb", f"damaged/{RECORD}"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("mine")
    before = held(tmp_path)
    with pytest.raises(BadInput, match=cause):
        site.export(tmp_path / out, folder and tmp_path / folder, games, scorm, lambda *_: None)
    assert held(tmp_path) == before
