"""The booklet's tables, all of them printed: their shape, and how a cell is read."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any

from tutor.engine.chart import Chart, ChartSpec, cell_number

_ENDLESS = 99
ENTRIES = ("none", "intervention", "surprise", "massive-surprise")


@dataclass(frozen=True)
class Band:
    """The rolls that give one result."""

    low: int
    high: int

    def __contains__(self, roll: int) -> bool:
        return self.low <= roll <= self.high

    def __str__(self) -> str:
        if self.low == -_ENDLESS:
            return f"{self.high} or less"
        if self.high == _ENDLESS:
            return f"{self.low} or more"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


@dataclass(frozen=True)
class Repls:
    pax: int = 0
    eq: int = 0

    def __bool__(self) -> bool:
        return bool(self.pax or self.eq)

    def __str__(self) -> str:
        return " + ".join(f"{count} {name}" for count, name in ((self.pax, "Pax"), (self.eq, "Eq")) if count) or "none"


def parse_band(text: str) -> Band:
    typed = re.sub(r"^up to (.*)", r"\1 or less", text.strip().lower()).replace("+", " or more")
    found = re.fullmatch(r"([0-9]{1,2})(?: ?[-–] ?([0-9]{1,2})| or (less|more))?", typed)
    if not found or int(found[2] or found[1]) < int(found[1]):
        raise ValueError(f"'{text}' is not a band of rolls: write one such as 4, 4-6, 3 or less, or 7 or more")
    first = int(found[1])
    return Band(-_ENDLESS if found[3] == "less" else first, _ENDLESS if found[3] == "more" else int(found[2] or first))


def parse_repls(text: str) -> Repls:
    found = re.fullmatch(r"(?:([0-9])x?pax)?[,+]?(?:([0-9])x?eq)?|none|[-–—]", text.lower().replace(" ", ""))
    if not found:
        raise ValueError(f"'{text}' is not a number of Repls: write one such as none, 1 Pax, or 2 Pax + 1 Eq")
    return Repls(int(found[1] or 0), int(found[2] or 0))


def parse_points(text: str) -> Fraction:
    points = cell_number(text)
    if points is None or points < 0 or points * 4 % 1:
        raise ValueError(f"'{text}' is not a number of points: write whole quarters, such as 2 or 2.5")
    return points


def parse_entry(text: str) -> str:
    if (entry := "-".join(text.lower().split())) not in ENTRIES:
        raise ValueError(f"'{text}' is not a result of this table: write one of {', '.join(ENTRIES)}")
    return entry


def row_for(chart: Chart, roll: int) -> str:
    """The row whose band holds the roll. A roll past the first or last band reads that band."""
    rows = [row for row in chart.rows if row[0].isdigit()]
    return next((row for row in rows if roll <= parse_band(row).high), rows[-1])


def column_for(chart: Chart, row: str, roll: int) -> str:
    """Likewise, where the bands are a row's cells."""
    columns = chart.spec.columns
    return next((column for column in columns if roll <= chart.rows[row][column].value.high), columns[-1])


_LABELS = {
    "open-or-village": "Open or Village",
    "low-hills-or-hills": "Low Hills or Hills",
    "june-sept": "June to Sept",
    "no-ppz": "No PPZ",
    "october-on": "From Oct",
    "interdiction-june-sept": "June to Sept (4.1)",
    "interdiction-october-on": "From Oct (4.1)",
    "rail-cap": "Rail Cap",
    "rok": "ROK",
    "un": "UN",
    "june-aug-1950": "June to August 1950",
    "sept-1950": "September 1950",
    "later-without-china": "Later, without China",
    "later-with-china": "Later, with China",
    "april-july": "April to July",
    "sept-dec": "September to December",
    "jan-march": "January to March",
    "no-flight": "No Flight",
    "fec-regiment": "FEC regiment",
    "chinese-army-hq": "Chinese Army HQ",
    "other-hq": "Other HQ",
}


def label(key: str) -> str:
    """A row or a column of these tables, in words."""
    if key[0].isdigit():
        return key
    return _LABELS.get(key) or key.replace("-", " ").capitalize()


def _printed(name: str, title: str, header: str, rows: str, parse: Callable[[str], Any]) -> ChartSpec:
    corner, *columns = header.split()
    cells = frozenset(product(rows.split(), columns))
    labels = {key: label(key) for key in (*columns, *rows.split())}
    return ChartSpec(name, title, corner, tuple(columns), parse, tuple(rows.split()), cells, labels=labels)


LANDING = _printed(
    "landing",
    "Amphibious Landing Table",
    "terrain failure mixed success",
    "open-or-village low-hills-or-hills rough city port",
    parse_band,
)
SUPPLY = _printed(
    "communist-supply",
    "Communist Supply Table",
    "roll june-sept no-ppz october-on interdiction-june-sept interdiction-october-on",
    "2-3 4-5 6-8 9-10 11-12 rail-cap",
    parse_points,
)
COMMUNIST_REPLS = _printed(
    "communist-repls", "Communist Repl Table", "roll communist", "2-5 6-8 9-10 11-12", parse_repls
)
UN_REPLS = _printed("un-repls", "UN Repl Table", "roll rok un", "2-5 6-7 8-9 10-12", parse_repls)
SHIPPING = _printed(
    "un-shipping",
    "UN Shipping and Rail",
    "period shipping rail",
    "june-aug-1950 sept-1950 later-without-china later-with-china",
    parse_points,
)
WEATHER_TABLE = _printed(
    "weather", "Weather Table", "months no-flight flight", "april-july august sept-dec jan-march", parse_band
)
INTERVENTION = _printed("intervention", "Variable Intervention Table", "roll result", "2-9 10 11 12", parse_entry)
REBUILD = _printed(
    "rebuild",
    "Rebuild Chart",
    "unit repls",
    "regiment division-step infantry-brigade security-brigade fec-regiment infantry-battalion naval-garrison "
    "tank-battalion artillery-battalion artillery-regiment armored-car-battalion chinese-army-hq other-hq",
    parse_repls,
)

BOOKLET_CHARTS = (WEATHER_TABLE, SUPPLY, COMMUNIST_REPLS, UN_REPLS, SHIPPING, LANDING, REBUILD, INTERVENTION)
