"""A sheet is read whole, or refused by its address."""

import datetime
import io
import re
import zipfile
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tutor.files.components import Components, read_folder, template, write_components
from tutor.files.faults import BadInput
from tutor.games import game_named

NOTHING = Components(game_named("inchon"))
HEADER = ["terrain", "non-mech", "mech"]
BLANK = [HEADER, ["hill"], ["urban"]]
FILLED = [HEADER, ["hill", 3, 4], ["urban", 3, 2]]
READ = {"hill": {"non-mech": "3", "mech": "4"}, "urban": {"non-mech": "3", "mech": "2"}}
COUNTERS = "id,cf,back-cf,pr,ma,range,remarks\n1/226,3,1,2,8,,{}\n2/226,4,2,3,8,,{}\n3/226,4,2,3,8,,{}\n"


def workbook(merges=(), **sheets):
    book, data = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title.replace("_", "-"))
        for row in rows:
            sheet.append(row)
    for merge in merges:
        sheet.merge_cells(merge)
    book.save(data)
    return data.getvalue()


def patched(data, old, new):
    """A workbook as some other program would write it."""
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(changed, "w") as target:
        assert any(re.search(old, source.read(name)) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, re.sub(old, new, source.read(name)))
    return changed.getvalue()


def read(data, sheet="terrain", game="inchon"):
    data = data.encode() if isinstance(data, str) else data
    return Components(game_named(game)).with_file(sheet, "mine", data).entries(sheet)


def refusal(data, sheet="terrain"):
    with pytest.raises(BadInput) as caught:
        read(data, sheet)
    (fault,) = caught.value.faults
    return fault


WHOLE = {
    "the second sheet": workbook(first=BLANK, second=FILLED),
    "the first sheet": workbook(first=FILLED, second=BLANK),
    "a copy": workbook(first=FILLED, second=FILLED),
    "shared by rows": workbook(first=FILLED[:2], second=[HEADER, FILLED[2]]),
    "shared by cells": workbook(
        first=[HEADER, ["hill", 3], ["urban", 3]], second=[HEADER, ["hill", None, 4], FILLED[2]]
    ),
    "a corner of its own": workbook(first=BLANK, second=[["ground", *HEADER[1:]], *FILLED[1:]]),
    "beside notes": workbook(notes=[["hill", "ask at the club"], ["mech"]], second=FILLED),
    "merged down": workbook(["B2:B3"], only=[*FILLED[:2], ["urban", None, 2]]),
    "a merged title and note": workbook(["A1:C1", "A5:C5"], only=[["Terrain"], *FILLED, ["From the box"]]),
    "a size stated wrongly": patched(workbook(only=FILLED), rb'<dimension ref="A1:C3"', b'<dimension ref="A1:B2"'),
    "a formula": patched(workbook(only=[HEADER, ["hill", "=1+2", 4], FILLED[2]]), rb"<v ?/>|<v></v>", b"<v>3</v>"),
    "a long remark": 'terrain,non-mech,mech,notes\nhill,3,4,"one, two\nthree, four"\nurban,3,2,\n',
    "a quote on the last line": 'terrain,non-mech,mech,notes\nhill,3,4,"Big" ones\nurban,3,2,"5 inch\n',
    "full-width figures": "terrain,non-mech,mech\nhill,\uff13,\uff14\uff0e\uff10\nurban,3,2\n",
    "a comma after each row": "terrain,non-mech,mech\nhill,3,4,\nurban,3,2,\n",
}


@pytest.mark.parametrize("name", WHOLE)
def test_every_value_is_read(name):
    assert read(WHOLE[name]) == READ


def test_a_merged_block_gives_each_of_its_cells():
    data = workbook(["B2:C3"], only=[HEADER, ["hill", 5], ["urban"]])
    assert read(data) == {row: {"non-mech": "5", "mech": "5"} for row in ("hill", "urban")}


def test_a_blank_table_of_rolls_adds_no_rows_to_the_filled_one():
    header = ["points", "cards"]
    data = workbook(blank=[header, [1], [2], [3]], mine=[header, [2, 9], [3, 14]])
    assert read(data, "deck", "macarthur") == {"2": {"cards": "9"}, "3": {"cards": "14"}}


def test_a_workbook_may_hold_other_charts_with_the_same_columns():
    months = ["month", *range(1, 7)]
    data = workbook(weather=[months, ["dec", "sunny"]], attack_supply=[months, ["dec", 7]])
    assert read(data, "weather", "yalu") == {"dec": {"1": "sunny"}}
    assert read(data, "attack-supply", "yalu") == {"dec": {"1": "7"}}
    columns = [f"column {letter}" for letter in "ABCDEFGH"]
    data = workbook(one=[["terrain", *columns], ["open", "1:10"]], two=[["roll", *columns], [1, "AE"]])
    assert read(data, "odds", "korea95") == {"open": {"column A": "1:10"}}
    assert read(data, "combat", "korea95") == {"1": {"column A": "AE"}}


