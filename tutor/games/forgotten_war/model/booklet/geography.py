"""The places that the booklet names, on the whole map, on a part of it, or on a small map made for a lesson."""

from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.games.forgotten_war.model.counters import Box, Unit
from tutor.games.forgotten_war.model.state import Pos

_NAMES = {"pyongyang": "P'yongyang", "pohang": "P'ohang-dong"}
BOX_NAMES = {
    "japan": "Japan",
    "sea": "the Sea Box",
    "interdiction": "the Interdiction Box",
    "intervention": "the Intervention Box",
}


def town_name(place: str) -> str:
    return _NAMES.get(place, place.title())


def titled(position: Pos, hex_: Hex) -> str:
    label = position.board.labels.get(hex_)
    return f"{label} ({hex_})" if label else hex_


def printed_hexes(position: Pos, hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """Those of the booklet's hexes that are in play. On a made-up map, its numbers mean nothing."""
    board = position.board
    return tuple(h for h in hexes if h in board) if board.name or board.cut_from else ()


def is_excerpt(position: Pos) -> bool:
    """Is this a lesson's corner of the map? Every printed scenario has a whole sheet or more."""
    board = position.board
    return bool(board.cut_from) and not any(f"{sheet}01.01" in board and f"{sheet}62.35" in board for sheet in "ABC")


def lacks_map_a(position: Pos) -> bool:
    """Is all of map B in play, and none of map A (2.10)?"""
    return len(printed_hexes(position, ("B01.01", "B62.35"))) == 2 and "A01.01" not in position.board


def in_china(position: Pos, hex_: Hex) -> bool:
    return hex_ in position.board.place("china")


def is_north(position: Pos, hex_: Hex) -> bool:
    """North of the 38th Parallel (1.1c)."""
    return hex_ in position.board.place("north-korea") or in_china(position, hex_)


def all_sea(position: Pos) -> tuple[Hex, ...]:
    if "all-sea" not in position.tables:
        position.tables["all-sea"] = tuple(h for h, kind in position.board.terrain.items() if kind == "sea")
    hexes: tuple[Hex, ...] = position.tables["all-sea"]
    return hexes


def box_hex(position: Pos, box: Box) -> Hex:
    """Where a box's counters are drawn: as near the south-east as the map allows, or for China's, the north-west."""
    if ("box", box) not in position.tables:
        board = position.board
        beside = {"interdiction": "japan-box"}.get(box, "")
        near = [n for h in board.place(beside) for n in board.neighbours[h] if board.terrain[n] == "sea"]
        marked = board.place("china") if box == "intervention" else board.place(f"{box}-box") or near
        hexes = sorted(marked or all_sea(position) or board.terrain, key=lambda h: (sum(board.grid.east_south(h)), h))
        back = 1 if marked else {"sea": 2, "interdiction": 3}.get(box, 1)
        position.tables["box", box] = hexes[0] if box == "intervention" else hexes[-min(back, len(hexes))]
    hex_: Hex = position.tables["box", box]
    return hex_


def box_at(position: Pos, hex_: Hex) -> Box | None:
    """The box that a click on this hex means, of those that can be shipped to."""
    boxes: tuple[Box, ...] = ("japan", "sea")
    return next((b for b in boxes if hex_ in position.board.place(f"{b}-box") or hex_ == box_hex(position, b)), None)


def boxed(position: Pos, unit: Unit, box: Box) -> Unit:
    return replace(unit, box=box, hex=box_hex(position, box))


def whereabouts(position: Pos, unit: Unit) -> str:
    return BOX_NAMES[unit.box] if unit.box else titled(position, unit.hex)
