"""The counters, in the colours of 1.4."""

from functools import lru_cache

from tutor.engine.look import Face
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.descriptions import badges_of, description_of, printing_of
from tutor.games.forgotten_war.model.state import Pos

COLOURS = {
    "nk": ("#c49a3a", "#111111"),
    "china": ("#c8401e", "#ffffff"),
    "soviet": ("#a81c1c", "#ffffff"),
    "rok": ("#c5dfb0", "#111111"),
    "us": ("#5c6b2f", "#ffffff"),
    "usmc": ("#1f6b66", "#ffffff"),
    "usn": ("#1b3a70", "#ffffff"),
    "usaf": ("#a9d0ee", "#111111"),
    "cw": ("#b9bd7a", "#111111"),
    "un": ("#d9d9d9", "#111111"),
}
PLANE_COLOURS = {"nk": ("#dcc59a", "#111111"), "china": ("#f2a288", "#111111"), "cw": ("#c9ba8b", "#111111")}
SYMBOLS = {
    "naval-garrison": "garrison",
    "motorcycle": "motorized-infantry",
    "armored-car": "armored-cavalry",
    "armored-artillery": "self-propelled-artillery",
    **dict.fromkeys(("pax", "eq"), "replacement"),
    **dict.fromkeys(("wagon", "porter"), "truck"),
    **dict.fromkeys(("carrier", "sag", "landing-craft", "lst"), "ship"),
}


def face(position: Pos, unit: Unit) -> Face:
    return _face_of(unit)


@lru_cache(maxsize=2048)
def _face_of(unit: Unit) -> Face:
    if unit.hidden:
        return Face(*COLOURS[unit.nationality], "", "", "", "?", description_of(unit))
    size, factors, _, _ = printing_of(unit)
    return Face(
        *((unit.is_plane and PLANE_COLOURS.get(unit.nationality)) or COLOURS[unit.nationality]),
        symbol=SYMBOLS.get(unit.type, unit.type),
        size=size,
        label="Dump" if unit.is_dump and unit.hex in unit.id else unit.id,
        factors=factors,
        raised=str(unit.range) if unit.is_artillery or unit.type == "sag" else "",
        badges=badges_of(unit),
        reduced=bool(unit.lost),
        description=description_of(unit),
    )
