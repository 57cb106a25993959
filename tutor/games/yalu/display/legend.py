"""Yalu's map words."""

from tutor.engine.look import Feature, Legend
from tutor.games.yalu.display.faces import face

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
