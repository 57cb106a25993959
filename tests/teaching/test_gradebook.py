import csv
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

import tutor
from tests.ui.reader import Reader
from tutor.files.faults import BadInput
from tutor.files.home import Home, home_in
from tutor.files.workbooks import as_xlsx
from tutor.games import NAMES, coursework_for
from tutor.teaching.classroom.demonstration import demonstration_of
from tutor.teaching.classroom.gradebook import Gradebook
from tutor.teaching.classroom.hand_in import file_to_hand_in
from tutor.teaching.classroom.results import troubles_by_mark
from tutor.teaching.controllers.watch import ScriptPlayer
from tutor.teaching.progress import Attempt, Progress, read_progress
from tutor.teaching.units import add_to_course
from tutor.ui.messages import AddProgress, Press

FORMATS = Path(__file__).parents[1] / "formats"
SIDESTEP, PICK = "inchon/zones/check-2-sidestep", "inchon/zones/check-1-pick"
MISREADING = next(m for m in coursework_for("inchon").misreadings.values() if "zones" in m.topics)
NOON = 1_700_049_600  # 2023-11-15 12:00 UTC
UNNAMED = Home(Path(), "", "A course", named=False)


def handed_in(name, start=0, solved=(), wrong=(), misread=False, course=UNNAMED):
    progress = Progress()
    attempts = [Attempt(exercises={exercise: True}) for exercise in solved]
    attempts += [Attempt(rules={f"inchon {rule}": False}, position="p") for rule in wrong]
    if misread:
        attempts.append(Attempt(misreadings={f"inchon {MISREADING.name}": False}))
    for n, attempt in enumerate(attempts):
        progress = progress.after(attempt, NOON + start + n)
    return file_to_hand_in(progress, name, course).text.encode()


@pytest.fixture
def book(tmp_path, monkeypatch):
    add_to_course(tmp_path, ["inchon/05-zones-of-control", "inchon/06-supply"])
    monkeypatch.chdir(tmp_path)
    return Gradebook(tmp_path)


def test_a_row_for_each_learner_by_lesson_and_rule(book):
    book.add("b.json", handed_in("Learner B", 10, [SIDESTEP], ["5.3"], misread=True))
    book.add("a.json", handed_in("Learner A", 20, [SIDESTEP, PICK, "yalu/elsewhere"]))
    head, first, second = book.table()
    assert head[3] == "Zones of control (of 5)" and head[5].startswith("inchon 5.3")
    assert first == ["Learner A", "2023-11-15 12:00", 2, 2, 0, "", ""]
    assert second == ["Learner B", "2023-11-15 12:00", 1, 1, 0, "shaky", MISREADING.title]
    assert book.remarks == []


def test_repeats_and_damaged_files_are_named_and_the_rest_are_read(book):
    early, late = handed_in("Learner A", 0, [PICK]), handed_in("learner a", 0, [PICK, SIDESTEP])
    files = {
        "early.json": early,
        "late.json": late,
        "again.json": early,
        "cut.json": late[:50],
        "photo.json": b"\x89PNG\x00\x01",
        "namesake.json": handed_in("Learner A", 99, [PICK]),
        "copied.json": handed_in("Learner C", 0, [PICK]).decode().replace(",", ",\r\n").encode("utf-16"),
        "old.json": (FORMATS / "progress-1.json").read_bytes(),
        "backup.json": (FORMATS / "backup-1.json").read_bytes(),
    }
    for name, content in files.items():
        book.add(name, content)
    solved = {row[0]: row[2] for row in book.table()[1:]}
    assert list(solved) == ["backup", "Learner A", "Learner A (2)", "Learner C", "old"] and solved["Learner A"] == 2
    assert [name for name, remark in zip(list(files)[1:], book.remarks, strict=True) if name not in remark] == []


@pytest.mark.parametrize("again", ["Zoe\u0308 O'Neil", "Zo\xeb O\u2019Neil"])
def test_a_name_typed_on_another_keyboard_is_the_same_learner(book, again):
    book.add("first.json", handed_in("Zo\xeb O'Neil", 0, [PICK]))
    book.add("second.json", handed_in(again, 0, [PICK, SIDESTEP]))
    assert [(row[0], row[2]) for row in book.table()[1:]] == [("Zo\xeb O'Neil", 2)]


def test_a_backup_of_two_courses_gives_the_progress_in_this_one(book, tmp_path):
    def item(course, changed, solved):
        file = {"name": "progress.json", "text": handed_in("", 0, solved).decode()}
        return {"kind": "progress", "course": course, "used": changed, "changed": changed, "file": file}

    items = [item(home_in(tmp_path).id, 1, [PICK, SIDESTEP]), item("another", 2, ["yalu/elsewhere"])]
    book.add("backup.json", json.dumps({"kind": "wargame-rules-tutor backup", "format": 1, "items": items}).encode())
    assert book.table()[1][2] == 2 and book.from_elsewhere() == []


def test_a_picture_is_named_as_no_progress_file(book):
    book.add("screenshot.png", b"\x89PNG\x00\x01")
    assert book.remarks == ["screenshot.png: it is not a progress file, such as Hand in gives"]


