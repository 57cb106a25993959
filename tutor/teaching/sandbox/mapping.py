"""The Map tab: paint terrain, hexsides, routes, places, markers and control; add and remove towns."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.board import Board
from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition
from tutor.engine.sketches import tinted
from tutor.files.boards import plainest
from tutor.teaching.controllers.controller import toggled
from tutor.teaching.controllers.screen import Button, Entryfield, Row, Screen, Setting
from tutor.teaching.sandbox import painting
from tutor.teaching.sandbox.history import EditHistory
from tutor.teaching.sandbox.tool import Tool

_HOW = {
    "terrain": "Click each {0} to paint it.",
    "hexsides": "Click the {0} on one side, then the one on the other. The same again takes it away.",
    "routes": "Click one {0} after another, and the last one twice to stop. Going over it again takes it away.",
    "places": "Click a {0} to put it there, and again to take it away.",
    "markers": "Click a {0} to put it there, and again to take it away.",
    "control": "Click a {0} to hand it over, and again to hand it back. A side also controls what it occupies.",
    "names": "Click a {0}, then type the name to print on it.",
    "size": "Click two opposite corners to keep only what lies between, or type the corners.",
    "towns": "Type a name to add a town, then join it up under Routes. Click a town to rename or remove it.",
}
_MOST_CHIPS = 14


def _on(position: AnyPosition, board: Board) -> AnyPosition:
    """The position on another board, less whatever is now off it."""
    markers = {}
    for kind, where in position.markers.items():
        if kept := tuple(at for at in where if all(h in board for h in at.split("/"))):
            markers[kind] = kept
    return position.but(
        board=board,
        units={id_: unit for id_, unit in position.units.items() if unit.hex in board},
        control={h: side for h, side in position.control.items() if h in board},
        markers=markers,
    )


class MapTool(Tool):
    def __init__(self, history: EditHistory) -> None:
        super().__init__(history)
        self._layer, self._kind = "", ""
        self._from: Hex = ""
        """The first of two clicks."""
        self._last: Hex = ""

    def memento(self) -> dict[str, Any]:
        return {"layer": self._layer, "kind": self._kind, "from": self._from, "last": self._last}

    def resume(self, memento: Mapping[str, Any]) -> None:
        self._layer, self._kind, self._from, self._last = (
            str(memento[key]) for key in ("layer", "kind", "from", "last")
        )

    def _layers(self) -> dict[str, Mapping[str, str]]:
        game, towns = self.history.position.game, self.history.position.board.has_towns
        legend = game.legend
        features = {
            "terrain": legend.terrain if len(legend.terrain) > 1 else {},
            "hexsides": {k: f for k, f in legend.hexsides.items() if k not in legend.hexside_markers},
            "routes": legend.routes,
            "places": legend.places,
            "markers": {**legend.markers, **legend.hexside_markers},
        }
        found: dict[str, Mapping[str, str]] = {"towns": {}} if towns else {}
        found |= {layer: {k: f.title for k, f in kinds.items()} for layer, kinds in features.items() if kinds}
        return found | {"control": {side: side for side in game.sides}} | ({} if towns else {"names": {}, "size": {}})

    def _brush(self) -> tuple[str, str]:
        layers = self._layers()
        layer = self._layer if self._layer in layers else next(iter(layers))
        kinds = list(layers[layer]) or [""]
        # The first terrain is the plainest, which a blank map has already.
        usual = kinds[1] if layer == "terrain" else kinds[0]
        return layer, self._kind if self._kind in kinds else usual

    def _choose(self, layer: str, kind: str = "") -> None:
        self._layer, self._kind, self._from = layer, kind, ""

    def _redraw(self, edit: Callable[..., Board], *arguments: str) -> None:
        position = self.history.unfilled
        try:
            board = edit(position.board, *arguments)
        except ValueError as error:
            self.history.refuse(str(error))
        else:
            self.history.change(_on(position, board))

    def click_unit(self, unit: str) -> None:
        self.click_hex(self.history.position.units[unit].hex)

    def click_hex(self, hex_: Hex) -> None:
        (layer, kind), position, self._last = self._brush(), self.history.unfilled, hex_
        if layer in ("terrain", "places"):
            self._redraw(painting.with_terrain if layer == "terrain" else painting.toggle_place, kind, hex_)
        elif layer == "control":
            control = {h: side for h, side in position.control.items() if h != hex_}
            self.history.change(
                position.but(control=control | ({} if position.control.get(hex_) == kind else {hex_: kind}))
            )
        elif layer == "markers" and kind in position.game.legend.markers:
            self.history.change(position.with_markers(kind, toggled(position.marked(kind), hex_)))
        elif hex_ == self._from:
            self._from = ""
        elif layer in ("names", "towns") or self._from not in position.board:
            self._from = hex_
        else:
            self._join(layer, kind, self._from, hex_)

    def _join(self, layer: str, kind: str, a: Hex, b: Hex) -> None:
        position, self._from = self.history.unfilled, b if layer == "routes" else ""
        if layer == "size":
            self._redraw(painting.resized, a, b, plainest(position.game))
        elif layer == "routes":
            self._redraw(painting.toggle_route, kind, a, b)
        elif b not in position.board.neighbours[a]:
            self._from = b
        elif layer == "hexsides":
            self._redraw(painting.toggle_hexside, kind, a, b)
        else:
            side = painting.side_between(position.board, a, b)
            self.history.change(position.with_markers(kind, toggled(position.marked(kind), side)))

    def _corners(self, text: str) -> None:
        def typed(board: Board) -> Board:
            corners = [board.grid.parse(part) for part in re.findall(r"[^\s,;–-]+", text) if part != "to"]
            if len(corners) != 2:
                raise ValueError("Type two opposite corners.")
            return painting.resized(board, corners[0], corners[1], plainest(self.history.position.game))

        self._redraw(typed)

    def _rename(self, town: Hex, text: str) -> None:
        try:
            name = self.history.position.board.grid.parse(text)
        except ValueError as error:
            self.history.refuse(str(error))
        else:
            self._from = name if self.history.rename("hex", town, name) else town

    def _extras(self, layer: str, board: Board) -> tuple[Row, ...]:
        at = self._from if self._from in board else ""
        if layer == "size":
            corners = " to ".join(board.grid.corners(list(board.terrain)))
            return (Row((Setting("corners", "Corners", self._corners, corners, width="line"),)),)
        if layer == "names" and at:
            name = partial(self._redraw, painting.with_label, at)
            return (Row((Setting("label", f"Name of {at}", name, board.labels.get(at, ""), width="line"),)),)
        if layer != "towns":
            return ()
        ground = plainest(self.history.position.game)
        add = Entryfield("town", "New town", lambda name: self._redraw(painting.with_town, name, ground), submit="Add")
        remove = Button("remove", f"Remove {at}", partial(self._redraw, painting.without_town, at))
        rename = Setting("rename", "Name", partial(self._rename, at), at)
        return Row((add,)), Row((rename, remove) if at else ())

    def dress(self, screen: Screen) -> Screen:
        position, layers, (layer, kind) = screen.position, self._layers(), self._brush()
        board, kinds = position.board, layers[layer]
        menu = Setting("layer", "Paint", self._choose, layer, tuple((name, name.title()) for name in layers))
        if len(kinds) > _MOST_CHIPS:
            brushes = Row((Setting("kind", "With", partial(self._choose, layer), kind, tuple(kinds.items())),))
        else:
            chips = (
                Button(f"paint {k}", t, partial(self._choose, layer, k), "chip", on=k == kind) for k, t in kinds.items()
            )
            brushes = Row(tuple(chips))
        there = tuple(board.place(kind)) if layer == "places" else ()
        if layer == "control":
            there = tuple(h for h, side in position.control.items() if side == kind)
        sided = layer == "markers" and kind in position.game.legend.hexside_markers
        return replace(
            screen,
            how=_HOW["hexsides" if sided else layer].format(board.grid.noun),
            rows=(Row((menu,)), brushes, *self._extras(layer, board)),
            marks=screen.marks | tinted(sorted(there), "lit") | tinted({self._from} & board.terrain.keys(), "picked"),
            sight=(self._last,) if self._last in board else (),
        )
