"""Marks that every game draws. A sketch shows what a question asks, and takes that question's arguments."""

from collections.abc import Container, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.look import Halo, Line, Marks, Tint
from tutor.engine.position import AnyPosition, Counter
from tutor.engine.words import figure


def tinted(hexes: Iterable[Hex], tint: Tint = "reach") -> Marks:
    return Marks(tuple((hex_, tint) for hex_ in (sorted(hexes) if isinstance(hexes, set | frozenset) else hexes)))


def haloed(units: Iterable[str], halo: Halo = "lit") -> Marks:
    return Marks(halos=dict.fromkeys(units, halo))


@cache
def _cost_in_figures(numerator: int, denominator: int) -> str:
    """Cached by whole numbers, since a reach has hundreds of hexes and a fraction is slow to hash."""
    return figure(Fraction(numerator, denominator))


def reach_marks(costs: Mapping[Hex, Fraction | int], stops: Container[Hex] = (), priced: bool = True) -> Marks:
    """Where a counter can go, where its move would end, and what each hex costs."""
    notes = {hex_: _cost_in_figures(*cost.as_integer_ratio()) for hex_, cost in costs.items()} if priced else {}
    return Marks(tuple((hex_, "stop" if hex_ in stops else "reach") for hex_ in costs), notes)


def way_line(start: Hex, path: Sequence[Hex]) -> Marks:
    return Marks(lines=(Line((start, *path), "move"),))


def arrow(unit: Counter, path: Sequence[Hex]) -> Marks:
    """A move that would put something right."""
    return tinted(path[-1:], "right") | way_line(unit.hex, path) | haloed([unit.id])


def unit_sketch(position: AnyPosition, unit: str, **_: Any) -> Marks:
    return haloed([unit])


def hex_sketch(position: AnyPosition, hex: Hex, **_: Any) -> Marks:
    return tinted([hex], "lit")


def path_sketch(position: AnyPosition, unit: str, path: Sequence[Hex] = (), **_: Any) -> Marks:
    if not path:
        return haloed([unit])
    return haloed([unit]) | way_line(position.units[unit].hex, path)


def goal_sketch(position: AnyPosition, unit: str, hex: Hex, **_: Any) -> Marks:
    return haloed([unit]) | tinted([hex], "lit")
