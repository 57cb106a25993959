"""The counters that arrive during play (counters.csv), and the arrival schedules (arrivals.csv)."""

import csv
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from functools import cache
from importlib.resources import files
from itertools import count
from typing import Any

from tutor.games.forgotten_war.booklet.calendar import parse_date
from tutor.games.forgotten_war.components import Pos, Unit

_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("strength", "capacity", "sp"), Fraction),
    **dict.fromkeys(("ar", "ma", "range", "throw", "move-ma", "steps", "air", "flak"), int),
    **dict.fromkeys(("defence-only", "fec", "no-rebuild", "breakdown"), bool),
    "printed": lambda text: tuple(text.split()),
}


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((files("tutor.games.forgotten_war.booklet") / name).read_text("utf-8").splitlines()))


@cache
def roster() -> Mapping[str, Unit]:
    found = {}
    for row in _rows("counters.csv"):
        name = row.pop("counter")
        found[name] = Unit(**{k.replace("-", "_"): _READERS.get(k, str)(text) for k, text in row.items() if text})
    return found


@dataclass(frozen=True)
class Entry:
    """One line of a schedule."""

    schedule: str
    """`campaign`, a scenario's number, or `any` for what an option brings to every scenario."""
    day: date
    side: str
    event: str
    """`arrive`, `set-up`, `upgrade`, `delete` or `reserve` (markers)."""
    counter: str
    count: int = 1
    option: str = ""
    """The option that it needs; after `not`, the option that cancels it."""
    at: str = ""
    """The hex where it must arrive, or the counter that an upgrade replaces."""
    note: str = ""

    @property
    def units(self) -> tuple[Unit, ...]:
        if not self.counter:
            return ()
        unit = roster()[self.counter]
        if unit.is_plane:
            return (unit,) * self.count
        return (replace(unit, sp=Fraction(self.count)) if unit.is_dump else replace(unit, points=self.count),)


@cache
def entries() -> tuple[Entry, ...]:
    return tuple(
        Entry(schedule, parse_date(day), side, event, counter, int(number), *rest)
        for schedule, day, side, event, counter, number, *rest in (row.values() for row in _rows("arrivals.csv"))
    )


def is_named(unit: Unit) -> bool:
    """Is there only one such counter in the box?"""
    numbered = unit.is_plane or unit.is_dump or unit.is_repl or unit.breakdown or unit.type in ("lst", "landing-craft")
    return not numbered and (unit.is_organic or not unit.is_transport)


def every_counter(position: Pos) -> tuple[Unit, ...]:
    """All that have entered the game, wherever they are now."""
    state = position.state
    waiting = (*state.arriving, *state.infiltrating, *state.held_up, *(away.unit for away in state.returning))
    return (*position.units.values(), *state.dead, *state.breakdowns, *waiting)


def newcomers(position: Pos, units: Iterable[Unit]) -> tuple[Unit, ...]:
    """These counters, less any that are in the game already, and with a number for each of several alike."""
    taken, found = {unit.id.casefold() for unit in every_counter(position)}, []
    for unit in units:
        if not (is_named(unit) and unit.id.casefold() in taken):
            names = (f"{unit.id} ({number})" if number > 1 else unit.id for number in count(1))
            found.append(replace(unit, id=next(name for name in names if name.casefold() not in taken)))
            taken.add(found[-1].id.casefold())
    return tuple(found)
