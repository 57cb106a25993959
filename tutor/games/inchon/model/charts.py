"""The terrain chart, the combat table and the turn track: their shape, and how a cell is read."""

import re
from dataclasses import dataclass
from fractions import Fraction

from tutor.engine.chart import ChartSpec, cell_number
from tutor.games.inchon.model.counters import LAST_TURN

COLUMNS = ("1:4", "1:3", "1:2", "1:1", "2:1", "3:1", "4:1", "5:1", "6:1", "7:1")


FIRST_105TH_TURN = 7
"""There is no roll for the 105th before it (7.8B)."""
FOOT_ROAD_COST, MECH_ROAD_COST = Fraction(1), Fraction(1, 2)
"""As 9.6A prints them, for sentences about that rule. Moves are priced from the chart, which an owner may replace."""


@dataclass(frozen=True)
class Loss:
    """One side's half of a combat result."""

    number: int = 0
    starred: bool = False
    eliminated: bool = False

    def __str__(self) -> str:
        if self.eliminated:
            return "E"
        return f"*{self.number}" if self.starred else str(self.number)


@dataclass(frozen=True)
class Result:
    attacker: Loss
    defender: Loss

    def __str__(self) -> str:
        return f"{self.attacker}/{self.defender}"


def parse_result(text: str) -> Result:
    halves = text.upper().replace(" ", "").split("/")
    if len(halves) != 2 or not all(re.fullmatch(r"E|[0-9]|\*[1-9]|[1-9]\*", half) for half in halves):
        raise ValueError(f"'{text}' is not a combat result: write attacker/defender, such as 1/3, 0/*2 or E/0")
    return Result(*(Loss(eliminated=True) if h == "E" else Loss(int(h.strip("*")), "*" in h) for h in halves))


def parse_cost(text: str) -> Fraction:
    cost = cell_number(text)
    if cost is None or cost < 0:
        raise ValueError(f"'{text}' is not a movement cost: write a number, such as 2 or 1/2")
    return cost


def parse_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}(?:[.,]0+)?|[-–]", text.strip()):
        raise ValueError(f"'{text}' is not a number for the turn track: write a whole number, or 0 for none")
    return int(re.split("[-–.,]", text.strip())[0] or 0)


TURN_TRACK = ChartSpec(
    name="turn-track",
    title="Turn Record Track",
    corner="turn",
    columns=("105th", "seoul"),
    parse=parse_number,
    rows=tuple(str(turn) for turn in range(1, LAST_TURN + 1)),
    printed=frozenset((str(turn), "105th") for turn in range(1, FIRST_105TH_TURN)),
)
TERRAIN = ChartSpec(
    name="terrain",
    title="Terrain Effects Chart",
    corner="terrain",
    columns=("non-mech", "mech"),
    parse=parse_cost,
    rows=("rural", "hill", "urban", "road", "minor-river", "nkpa-ferry", "un-ferry"),
    printed=frozenset({("road", "non-mech"), ("road", "mech")}),  # 9.6A
)
COMBAT = ChartSpec(
    name="combat",
    title="Combat Results Table",
    corner="roll",
    columns=COLUMNS,
    parse=parse_result,
    printed=frozenset({("3", "3:1")}),  # 10.5G
)
