import codecs
from fractions import Fraction
from pathlib import Path

import pytest

from tutor.engine.procedure import Pick
from tutor.files import shipped
from tutor.files.faults import BadInput
from tutor.files.reading import parse_pick, parse_question, parse_scenario, parse_value, read_scenario

SAMPLE = (Path(__file__).parents[1] / "formats" / "scenario-1.yaml").read_text(encoding="utf-8")
UNITS = """game: inchon
units:
  - {id: Able, side: UN, hex: 0202, ma: 10}
  - {id: red, side: NKPA, hex: 0404}
"""


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        codecs.BOM_UTF16_BE + SAMPLE.encode("utf-16-be"),
        SAMPLE.encode("utf-16-le"),
        SAMPLE.encode("utf-16-be"),
        SAMPLE.encode("utf-32"),
        SAMPLE.encode("cp1252"),
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace("\n", "\r").encode(),
        "\ufeff" + SAMPLE,
        f"---\n{SAMPLE}---\n",
        SAMPLE.replace(": 0", ": ").replace(", 0", ", ").replace("[0", "[").replace("/0", "/").replace("{0", "{"),
        SAMPLE.replace("0202/0203", "0203 / 0202"),
        SAMPLE.replace("air-points", "Air Points").replace("minor-river", "minor_river"),
    ],
    ids=range(14),
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert parse_scenario(data) == parse_scenario(SAMPLE)


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_letter_case_matters_only_to_names_and_prose(case):
    sample, other = parse_scenario(SAMPLE), parse_scenario(case(SAMPLE))
    assert other.questions == sample.questions
    assert other.script[0].play == sample.script[0].play
    assert other.position.units["1/5"] == sample.position.units["1/5"]
    assert other.position.board.terrain == sample.position.board.terrain
    for name in ("charts", "control", "markers", "side", "phase", "state"):
        assert getattr(other.position, name) == getattr(sample.position, name)
    assert case("Guards") in other.position.units


def test_only_the_game_is_required():
    position = parse_scenario("game: inchon").position
    assert (position.turn, position.side, position.phase) == (2, "UN", position.game.phases[0].name)
    assert set(position.board.terrain.values()) == {"rural"}
    assert len(position.board.terrain) == 64


def test_references_take_the_spelling_of_the_id_and_a_lone_value_is_a_list():
    text = UNITS + "questions: {ask: attack, attackers: ABLE, targets: 404, expect: {result: e/0, odds: 3-1}}"
    (question,) = parse_scenario(text).questions
    assert question.arguments == {"attackers": ("Able",), "targets": ("0404",)}
    assert question.expect == {"result": "E/0", "odds": "3:1"}
    assert question.line == 5


def test_aliases_and_merges_are_written_out():
    text = "game: inchon\nunits:\n- &a {id: a, side: UN, hex: 0202, cf: 7}\n- {<<: *a, id: b}"
    assert [(unit.id, unit.cf) for unit in parse_scenario(text).position.units.values()] == [("a", 7), ("b", 7)]


def test_a_ferry_is_the_same_on_the_map_or_among_the_markers():
    han, ferries = "han: [0303/0403]", "nkpa-ferry: [0303/0403]"
    on_map = parse_scenario(f"game: inchon\nmap: {{hexsides: {{{han}, {ferries}}}}}").position
    marked = parse_scenario(f"game: inchon\nmap: {{hexsides: {{{han}}}}}\nmarkers: {{{ferries}}}").position
    assert on_map.marked("nkpa-ferry") == marked.marked("nkpa-ferry") == ("0303/0403",)


def test_like_takes_the_position_but_not_the_teaching(tmp_path):
    (tmp_path / "base.yaml").write_text(SAMPLE, encoding="utf-8")
    (tmp_path / "middle.yaml").write_text("like: base\nturn: 5")
    (tmp_path / "top.yaml").write_text("game: inchon\nlike: middle.yaml\nmarkers: {ip: []}")
    top = read_scenario(tmp_path / "top.yaml")
    assert (top.position.turn, list(top.position.units), top.position.marked("ip")) == (5, ["1/5", "Guards"], ())
    assert top.position.charts["terrain"].rows["hill"]["non-mech"].value == 3
    assert (top.title, top.questions, top.script, top.exercise, top.dice) == ("", (), (), None, ())


