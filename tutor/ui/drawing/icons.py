"""Icons for places and markers, each drawn round the origin."""

import re
from itertools import pairwise

from tutor.engine.board import Board
from tutor.engine.grid import Hex
from tutor.engine.look import Legend
from tutor.ui.drawing.sheet import CORNERS
from tutor.ui.drawing.svg import INK, fill, polygon, stroke, text
from tutor.ui.drawing.textures import COASTS

SIDE_COLOURS = ("#1b62b0", "#c4380f")


def _disc(art: str) -> str:
    return f'<circle r="11" fill="#fffdf4" stroke="{INK}" stroke-width="1.1"/>{art}'


def _rampart() -> str:
    """Battlements round the rim of the hex, clear of a counter, and open at the top for the hex's number."""
    points = []
    for a, b in pairwise(CORNERS[1:]):
        out = (b - a) / abs(b - a) * -3.6j
        for along, rise in ((0, 0), (1, 0), (1, 1), (2, 1), (2, 0), (3, 0), (3, 1), (4, 1), (4, 0), (5, 0)):
            points.append((a + (b - a) * along / 5) * 0.85 + out * rise)
    return polygon(points).removesuffix("Z")


_BOAT = "M-8 0H8L5 4.5H-5ZM-4 -1V-4H1V-1ZM2 -1V-5.5H4V-1Z"
_PLANE = "M0 -8.5L1.4 -6V-2.5L8 1V3L1.4 1.3L1 5L3.4 6.8V8L0 7.2L-3.4 8V6.8L-1 5L-1.4 1.3L-8 3V1L-1.4 -2.5V-6Z"
_STAR = "M0 -8.5L2.1 -2.8L8.1 -2.6L3.4 1.1L5 6.9L0 3.6L-5 6.9L-3.4 1.1L-8.1 -2.6L-2.1 -2.8Z"

PLACES = {
    "port": _disc(stroke("M0 -4V7M-3.5 -1.5H3.5M-6.5 2Q-5 7 0 7T6.5 2M0 -4a1.8 1.8 0 1 1 .1 0", "#17466f", 1.6)),
    "airfield": _disc(fill(_PLANE, INK)),
    "station": _disc(
        fill("M-5 -5Q-5 -7.5 -2 -7.5H2Q5 -7.5 5 -5V4H-5Z", INK)
        + fill("M-3.4 -5H3.4V-1.4H-3.4ZM-3.4 .8h1.8v1.7h-1.8ZM1.6 .8h1.8v1.7h-1.8Z", "#fff")
        + stroke("M-2.5 4L-4.5 7.5M2.5 4L4.5 7.5", INK, 1.4)
    ),
    "star": _disc(fill(_STAR, "#9c1f1a")),
    "beach": _disc(
        fill("M0 -8L5.5 -2H2V2H-2V-2H-5.5Z", "#9a5b12") + stroke("M-6 5.5q1.5 -2 3 0t3 0t3 0t3 0", "#2a76ad", 1.4)
    ),
    "flag": _disc(stroke("M-4 7V-7", INK, 1.4) + fill("M-3.3 -7.3L7 -3L-3.3 1.3Z", "#b5790a")),
    "village": _disc(fill("M-5 5V-1L0 -6L5 -1V5Z", "#6b5a4c")),
    "city": _disc(fill("M-7 5.5V-1H-3V-6.5H2V0H3V-3H7V5.5Z", "#4a4038")),
    "major-city": f'<rect x="-11" y="-11" width="22" height="22" rx="2" fill="#f6d97a" stroke="{INK}" stroke-width="1.4"/>'
    + fill("M-8.5 8V-1H-5V-5H-2V-8.5H2V0H3.5V-4H8.5V8Z", "#4a4038"),
    "supply": _disc(fill("M0 -7.5L7.2 5H-7.2Z", "#00707f")),
    "supply-1": _disc(fill("M0 -7.5L7.2 5H-7.2Z", SIDE_COLOURS[0])),
    "supply-2": _disc(fill("M0 7.5L7.2 -5H-7.2Z", SIDE_COLOURS[1])),
    "mines": _disc(stroke("M-6 -6L6 6M6 -6L-6 6M0 -8V8M-8 0H8", INK, 1.3) + f'<circle r="4.8" fill="{INK}"/>'),
    "blast": _disc(
        fill("M0 -9L2 -3.5L7.5 -5.5L4 -.5L8.5 3L3 3.2L2.6 8.6L-1 4.4L-6 7L-4 1.6L-9 -1L-3.4 -2.8Z", "#c4380f")
    ),
    "parachute": _disc(
        fill("M-7 -1a7 7 0 0 1 14 0Z", "#17466f") + stroke("M-6.5 -1L0 7.5L6.5 -1M0 -1V7", "#17466f", 1)
    ),
    "exit": _disc(fill("M0 -8L7 0H2.6V7H-2.6V0H-7Z", "#00707f")),
}
MARKERS = {
    "fort": stroke(_rampart(), "#fffaf0", 5.4) + stroke(_rampart(), "#4d3a22", 2.8),
    "digging": stroke(_rampart(), "#fffaf0", 4.6) + stroke(_rampart(), "#7a5c33", 2.2, "2.5 2.5", cap="butt"),
}
CROSSINGS = {
    "ferry-1": f'<circle r="10.5" fill="{SIDE_COLOURS[0]}" stroke="#fff" stroke-width="1.3"/>' + fill(_BOAT, "#fff"),
    "ferry-2": f'<rect x="-10" y="-8.5" width="20" height="17" fill="{SIDE_COLOURS[1]}" stroke="#fff" '
    'stroke-width="1.3"/>' + fill(_BOAT, "#fff"),
}
UNKNOWN = _disc(f'<circle r="4" fill="{INK}"/>')


