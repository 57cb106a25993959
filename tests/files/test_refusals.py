import contextlib
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.writing import write_scenario

SAMPLE = (Path(__file__).parents[1] / "formats" / "scenario-1.yaml").read_text(encoding="utf-8")
START = "game: inchon\nunits:\n  - {id: able, side: UN, hex: 0202}\n"
SUPPLY = "questions: [{ask: supply, unit: able}]\n"


def faults_in(data):
    with pytest.raises(BadInput) as refusal:
        parse_scenario(data, "mine.yaml")
    return refusal.value.faults


@pytest.mark.parametrize(
    ("rest", "line", "cause", "likely"),
    [
        ("titel: x", 4, "'titel' is not a key", "title"),
        ("turn: 3\nTURN: 4", 5, "'turn' is repeated: it is first given on line 4", ""),
        ("turn: 99", 4, "from 1 to", ""),
        ("turn: [3]", 4, "found a list", ""),
        ("phase: movment", 4, "not a phase", "movement"),
        ("options: [99.9]", 4, "not an option", ""),
        ("  - {id: ABLE, side: UN, hex: 0203}", 4, "'ABLE' is repeated: it is first given on line 3", ""),
        ("  - {id: b, side: UN, hex: 0909}", 4, "0909 is off the map, which runs from 0101 to 0808", ""),
        ("  - {id: b, side: UN, hex: north}", 4, "not a hex", ""),
        ("  - {id: b, side: NKPA, hex: 0202}", 4, "enemies share hex 0202", ""),
        ("  - {id: b, side: NKAP, hex: 0303}", 4, "not a side", "NKPA"),
        ("  - {id: b, sied: UN, hex: 0303}", 4, "'sied' is not a key of a unit", "side"),
        ("  - {id: b, side: UN}", 4, "needs the key 'hex'", ""),
        ("  - {id: '', side: UN, hex: 0303}", 4, "id must be", ""),
        ("  - {id: b, side: UN, hex: 0303, fc: 3}", 4, "not a key", "cf"),
        ("  - {id: b, side: UN, hex: 0303, cf:3}", 4, "space after the colon", ""),
        ("  - {id: b, side: UN, hex: 0303, cf: -1}", 4, "cf must be from 0", ""),
        ("  - {id: b, side: UN, hex: 0303, type: armour}", 4, "not a known type", "armor"),
        ("  - {id: b, side: UN, hex: 0303, shocked: maybe}", 4, "neither true nor false", ""),
        ("  - b", 4, "'key: value' pairs", ""),
        ("map: {hexsides: {han: [0303/0505]}}", 4, "0303 and 0505 are not neighbours", ""),
        ("map: {hexsides: {han: [0303]}}", 4, "not a hexside", ""),
        ("map:\n  routes:\n    road:\n      - - 0101\n        - 0103", 8, "not neighbours", ""),
        ("map: {terrain: {hil: [0303]}}", 4, "'hil'", "hill"),
        ("map: {terrain: {hill: [0303], urban: [303]}}", 4, "both hill and urban", ""),
        ("map: {corners: [0101]}", 4, "takes 2 values", ""),
        ("map: {corners: [0101, 99999]}", 4, "not a hex", ""),
        ("map: {labels: {0101: a, 101: b}}", 4, "repeated", ""),
        ("mpa: {corners: [0101, 2020]}\nmarkers: {ip: 1515}", 4, "not a key", "map"),
        ("map: atlantis", 4, "not a shipped map", ""),
        ("control: {UN: [0101], nkpa: [0101]}", 4, "both UN and NKPA", ""),
        ("charts:\n  terrain: |\n    terrain,non-mech,mech\n\n    hill,2,x", 8, "not a movement cost", ""),
        ("questions: [{ask: suply, unit: able}]", 4, "not a question", "supply"),
        ("questions: [{aks: supply, unit: able}]", 4, "not a key", "ask"),
        ("questions: [{ask: supply, unit: abel}]", 4, "no unit 'abel'", "able"),
        ("questions: [{ask: supply}]", 4, "needs the key 'unit'", ""),
        ("questions: [{ask: move, unit: able, path: [0109]}]", 4, "off the map", ""),
        ("questions: [{ask: supply, unit: able, expect: {suplied: true}}]", 4, "not a key", "supplied"),
        ("script: [{say: First this, then that}]", 4, "comma in quotes", ""),
        ("script: [{say: x, play: [{units: able}]}]", 4, "'do' or 'roll'", ""),
        ("script: [{say: x, refused: true}]", 4, "something to 'play'", ""),
        ("exercise: {key: supplied}", 4, "needs a question", ""),
        ("exercise: {hints: [x]}", 4, "either a 'key' or a 'goal'", ""),
        ("exercise: {goal: [{ask: supply, unit: able}]}", 4, "needs an 'expect'", ""),
        (SUPPLY + "exercise: {key: supply}", 5, "not a key of the answer", "supplied"),
        (SUPPLY + "exercise: {key: supplied, wrong: [{answer: 7, because: x}]}", 5, "neither true nor false", ""),
        ("format: 2\nsomething: new", 4, "format 2, later", ""),
        ("format: one", 4, "not a format", ""),
        ("map:\n\tground: hill", 5, "tab", ""),
        ("title: Zones: a start", 4, "in quotes", ""),
        ("title:\xa0x\nturn: 3", 4, "no-break space", ""),
        ("title: *2/0", 4, "'*' in quotes", ""),
        ("title: !Go on", 4, "tags", ""),
        ("title: 'open\nturn: 3", 4, "not closed", ""),
        ("dice: [1, 2\nturn: 3\nphases: 1", 4, "not closed", ""),
        ("---\ngame: inchon", 5, "second document", ""),
        ("title: a\0b", 4, "not plain text", ""),
        ("dice: &a [*a]", 4, "names nothing", ""),
    ],
)
def test_a_fault_has_its_file_line_cause_and_likely_word(rest, line, cause, likely):
    fault, *others = faults_in(START + rest)
    assert cause in fault.cause
    assert (fault.file, fault.likely) == ("mine.yaml", likely)
    assert (fault.line, others) == (line, [])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        ("# only a comment\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x81", "not plain text"),
        ("- a\n- b", "not a scenario"),
        ("title: x", "needs the key 'game'"),
        ("gmae: inchon", "Did you mean 'game'?"),
        ("game: incheon", "Did you mean 'inchon'?"),
        ("#" * 2_000_001, "limit of 2 MB"),
        ("dice: " + "[" * 100_000, "limit of 20 levels"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30)), "limit of 20 levels"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)), "100,000 values"),
        ("a: &a " + "x" * 10_000 + "\nb: [" + "*a, " * 200 + "]", "100,000 values"),
        ("a: &a x\nb: [" + "*a, " * 1001 + "]", "1,000 aliases"),
        ("game: inchon\nunits: [" + "a, " * 2001 + "]", "2,000 units"),
        ("game: inchon\ndice: [" + ", ".join(f"x{n}" for n in range(9000)) + "]", "and 150 more"),
    ],
    ids=range(15),
)
def test_whole_files_that_are_refused(data, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        parse_scenario(data)


def test_all_faults_come_at_once_in_the_order_of_their_lines():
    rest = """  - {id: b, side: UN, hex: 0909, tpye: armor}
  - {id: able, side: UN, hex: 0303}
map: {hexsides: {han: [0101/0303]}}
questions:
  - {ask: supply, unit: b}
  - {ask: supply, unit: nobody}
titel: x
"""
    assert [fault.line for fault in faults_in(START + rest)] == [4, 4, 5, 6, 9, 10]


def test_paths_that_are_no_file(tmp_path):
    (tmp_path / "zones.yaml").write_text(START)
    with pytest.raises(BadInput, match=r"no such file.*Did you mean .*zones\.yaml"):
        read_scenario(tmp_path / "zone.yaml")
    with pytest.raises(BadInput, match="folder"):
        read_scenario(tmp_path)
    for name in ("", "x" * 5000, "a\0b", "x" * 5000 + "/y"):
        with pytest.raises(BadInput, match="no such file"):
            read_scenario(name)


def test_a_message_holds_no_control_character():
    assert "\\x1b" in str(faults_in(START + 'phase: "\\e[2J"')[0])


TOKENS = re.findall(r"[\w./-]+|\s+|.", SAMPLE)
WORDS = [index for index, token in enumerate(TOKENS) if token[0].isalnum()]
STRAYS = ["", "[]", "{}", "null", "[[x]]", "{a: b}", "{[a]: b}", "''", "-1", "9" * 30, "<<", "&a x", "*a", "²", "0000"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.dictionaries(st.sampled_from(WORDS), st.sampled_from(STRAYS + TOKENS) | st.text(max_size=4), max_size=3))
def test_a_damaged_file_is_refused_or_can_be_answered_and_written(changes):
    try:
        scenario = parse_scenario("".join(changes.get(index, token) for index, token in enumerate(TOKENS)), "f")
    except BadInput as error:
        assert all(fault.file == "f" and fault.cause for fault in error.faults)
    else:
        assert all(question.answer(scenario.position).values for question in scenario.questions)
        assert parse_scenario(write_scenario(scenario)) == scenario


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=60))
def test_stray_bytes_are_refused_or_harmless(data):
    with contextlib.suppress(BadInput):
        assert parse_scenario(START.encode() + data).position.game.name == "inchon"
