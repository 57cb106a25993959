"""Positions for the map's tests, built without any game's rules."""

from random import Random
from types import SimpleNamespace
from typing import get_args

from tutor.engine.board import Board
from tutor.engine.grid import Grid, hexside
from tutor.engine.look import Line, Marks
from tutor.engine.position import Position
from tutor.games.inchon.display.legend import LEGEND
from tutor.games.inchon.model.counters import Unit, UnitType

GRID = Grid(odd_columns_south=False)
GAME = SimpleNamespace(legend=LEGEND, sides=("UN", "NKPA"), sides_by_colour=("UN", "NKPA"))


def position(board, units=(), **more):
    units = {unit.id: unit for unit in units}
    return Position(game=GAME, board=board, charts={}, units=units, turn=2, side="UN", phase="", state=None, **more)


def plain(corner="0705"):
    return Board(GRID, dict.fromkeys(GRID.rectangle("0101", corner), "rural"))


def unit(id_, hex_, side="UN", **more):
    return Unit(id=id_, hex=hex_, side=side, **{"cf": 7, "pr": 5, "ma": 10, **more})


def river(west):
    """The hexsides between these hexes and the rest of the board."""
    return tuple(hexside(a, b) for a in sorted(west) for b in GRID.around(a) if b not in west)


def harbour():
    terrain = dict(plain("1007").terrain)
    for kind, hexes in {
        "deep-sea": "0101 0102 0103 0104 0105 0201 0202",
        "shallow-sea": "0106 0107 0204 0205 0206 0207 0307 0302",
        "hill": "0501 0601 0602 0506 0507 0606 1006",
        "urban": "0303 0304 0903 0904 1003",
    }.items():
        terrain |= dict.fromkeys(hexes.split(), kind)

    def on_board(sides):
        return tuple(side for side in sides if all(h in terrain for h in side.split("/")))

    board = Board(
        GRID,
        terrain,
        hexsides={
            "han": on_board(river(set(GRID.rectangle("0101", "0707")) | {"0805", "0806", "0807", "0907"})),
            "minor-river": ("0305/0306", "0306/0405", "0405/0406", "0405/0506", "0505/0506", "0505/0605"),
            "causeway": ("0203/0304",),
            "sea": ("0203/0303",),
            "nkpa-ferry": ("0702/0802",),
        },
        routes={
            "road": (
                ("0304", "0404", "0504", "0604", "0704", "0804", "0904", "1004"),
                ("0604", "0705", "0706", "0707"),
            ),
            "rail": (("0303", "0403", "0504", "0603", "0703", "0803", "0903", "0902", "0901"),),
        },
        places={
            "inchon": frozenset({"0304"}),
            "airfield": frozenset({"0502"}),
            "seoul-station": frozenset({"0903"}),
            "capitol": frozenset({"1003"}),
            "objective": frozenset({"1003"}),
            "beach": frozenset({"0305"}),
            "deep-coast": frozenset({"0203", "0301"}),
            "shallow-coast": frozenset({"0303", "0304", "0305", "0306", "0401", "0402", "0406", "0407"}),
        },
        labels={"0304": "Inchon", "0904": "Seoul", "0502": "Kimpo Airfield", "0203": "Wolmi-do"},
    )
    units = [
        unit("1/5", "0404", type="marine"),
        unit("2/5", "0404", type="marine", reduced=True, cf=4),
        unit("1/11", "0404", type="artillery", formation="1-marine", range=6, cf=4),
        unit("1/32", "0505", oos=2),
        unit("17 ROK", "0403", formation="rok", size="regiment"),
        unit("Toledo", "0103", type="ca", range=12),
        unit("226", "0704", "NKPA", type="security", cf=2, pr=2, ma=8, shocked=True),
        unit("42 Tank", "0904", "NKPA", type="armor"),
        unit("Seoul Defence", "0904", "NKPA"),
    ]
    markers = {"ip": ("0704",), "ip-building": ("0902",), "un-ferry": ("0805/0905",) * 2}
    return position(board, units, markers=markers, control={"0304": "UN", "0903": "NKPA", "0405": "UN"})


def moving():
    costs = {"0504": "½", "0405": "1", "0503": "1½", "0505": "1", "0603": "3½", "0604": "1"}
    tints = [(h, "zone-2") for h in GRID.around("0704")]
    tints += [(h, "stop" if h in ("0603", "0604") else "reach") for h in costs]
    return Marks(
        tuple(tints),
        costs,
        (Line(("0404", "0504", "0603"), "move", "3½ MP"),),
        {"1/5": "picked", "226": "fault", "17 ROK": "ready"},
        {"1/32": "cut off", "42 Tank": "in supply"},
    )


def campaign():
    """36 by 29 hexes, with 150 counters."""
    random, types = Random(1), get_args(UnitType)
    hexes = GRID.rectangle("0101", "3629")
    terrain = {h: "deep-sea" if h < "06" else random.choice(["rural"] * 4 + ["hill", "hill", "urban"]) for h in hexes}
    front = GRID.rectangle("1408", "2820")
    places = [random.choice(front) for _ in range(150)]
    units = [unit(f"u{i}", h, "UN" if h < "21" else "NKPA", type=types[i % 17]) for i, h in enumerate(places)]
    return position(Board(GRID, terrain), units)
