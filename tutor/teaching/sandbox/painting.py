"""Changes to a board. Each gives a new one, or raises ValueError with the cause."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeVar

from tutor.engine.board import Board
from tutor.engine.grid import Hex, hexside
from tutor.teaching.controllers.controller import toggled

T = TypeVar("T")


def _with(kinds: Mapping[str, T], kind: str, where: T) -> dict[str, T]:
    return {name: found for name, found in {**kinds, kind: where}.items() if found}


def _changed(board: Board, **changes: Any) -> Board:
    """A window becomes a board of its own, without the whole map's far captions and insets."""
    backdrop = replace(board.backdrop, captions={}, insets={}) if board.cut_from else board.backdrop
    return replace(board, name="", cut_from="", backdrop=backdrop, **changes)


def with_terrain(board: Board, kind: str, hex_: Hex) -> Board:
    return board if board.terrain[hex_] == kind else _changed(board, terrain={**board.terrain, hex_: kind})


def toggle_place(board: Board, kind: str, hex_: Hex) -> Board:
    return _changed(board, places=_with(board.places, kind, board.place(kind) ^ {hex_}))


def side_between(board: Board, a: Hex, b: Hex) -> str:
    if b not in board.neighbours[a]:
        raise ValueError(f"{a} and {b} are not neighbours.")
    return hexside(a, b)


def toggle_hexside(board: Board, kind: str, a: Hex, b: Hex) -> Board:
    sides = toggled(board.hexsides.get(kind, ()), side_between(board, a, b))
    return _changed(board, hexsides=_with(board.hexsides, kind, sides))


def toggle_route(board: Board, kind: str, a: Hex, b: Hex) -> Board:
    """Lays a route from one to the other, or takes it up if all of it is there."""
    way = (a, b) if board.has_towns else (a, *board.line(a, b))
    chains, links = list(board.routes.get(kind, ())), board.links(kind)
    missing = [(x, y) for x, y in pairwise(way) if y not in links.get(x, ())]
    for x, y in missing:
        if chains and chains[-1][-1] == x:
            chains[-1] += (y,)
        else:
            chains.append((x, y))
    if not missing:
        cut, parts = {hexside(*pair) for pair in pairwise(way)}, list[tuple[Hex, ...]]()
        for chain in chains:
            ends = [0, *(n for n, pair in enumerate(pairwise(chain), 1) if hexside(*pair) in cut), len(chain)]
            parts += [chain[i:j] for i, j in pairwise(ends) if j - i > 1 or len(chain) == 1]
        chains = parts
    return _changed(board, routes=_with(board.routes, kind, tuple(chains)))


def with_label(board: Board, hex_: Hex, text: str) -> Board:
    return _changed(board, labels=_with(board.labels, hex_, text.strip()))


def resized(board: Board, a: Hex, b: Hex, ground: str) -> Board:
    """The rectangle with these corners. Whatever of the board lies inside is kept."""
    hexes = board.grid.rectangle(a, b)
    kept = board.window(h for h in hexes if h in board)
    return (
        kept
        if len(kept.terrain) == len(hexes)
        else _changed(kept, terrain=dict.fromkeys(hexes, ground) | {**kept.terrain})
    )


def with_town(board: Board, name: str, ground: str) -> Board:
    if (town := board.grid.parse(name)) in board:
        raise ValueError(f"There is already a town called {town}.")
    return _changed(board, terrain={**board.terrain, town: ground})


def without_town(board: Board, town: Hex) -> Board:
    if len(board.terrain) == 1:
        raise ValueError("A map needs at least one town.")
    return board.window(other for other in board.terrain if other != town)
