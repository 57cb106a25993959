"""The live map: Leaflet pans and zooms it, and a small widget draws on it."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from tutor.engine.grid import Hex
from tutor.engine.look import Face, Legend, Marks
from tutor.engine.position import AnyPosition
from tutor.files.home import is_exported
from tutor.ui.drawing import counters
from tutor.ui.drawing.layers import layers, place_names
from tutor.ui.drawing.pictures import NO_MARKS
from tutor.ui.drawing.sheet import SIDE, Sheet
from tutor.ui.drawing.svg import FONT, Point, document
from tutor.ui.drawing.terrain import NUMBER_RISE, number_style, terrain
from tutor.ui.drawing.towns import NAME_RISE, RADIUS, name_width, piled, sheet_for, spots_in
from tutor.ui.in_words import hex_words, mark_words

_STATIC = Path(__file__).parent / "static"
_MOST_CHANGES = 16
_LEAFLET = {
    "zoom": 0,
    "min_zoom": -6,
    "max_zoom": 2,
    "zoom_snap": 0,
    "zoom_control": False,
    "attribution_control": False,
    "scroll_wheel_zoom": False,
    "double_click_zoom": False,
    "box_zoom": False,
    "keyboard": False,
    "inertia": False,
}
_FRAME = {
    "layout": {"width": "100%", "height": "var(--tutor-map-height, 480px)", "margin": "0"},
    "_dom_classes": ["tutor-map"],
}


class _Painter(anywidget.AnyWidget):
    """All that is drawn is widget state, so a view made at any later time is whole."""

    _esm = "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in ("overview.js", "hexmap.js"))
    _css = (_STATIC / "hexmap.css").read_text(encoding="utf-8")

    map_id = traitlets.Unicode().tag(sync=True)
    """The ipyleaflet map to draw on. With none, it makes a Leaflet map of its own with the options in `leaflet`."""
    leaflet: Any = traitlets.Dict().tag(sync=True)
    kit: Any = traitlets.Dict().tag(sync=True)
    board: Any = traitlets.Dict().tag(sync=True)
    tints = traitlets.Unicode().tag(sync=True)
    markers = traitlets.Unicode().tag(sync=True)
    names = traitlets.Unicode().tag(sync=True)
    tokens = traitlets.Unicode().tag(sync=True)
    lines = traitlets.Unicode().tag(sync=True)
    notes = traitlets.Unicode().tag(sync=True)
    counters: Any = traitlets.Dict().tag(sync=True)
    changes: Any = traitlets.Dict().tag(sync=True)
    """The counters that differ from `counters`, so that one move does not send them all; None for one that has gone."""
    halos: Any = traitlets.Dict().tag(sync=True)
    tags: Any = traitlets.Dict().tag(sync=True)
    spoken: Any = traitlets.Dict().tag(sync=True)
    """What the hex cursor says of tints, notes and markers: words, and the hexes that they apply to."""
    sight: Any = traitlets.Dict().tag(sync=True)


class HexMap:
    """Shows positions. A pick of a hex or counter is a `tutor-pick` event in the page, which the panel sends on."""

    def __init__(self) -> None:
        self._sheet: Sheet | None = None
        self._position: AnyPosition | None = None
        kit = {
            "side": SIDE,
            "counter": counters.SIZE,
            "font": FONT,
            "halos": counters.HALOS,
            "words": counters.HALO_WORDS,
        }
        if is_exported():
            self.widget: Any = _Painter(leaflet=_LEAFLET, kit=kit, **_FRAME)
            self._painter: _Painter = self.widget
            return
        import ipyleaflet

        self.widget = ipyleaflet.Map(layers=(), crs=ipyleaflet.projections.Simple, **_LEAFLET, **_FRAME)
        self._painter = _Painter(map_id=self.widget.model_id, kit=kit)
        self.widget.add(ipyleaflet.WidgetControl(widget=self._painter, position="topright", transparent_bg=True))

    def show(self, position: AnyPosition, marks: Marks = NO_MARKS, sight: Iterable[Hex] = ()) -> None:
        """Sends what has changed, and any hexes to bring into view, in one message."""
        painter = self._painter
        with painter.hold_sync():
            restyled = self._position is not None and self._position.game.legend is not position.game.legend
            if (
                self._sheet is None
                or restyled
                or (self._sheet.board is not position.board and self._sheet.board != position.board)
            ):
                self._sheet = sheet_for(position.board)
                self._counters = _Counters(self._sheet)
                painter.board = _board(self._sheet, position.game.legend)
            for name, art in layers(self._sheet, position, marks, live=True).items():
                setattr(painter, name, art)
            if position is not self._position:
                self._send_counters(self._counters.of(position))
            now = position.units
            painter.halos = {id_: halo for id_, halo in marks.halos.items() if id_ in now}
            painter.tags = {id_: [tag, counters.tag(tag)] for id_, tag in marks.tags.items() if tag and id_ in now}
            painter.spoken = mark_words(self._sheet, position, marks)
            self.bring_into_view(sight)
        self._position = position

    def bring_into_view(self, hexes: Iterable[Hex]) -> None:
        """Pans to these hexes if any is off screen; to the first, if they cannot all be seen at once."""
        if wanted := list(hexes):
            self._painter.sight = {"hexes": wanted, "count": self._painter.sight.get("count", 0) + 1}

    def _send_counters(self, now: dict[str, dict[str, Any]]) -> None:
        sent = self._painter.counters
        changes = {id_: now.get(id_) for id_ in sent | now if now.get(id_) != sent.get(id_)}
        if len(changes) > _MOST_CHANGES or not sent:
            self._painter.counters, changes = now, {}
        self._painter.changes = changes


def _pair(point: Point) -> list[float]:
    return [round(point.real, 1), round(point.imag, 1)]


def _board(sheet: Sheet, legend: Legend) -> dict[str, Any]:
    """Each hex has its centre and words, then its column and row; each town, the width of its name."""
    board, words = sheet.board, hex_words(sheet.board, legend)
    more = (lambda town: (round(name_width(town)),)) if board.has_towns else board.grid.east_south
    return {
        "box": sheet.box,
        "picture": document(sheet.box, terrain(sheet, legend, numbered=not sheet.is_large)),
        "hexes": {h: [*_pair(centre), words[h], *more(h)] for h, centre in sheet.centres.items()},
        "places": place_names(sheet, legend),
        "shape": sheet.shape(0, 5 if board.has_towns else 0),
        "pointy": board.grid.pointy,
        "towns": {"radius": RADIUS, "rise": NAME_RISE} if board.has_towns else None,
        # On a large board the browser numbers only the hexes in view.
        "numbers": {"style": number_style(sheet), "rise": NUMBER_RISE} if sheet.is_large else None,
    }


@lru_cache(maxsize=2048)
def _drawn(face: Face) -> dict[str, str]:
    art, badges = counters.counter(face), counters.badges(face)
    return {"art": art, "badges": badges, "name": face.label or face.description, "words": face.description}


class _Counters:
    """What the page is told of each counter on one sheet. A stack that looks as it did is not laid out again."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._stacks: dict[Hex, tuple[object, dict[str, dict[str, Any]]]] = {}

    def of(self, position: AnyPosition) -> dict[str, dict[str, Any]]:
        found, face = {}, position.game.legend.face
        for hex_, stack in position.stacks.items():
            looks = [(unit, face(position, unit)) for unit in stack]
            if hex_ not in self._stacks or self._stacks[hex_][0] != looks:
                self._stacks[hex_] = looks, self._laid_out(position, hex_)
            found.update(self._stacks[hex_][1])
        return found

    def _laid_out(self, position: AnyPosition, hex_: Hex) -> dict[str, dict[str, Any]]:
        spots = spots_in(self._sheet, position, hex_)
        return {
            unit.id: {
                "hex": hex_,
                "depth": depth,
                "side": position.game.sides_by_colour.index(unit.side),
                **_drawn(position.game.legend.face(position, unit)),
                "closed": [*_pair(spot.closed), round(spot.closed_scale, 3)],
                "fanned": [*_pair(spot.fanned), round(spot.fanned_scale, 3)],
            }
            for depth, (unit, spot) in enumerate(zip(piled(position, hex_), spots, strict=True))
        }
