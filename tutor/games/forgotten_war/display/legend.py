"""The map's words."""

from tutor.engine.look import Feature, Legend
from tutor.games.forgotten_war.display.faces import face
from tutor.games.forgotten_war.model.counters import sp_words
from tutor.games.forgotten_war.model.map import PORTS, VICTORY_LINES
from tutor.games.forgotten_war.model.state import AIR_BASE_LEVELS, HEDGEHOG_LEVELS

TOWNS: tuple[str, ...] = (
    "seoul",
    "pusan",
    "pyongyang",
    "inchon",
    "taejon",
    "taegu",
    "masan",
    "pohang",
    "hamhung",
    "hungnam",
)
TOWNS += ("wonsan", "chunchon", "hoengsong")

LEGEND = Legend(
    terrain={
        "open": Feature("Open", "plain"),
        "low-hills": Feature("Low hills", "low-hills"),
        "hills": Feature("Hills", "hill"),
        "rough": Feature("Rough", "rough"),
        "mountain": Feature("Mountain", "mountain"),
        "sea": Feature("Sea", "deep-water"),
        "off-map": Feature("Not in play", "off-limits"),
    },
    hexsides={
        "minor-river": Feature("Minor river", "minor-river"),
        "lake": Feature("Lake", "lake"),
        "impassable": Feature("Impassable", "impassable"),
        "sea": Feature("All-sea hexside", "water"),
        "parallel": Feature("38th Parallel", "parallel"),
        "border": Feature("Chinese border", "border"),
        "ppz-line": Feature("Pusan Perimeter Zone", "boundary"),
        "victory-line": Feature("Victory line", "victory-line"),
    },
    routes={
        "road": Feature("Road", "road"),
        "track": Feature("Track", "track"),
        "rail": Feature("Railroad", "rail"),
        "multi-track": Feature("Multi-track railroad", "rail"),
    },
    places={
        "village": Feature("Village", "village"),
        "minor-city": Feature("Minor city", "city"),
        **{name: Feature(f"Port, {sp_words(tokens)}", "port") for name, tokens in PORTS.items()},
        "china": Feature("China", "none"),
        "north-korea": Feature("North Korea", "none"),
        "ppz": Feature("Pusan Perimeter Zone", "none"),
        "aep": Feature("Air Entry Point", "letter-1:AEP"),
        "japan-box": Feature("Japan Box", "letter-1:JPN"),
        "sea-box": Feature("Sea Box", "letter-1:SEA"),
        "un-source": Feature("UN supply source", "supply-1"),
        "communist-source": Feature("Communist supply source", "supply-2"),
        **{name: Feature(f"Victory hex, {title}", "flag") for name, title in VICTORY_LINES.items()},
        **{name: Feature(name.title(), "none") for name in TOWNS},
    },
    markers={
        **{f"hedgehog-{level}": Feature(f"Hedgehog, level {level}", f"letter:H{level}") for level in HEDGEHOG_LEVELS},
        **{f"air-base-{level}": Feature(f"Air base, level {level}", f"letter:AB{level}") for level in AIR_BASE_LEVELS},
        "un-trainbusting": Feature("UN Trainbusting", "letter-1:TB"),
        "communist-trainbusting": Feature("Communist Trainbusting", "letter-2:TB"),
        "lst-port": Feature("LST port", "port"),
        "mushroom-cloud": Feature("Mushroom cloud", "blast"),
        "nuclear-interdiction": Feature("Nuclear interdiction", "letter:NUKE"),
    },
    hexside_markers={},
    face=face,
    lies_beneath=lambda unit: unit.is_dump or unit.type in ("landing-craft", "lst"),
)
