"""A bad file is refused by line, with the cause."""

import pytest

from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario

START = """game: korea95
map: {corners: [4610, 5222], terrain: {sea: [4610]}}
units:
  - {id: a, side: North, hex: 5018}
"""
CORPS = "  - {id: k, side: North, type: corps, hex: 5019}\n"


@pytest.mark.parametrize(
    ("rest", "line", "cause"),
    [
        ("  - {id: b, side: North, hex: 4610}", 5, "all-sea hex"),
        ("  - {id: b, side: North, hex: 6018}", 5, "off the map"),
        ("  - {id: b, side: North, hex: Seoul}", 5, "not a hex number"),
        ("  - {id: x, side: South, hex: 5018}", 5, "shares 5018"),
        ("  - {id: x, side: UN, hex: 5019}", 5, "not a side"),
        ("  - {id: b, side: North, hex: 5019, type: helicopter}", 5, "only the South"),
        ("  - {id: x, side: South, hex: 5019, type: corps}", 5, "only the North"),
        ("  - {id: x, side: South, hex: 5019, type: naval}", 5, "neither sea nor"),
        ("  - {id: x, side: South, hex: 5019, landing: 5018}", 5, "only if it is a South marine"),
        ("  - {id: b, side: North, hex: 5019, size: battalion}", 5, "not a known size"),
        ("  - {id: b, side: North, hex: 5018, corps: a}", 5, "only a corps has a holding box"),
        ("  - {id: b, side: North, hex: 5018, corps: nobody}", 5, "nobody"),
        (CORPS + "  - {id: b, side: North, hex: 5018, corps: k}", 6, "must be 5019"),
        ("turn: 16", 5, "from 1 to 15"),
        ("scenario: 6", 5, "from 1 to 5"),
        ("air-points: 2\ninterdiction: 3", 6, "a share of 'air-points'"),
        ("waiting: [{by: fleet, unit: {id: x, side: South, hex: 4611}}]", 5, "cannot come by 'fleet'"),
        ("readings: [river-and-mdl]", 5, "river-and-mdl"),
        ("questions: [{ask: retreats, unit: a, length: 9}]", 5, "from 1 to 4"),
        ("questions: [{ask: losses, attackers: a, target: 5019, result: D9}]", 5, "D9"),
        ("charts:\n  combat: |\n    roll,column A\n    1,DR", 7, "column"),
        ("charts:\n  terrain: |\n    terrain,ma-6,ma-12,ma-16\n    open,1,fast,P", 8, "not a movement cost"),
    ],
)
def test_the_line_and_the_cause_are_given(rest, line, cause):
    with pytest.raises(BadInput) as refusal:
        parse_scenario(START + rest, "mine.yaml")
    assert [fault.line for fault in refusal.value.faults if cause in fault.cause][:1] == [line], refusal.value
