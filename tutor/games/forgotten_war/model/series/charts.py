"""The Terrain Effects Chart, in two halves, and the series' tables: their shape, and how a cell is read."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from tutor.engine.chart import ChartSpec, cell_number

TWELFTHS = 12
"""Searches count movement points in twelfths."""
COLUMNS = tuple(f"column {number}" for number in range(1, 14))
LINES = ("open", "close", "very-close", "extremely-close")
BARRAGE_COLUMNS = {
    "1": 1,
    "2": 1,
    "3-4": 2,
    "5-7": 2,
    "8-11": 2,
    "12-16": 3,
    "17-24": 3,
    "25-40": 4,
    "41-68": 6,
    "69-116": 8,
    "117+": 10,
}
"""With the tokens that artillery pays for each."""
FACILITY_COLUMNS = {"1": 1, "2": 1, "3-4": 1, "5-10": 1, "11-20": 2, "21-40": 4, "41-80": 6, "81+": 8}
"""Likewise, of the Barrage vs Facility Table."""
_GROUND = ("open", "low-hills", "hills", "rough", "mountain")
_HEXSIDES = ("minor-river", "frozen-river", "frozen-lake", "impassable")
_DISPUTED = (
    ("4", "column 9", "AL1 Do1"),
    ("4", "column 10", "Ao1 Do1"),
    ("13", "column 10", "Ae3 DL2o2 DG"),
    ("14", "column 1", "Ao1 Do1"),
)
"""Where other public transcriptions of the Combat Table differ from the one that we follow."""
MOST_OPTIONS = 4
"""In any one result."""


@dataclass(frozen=True)
class Multiplier:
    value: Fraction
    attack_only: bool = False
    road_only: bool = False

    def __str__(self) -> str:
        text = f"[x{self.value}]" if self.attack_only else f"x{self.value}"
        return f"{text}*" if self.road_only else text


@dataclass(frozen=True)
class Result:
    """A cell of the combat table."""

    attacker_loss: int = 0
    attacker_options: int = 0
    exploit: int | None = None
    defender_loss: int = 0
    defender_options: int = 0
    dg: bool = False

    def __str__(self) -> str:
        attacker = _part(self.attacker_loss, self.attacker_options)
        if self.exploit is not None:
            attacker = f"{attacker} e{self.exploit}".lstrip()
        defender = _part(self.defender_loss, self.defender_options)
        parts = [side + text for side, text in (("A", attacker), ("D", defender)) if text]
        if self.dg:
            parts.append("DG")
        return " ".join(parts) or "-"


@dataclass(frozen=True)
class Damage:
    """A cell of the Barrage vs Facility Table."""

    hits: int = 0
    """On a port, or levels off an air base."""
    trainbusting: bool = False
    plane_roll: int | None = None
    """The least die that takes a step from each plane at an air base."""

    def __str__(self) -> str:
        parts = [str(self.hits)] if self.hits else []
        if self.trainbusting:
            parts.append("*")
        if self.plane_roll:
            parts.append(f"({self.plane_roll})")
        return " ".join(parts) or "-"


def column_for(columns: Iterable[str], strength: int) -> int:
    """Of either barrage table, counted from 0."""
    least = (int(name.rstrip("+").split("-")[0]) for name in columns)
    return max(sum(strength >= each for each in least) - 1, 0)


def _part(loss: int, options: int) -> str:
    return "".join(f"{letter}{number}" for letter, number in (("L", loss), ("o", options)) if number)


def _tight(text: str) -> str:
    return text.lower().replace(" ", "").replace(",", ".").replace("½", "1/2").replace("×", "x").replace("–", "-")


def parse_result(text: str) -> Result:
    found = re.fullmatch(r"(?:a(?:l(\d))?(?:o([1-4]))?(?:e(\d))?)?(?:d(?:l(\d))?(?:o([1-4]))?)??(dg)?|-", _tight(text))
    if not found:
        raise ValueError(f"'{text}' is not a combat result: write it like AL1o1 Do1 or Ae3 DL2o2 DG")
    loss, options, _, their_loss, their_options = (int(number or 0) for number in found.groups()[:5])
    return Result(loss, options, int(found[3]) if found[3] else None, their_loss, their_options, bool(found[6]))


def parse_cost(text: str) -> Fraction | str:
    tight = _tight(text).removeprefix("+")
    if tight in ("p", "all"):
        return tight.title()
    cost = cell_number(text)
    if cost is None or cost < 0 or cost * TWELFTHS % 1:
        raise ValueError(f"'{text}' is not a movement cost: write P, All, or a number in halves, thirds or quarters")
    return cost


def parse_multiplier(text: str) -> Multiplier:
    found = re.fullmatch(r"(\[)? ?[xX×]?([^\]*]+)(?(1)\]) ?(\*)?", text.strip())
    times = cell_number(found[2]) if found else None
    if not found or times is None or times < 0:
        raise ValueError(f"'{text}' is not a multiplier: write it like x1, [x2] or [x1/2]*")
    return Multiplier(times, bool(found[1]), bool(found[3]))


def parse_odds(text: str) -> str:
    if not re.fullmatch(r"[1-9]\d?:[1-9]\d?", tight := _tight(text).replace("-", ":")):
        raise ValueError(f"'{text}' is not odds: write it like 3:1")
    return tight


def parse_barrage(text: str) -> str:
    if (tight := _tight(text).upper()) not in ("-", "DG", "[1/2]", "1/2", "1", "2", "3"):
        raise ValueError(f"'{text}' is not a barrage result: write -, DG, [1/2], 1/2, 1, 2 or 3")
    return tight


def parse_damage(text: str) -> Damage:
    found = re.fullmatch(r"([1-4])?(\*)?(?:\(([1-6])\))?|-", _tight(text))
    if not found:
        raise ValueError(f"'{text}' is not a facility result: write it like 1 * (4), (5) or -")
    return Damage(int(found[1] or 0), bool(found[2]), int(found[3]) if found[3] else None)


def parse_steps(text: str) -> str:
    if not re.fullmatch(r"\d|all", tight := _tight(text)):
        raise ValueError(f"'{text}' is not an attrition result: write a number of steps, or all")
    return tight


def _known(
    name: str, title: str, columns: Iterable[str], parse: Callable[[str], object], rows: tuple[str, ...] | range
) -> ChartSpec:
    """A chart with no stand-ins."""
    columns, names = tuple(columns), tuple(map(str, rows))
    corner, named = ("roll", None) if isinstance(rows, range) else ("terrain", names)
    return ChartSpec(name, title, corner, columns, parse, named, frozenset(product(names, columns)))


SERIES_CHARTS = (
    _known(
        "terrain",
        "Terrain Effects Chart: movement",
        ("track", "truck", "leg"),
        parse_cost,
        (*_GROUND, "road", "track", "rail", *_HEXSIDES),
    ),
    _known(
        "terrain-combat",
        "Terrain Effects Chart: combat",
        ("armor", "mech", "other"),
        parse_multiplier,
        (*_GROUND, "village", "minor-city", *_HEXSIDES),
    ),
    _known("combat-odds", "Combat Table: odds", COLUMNS, parse_odds, LINES),
    replace(
        _known("combat", "Combat Table", COLUMNS, parse_result, range(1, 16)),
        disputed=_DISPUTED,
        headed_by="combat-odds",
    ),
    _known("barrage", "Barrage Table", BARRAGE_COLUMNS, parse_barrage, range(2, 13)),
    _known("facility", "Barrage vs Facility Table", FACILITY_COLUMNS, parse_damage, range(1, 7)),
    _known(
        "attrition",
        "Attrition Table",
        (f"AR {n}" for n in range(5, -1, -1)),
        parse_steps,
        range(2, 14),
    ),
)
