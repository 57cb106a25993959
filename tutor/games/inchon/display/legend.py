"""Inchon's map words, and its counters in the colours of 2.4."""

from collections.abc import Iterator

from tutor.engine.look import Face, Feature, Legend
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import SHIP_CLASSES, SIZE_MARKS, Unit, Value, oos_marker
from tutor.games.inchon.model.state import Pos

COLOURS = {
    "us-marines": ("#24512f", "#ffffff"),
    "us-army": ("#c9ba8b", "#111111"),
    "navy": ("#1f4f96", "#ffffff"),
    "rok": ("#f2c94c", "#a3120f"),
    "nkpa": ("#a81c1c", "#ffe07a"),
}


def _badges(unit: Unit) -> Iterator[str]:
    if unit.oos:
        yield oos_marker(unit.oos)
    if unit.shocked:
        yield "Shock"
    if unit.fired:
        yield "Fired"
    if unit.digging:
        yield "Digging"


def face(position: Pos, unit: Unit) -> Face:
    if unit.hidden:
        paper, ink = COLOURS[unit.nationality]
        return Face(paper, ink, "", "", "", "?", f"A hidden {unit.side} counter in {unit.hex}")
    badges = tuple(_badges(unit))
    kind = SHIP_CLASSES.get(unit.type) or f"{unit.type.replace('-', ' ')} {unit.size}"
    facts = [f"combat factor {unit.cf}"]
    shown: dict[Value, str] = {"cf": "CF"}
    if unit.is_gun:
        facts.append(f"range {unit.range}")
        shown["range"] = "range"
    if not unit.is_ship:
        facts += [f"proficiency {unit.pr}", f"movement {unit.ma}"]
        shown |= {"pr": "PR", "ma": "MA"}
    if unit.reduced:
        facts.append("reduced")
    description = f"{unit.id}, {unit.side} {kind} in {unit.hex}: {', '.join([*facts, *badges])}"
    if ours := [word for value, word in shown.items() if unit.caveat(value)]:
        description += f" (stand-in {listed(ours)})"
    return Face(
        *COLOURS[unit.nationality],
        symbol="ship" if unit.is_ship else unit.type,
        size=unit.type.upper() if unit.is_ship else SIZE_MARKS[unit.size],
        label=unit.id,
        factors=str(unit.cf) if unit.is_ship else f"{unit.cf}-{unit.pr}-{unit.ma}",
        raised=str(unit.range) if unit.is_gun else "",
        badges=badges,
        reduced=unit.reduced,
        description=description,
    )


_FERRIES = {"nkpa-ferry": Feature("NKPA ferry", "ferry-2"), "un-ferry": Feature("UN ferry", "ferry-1")}

LEGEND = Legend(
    terrain={
        "rural": Feature("Rural", "plain"),
        "hill": Feature("Hill", "hill"),
        "urban": Feature("Urban", "town"),
        "deep-sea": Feature("Deep sea", "deep-water"),
        "shallow-sea": Feature("Shallow sea", "shallow-water"),
    },
    hexsides={
        "han": Feature("Han River", "major-river"),
        "minor-river": Feature("Minor river", "minor-river"),
        "sea": Feature("All-sea hexside", "water"),
        "land": Feature("All-land hexside", "none"),
        "causeway": Feature("Causeway", "causeway"),
        **_FERRIES,
    },
    routes={"road": Feature("Road", "road"), "rail": Feature("Railroad", "rail")},
    places={
        "inchon": Feature("Inchon", "port"),
        "airfield": Feature("Airfield", "airfield"),
        "kimpo-airfield": Feature("Kimpo airfield", "airfield"),
        "suwon-airfield": Feature("Suwon airfield", "airfield"),
        "seoul-station": Feature("Seoul station", "station"),
        "deep-coast": Feature("Coast, deep water", "deep-coast"),
        "shallow-coast": Feature("Coast, shallow water", "shallow-coast"),
        "seoul": Feature("Seoul", "none"),
        "capitol": Feature("ROK capitol", "star"),
        "suwon": Feature("Suwon", "none"),
        "beach": Feature("Landing beach", "beach"),
        "objective": Feature("Victory hex", "flag"),
    },
    markers={
        "ip": Feature("Improved position", "fort"),
        "ip-building": Feature("Position being built", "digging"),
        "mines": Feature("Minefield", "mines"),
    },
    hexside_markers=_FERRIES,
    face=face,
)
