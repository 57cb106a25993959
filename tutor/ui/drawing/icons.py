"""Icons for places and markers, each drawn round the origin."""

from itertools import pairwise

from tutor.ui.drawing.sheet import CORNERS
from tutor.ui.drawing.svg import INK, fill, polygon, stroke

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


def icon(look: str) -> str:
    """A look with no drawing of its own still shows, as a dot."""
    return "" if look == "none" else (PLACES | MARKERS | CROSSINGS).get(look, UNKNOWN)


def causeway(d: str) -> str:
    return stroke(d, "#57504a", 10, cap="butt") + stroke(d, "#e3d9c3", 7, cap="butt")


def control_flag(side: int) -> str:
    """Square for the first side, swallow-tailed for the second."""
    cloth = ("M0 -9H13V0H0Z", "M0 -9H14L9 -4.5L14 0H0Z")[side % 2]
    return f'<path d="{cloth}" fill="{SIDE_COLOURS[side % 2]}" stroke="#fff"/>' + stroke("M0 7V-9.5", INK, 1.4)
