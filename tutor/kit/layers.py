"""The map layers that most games have: zones, supply and ranges."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.look import MapLayer, Marks
from tutor.engine.position import AnyPosition, Pos, Position, S, Side, U
from tutor.engine.ruling import Ruling
from tutor.engine.sketches import tinted

Picked: TypeAlias = tuple[str, ...]

MOST_LINES = 6
"""With no counter picked, supply lines are drawn only for a side with so few units."""


def side_layers(
    sides: Iterable[Side], name: str, marks: Callable[[Pos, Side, Picked], Marks], title: str = ""
) -> dict[str, MapLayer]:
    """A layer for each side: `un-supply`, titled "UN supply"."""

    def layer(side: Side) -> MapLayer:
        def draw(position: Any, picked: Picked) -> Marks:
            return marks(position, side, picked)

        return MapLayer(f"{side} {title or name}", draw)

    return {f"{side.lower()}-{name}": layer(side) for side in sides}


def zone_marks(position: AnyPosition, side: Side, zone: Iterable[Hex]) -> Marks:
    return tinted(sorted(zone), "zone-1" if side == position.game.sides_by_colour[0] else "zone-2")


def zone_layers(sides: Iterable[Side], zone: Callable[[Pos, Side], Iterable[Hex]]) -> dict[str, MapLayer]:
    def marks(position: Pos, side: Side, _: Picked) -> Marks:
        return zone_marks(position, side, zone(position, side))

    return side_layers(sides, "zones", marks)


def source_marks(network: Iterable[Hex], sources: Container[Hex]) -> Marks:
    """A side's supply sources, and the roads that serve as such."""
    return Marks(tuple((hex_, "source" if hex_ in sources else "road-source") for hex_ in network))


def supply_layers(
    sides: Iterable[Side],
    *,
    sources: Callable[[Position[U, S], Side], Marks],
    tracers: Callable[[Position[U, S], Side], Sequence[U]],
    supplied: Callable[[Position[U, S], U], bool],
    trace: Callable[[Position[U, S], U], Ruling[bool]],
    line_marks: Callable[[Ruling[bool]], Marks],
    tags: tuple[str, str] = ("line open", "no line"),
    marked: Callable[[U], bool] = lambda _: False,
    title: str = "",
) -> dict[str, MapLayer]:
    """Each side's sources, and the lines of its picked units.

    A unit is tagged with whether it could trace now if its line is drawn, if it could not, or if it is `marked` as if it could not.
    """

    def marks(position: Position[U, S], side: Side, picked: Picked) -> Marks:
        units, found, tagged = tracers(position, side), sources(position, side), {}
        drawn = picked_among(units, picked, units if len(units) <= MOST_LINES else ())
        for unit in drawn:
            found |= line_marks(trace(position, unit))
        for unit in units:
            if not supplied(position, unit):
                tagged[unit.id] = tags[1]
            elif unit in drawn or marked(unit):
                tagged[unit.id] = tags[0]
        return found | Marks(tags=tagged)

    return side_layers(sides, "supply", marks, title)


def picked_among(units: Iterable[U], picked: Picked, otherwise: Iterable[U]) -> list[U]:
    """Those of the units that are picked; if none is, the others given."""
    return [unit for unit in units if unit.id in picked] or list(otherwise)
