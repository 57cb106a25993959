"""An owner's sheets: templates, partial entry, warnings, refusals and the stored format."""

import io
import json
from fractions import Fraction
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tutor import games
from tutor.files.boards import shipped_board
from tutor.files.components import Components, forms_of, parse_components, read_folder, template, write_components
from tutor.files.faults import BadInput
from tutor.files.sheets import as_csv, splittings
from tutor.files.workbooks import as_xlsx

GAME = games.game_named("inchon")
NOTHING = Components(GAME)
COUNTERS = "id,cf,back-cf,pr,ma,range\n1/22,6,2,,,\nJamaica,,,,,14\n"
MAP_COLUMNS = forms_of(GAME)["map-inchon"].columns


def map_sheet(**hexes):
    rows = [[name.strip("_"), *(cells.get(column, "") for column in MAP_COLUMNS)] for name, cells in hexes.items()]
    return as_csv([["hex", *MAP_COLUMNS], *rows])


def read(sheet, text):
    return NOTHING.with_file(sheet, "mine.csv", text if isinstance(text, bytes) else text.encode())


@pytest.mark.parametrize("name", games.NAMES)
def test_every_games_templates_read_back_blank_and_filled(name):
    nothing = Components(games.game_named(name))
    for sheet, form in forms_of(nothing.game).items():
        assert nothing.with_file(sheet, "blank.csv", template(nothing, sheet, ".csv")) == nothing
        cells = [(row, column) for row in form.rows({})[:4] for column in form.columns if form.ours(row, column)]
        filled = nothing
        for row, column in cells:
            filled = filled.with_cell(
                sheet,
                row,
                column,
                form.ours(row, column).replace("no", "yes") if sheet == "readings" else form.ours(row, column),
            )
        assert filled.count(sheet) == len(cells)
        assert sheet == "readings" or not filled.warnings()
        assert nothing.with_file(sheet, "filled.csv", template(filled, sheet, ".csv")) == filled
        assert parse_components(write_components(filled), "") == filled


def test_a_workbook_is_all_text_and_reads_back():
    components = NOTHING.with_cell("combat", "3", "4:1", "1/2")
    data = template(components, "combat", ".xlsx")
    sheet = load_workbook(io.BytesIO(data)).active
    assert {cell.number_format for row in sheet for cell in row} == {"@"}
    assert (sheet["H1"].value, sheet["A6"].value, sheet["H6"].value) == ("4:1", "3", "1/2")
    assert read("combat", data) == components


def test_a_formula_stays_text():
    rows = [["=1+1", "@x", "+A1", "-1", "<script>"]]
    assert as_csv(rows) == "'=1+1,'@x,'+A1,-1,<script>\n"
    assert splittings(as_csv(rows), "", 1)[0].rows[0].cells == tuple(rows[0])
    assert load_workbook(io.BytesIO(as_xlsx(rows, "t"))).active["A1"].data_type == "s"


def test_marks_go_value_by_value():
    hill = NOTHING.with_cell("terrain", "hill", "mech", "3½").charts["terrain"].rows["hill"]
    assert [(cell.value, cell.caveat) for cell in hill.values()] == [(2, "stand-in"), (Fraction(7, 2), "")]


@pytest.mark.parametrize(
    "text",
    [
        COUNTERS.replace(",", ";").upper(),
        "My counters\n\n" + COUNTERS.replace(",", " \t ").replace("6", "6,0"),
        ("\ufeff" + COUNTERS).encode("utf-16-le"),
    ],
)
def test_counters_read_alike_however_they_are_saved(text):
    assert read("counters", text).sheets == {
        "counters": {"1/22": {"cf": "6", "back-cf": "2"}, "Jamaica": {"range": "14"}}
    }


def test_contradictions_are_warned_of_and_kept():
    components = read("counters", COUNTERS).with_cell("map-inchon", "1806", "terrain", "rural")
    jamaica, hill = components.warnings()
    assert jamaica == "Jamaica, range: the rulebook gives 15, but your 14 is kept"
    assert "1806, terrain: the rulebook gives hill (9.4)" in hill
    assert components.boards["inchon"].terrain["1806"] == "rural"


def test_a_table_of_one_row_gets_a_warning():
    (warning,) = read("combat", "roll,1:4,1:3,1:2,1:1,2:1,3:1,4:1,5:1,6:1,7:1\n5,E/0,,,,,,,,,").warnings()
    assert "only from 5 to 5" in warning


