"""The `map` key: a map written out, a shipped map's name, or a window of a shipped map."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cache
from itertools import pairwise
from types import GenericAlias
from typing import Any

from tutor.engine.board import Board
from tutor.engine.game import Game
from tutor.engine.grid import Hex, Hexside, Towns
from tutor.engine.words import listed as in_words
from tutor.files.faults import quoted
from tutor.files.folders import folders_of, game_file
from tutor.files.nodes import Node, parse_yaml
from tutor.files.reader import BAD, OneOf, ReadBy, Reader, many
from tutor.files.text import Source, read_file
from tutor.files.towns import BACKDROP_KEYS, read_backdrop, read_towns

DEFAULT_CORNERS = ("0101", "0808")
_PRINTED = ("ground", "terrain", "hexsides", "routes", "places", "labels", "from")
_HEX_KEYS = ("corners", *_PRINTED, "letters", "rows")
_TOWN_KEYS = ("towns", *_PRINTED, *BACKDROP_KEYS)


def shipped_maps(game: Game) -> list[str]:
    return sorted({path.stem for folder in folders_of(game) for path in (folder / "maps").glob("*.yaml")})


def plainest(game: Game) -> str:
    """The terrain of a hex or town that a map says nothing about."""
    return next(iter(game.legend.terrain), game.grid.noun)


@cache
def shipped_board(game: Game, name: str) -> Board:
    path = game_file(game, f"maps/{name}.yaml")
    reader = Reader(game)
    given = reader.entries(
        parse_yaml(read_file(path), Source(str(path))), "a map file", ("format", "game", "title", "map")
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
    legend, towns = reader.game.legend, isinstance(reader.game.grid, Towns)
    before = len(reader.faults)
    given = reader.entries(node, "the map", _TOWN_KEYS if towns else _HEX_KEYS)
    reader = replace(reader, board=None)
    if "from" in given:
        extent = _window(reader, given)
    elif "towns" in given or "corners" in given or len(reader.faults) == before:
        extent = _towns(reader, node, given) if towns else _rectangle(reader, given)
    else:
        extent = None
    board, reader.board = extent or Board(reader.game.grid, {}), extent
    terrain = dict(board.terrain)
    if "ground" in given and (ground := reader.value(given["ground"], _terrain(reader.game))) is not BAD:
        terrain = dict.fromkeys(terrain, ground)
    terrain |= _lettered(reader, given) | kind_of_each_hex(reader, given.get("terrain"), "terrain", legend.terrain)
    routes = _by_kind(reader, given.get("routes"), "routes", legend.routes, ReadBy(_chains))
    board = replace(board, terrain=terrain, routes=_joined(board.routes, routes))
    reader.board = board if extent else None  # a hexside between towns is a road
    sides = _by_kind(
        reader, given.get("hexsides"), "hexsides", {**legend.hexsides, **legend.hexside_markers}, many(Hexside)
    )
    places = _by_kind(reader, given.get("places"), "places", legend.places, ReadBy(_place))
    labels = reader.value(given["labels"], dict[Hex, str], "labels") if "labels" in given else {}
    board = replace(
        board,
        hexsides=_joined(board.hexsides, sides),
        places={**board.places, **{kind: board.place(kind) | where for kind, where in places.items()}},
        labels={**board.labels, **labels},
        backdrop=read_backdrop(reader, given, board.backdrop),
    )
    return board if extent else None


def _terrain(game: Game) -> OneOf:
    return OneOf("a kind of terrain", tuple(game.legend.terrain))


def _joined(printed: Mapping[str, tuple[Any, ...]], added: Mapping[str, tuple[Any, ...]]) -> dict[str, Any]:
    return {kind: printed.get(kind, ()) + added.get(kind, ()) for kind in {**printed, **added}}


def _rectangle(reader: Reader, given: Mapping[str, Node]) -> Board | None:
    grid = reader.game.grid
    corners = [grid.name(int(corner[:2]), int(corner[2:])) for corner in DEFAULT_CORNERS]
    if "corners" in given and (corners := reader.value(given["corners"], tuple[Hex, Hex], "corners")) is BAD:
        return None
    return Board(grid, dict.fromkeys(grid.rectangle(*corners), plainest(reader.game)))


def _towns(reader: Reader, node: Node, given: Mapping[str, Node]) -> Board | None:
    before = len(reader.faults)
    towns = read_towns(reader, given["towns"]) if "towns" in given else {}
    if not towns:
        if len(reader.faults) == before:
            shipped = "".join(f", or name a shipped map, such as {name}" for name in shipped_maps(reader.game)[:1])
            reader.refuse(node, f"the map needs its towns: write 'map: {{towns: [A, B]}}'{shipped}")
        return None
    sites = {town: site for town, site in towns.items() if site}
    return Board(reader.game.grid, dict.fromkeys(towns, plainest(reader.game)), sites=sites)


def _window(reader: Reader, given: Mapping[str, Node]) -> Board | None:
    name = reader.one_of(given["from"], "a shipped map", shipped_maps(reader.game))
    if name is BAD:
        return None
    whole, before = shipped_board(reader.game, name), len(reader.faults)
    reader, hexes = replace(reader, board=whole), list(whole.terrain)
    if "towns" in given:
        hexes = [town for _, town in reader.area(given["towns"])] or hexes
    elif "corners" in given and (corners := reader.value(given["corners"], tuple[Hex, Hex], "corners")) is not BAD:
        hexes = whole.grid.rectangle(*corners)
    return whole.window(hexes) if len(reader.faults) == before else None


def _lettered(reader: Reader, given: Mapping[str, Node]) -> dict[Hex, str]:
    """Terrain as `rows` of `letters`: one line for each row from the north, one letter for each hex from the west."""
    before, letters = len(reader.faults), {}
    if "letters" in given:
        letters = reader.value(given["letters"], GenericAlias(dict, (str, _terrain(reader.game))), "letters")
        for letter in (letter for letter in letters if len(letter) != 1):
            reader.refuse(given["letters"], f"letters: {quoted(letter)} is not a single character")
    if "rows" not in given or reader.board is None or len(reader.faults) > before:
        return {}
    node, rows = given["rows"], reader.board.grid.rows(list(reader.board.terrain))
    if (text := reader.text(node, "a block of text, as in 'rows: |'")) is BAD:
        return {}
    lines = []
    for number, written in enumerate(text.split("\n"), 1):
        if typed := "".join(written.partition("#")[0].split()):
            lines.append((node if node.bare else replace(node, line=node.line + number), typed))
    if len(lines) != len(rows):
        reader.refuse(node, f"rows: the map has {len(rows)} rows, but {len(lines)} are written")
        return {}
    found: dict[Hex, str] = {}
    for (line, typed), row in zip(lines, rows, strict=True):
        if len(typed) != len(row):
            reader.refuse(line, f"rows: {row[0]} to {row[-1]} is {len(row)} hexes, but this line has {len(typed)}")
        elif unknown := sorted(set(typed) - {".", *letters}):
            reader.refuse(
                line, f"rows: {quoted(unknown[0])} is not under 'letters': write {in_words(['.', *letters], 'or')}"
            )
        else:
            found |= {hex_: letters[letter] for hex_, letter in zip(row, typed, strict=True) if letter in letters}
    return found


def kind_of_each_hex(reader: Reader, node: Node | None, key: str, kinds: Iterable[str]) -> dict[Hex, str]:
    """Reads lists of hexes under kinds, where a hex can be of only one."""
    found: dict[Hex, str] = {}
    for kind, listed in (reader.entries(node, f"'{key}'", kinds) if node else {}).items():
        for item, hex_ in reader.area(listed):
            if found.setdefault(hex_, kind) != kind:
                noun = reader.game.grid.noun
                reader.refuse(item, f"{key}: {noun} {hex_} is listed under both {found[hex_]} and {kind}")
    return found


def _place(reader: Reader, node: Node) -> frozenset[Hex]:
    return frozenset(hex_ for _, hex_ in reader.area(node))


def _chains(reader: Reader, node: Node) -> tuple[tuple[Hex, ...], ...]:
    items, grid = reader.items(node), reader.game.grid
    one_chain = bool(node.items) and all(item.text is not None for item in items)
    chains = []
    for chain in [node] if one_chain else items:
        before = len(reader.faults)
        hexes = reader.value(chain, many(Hex), "route")
        if len(reader.faults) == before:
            for (a, b), item in zip(pairwise(hexes), (chain.items or [chain] * len(hexes))[1:], strict=True):
                if isinstance(grid, Towns):
                    if a == b:
                        reader.refuse(item, f"a road cannot lead from {a} to itself")
                elif grid.distance(a, b) != 1:
                    reader.refuse(item, f"a route is a chain of neighbours, but {a} and {b} are not neighbours")
            chains.append(hexes)
    return tuple(chain for chain in chains if chain)
