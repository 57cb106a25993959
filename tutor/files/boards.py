"""The `map` key: a map written out, or a shipped map's name."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from tutor.engine.board import Board
from tutor.engine.game import Game
from tutor.engine.grid import Hex, Hexside
from tutor.files.nodes import Node, parse_yaml
from tutor.files.reader import BAD, OneOf, ReadBy, Reader, many
from tutor.files.shipped import SCENARIOS
from tutor.files.text import Source, read_bytes

DEFAULT_CORNERS = ("0101", "0808")
_KEYS = ("corners", "ground", "terrain", "hexsides", "routes", "places", "labels")


def shipped_maps(game: Game) -> list[str]:
    return sorted(path.stem for path in (SCENARIOS / game.name / "maps").glob("*.yaml"))


@cache
def shipped_board(game: Game, name: str) -> Board:
    path = SCENARIOS / game.name / "maps" / f"{name}.yaml"
    reader = Reader(game)
    given = reader.entries(
        parse_yaml(read_bytes(path), Source(str(path))), "a map file", ("format", "game", "title", "map")
    )
    board = _written_out(reader, given["map"])
    reader.finish()
    assert board
    return replace(board, name=name)


def read_board(reader: Reader, node: Node) -> Board | None:
    """None when the map's extent is not known, and so no hex can be checked against it."""
    if node.text is None or node.is_null:
        return _written_out(reader, node)
    name = reader.one_of(node, "a shipped map", shipped_maps(reader.game))
    return None if name is BAD else shipped_board(reader.game, name)


def without_hexsides(board: Board, kinds: Collection[str]) -> Board:
    """The board less the hexside markers that it starts with, where a scenario places its own."""
    kept = {kind: sides for kind, sides in board.hexsides.items() if kind not in kinds}
    return board if len(kept) == len(board.hexsides) else replace(board, hexsides=kept)


def _by_kind(reader: Reader, node: Node | None, key: str, kinds: Iterable[str], hint: Any) -> dict[str, Any]:
    """What a key lists under each of its kinds, leaving out empty lists."""
    given = reader.entries(node, f"'{key}'", kinds) if node else {}
    found = {kind: reader.value(listed, hint, kind) for kind, listed in given.items()}
    return {kind: value for kind, value in found.items() if value}


def _written_out(reader: Reader, node: Node) -> Board | None:
    game, legend = reader.game, reader.game.legend
    before = len(reader.faults)
    given = reader.entries(node, "the map", _KEYS)
    if "corners" in given:
        corners = reader.value(given["corners"], tuple[Hex, Hex], "corners")
    else:
        corners = DEFAULT_CORNERS if len(reader.faults) == before else BAD
    ground = next(iter(legend.terrain))
    if "ground" in given:
        named = reader.value(given["ground"], OneOf("a kind of terrain", tuple(legend.terrain)))
        ground = ground if named is BAD else named
    terrain = {} if corners is BAD else dict.fromkeys(game.grid.rectangle(*corners), ground)
    reader = replace(reader, board=Board(game.grid, terrain) if terrain else None)
    board = Board(
        game.grid,
        terrain | kind_of_each_hex(reader, given.get("terrain"), "terrain", legend.terrain),
        _by_kind(
            reader, given.get("hexsides"), "hexsides", {**legend.hexsides, **legend.hexside_markers}, many(Hexside)
        ),
        _by_kind(reader, given.get("routes"), "routes", legend.routes, ReadBy(_chains)),
        _by_kind(reader, given.get("places"), "places", legend.places, frozenset[Hex]),
        reader.value(given["labels"], dict[Hex, str], "labels") if "labels" in given else {},
    )
    return board if terrain else None


def kind_of_each_hex(reader: Reader, node: Node | None, key: str, kinds: Iterable[str]) -> dict[Hex, str]:
    """Reads lists of hexes under kinds, where a hex can be of only one."""
    found: dict[Hex, str] = {}
    for kind, listed in (reader.entries(node, f"'{key}'", kinds) if node else {}).items():
        for item in reader.items(listed):
            for hex_ in reader.value(item, many(Hex), kind) if item is listed else [reader.hex(item)]:
                if hex_ is not BAD and found.setdefault(hex_, kind) != kind:
                    reader.refuse(item, f"{key}: hex {hex_} is listed under both {found[hex_]} and {kind}")
    return found


def _chains(reader: Reader, node: Node) -> tuple[tuple[Hex, ...], ...]:
    items = reader.items(node)
    one_chain = bool(node.items) and all(item.text is not None for item in items)
    chains = []
    for chain in [node] if one_chain else items:
        before = len(reader.faults)
        hexes = reader.value(chain, many(Hex), "route")
        if len(reader.faults) == before:
            for (a, b), item in zip(pairwise(hexes), (chain.items or [chain] * len(hexes))[1:], strict=True):
                if reader.game.grid.distance(a, b) != 1:
                    reader.refuse(item, f"a route is a chain of neighbours, but {a} and {b} are not neighbours")
            chains.append(hexes)
    return tuple(chain for chain in chains if chain)
