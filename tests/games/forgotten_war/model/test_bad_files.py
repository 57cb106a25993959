"""A bad file is refused by line, with the cause."""

import pytest

from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario

START = "game: forgotten-war\nmap: {corners: [B01.01, B08.08]}\n"
UNIT = "units:\n  - {id: a, side: UN, hex: B01.01"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("units:\n  - {id: a, side: UN, hex: B99.99}", 4, "nearest is B62.35"),
        ("units:\n  - {id: a, side: UN, hex: D01.01}", 4, "nearest is C01.01"),
        ("markers: {hedgehog-1: [B99.99]}", 3, "nearest is B62.35"),
        (UNIT + "}\nquestions:\n  - {ask: move, unit: a, path: [B99.99]}", 6, "nearest is B62.35"),
        ("date: 1950-09-14", 3, "nearest is 1950-09-15"),
        ("date: 29 Feb 51", 3, "nearest is 1951-03-01"),
        ("questions:\n  - {ask: calendar, to: 1950-07-04}", 4, "nearest is 1950-07-05"),
        ("options: [4.18]", 3, "4.18"),
        ("options: [4.2a, 4.2b]", 3, "4.2"),
        (UNIT + ", ar: 6}", 4, "from 0 to 5"),
        (UNIT + ", marker: disorganised}", 4, "reserve, strat, exploit"),
        (UNIT + ", nation: china}", 4, "not on the UN side"),
        (UNIT + ", type: supply, sp: 0.3}", 4, "quarters"),
        (UNIT + ", steps: 3, lost: 3}", 4, "lost every step"),
        (UNIT + "}\n  - {id: b, side: Communist, hex: B01.01}", 5, "both sides"),
    ],
)
def test_it_is_refused_by_line(text, line, cause):
    with pytest.raises(BadInput, match=f"line {line}: .*{cause}"):
        parse_scenario(START + text)
