"""The counters that arrive during play (counters.csv), and the arrival schedules (arrivals.csv)."""

import csv
import re
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from functools import cache
from importlib.resources import files
from itertools import count
from typing import Any

from tutor.engine.position import ids
from tutor.games.forgotten_war.model.booklet.calendar import parse_date
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos

_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("strength", "capacity", "sp"), Fraction),
    **dict.fromkeys(("ar", "ma", "range", "throw", "move-ma", "steps", "air", "flak"), int),
    **dict.fromkeys(("defence-only", "fec", "no-rebuild", "breakdown"), bool),
    "printed": lambda text: tuple(text.split()),
}
_PRINTED = ("strength", "ar", "ma", "move_strength", "move_ma", "range", "throw", "move_throw", "air", "printed")


def _rows(name: str) -> list[dict[str, str]]:
    return list(
        csv.DictReader((files("tutor.games.forgotten_war.model.booklet") / name).read_text("utf-8").splitlines())
    )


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


def counter_name(unit: Unit) -> str:
    """Which printed counter it is. Copies share a name, and an FEC counter is not the one that replaces it (3.5)."""
    if unit.fec:
        return unit.id if unit.id.endswith(" FEC") else f"{unit.id} FEC"
    model = re.sub(r" \(\d+\)$", "", unit.id)
    if unit.breakdown:
        model = f"{model} {unit.strength}-{unit.ar}-{unit.ma}"
    return model if model in roster() else unit.id


def stocked(position: Pos, names: Container[str] | None) -> Pos:
    """Sets out these counters, or all, to take an owner's values before they arrive."""
    if position.state.scenario == "none":
        return position
    held = position.state.own_counters
    wanted = (name for name in roster() if (names is None or name in names) and name not in ids(held))
    return position.with_state(own_counters=(*held, *(replace(roster()[name], id=name) for name in wanted)))


def as_owned(position: Pos, unit: Unit) -> Unit:
    """A counter fresh from the roster, with any values that an owner has given it."""
    name = counter_name(unit)
    own = next((each for each in position.state.own_counters if each.id == name), None)
    if own is None or any(getattr(unit, value) != getattr(roster().get(name), value, None) for value in _PRINTED):
        return unit
    return replace(unit, **{value: getattr(own, value) for value in _PRINTED})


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
            found.append(replace(as_owned(position, unit), id=next(n for n in names if n.casefold() not in taken)))
            taken.add(found[-1].id.casefold())
    return tuple(found)