def test_an_lms_zip_is_read_file_by_file(book):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("a_123/progress.json", handed_in("Learner A", 1, [PICK]))
        files.writestr("b_456/essay.docx", b"PK\x00")
        files.writestr("__MACOSX/a_123/._progress.json", b"\x00")
    book.add("submissions.zip", archive.getvalue())
    assert [one.learner for one in book.learners] == ["Learner A"]
    assert len(book.remarks) == 1 and "essay.docx" in book.remarks[0]


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as written:
        for name, content in files.items():
            written.writestr(name, content)
    return archive.getvalue()


def test_the_wrong_zip_gets_one_remark(book):
    book.add("holiday.zip", zipped({f"{n}.{kind}": b"[]" for n in range(20) for kind in ("png", "json")}))
    assert len(book.remarks) == 1 and book.remarks[0].startswith("holiday.zip: none of its 40 files")


def test_essays_in_a_zip_share_a_remark_and_a_damaged_file_has_its_own(book):
    sound = handed_in("Learner A", 1, [PICK])
    book.add("class.zip", zipped({"a.json": sound, "b.docx": b"PK", "c.json": sound[:50], "d.pdf": b"%PDF"}))
    assert len(book.learners) == 1 and len(book.remarks) == 2
    assert book.remarks[0].startswith("c.json") and book.remarks[1].endswith("b.docx and d.pdf")


def test_files_from_another_course_are_pointed_out(book, tmp_path):
    other = Home(Path(), "another", "Last <year>", named=True)
    page = tutor.gradebook()
    for n, course in enumerate((home_in(tmp_path), other, other, UNNAMED), 1):
        page.book.add(f"{n}.json", handed_in(f"Learner {n}", n, [PICK], course=course))
    page.resume(json.loads(json.dumps(page.memento())))
    assert len(page.book.learners) == 4 and len(page.book.from_elsewhere()) == 1
    assert (
        "Learner 2 and Learner 3 handed in progress from another course, “Last &lt;year&gt;”"
        in page.regions()["status"]
    )
    book.add("backup.json", (FORMATS / "backup-1.json").read_bytes())
    assert book.from_elsewhere()[0].startswith("backup handed in progress from another course.")


def test_misreadings_are_counted_again_as_files_come_in(book):
    for n in (1, 2):
        book.add(f"{n}.json", handed_in(f"Learner {n}", n, misread=True))
        assert len(book.misreadings()[0].holders) == n


def test_a_name_stays_text_everywhere_and_nothing_reaches_the_teachers_progress(book):
    name, page, sent = '=HYPERLINK("x")<b>é\x07', tutor.gradebook(), []
    page.panel.tell = lambda message, content=None: sent.append((message, content))
    reader = Reader(page).send(Press("files", 1, "x.json", handed_in(name, 0, [PICK], misread=True)))
    assert "&lt;b&gt;é" in reader.html
    reader.press("csv", "xlsx")
    assert not any(isinstance(message, AddProgress | Attempt) for message, _ in sent)
    row = list(csv.reader(io.StringIO(sent[0][1].decode("utf-8-sig"))))[1]
    cells = openpyxl.load_workbook(io.BytesIO(sent[1][1])).active[2]
    assert row[0].startswith("'=HYPERLINK") and cells[0].data_type == "s" and cells[2].value == 1
    assert as_xlsx(book.table(), "Empty")


def test_a_file_to_hand_in_is_a_progress_file():
    assert read_progress(handed_in("Learner A", 0, [PICK]), "").solved(PICK)


def test_a_gradebook_of_the_first_format_opens(book):
    stored = json.loads((FORMATS / "gradebook-1.json").read_bytes())
    book.resume(stored)
    assert book.memento() == stored and book.table()[1][:4] == ["Learner A", "2023-11-15 12:00", 1, 1]


@pytest.mark.parametrize("game", NAMES)
def test_misreadings_have_demonstrations_that_play(game):
    for misreading in [m for m in coursework_for(game).misreadings.values() if m.topics][::12]:
        scenario = demonstration_of(game, misreading)
        assert ScriptPlayer(scenario).after(2).position and misreading.correction in scenario.script[1].say


@pytest.mark.parametrize("guess", ["yalu/zones", "yalu", "Yalu/"])
def test_a_guess_at_a_lesson_is_answered_with_that_games_lessons(tmp_path, guess):
    with pytest.raises(BadInput, match="yalu/08-zones-of-control"):
        add_to_course(tmp_path / "unit", [guess])
    assert not (tmp_path / "unit").exists()


def test_a_rule_with_no_number_goes_by_its_title(book):
    progress = Progress().after(Attempt(rules={"macarthur korea.supplies": False}, position="p"), NOON)
    book.add("a.json", file_to_hand_in(progress, "Learner A", UNNAMED).text.encode())
    head, row = book.table()
    assert head[row.index("shaky")].startswith("macarthur ") and "korea.supplies" not in " ".join(head)
    assert not any("korea.supplies" in trouble.rule for trouble in troubles_by_mark("macarthur").values())
