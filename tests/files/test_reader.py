"""Type hints that a game may come to use."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

import pytest

from tutor.engine.grid import Hex, Hexside
from tutor.engine.position import Between, Side, UnitId
from tutor.files.nodes import parse_yaml
from tutor.files.reader import Reader
from tutor.files.reading import parse_scenario
from tutor.files.text import Source


@dataclass(frozen=True)
class Leg:
    units: tuple[UnitId, ...]
    from_: Hex
    by_rail: bool = False


def read(text, hint):
    reader = Reader.on(parse_scenario("game: inchon\nunits: {id: Able, side: UN, hex: 0202}").position)
    return reader.value(parse_yaml(f"[{text}]", Source()).items[0], hint, "it"), reader.faults


@pytest.mark.parametrize(
    ("text", "hint", "value"),
    [
        ("{units: able, from: 101, By Rail: yes}", tuple[Leg, ...], (Leg(("Able",), "0101", True),)),
        ("{un: [0403/0303]}", Mapping[Side, frozenset[Hexside]], {"UN": frozenset({"0303/0403"})}),
        ("[us, 2]", tuple[Literal["US", "UK"], Literal[1, 2]], ("US", 2)),
        ("[[0101, 0102], 0201]", tuple[tuple[Hex, ...], ...], (("0101", "0102"), ("0201",))),
        ("[3, all, ~]", list[int | Literal["all"] | None], [3, "all", None]),
        ("null", Annotated[int | None, Between(1, 6)], None),
        ("'null'", str | None, "null"),
        ("-1½", Fraction, Fraction(-3, 2)),
    ],
)
def test_values_follow_their_hints(text, hint, value):
    assert read(text, hint) == (value, [])


def test_every_fault_inside_a_nested_value_is_found():
    _, faults = read("[{units: baker, from: 0909}, {from: 0101}]", tuple[Leg, ...])
    assert [fault.cause[:14] for fault in faults] == ["there is no un", "hex 0909 is of", "'it' needs the"]
