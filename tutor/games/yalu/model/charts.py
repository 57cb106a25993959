"""The shape of each chart, how its cells are read, and which of them the rulebook fixes."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import get_args

from tutor.engine.chart import Cell, ChartSpec, cell_number
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos, Weather

COLUMNS = ("1:6", "1:4", "1:3", "1:2", "1:1", "3:2", "2:1", "3:1", "4:1", "5:1", "6:1", "8:1")
TURNS = range(1, 26)
MONTHS = ("nov", "dec", "jan", "feb", "mar", "apr", "may")
WEATHERS: tuple[Weather, ...] = get_args(Weather)
_DIE = ("1", "2", "3", "4", "5", "6")
_DASHES = dict.fromkeys(("none", "-", "–", "—", "ne", "no-effect"), "none")
_SHORT = {"su": "sunny", "so": "subfreezing-overcast", "ss": "subfreezing-snow", "b": "blizzard"}


def cell(position: Pos, chart: str, row: str, column: str) -> Cell:
    return position.charts[chart].rows[row][column]


def _one_of(noun: str, words: dict[str, str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        typed = re.sub(r"[ _]+", "-", text.strip().lower())
        if typed not in words:
            raise ValueError(f"'{text}' is not {noun}: write one of {', '.join(dict.fromkeys(words.values()))}")
        return words[typed]

    return parse


def parse_count(text: str) -> int:
    if not (found := re.fullmatch(r"\+?([0-9]{1,3})(?:[.,]0+)?|[-–]", text.strip())):
        raise ValueError(f"'{text}' is not a whole number: write one, or 0 for none")
    return int(found[1] or 0)


def parse_amount(text: str) -> Fraction:
    amount = cell_number(text)
    if amount is None:
        raise ValueError(f"'{text}' is not a cost or a modifier: write a number, such as 2, 1/2 or -1")
    return amount


COMBAT = ChartSpec(
    name="combat",
    title="Combat Results Table",
    corner="roll",
    columns=COLUMNS,
    parse=_one_of("a combat result", {"d": "D", "nr": "NR"} | _DASHES),
    printed=frozenset(
        {("4", "1:4"), ("6", "2:1"), ("7", "3:1"), ("8", "3:1"), ("8", "4:1"), ("6", "6:1"), ("10", "6:1")}
    ),
)
TERRAIN = ChartSpec(
    name="terrain",
    title="Terrain Effects Chart",
    corner="terrain",
    columns=("communist", "un-division", "un-other", "defensive-fire", "assault", "bombardment"),
    parse=parse_amount,
    rows=("clear", "rough", "mountain", "road", "river", "bridge"),
    printed=frozenset(
        {(row, "communist") for row in ("clear", "rough", "mountain")}
        | {(row, "assault") for row in ("rough", "mountain", "river")}
        | {(row, "defensive-fire") for row in ("mountain", "river")}
    ),
)
WEATHER = ChartSpec(
    name="weather",
    title="Weather Table",
    corner="month",
    columns=_DIE,
    parse=_one_of("a kind of weather", {name: name for name in map(str, WEATHERS)} | _SHORT),
    rows=MONTHS,
    printed=frozenset({("nov", "3")}),
)
WEATHER_EFFECTS = ChartSpec(
    name="weather-effects",
    title="Weather Effects Chart",
    corner="weather",
    columns=(
        *("defensive-air", "offensive-air", "river-times"),
        *(f"{side}-{effect}" for side in ("communist", "un") for effect in ("mp-lost", "rail-lost", "drm")),
    ),
    parse=parse_count,
    rows=WEATHERS,
    printed=frozenset(
        ("subfreezing-overcast", column)
        for column in ("offensive-air", "river-times", "communist-mp-lost", "communist-drm", "un-drm")
    ),
)
INFILTRATION = ChartSpec(
    name="infiltration",
    title="Infiltration Table",
    corner="leaving",
    columns=("number",),
    parse=parse_count,
    rows=("clear", "rough", "mountain", "river"),
    printed=frozenset((row, "number") for row in ("rough", "mountain", "river")),
)
SURPRISE = ChartSpec(
    name="surprise",
    title="Surprise Table",
    corner="unit",
    columns=("division", "smaller"),
    parse=parse_count,
    rows=("us", "usmc", "uk", "rok", "allied"),
)
MORALE = ChartSpec(
    name="morale",
    title="Morale Chart",
    corner="unit",
    columns=("division", "regiment", "battalion"),
    parse=parse_count,
    rows=("us", "usmc", "uk", "rok", "allied", "pva", "nkpa"),
)
BOMBARDMENT = ChartSpec(
    name="bombardment",
    title="Bombardment Table",
    corner="roll",
    columns=("1", "2", "3", "5", "7"),
    parse=_one_of("a bombardment result", {"d": "D", "n": "N"} | _DASHES),
)
ATTACK_SUPPLY = ChartSpec(
    name="attack-supply", title="Attack Supply Table", corner="month", columns=_DIE, parse=parse_count, rows=MONTHS[1:]
)
TURN_TRACK = ChartSpec(
    name="turn-track",
    title="Turn Record Track",
    corner="turn",
    columns=("asp", "guerrillas"),
    parse=parse_count,
    rows=tuple(map(str, TURNS)),
    printed=frozenset({("1", "asp"), ("1", "guerrillas")}),
)
CHARTS = {
    spec.name: spec
    for spec in (
        *(COMBAT, TERRAIN, WEATHER, WEATHER_EFFECTS, INFILTRATION),
        *(SURPRISE, MORALE, BOMBARDMENT, ATTACK_SUPPLY, TURN_TRACK),
    )
}


def chart_row(unit: Unit) -> str:
    """The unit's row on the morale and surprise charts."""
    if unit.nation == "US" and unit.type == "marine":
        return "usmc"
    return str(unit.nation).lower() if unit.nation in ("US", "UK", "ROK", "PVA", "NKPA") else "allied"
