"""Marks that every game draws. A sketch shows what a question asks, and takes that question's arguments."""

from collections.abc import Iterable, Sequence
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.look import Halo, Line, Marks, Tint
from tutor.engine.position import AnyPosition, Counter


def tinted(hexes: Iterable[Hex], tint: Tint = "reach") -> Marks:
    return Marks(tuple((hex_, tint) for hex_ in (sorted(hexes) if isinstance(hexes, set | frozenset) else hexes)))


def haloed(units: Iterable[str], halo: Halo = "lit") -> Marks:
    return Marks(halos=dict.fromkeys(units, halo))


def arrow(unit: Counter, path: Sequence[Hex]) -> Marks:
    """A move that would put something right."""
    return Marks(((path[-1], "right"),), lines=(Line((unit.hex, *path), "move"),), halos={unit.id: "lit"})


def unit_sketch(position: AnyPosition, unit: str, **_: Any) -> Marks:
    return haloed([unit])


def hex_sketch(position: AnyPosition, hex: Hex, **_: Any) -> Marks:
    return tinted([hex], "lit")


def path_sketch(position: AnyPosition, unit: str, path: Sequence[Hex] = (), **_: Any) -> Marks:
    return haloed([unit]) | Marks(lines=(Line((position.units[unit].hex, *path), "move"),) * bool(path))
