"""The keys of a map that only a board of towns has: the towns, where they stand, and the backdrop."""

import re
from collections.abc import Iterable, Mapping
from types import GenericAlias
from typing import Any

from tutor.engine.board import Backdrop, Board, Point
from tutor.engine.grid import Hex
from tutor.files.faults import BadInput, quoted
from tutor.files.limits import MOST_ID_LENGTH, MOST_TOWNS
from tutor.files.nodes import Node
from tutor.files.reader import BAD, ReadBy, Reader
from tutor.files.scalars import town_key

BACKDROP_KEYS = ("land", "zones", "insets", "captions")


def read_towns(reader: Reader, node: Node) -> dict[Hex, Point | None]:
    """A list of names, or names with their sites. The reader must have no board yet."""
    listed = node.pairs or [(item, node.holding("")) for item in _names(reader, node)]
    if len(listed) > MOST_TOWNS:
        raise BadInput([node.fault(f"the map passes the limit of {MOST_TOWNS} towns")])
    found: dict[Hex, Point | None] = {}
    lines: dict[str, int] = {}
    for name, site in listed:
        if len(name.text or "") > MOST_ID_LENGTH:
            reader.refuse(name, f"a town's name must be at most {MOST_ID_LENGTH} characters long")
        elif (town := reader.hex(name)) is BAD:
            continue
        elif town_key(town) in lines:
            first = lines[town_key(town)]
            reader.refuse(name, f"the town {quoted(town)} is repeated: it is first given on line {first}")
        else:
            point = BAD if site.is_null else _point(reader, site)
            found[town], lines[town_key(town)] = None if point is BAD else point, name.line
    return found


def _names(reader: Reader, node: Node) -> list[Node]:
    if node.text and not node.is_null:
        return [node.holding(part) for part in re.split(r"[,;\n]", node.text) if part.strip()]
    return [] if node.pairs is not None else reader.items(node)


def read_backdrop(reader: Reader, given: Mapping[str, Node], under: Backdrop) -> Backdrop:
    """What is given, added to a backdrop."""

    def named(key: str, read: Any) -> dict[str, Any]:
        return dict(reader.value(given[key], GenericAlias(dict, (str, ReadBy(read))), key)) if key in given else {}

    land = [_outline(reader, item, 3) for item in reader.items(given["land"])] if "land" in given else []
    return Backdrop(
        under.land + tuple(outline for outline in land if outline is not BAD),
        {**under.zones, **named("zones", lambda reader, node: _outline(reader, node, 2))},
        {**under.insets, **named("insets", _frame)},
        {**under.captions, **named("captions", _point)},
    )


def _numbers(reader: Reader, node: Node) -> list[Any]:
    """Every number under a node, however it is bracketed."""
    if node.items is not None:
        return [number for item in node.items for number in _numbers(reader, item)]
    if (text := reader.text(node, "numbers")) is BAD:
        return [BAD]
    return [reader.value(node.holding(part), float) for part in re.findall(r"[^\s,;]+", text)]


def _outline(reader: Reader, node: Node, fewest: int, most: int = 0) -> Any:
    numbers = _numbers(reader, node)
    if BAD in numbers:
        return BAD
    if len(numbers) % 2 or not fewest <= len(numbers) // 2 <= (most or len(numbers)):
        wanted = "one point" if most == 1 else f"{fewest} points"
        if not most:
            wanted = f"at least {wanted}"
        return reader.refuse(node, f"expected {wanted}: a point is two numbers, east then south")
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _frame(reader: Reader, node: Node) -> Any:
    return _outline(reader, node, 2, 2)


def _point(reader: Reader, node: Node) -> Any:
    return BAD if (points := _outline(reader, node, 1, 1)) is BAD else points[0]


def written_towns(board: Board) -> dict[str, Any]:
    """The same keys, as a file has them."""
    backdrop, sites = board.backdrop, {town: list(map(_figure, site)) for town, site in board.sites.items()}
    return {
        "towns": {town: sites.get(town) for town in board.terrain} if sites else list(board.terrain),
        "land": [_points(outline) for outline in backdrop.land],
        "zones": {name: _points(outline) for name, outline in backdrop.zones.items()},
        "insets": {name: _points(frame) for name, frame in backdrop.insets.items()},
        "captions": {text: list(map(_figure, site)) for text, site in backdrop.captions.items()},
    }


def _figure(number: float) -> str:
    return (f"{number:.20f}" if "e" in repr(number) else repr(float(number))).removesuffix(".0")


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{_figure(east)},{_figure(south)}" for east, south in points)
