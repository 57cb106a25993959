"""Yalu's map words, and its counters."""

from tutor.engine.look import Face, Feature, Legend
from tutor.engine.words import listed
from tutor.games.yalu.components import Pos, Unit
from tutor.games.yalu.movement import guerrilla_pace

COLOURS = {
    "US": ("#6f7f45", "#ffffff"),
    "marine": ("#24512f", "#ffffff"),
    "navy": ("#1f4f96", "#ffffff"),
    "UK": ("#c9ba8b", "#111111"),
    "ROK": ("#f2c94c", "#111111"),
    "allied": ("#a9cdea", "#111111"),
    "PVA": ("#a81c1c", "#ffe07a"),
    "NKPA": ("#6b3a2a", "#ffffff"),
}
SIZE_MARKS = {"battalion": "II", "regiment": "III", "brigade": "X", "division": "XX"}
SHIP_CLASSES = {"bb": "battleship", "ca": "cruiser", "dd": "destroyer squadron"}
SYMBOLS = {
    "airborne": "airborne-infantry",
    "mechanized": "mechanized-infantry",
    "tank": "armor",
    "conscript": "militia",
}
_VALUES = {"cf": "strength", "ma": "movement", "hex": "starting hex"}


def face(position: Pos, unit: Unit) -> Face:
    marked = {
        "Neutralized": unit.neutralized and not unit.regrouping,
        "Regroup": unit.regrouping,
        "Isolated": unit.isolated,
        "Surprised": unit.surprised,
        "Bombard": unit.bombarded,
    }
    badges = tuple(badge for badge, on in marked.items() if on)
    sized = unit.size != "division" or unit.is_division
    kind = SHIP_CLASSES.get(unit.type) or f"{unit.type} {unit.size}" if sized or unit.is_ship else unit.type
    facts = [f"{'support' if unit.is_support else 'combat'} factor {unit.cf}"] * (not unit.is_guerrilla)
    pace = guerrilla_pace(position) if unit.is_guerrilla else unit.ma
    facts += [f"movement {pace}"] * (not unit.is_ship) + [f"army {unit.army}"] * bool(unit.army) + list(badges)
    colour = "navy" if unit.is_ship else "marine" if (unit.nation, unit.type) == ("US", "marine") else unit.nation
    factor = "G" if unit.is_guerrilla else f"({unit.cf})" if unit.is_support else str(unit.cf)
    return Face(
        *COLOURS.get(colour or "", COLOURS["allied"]),
        symbol="ship" if unit.is_ship else SYMBOLS.get(unit.type, unit.type),
        size=unit.type.upper() if unit.is_ship else SIZE_MARKS[unit.size] * sized,
        label=f"{unit.id}/{unit.army}" if unit.army else unit.id,
        factors=factor if unit.is_ship else f"{factor}-{pace}",
        badges=badges,
        description=f"{unit.id}, {unit.nation} {kind} in {unit.hex}: {', '.join(facts)}"
        + f" (stand-in {listed(_VALUES[value] for value in unit.stand_in)})" * bool(unit.stand_in),
    )


LEGEND = Legend(
    terrain={
        "clear": Feature("Clear", "plain"),
        "rough": Feature("Rough", "rough"),
        "mountain": Feature("Mountain", "mountain"),
        "sea": Feature("Sea", "deep-water"),  # full sea hexes only
    },
    hexsides={
        "river": Feature("River", "minor-river"),  # a road or railroad across one is a bridge
        "estuary": Feature("Estuary", "estuary"),  # no move, fire, zone or supply line crosses these two
        "reservoir": Feature("Reservoir", "reservoir"),
    },
    routes={
        "road": Feature("Road", "road"),  # none along a move of section 24, whose costs are all cross-country
        "rail": Feature("Railroad", "rail"),
        "weather-line": Feature("Weather Line", "victory-line"),  # chains of the hexes that are on each line
        "parallel": Feature("38th Parallel", "demarcation"),
    },
    places={
        "city": Feature("City", "city"),
        "port": Feature("Port", "port"),  # Iwon, Chinampo, Hungnam, Wonsan and Inchon
        # One hex each, also listed under city or port.
        "seoul": Feature("Seoul", "none"),
        "pyongyang": Feature("Pyongyang", "none"),
        "inchon": Feature("Inchon", "none"),
        "hungnam": Feature("Hungnam", "none"),
        "wonsan": Feature("Wonsan", "none"),
        "iwon": Feature("Iwon", "none"),
        "chinampo": Feature("Chinampo", "none"),
        "to-pusan": Feature("To Pusan", "exit"),  # 2718 and 2731, each at the end of a road
        "coast": Feature("Coast", "deep-coast"),  # part land, part sea; land next to a sea hex counts anyway
        "yellow-sea": Feature("Yellow Sea", "none"),  # every sea hex west of Korea; the rest is the Sea of Japan
        # Every land hex strictly south of each line. A map without them lies north of both.
        "south-of-weather-line": Feature("South of the Weather Line", "none"),
        "south-of-parallel": Feature("South of the 38th Parallel", "none"),
        "red-dot": Feature("Not counted for victory", "dot"),  # the nine hexes west of Seoul (20.2)
        # Section 24 starts armies in 0116 (area 1); 0413, 0513 (2); 0812, 0912, 1011, 1111 (3); 1007, 1308 (4).
        "staging-1": Feature("Staging area 1", "letter-2:1"),
        "staging-2": Feature("Staging area 2", "letter-2:2"),
        "staging-3": Feature("Staging area 3", "letter-2:3"),
        "staging-4": Feature("Staging area 4", "letter-2:4"),
    },
    markers={"rail-break": Feature("Rail break", "letter-1:RB"), "interdiction": Feature("Road interdiction", "blast")},
    hexside_markers={"damaged-bridge": Feature("Damaged bridge", "blast")},
    face=face,
    red_first=True,
)
