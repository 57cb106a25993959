"""The charts: their shape, and how a cell is read."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from tutor.engine.chart import ChartSpec, cell_number

PROHIBITED = "P"
PARTS = 120
"""Searches count in this many parts of an MP."""
COLUMNS = tuple(f"column {letter}" for letter in "ABCDEFGH")
Result = Literal["AE", "AR", "EX", "AX", "D1", "D2", "D3", "D4", "DE"]
RESULTS = ("AE", "AR", "EX", "AX", "D1", "D2", "D3", "DE")
CHART_TYPES = ("armor", "mechanized", "infantry", "helicopter", "unconventional", "artillery")
SLOW, MEDIUM, FAST = 6, 12, 16
"""The allowances that head the terrain chart's columns."""


@dataclass(frozen=True)
class Odds:
    attack: int
    defence: int

    def __str__(self) -> str:
        return f"{self.attack}:{self.defence}"

    def reaches(self, other: "Odds") -> bool:
        return self.attack * other.defence >= other.attack * self.defence


def parse_cost(text: str) -> Fraction | str:
    if text.strip().lower() in ("p", "x", "prohibited"):
        return PROHIBITED
    cost = cell_number(text)
    if cost is not None and cost >= 0 and (cost * PARTS).denominator == 1:
        return cost
    raise ValueError(f"'{text}' is not a movement cost: write a number, such as 2 or 1/2, or P for prohibited")


def parse_odds(text: str) -> Odds:
    found = re.fullmatch(r"([1-9]\d?) ?[:-] ?([1-9]\d?)\+?", text.strip())
    if not found:
        raise ValueError(f"'{text}' is not a ratio: write attack:defence, such as 3:1")
    return Odds(int(found[1]), int(found[2]))


def parse_result(text: str) -> str:
    result = text.upper().replace(" ", "").replace("AL", "AE")
    if result not in (*RESULTS, "D4"):
        raise ValueError(f"'{text}' is not a combat result: write AE, AR, EX, AX, DE, or D1 to D4")
    return result


def parse_modifier(text: str) -> int:
    if not re.fullmatch(r"[-+−–]?\d", text.strip()):
        raise ValueError(f"'{text}' is not a die roll modifier: write a whole number, such as 1, 0 or -2")
    return int(re.sub("[−–]", "-", text))


def parse_points(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", text.strip()):
        raise ValueError(f"'{text}' is not a number of air points: write a whole number")
    return int(text)


def parse_success(text: str) -> int:
    found = re.fullmatch(r"(?:1 ?[-–] ?)?([0-6])", text.strip())
    if not found:
        raise ValueError(f"'{text}' is not a roll: write the highest that succeeds, from 0 to 6")
    return int(found[1])


TERRAIN = ChartSpec(
    name="terrain",
    title="Terrain Effects Chart",
    corner="terrain",
    columns=("ma-6", "ma-12", "ma-16"),
    parse=parse_cost,
    rows=("open", "broken", "rugged", "mountain", "river", "road", "expressway"),
    printed=frozenset({("rugged", "ma-16"), ("mountain", "ma-16")}),  # 4.2
)
ODDS = ChartSpec(
    name="odds",
    title="Combat Results Table: odds by terrain",
    corner="terrain",
    columns=COLUMNS,
    parse=parse_odds,
    rows=("open", "broken", "rugged", "mountain", "urban"),
)
COMBAT = ChartSpec(name="combat", title="Combat Results Table", corner="roll", columns=COLUMNS, parse=parse_result)
UNIT_TYPES = ChartSpec(
    name="unit-types",
    title="Unit Type Modifiers",
    corner="attacker",
    columns=CHART_TYPES,
    parse=parse_modifier,
    rows=tuple(f"{ground}-{arm}" for ground in ("open", "other") for arm in CHART_TYPES[:-1]),
)
AIR_POINTS = ChartSpec(
    name="air-points",
    title="Air Point Table",
    corner="roll",
    columns=("one-all", "two-first", "two-later", "three-all", "four-first", "four-later", "five-first", "five-later"),
    parse=parse_points,
    printed=frozenset({("3", "two-later"), ("5", "two-later")}),  # 8.13
)
INFILTRATION = ChartSpec(
    name="infiltration",
    title="Infiltration Success Table",
    corner="turn",
    columns=("tunnel", "river", "seaborne", "airborne", "pre-war"),
    parse=parse_success,
)
CHARTS = (TERRAIN, ODDS, COMBAT, UNIT_TYPES, AIR_POINTS, INFILTRATION)