_ICONS = PLACES | MARKERS | CROSSINGS
_ALSO = {
    **{"air-base": "airfield", "landing": "beach", "landing-area": "beach", "supply-source": "supply"},
    **{"capital": "star", "minor-city": "city", "town": "village", "urban": "major-city", "hedgehog": "fort"},
}
_ICONS |= {name: _ICONS[look] for name, look in _ALSO.items()}
_LETTERED = re.compile(r"letter(-[12])?:(.{1,4})")


def has_icon(look: str) -> bool:
    return look in _ICONS or bool(_LETTERED.fullmatch(look))


def rings_hex(look: str) -> bool:
    return _ALSO.get(look, look) in MARKERS


def icon(look: str) -> str:
    """A look with no drawing of its own still shows, as a dot."""
    if found := _LETTERED.fullmatch(look):
        paper, ink = (SIDE_COLOURS[int(found[1][1]) - 1], "#fff") if found[1] else ("#fff6d8", INK)
        chit = f'<rect x="-11" y="-10" width="22" height="20" rx="{9 if found[1] == "-1" else 3}" fill="{paper}" stroke="{ink}"/>'
        return chit + text(found[2], 4.4j, 13, ink, 19)
    return "" if look == "none" else _ICONS.get(look, UNKNOWN)


def place_looks(board: Board, legend: Legend) -> dict[Hex, list[str]]:
    """The icons that each hex or town bears."""
    found: dict[Hex, dict[str, None]] = {}
    for kind, where in legend.places_on(board).items():
        if (look := legend.places[kind].look) not in COASTS and look != "none":
            for h in sorted(where):
                found.setdefault(h, {})[look] = None
    return {h: list(looks) for h, looks in found.items()}


def causeway(d: str) -> str:
    return stroke(d, "#57504a", 10, cap="butt") + stroke(d, "#e3d9c3", 7, cap="butt")


def control_flag(side: int) -> str:
    """Square for the first side, swallow-tailed for the second."""
    cloth = ("M0 -9H13V0H0Z", "M0 -9H14L9 -4.5L14 0H0Z")[side % 2]
    return f'<path d="{cloth}" fill="{SIDE_COLOURS[side % 2]}" stroke="#fff"/>' + stroke("M0 7V-9.5", INK, 1.4)
