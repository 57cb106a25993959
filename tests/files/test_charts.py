import contextlib
import datetime
import io
import zipfile
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tutor.files.charts import chart_warnings, read_chart, shipped_chart, write_chart
from tutor.files.faults import BadInput
from tutor.games import game_named

GAME = game_named("inchon")
TERRAIN = "terrain,non-mech,mech\nhill,3,1.5\nminor-river,1/2,\n"
HEADER = "roll,1:4,1:3,1:2,1:1,2:1,3:1,4:1,5:1,6:1,7:1\n"
COMBAT = HEADER + "".join(f"{roll},E/0,*2/0,2/0,1/1,1/2,1/3,0/3,0/3,0/*3,0/E\n" for roll in (2, 3, 4))


def workbook(*sheets):
    book, data = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def test_shipped_cells_are_stand_ins_unless_the_rulebook_prints_them():
    rows = shipped_chart(GAME, "terrain").rows
    assert (rows["road"]["mech"].value, rows["road"]["mech"].origin) == (Fraction(1, 2), "printed")
    assert rows["hill"]["mech"].origin == "stand-in"


@pytest.mark.parametrize(
    "data",
    [
        TERRAIN,
        TERRAIN.upper().replace("\n", "\r\n").encode("utf-8-sig"),
        TERRAIN.replace(",", "\t").encode("utf-16"),
        "sep=;\nTerrain;Non Mech;Mech\nHill;3,0;1,5\nMinor river;0,5;\n",
        "terrain;non-mech;mech\nhill;3;1½\nminor-river;½;\n".encode("cp1252"),
        'My terrain, typed in\n\n,,\nterrain , non-mech,mech,,\n\n hill\xa0,3 , "1,5",,\nminor-river,0.5,,,\n',
        "terrain,non-mech,mech,Remarks\nhill,3,1.5,checked\nminor-river,1/2,,\nFrom the box\n",
        ',,mech,non-mech\n,hill,="3/2",3\n,minor-river,,\'1/2\n',
        workbook(
            [["Notes"]], [["Terrain"], [], ["terrain", "non-mech", "mech"], ["hill", 3, 1.5], ["minor-river", 0.5]]
        ),
    ],
    ids=range(9),
)
def test_spreadsheets_read_alike_and_blanks_keep_our_values(data):
    rows, ours = read_chart(GAME, "terrain", data).rows, shipped_chart(GAME, "terrain").rows
    own = {(row, key): cell.value for row in rows for key, cell in rows[row].items() if cell != ours[row][key]}
    assert own == {
        ("hill", "non-mech"): 3,
        ("hill", "mech"): Fraction(3, 2),
        ("minor-river", "non-mech"): Fraction(1, 2),
    }
    assert {rows[row][key].origin for row, key in own} == {"owner"}
    assert list(rows) == list(ours)


@pytest.mark.parametrize(
    "data",
    [
        COMBAT,
        COMBAT.replace(":", "-").lower(),
        COMBAT.replace("\n2,", "\n2 or less,").replace("\n4,", "\n4+,").replace("roll", "Die"),
        HEADER + "".join(reversed(COMBAT.splitlines(keepends=True)[1:])),
        workbook([line.split(",") for line in COMBAT.splitlines()]),
    ],
    ids=range(5),
)
def test_an_owners_rolls_replace_ours(data):
    chart = read_chart(GAME, "combat", data)
    assert list(chart.rows) == ["2", "3", "4"]
    assert write_chart(GAME, chart) == COMBAT