REFUSED = [
    (workbook(old=FILLED, new=[HEADER, ["hill", 3, 5]]), "C2 of the sheet 'new'", "differs from C2 of the sheet 'old'"),
    (workbook(blank=BLANK, mine=[[*HEADER[:2], "mehc"], FILLED[1]]), "C1 of the sheet 'mine'", "Did you mean 'mech'"),
    (workbook(first=FILLED[:2], more=FILLED[2:]), "A1 of the sheet 'more'", "no header"),
    (workbook(only=[HEADER, ["hill", "=1+2", 4]]), "B2", "formula"),
    (workbook(only=[HEADER, ["hill", "#REF!", 4]]), "B2", "#REF!"),
    (workbook(only=[HEADER, ["hill", datetime.timedelta(hours=3), 4]]), "B2", "into a time"),
    (workbook(["A2:B2"], only=[HEADER, ["hill", None, 4]]), "B2", "not a movement cost"),
    (patched(workbook(only=FILLED), rb'r="([A-C]?)3"', rb'r="\g<1>5000"'), "", "limit of 1,000 rows"),
    (workbook(only=[HEADER, {1: "hill", 300: 4}]), "", "100 columns"),
    ("hill,3,4\nterrain,non-mech,mech\nurban,3,2\n", "A1", "above the header"),
    ("terrain,non-mech,mech\nhill,1,5,\nurban,3,2\n", "B2", "write 1.5"),
    ("terrain,non-mech,mech,notes\nhill,3,1,5,\nurban,3,2,\n", "B2", "a comma too many"),
    (f"terrain,non-mech,mech\nhill,3,1.{'0' * 70}1x\n", "C2", "not a movement cost"),
    ('terrain,non-mech,mech,"notes\nhill,3,4,12"\nurban,3,2,\n', "D1", "quote"),
]


@pytest.mark.parametrize(("data", "cell", "cause"), REFUSED, ids=[cause for _, _, cause in REFUSED])
def test_what_would_be_lost_is_refused(data, cell, cause):
    fault = refusal(data)
    assert fault.cell == cell
    assert cause in str(fault)


@pytest.mark.parametrize("remarks", [('"5 inch guns', "x", "x"), ('"5 inch', 'or 6"', "x"), ('"5 inch', "x", '"big"')])
def test_a_quote_that_takes_in_rows_is_refused_by_its_line(remarks):
    fault = refusal(COUNTERS.format(*remarks), "counters")
    assert (fault.line, fault.cell) == (2, "G2")
    assert "quote" in fault.cause


@settings(max_examples=300)
@given(st.tuples(*[st.text("\"',; x\n", max_size=5)] * 3), st.sampled_from(",;\t"))
def test_no_remark_loses_a_counter(remarks, separator):
    try:
        found = read(COUNTERS.replace(",", separator).format(*remarks), "counters")
    except BadInput as error:
        assert all(fault.line and fault.cell for fault in error.faults)
    else:
        assert {row: cells["cf"] for row, cells in found.items()} == {"1/226": "3", "2/226": "4", "3/226": "4"}


def test_a_maps_column_under_another_name_is_not_taken_for_remarks():
    assert refusal("hex,ground\n0701,hill\n", "map-inchon").likely == "terrain"
    assert read("hex,terrain,why\n0701,hill,steep\n", "map-inchon") == {"0701": {"terrain": "hill"}}


@pytest.mark.parametrize("label", ["Hill 17", "10:30", "'Tis", "Seoul–Inchon road", "Yongdungpo " * 9 + "East"])
def test_a_label_is_read_as_it_stands(label):
    components = NOTHING.with_cell("map-inchon", "0701", "label", label)
    assert components.boards["inchon"].labels["0701"] == label
    assert NOTHING.with_file("map-inchon", "mine", template(components, "map-inchon", ".csv")) == components


@pytest.mark.parametrize(
    ("typed", "cost"),
    [("0.33", Fraction(33, 100)), ("⅓", Fraction(1, 3)), ("1⅔", Fraction(5, 3)), ("0.333333333", Fraction(1, 3))],
)
def test_a_cost_is_exact(typed, cost):
    components = NOTHING.with_file("terrain", "mine", f"terrain,non-mech,mech\nroad,1,{typed}\n".encode())
    assert components.charts["terrain"].rows["road"]["mech"].value == cost


def test_a_folder_passes_over_no_file_of_values(tmp_path):
    (tmp_path / "notes.txt").write_text("Bought in 1981")
    (tmp_path / "terrain.ods").write_bytes(b"PK")
    with pytest.raises(BadInput, match=r"terrain\.ods: .* save it as xlsx or CSV"):
        read_folder(NOTHING.game, tmp_path)
    (tmp_path / "terrain.txt").write_text("\n".join("\t".join(map(str, row)) for row in FILLED), "utf-16")
    assert read_folder(NOTHING.game, tmp_path).entries("terrain") == READ
    for name, cf in (("inchon.json", "5"), ("inchon (1).json", "6")):
        (tmp_path / name).write_text(write_components(NOTHING.with_cell("counters", "1/22", "cf", cf)))
    with pytest.raises(BadInput, match="filled in too"):
        read_folder(NOTHING.game, tmp_path)
