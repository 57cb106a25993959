"""Highlighted hexes. Each tint differs from every other in more than colour."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.engine.grid import Hex
from tutor.engine.look import Marks, Tint
from tutor.ui.drawing.icons import SIDE_COLOURS
from tutor.ui.drawing.sheet import APOTHEM, NORMALS, Sheet, hexagon
from tutor.ui.drawing.svg import Point, fill, stroke, xy

Strokes = tuple[tuple[Point, Point], ...]


def _hatching(degrees: float) -> Strokes:
    """Parallel lines cut to a hex, spaced to run on into its neighbours."""
    along, found = cmath.rect(1, math.radians(degrees)), []
    for i in range(-2, 3):
        start = along * 1j * i * APOTHEM / 2.5
        limits = [
            ((APOTHEM - (start / m).real) / (along / m).real, (along / m).real)
            for m in NORMALS
            if abs((along / m).real) > 1e-6
        ]
        low, high = max(t for t, facing in limits if facing < 0), min(t for t, facing in limits if facing > 0)
        found.append((start + along * low, along * (high - low)))
    return tuple(found)


_DOTS = tuple(
    (cmath.rect(r, math.radians(60 * i + turn)), 0.1 + 0j) for i in range(6) for r, turn in ((13.3, 0), (23.1, 30))
)
_SIGHTS = tuple((cmath.rect(38, angle), cmath.rect(-12, angle)) for angle in (math.radians(60 * i) for i in range(6)))


@dataclass(frozen=True)
class Style:
    title: str
    colour: str
    wash: str
    opacity: float
    width: float
    inset: float = 3.5
    dashes: str = ""
    joined: bool = False
    """One outline round the whole region, not one for each hex."""
    pattern: Strokes = ()
    pattern_width: float = 1.3
    pattern_opacity: float = 0.45
    sign: str = ""
    """A path on a small disc, drawn over any counters."""


_BLUE, _RED = SIDE_COLOURS
# In drawing order.
STYLES: dict[Tint, Style] = {
    "range": Style("In range", "#6a3d9a", "#8b5cc4", 0.14, 2.2, 2, "1 5", True, _DOTS, 2.6),
    "zone-1": Style("{0} zone", _BLUE, _BLUE, 0.13, 2, 1.5, "", True, _hatching(-60)),
    "zone-2": Style("{1} zone", _RED, _RED, 0.13, 2, 3.5, "7 4", True, _hatching(60)),
    "held-1": Style("{0} holds", _BLUE, _BLUE, 0.22, 2.4, 1.5),
    "held-2": Style("{1} holds", _RED, _RED, 0.22, 2.4, 3.5, "7 4"),
    "reach": Style("Can move here", "#00785a", "#b4f7d0", 0.36, 1.7),
    "stop": Style("Must stop here", "#a85d00", "#ffc43d", 0.42, 2.6, sign="M-4 -.6H4V.6H-4Z"),
    "road-source": Style(
        "Supply by road", "#00707f", "#35c3d1", 0.2, 1.6, 5, "4 4", sign="M0 -3.6L3.6 0L0 3.6L-3.6 0Z"
    ),
    "source": Style("Supply source", "#00707f", "#35c3d1", 0.32, 3, sign="M-3.8 2.8H3.8L0 -3.8ZM0 -1V2"),
    "lit": Style("Named in the reason", "#a85d00", "#fff05a", 0.42, 3, dashes="8 6"),
    "target": Style("Target", "#a30d24", "#ff5a5a", 0.25, 3.4, 2, "", False, _SIGHTS, 3.4, 1),
    "picked": Style("Picked", "#23201b", "#ffd92e", 0.5, 3.4, sign="M0 -1.2a1.2 1.2 0 1 0 .1 0"),
    "fault": Style("Why not", "#d1230a", "#ff6a3d", 0.3, 3.4, sign="M0 -4V.8M0 4V4.1"),
    "missed": Style("Missed", "#6a3d9a", "#d9b8ff", 0.4, 3, dashes="5 6", sign="M-3.6 0H3.6M0 -3.6V3.6"),
    "right": Style("Right", "#00785a", "#4fd6a0", 0.38, 3, sign="M-3.6 .2L-1 3L3.6 -3"),
    "wrong": Style("Wrong", "#b3200c", "#ff7a5c", 0.38, 3, sign="M-3 -3L3 3M3 -3L-3 3"),
}


def title(tint: Tint, sides: Sequence[str]) -> str:
    return STYLES[tint].title.format(*sides)


def tinted(sheet: Sheet, marks: Marks) -> dict[Tint, list[Hex]]:
    """The hexes of each tint in use, in drawing order."""
    found: dict[Tint, dict[Hex, None]] = {tint: {} for tint in STYLES}
    for hex_, tint in marks.tints:
        if hex_ in sheet.centres:
            found[tint][hex_] = None
    return {tint: list(hexes) for tint, hexes in found.items() if hexes}


def shade(tint: Tint, centres: Sequence[Point], outline: str = "", turn: Point = 1) -> str:
    style = STYLES[tint]
    outline = outline or "".join(hexagon(centre, style.inset) for centre in centres)
    art = fill(outline, style.wash, style.opacity)
    if style.pattern:
        rest, pen = "", 0j
        for start, step in style.pattern:
            rest, pen = f"{rest}m{xy((start - pen) * turn)}l{xy(step * turn)}", start + step
        pattern = "".join(f"M{xy(centre)}{rest}" for centre in centres)
        art += stroke(pattern, style.colour, style.pattern_width, opacity=style.pattern_opacity)
    return art + stroke(outline, style.colour, style.width, style.dashes)


def sign(tint: Tint) -> str:
    style = STYLES[tint]
    disc = f'<circle r="7.5" fill="{style.colour}" stroke="#fff" stroke-width="1.2"/>'
    return disc + stroke(style.sign, "#fff", 2) if style.sign else ""


def tints(sheet: Sheet, marks: Marks) -> str:
    art = ""
    for tint, hexes in tinted(sheet, marks).items():
        inset, centres = STYLES[tint].inset, [sheet.centres[h] for h in hexes]
        outline = (
            sheet.outline(hexes, inset) if STYLES[tint].joined else "".join(sheet.shape(c, inset) for c in centres)
        )
        art += f'<g data-tint="{tint}">{shade(tint, centres, outline, sheet.turn * sheet.spread)}</g>'
    return art