def test_a_fault_in_a_liked_file_names_that_file(tmp_path):
    (tmp_path / "base.yaml").write_text("game: inchon\nturn: soon")
    with pytest.raises(BadInput, match=r"base\.yaml, line 2"):
        parse_scenario("like: base", "top.yaml", tmp_path)


def test_a_loop_of_likes_is_refused(tmp_path):
    (tmp_path / "a.yaml").write_text("game: inchon\nlike: b")
    (tmp_path / "b.yaml").write_text("game: inchon\nlike: a")
    with pytest.raises(BadInput, match="loop"):
        read_scenario(tmp_path / "a.yaml")


def test_text_with_no_folder_can_name_only_what_is_shipped(tmp_path, monkeypatch):
    (tmp_path / "shipped" / "inchon").mkdir(parents=True)
    (tmp_path / "shipped" / "inchon" / "base.yaml").write_text(UNITS)
    (tmp_path / "private.yaml").write_text(UNITS)
    (tmp_path / "mine.csv").write_text("terrain,non-mech,mech\nhill,3,5")
    monkeypatch.setattr(shipped, "SCENARIOS", tmp_path / "shipped")
    monkeypatch.chdir(tmp_path)
    assert parse_scenario("like: inchon/base").position == read_scenario("Inchon/Base").position
    for name in ("private", "../private", "inchon/../../private", tmp_path / "private.yaml"):
        for key in ("like", "map"):
            with pytest.raises(BadInput, match="shipped"):
                parse_scenario(f"game: inchon\n{key}: {name}")
    with pytest.raises(BadInput, match="cannot name a file"):
        parse_scenario("game: inchon\ncharts: {terrain: mine.csv}")
    beside = parse_scenario("game: inchon\ncharts: {terrain: MINE.CSV}", folder=tmp_path)
    assert beside.position.charts["terrain"].rows["hill"]["mech"].value == 5


@pytest.mark.parametrize(
    ("text", "pick"),
    [
        ("Done", Pick("done")),
        ("{roll: 3}", Pick("roll", number=3)),
        ("{do: MOVE, units: able, hexes: [301, 0302], number: 5}", Pick("move", ("Able",), ("0301", "0302"), 5)),
        ("{do: enter, units: [Late], hexes: 0101}", Pick("enter", ("Late",), ("0101",))),
    ],
)
def test_picks(text, pick):
    assert parse_pick(text, parse_scenario(UNITS).position) == pick


@pytest.mark.parametrize(
    ("ask", "key", "typed", "value"),
    [
        *(("move", "cost", typed, "7/2") for typed in ("3½", "3 1/2", "3.5", "3,5", " 14/4 ", "3 ½")),
        ("move", "cost", "6/2", 3),
        ("move", "legal", "No", False),
        ("attack", "drm", "−2", -2),
        ("attack", "drm", "+1", 1),
        ("attack", "column", "3 to 1", "3:1"),
        ("attack", "result", "*2 / 0", "*2/0"),
        ("attack", "chances", "{e/0: 2/6}", {"E/0": str(Fraction(1, 3))}),
        ("zoc", "hexes", "403, 0303 0304", ["0303", "0304", "0403"]),
        ("zoc", "hexes", "[]", []),
    ],
)
def test_typed_answers(ask, key, typed, value):
    assert parse_value(typed, parse_scenario(UNITS).position, ask, key) == value


@pytest.mark.parametrize("typed", ["", "lots", "1 and a half", "3 or 4", "2 SP", "1/0", "1e999", "9" * 5000, "[1]"])
def test_a_typed_answer_that_is_no_number_is_refused(typed):
    with pytest.raises(BadInput):
        parse_value(typed, parse_scenario(UNITS).position, "move", "cost")


def test_one_question():
    question = parse_question("{ask: supply, unit: RED, expect: {cites: [6.2, 6.3]}}", parse_scenario(UNITS).position)
    assert (question.arguments, question.cites) == ({"unit": "red"}, ("6.2", "6.3"))