def test_a_map_changes_hex_by_hex():
    ours = shipped_board(GAME, "inchon")
    sheet = map_sheet(
        _701={"terrain": "Deep Sea", "label": "=Bay"},
        _2107={"road": "2108 2106", "minor-river": "none"},
        _3702={"terrain": "hill", "places": "Objective"},
    )
    board = read("map-inchon", sheet).boards["inchon"]
    assert (board.terrain["0701"], board.labels["0701"], board.terrain["3702"]) == ("deep-sea", "=Bay", "hill")
    assert (ours.links("road")["2107"], board.links("road")["2107"]) == ({"2108", "2207"}, {"2108", "2106"})
    assert board.links("road")["2207"] == {"2306"}
    assert set(ours.hexsides["minor-river"]) - set(board.hexsides["minor-river"]) == {"2107/2208"}
    assert board.place("objective") == {"1600", "2000", "3427", "3702"}
    assert len(board.terrain) == 37 * 29


def test_a_map_needs_only_the_columns_that_it_changes():
    assert read("map-inchon", "Hex;Terrain\n701;rural").sheets == {"map-inchon": {"0701": {"terrain": "rural"}}}


def test_part_of_the_map_can_be_painted():
    painted = b"game: inchon\nmap: {from: inchon, corners: [2502, 2804], terrain: {urban: [2503]}}"
    assert NOTHING.with_file("map-inchon", "part.yaml", painted).sheets == {
        "map-inchon": {"2503": {"terrain": "urban"}}
    }


@pytest.mark.parametrize(
    ("sheet", "text", "cell", "cause"),
    [
        ("counters", COUNTERS.replace("1/22", "22-Jan"), "A2", "into a date"),
        ("counters", COUNTERS.replace("Jamaica", "Jamacia"), "A3", "Did you mean 'Jamaica'"),
        ("counters", COUNTERS.replace("6,2,,,", "6,2,,,3"), "F2", "has no range"),
        ("counters", COUNTERS.replace("6", "-6"), "B2", "from 0 to 999"),
        ("counters", "id,cf,pr,ma,range\n1/22,6,,,", "C1", "'back-cf' is missing"),
        ("map-inchon", map_sheet(_0101={"terrain": "hil"}), "B2", "Did you mean 'hill'"),
        ("map-inchon", map_sheet(_0101={"han": "0303"}), "C2", "not a neighbour"),
        ("map-inchon", map_sheet(_9090={"terrain": "hill"}), "A2", "far off the map"),
        ("map-inchon", map_sheet(_101={}, _0101={}), "A3", "repeated"),
        ("map-inchon", "hex,terrain,raod\n0101,hill,0102", "C1", "Did you mean 'road'"),
        ("counters", "id,cf,back-cf,pr,ma,remarks\n1/22,6,,,,", "F1", "'range' is missing"),
        ("readings", "reading,use\nshock-needs-eleven,perhaps", "B2", "neither true nor false"),
    ],
)
def test_a_bad_cell_is_refused_by_its_address(sheet, text, cell, cause):
    with pytest.raises(BadInput) as refusal:
        read(sheet, text)
    assert any(fault.cell == cell and cause in str(fault) for fault in refusal.value.faults), refusal.value


def test_format_1_opens_whole():
    components = parse_components((Path(__file__).parents[1] / "formats/components-1.json").read_bytes(), "")
    assert components.charts["terrain"].rows["hill"]["mech"].value == Fraction(7, 2)
    assert list(components.charts["combat"].rows) == ["0", "1", "2", "3", "4", "5", "6", "7"]
    assert str(components.charts["combat"].rows["0"]["1:4"].value) == "*2/0"
    assert components.entries("counters") == {"1/22": {"cf": "6"}}
    assert components.boards["inchon"].terrain["2406"] == "hill"
    assert [reading.rule for reading in components.readings] == ["11.6"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "upgrade the tutor"),
        ({"game": ["chess"]}, "damaged"),
        ({"sheets": {"terrain": []}}, "not rows of cells"),
        ({"sheets": {"terrain": {"hill": {"mech": 3}}}}, "not rows of cells"),
        ({"sheets": {"terrain": {"bog": {"mech": "3"}}}}, "not a row"),
        ({"sheets": {"combat": {"1": {}, "3": {}}}}, "gap"),
        ({"sheets": {"../x": {}}}, "no sheet called"),
    ],
)
def test_a_damaged_store_is_refused(change, cause):
    with pytest.raises(BadInput, match=cause):
        parse_components(json.dumps(json.loads(write_components(NOTHING)) | change), "")


def test_a_folder_refuses_a_sheet_filled_in_twice_and_a_stray_name(tmp_path):
    (tmp_path / "Counters.csv").write_text(COUNTERS)
    (tmp_path / "counters.xlsx").write_bytes(template(NOTHING, "counters", ".xlsx"))
    assert read_folder(GAME, tmp_path).count("counters") == 3
    (tmp_path / "counters.xlsx").write_bytes(
        template(NOTHING.with_cell("counters", "1/22", "cf", "1"), "counters", ".xlsx")
    )
    (tmp_path / "terain.csv").write_text("")
    with pytest.raises(BadInput, match=r"(?s)Counters.csv is filled in too.*Did you mean 'terrain'"):
        read_folder(GAME, tmp_path)
