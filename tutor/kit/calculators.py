"""The unseen map on which a calculator fights its battle."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from tutor.engine.board import Board
from tutor.engine.grid import Grid, Hex, Hexside, hexside

SEPARATE_GROUPS = "Add a group for units that differ from the rest."


@dataclass(frozen=True)
class Battlefield:
    """A defended hex, and the six around it."""

    board: Board
    target: Hex
    around: tuple[Hex, ...]

    def with_terrain(self, hex_: Hex, terrain: str) -> "Battlefield":
        return replace(self, board=replace(self.board, terrain={**self.board.terrain, hex_: terrain}))

    def with_places(self, places: Mapping[str, Iterable[Hex]]) -> "Battlefield":
        return replace(self, board=replace(self.board, places={k: frozenset(v) for k, v in places.items()}))

    def with_crossings(self, crossings: Iterable[tuple[Hex, str]]) -> "Battlefield":
        """Each is a hex beside the target, and the kind of hexside between them, if any."""
        found: dict[str, tuple[Hexside, ...]] = {}
        for hex_, kind in dict.fromkeys(crossings):
            if kind:
                found[kind] = (*found.get(kind, ()), hexside(hex_, self.target))
        return replace(self, board=replace(self.board, hexsides=found))

    def names(self, target: str = "the defender's hex", around: str = "the attacker's hex") -> dict[Hex, str]:
        return dict.fromkeys(self.board.terrain, around) | {self.target: target}


def battlefield(grid: Grid, target: Hex, corners: tuple[Hex, Hex], ground: str) -> Battlefield:
    board = Board(grid, dict.fromkeys(grid.rectangle(*corners), ground))
    return Battlefield(board, target, board.neighbours[target])


def group_name(noun: str, number: int) -> str:
    """Counting from 0: Attacker, Attacker 2."""
    return f"{noun} {number + 1}" if number else noun