@pytest.mark.parametrize(
    ("chart", "data", "cell", "cause"),
    [
        *(
            ("combat", COMBAT.replace("1/3", date, 1), "G2", "into a date")
            for date in ("03-Jan", "Jan-03", "1/3/2026", "2026-01-03", "01. Mär", "03.01.2026", "01/03")
        ),
        *(("combat", COMBAT.replace("3:1", time), "G1", "into a time") for time in ("03:01", "3:01:00 AM")),
        ("terrain", TERRAIN.replace("1/2", "02-Jan"), "B3", "into a date"),
        (
            "terrain",
            workbook([["terrain", "non-mech", "mech"], ["road", 1, datetime.date(2026, 1, 2)]]),
            "C2",
            "a date",
        ),
        ("combat", workbook([["roll", datetime.time(1, 4), *HEADER.split(",")[2:]], [1]]), "B1", "into a time"),
        ("terrain", "terrain,non-mech\nhill,3", "C1", "'mech' is missing"),
        ("terrain", "non-mech,mech\n2,3", "A1", "'terrain' is missing"),
        ("terrain", "terrain,non-mech,mech,mech\nhill,1,2,3", "D1", "repeated"),
        ("terrain", TERRAIN.replace(",mech", ",mehc"), "C1", "Did you mean 'mech'"),
        ("terrain", TERRAIN.replace("hill", "hil"), "A2", "Did you mean 'hill'"),
        ("terrain", TERRAIN + "HILL,1,1", "A4", "repeated"),
        ("terrain", TERRAIN.replace("1.5", "1,5"), "D2", "under no column"),
        ("terrain", TERRAIN.replace("1.5", "about 1"), "C2", "not a movement cost"),
        ("combat", COMBAT.replace("7:1", "7:1,8:1"), "L1", "not a column"),
        ("combat", COMBAT.replace("\n4,", "\n5,"), "A4", "gap in the rows"),
        ("combat", COMBAT.replace("\n3,", "\nthree,"), "A3", "not a die roll"),
        ("combat", COMBAT.replace("1/3,", "", 1), "K2", "short of a cell"),
        ("combat", HEADER, "A1", "no rows"),
        ("combat", TERRAIN, "", "no row is the header"),
        ("combat", "", "", "empty"),
        ("combat", "x\n" * 1001, "", "limit"),
        ("combat", b"PK\x03\x04 broken", "", "not a workbook"),
        ("combat", b"\xd0\xcf\x11\xe0", "", "save it as xlsx or CSV"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_a_fault_has_its_address_and_cause(chart, data, cell, cause):
    with pytest.raises(BadInput) as refusal:
        read_chart(GAME, chart, data, "mine")
    (fault,) = refusal.value.faults
    assert (fault.file, fault.cell) == ("mine", cell)
    assert cause in str(fault)


def test_a_workbook_that_unpacks_too_large_is_refused():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 11_000_000)
    with pytest.raises(BadInput, match="limit of 10 MB"):
        read_chart(GAME, "combat", data.getvalue())


def test_a_blank_past_the_end_of_our_table_stays_a_stand_in():
    chart = read_chart(GAME, "combat", HEADER + "20," + "1/1," * 9)
    assert [(str(c.value), c.caveat) for c in chart.rows["20"].values()][-2:] == [("1/1", ""), ("1/2", "stand-in")]
    assert read_chart(GAME, "combat", write_chart(GAME, chart)) == chart


def test_a_value_against_the_rulebook_is_kept_with_a_warning():
    chart = read_chart(GAME, "terrain", "terrain,non-mech,mech\nroad,1,2\nhill,9,9")
    (warning,) = chart_warnings(GAME, {"terrain": chart})
    assert chart.rows["road"]["mech"].value == 2
    assert "row road, column mech: the rulebook gives 1/2" in warning


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.integers(0, len(COMBAT)), st.integers(0, 12), st.text(',;\t\n"/:-*E0139 ½²', max_size=5))
def test_a_damaged_chart_is_refused_or_whole(start, length, stray):
    with contextlib.suppress(BadInput):
        chart = read_chart(GAME, "combat", COMBAT[:start] + stray + COMBAT[start + length :])
        assert all(tuple(cells) == chart.spec.columns for cells in chart.rows.values())
