"""The banks are read here as the importers read them: by the paths in Moodle's format.php, and by QTI's own scoring."""

import io
import re
import zipfile
from base64 import b64decode
from collections import Counter
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from tutor.cli import app
from tutor.files.faults import BadInput
from tutor.games import NAMES
from tutor.lms.bank import make_bank
from tutor.lms.moodle import moodle_xml
from tutor.lms.qti import qti_package
from tutor.teaching.drills import topics_of

# 15 against 4 is 3:1, since the remainder goes to the defender (10.5C).
ODDS = """
game: inchon
title: Fish & <chips>
prompt: 'What are the **odds**? <script>alert(1)</script> ]]> src="x" \\x07'
phase: combat
units:
  - {id: '<A>', side: UN, hex: 0303, cf: 15, ma: 10}
  - {id: B, side: NKPA, hex: 0403, cf: 4, ma: 8}
questions: [{ask: attack, attackers: ['<A>'], targets: [0403]}]
exercise: {key: odds, rules: [10.5], wrong: [{answer: "4:1", because: Never round up.}]}
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "odds.yaml").write_text(ODDS, encoding="utf-8")
    return str(tmp_path / "odds.yaml")


def from_moodle(content):
    """Each question's category, text, and choices with their marks and feedback."""
    found, category = [], None
    for question in ElementTree.fromstring(content).iterfind("question"):
        if question.get("type") == "category":
            category = question.findtext("category/text")
            continue
        assert question.get("type") == "multichoice" and question.findtext("name/text")
        text = question.findtext("questiontext/text")
        files = {file.get("name"): b64decode(file.text) for file in question.iterfind("questiontext/file")}
        assert {f"@@PLUGINFILE@@/{name}" for name in files} == set(re.findall(r'<img src="([^"]+)"', text))
        assert all(ElementTree.fromstring(svg).tag == "{http://www.w3.org/2000/svg}svg" for svg in files.values())
        answers = question.iterfind("answer")
        choices = {a.findtext("text"): (int(a.get("fraction")), a.findtext("feedback/text")) for a in answers}
        assert len(choices) == len(question.findall("answer"))
        found.append((category, text, choices))
    return found


def from_qti(content):
    package = zipfile.ZipFile(io.BytesIO(content))
    resources = ElementTree.fromstring(package.read("imsmanifest.xml")).findall(".//{*}resource")
    assert {file.get("href") for r in resources for file in r} == set(package.namelist()) - {"imsmanifest.xml"}
    [quiz] = [resource.get("href") for resource in resources if resource.get("type") == "imsqti_xmlv1p2"]
    root, found = ElementTree.fromstring(package.read(quiz)), []
    for item in root.iterfind(".//{*}item"):
        text = item.findtext("{*}presentation/{*}material/{*}mattext")
        for source in re.findall(r'<img src="([^"]+)"', text):
            assert unquote(source).removeprefix("$IMS-CC-FILEBASE$/") in package.namelist()
        labels = item.iterfind(".//{*}response_label")
        found.append({label.findtext(".//{*}mattext"): _respond(item, label.get("ident")) for label in labels})
    return root, found


def _respond(item, chosen):
    feedback = {block.get("ident"): block.findtext(".//{*}mattext") for block in item.iterfind("{*}itemfeedback")}
    score, said = 0, None
    for condition in item.iterfind(".//{*}respcondition"):
        if condition.findtext(".//{*}varequal") == chosen:
            score = int(condition.findtext("{*}setvar") or score)
            said = next((feedback[shown.get("linkrefid")] for shown in condition.iterfind("{*}displayfeedback")), said)
            if condition.get("continue") == "No":
                break
    return score, said


def test_a_teachers_exercise_has_its_answer_its_mistake_its_chart_and_its_text(own):
    [(category, text, choices)] = from_moodle(moodle_xml(make_bank("inchon", [own], 60, 1)))
    assert category == "$course$/top/Inchon/Set exercises"
    assert [answer for answer, (marks, _) in choices.items() if marks] == ["3:1"] and len(choices) == 4
    assert "Never round up." in choices["4:1"][1] and "10.5" in choices["4:1"][1]
    assert "<b>odds</b>" in text and "&lt;script&gt;" in text and "<script" not in text and "<A>" not in text
    assert "Combat Results Table" in text and "<button" not in text and "<svg" not in text


@pytest.mark.parametrize("game", NAMES)
def test_both_formats_hold_the_same_sound_questions_on_every_topic(game):
    count = len(topics_of(game))
    bank = make_bank(game, [], count, 3)
    moodle, (_, canvas) = from_moodle(moodle_xml(bank)), from_qti(qti_package(bank, 2))
    assert len({text for _, text, _ in moodle}) == count and [choices for _, _, choices in moodle] == canvas
    for choices in canvas:
        assert sorted(marks for marks, _ in choices.values())[-2:] == [0, 100]
        assert all(feedback for _, feedback in choices.values())


def test_a_topic_has_many_variants_to_draw_from_and_the_answer_moves_about():
    root, questions = from_qti(qti_package(make_bank("inchon", ["odds", "stacking"], 24, 1), 3))
    groups = root.findall(".//{*}section/{*}section")
    assert [(len(g.findall("{*}item")), g.findtext(".//{*}selection_number")) for g in groups] == [(12, "3"), (12, "3")]
    places = Counter([marks for marks, _ in choices.values()].index(100) for choices in questions)
    assert len(places) >= 3 and max(places.values()) <= 14


def test_a_goal_is_named_and_left_out():
    bank = make_bank("inchon", ["inchon/zones/check-*"], 60, 1)
    assert bank.remarks and all("is left out" in remark for remark in bank.remarks)
    assert len(bank.items) + len(bank.remarks) == 5


def test_the_command_writes_both_repeats_itself_and_replaces_nothing_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = ["quiz", "macarthur", "--count", "3", "--seed", "1", "--moodle", "a.xml", "--qti", "out/a.zip"]
    assert "3 questions" in CliRunner().invoke(app, command).output
    before = (tmp_path / "a.xml").read_bytes(), (tmp_path / "out/a.zip").read_bytes()
    assert "already there" in str(CliRunner().invoke(app, command).exception)
    assert CliRunner().invoke(app, [*command, "--force"]).exit_code == 0
    assert ((tmp_path / "a.xml").read_bytes(), (tmp_path / "out/a.zip").read_bytes()) == before
    assert "--moodle FILE" in str(CliRunner().invoke(app, ["quiz", "inchon"]).exception)


@pytest.mark.parametrize(
    ("game", "subject", "cause"),
    [
        ("inchon", "zoens", "Did you mean 'zones'"),
        ("inchon", "inchon/zones/ring", "no 'exercise'"),
        ("inchon", "nowhere.yaml", "no such file"),
        ("yalu", "inchon/zones/check-2-sidestep", "for inchon, not yalu"),
    ],
)
def test_what_cannot_be_asked_is_refused(game, subject, cause):
    with pytest.raises(BadInput, match=cause):
        make_bank(game, [subject], 5, 1)


def test_a_topic_that_the_count_leaves_no_room_for_is_named():
    bank = make_bank("inchon", ["zones", "supply"], 1, 1)
    assert len(bank.items) == 1 and bank.remarks == ["supply is left out: 2 topics need --count 2 or more."]
