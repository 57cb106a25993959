"""Korea '95's map words."""

from tutor.engine.look import Feature, Legend
from tutor.games.korea95.display.faces import face

LEGEND = Legend(
    terrain={
        "open": Feature("Open", "plain"),
        "broken": Feature("Broken", "broken"),
        "rugged": Feature("Rugged", "rugged"),
        "mountain": Feature("Mountain", "mountain"),
        "sea": Feature("Sea", "deep-water"),
        "shallow-sea": Feature("Shallow water", "shallow-water"),
    },
    hexsides={
        "river": Feature("River", "minor-river"),
        "sea": Feature("All-sea hexside", "water"),
        "mdl": Feature("Demarcation line (MDL)", "demarcation"),
    },
    routes={"road": Feature("Road", "road"), "expressway": Feature("Expressway", "expressway")},
    places={
        "north-urban": Feature("Urban", "major-city"),
        "south-urban": Feature("Urban", "major-city"),
        "north-city": Feature("City", "city"),
        "south-city": Feature("City", "city"),
        "port": Feature("Port", "port"),
        "air-base": Feature("Air base", "airfield"),
        "landing-area": Feature("Landing area", "beach"),
        "north-entry": Feature("Road off the north edge", "exit"),
        "deep-coast": Feature("Coast, deep water", "deep-coast"),
        "shallow-coast": Feature("Coast, shallow water", "shallow-coast"),
        "north-korea": Feature("North Korea", "none"),
    },
    markers={
        "tunnel": Feature("Tunnel used", "letter-1:TUN"),
        "crossing": Feature("River infiltration tried", "letter-1:RIV"),
        "no-militia": Feature("Militia gone", "blast"),
    },
    hexside_markers={},
    face=face,
    red_first=True,
)
