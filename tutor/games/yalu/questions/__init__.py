"""What a scenario file may ask about a Yalu position."""

from collections.abc import Mapping
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.question import QuestionKind
from tutor.engine.sketches import hex_sketch, path_sketch, tinted, unit_sketch
from tutor.games.yalu.model.charts import COLUMNS, WEATHERS
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.questions.fire import ask_asp, ask_attack, ask_bombard, ask_surprise, attack_dials, attack_sketch
from tutor.games.yalu.questions.movement import (
    ask_bug_out,
    ask_get_to,
    ask_infiltrate,
    ask_move,
    ask_rail,
    ask_reach,
    ask_retreat,
    ask_retreats,
    ask_stack,
    ask_zoc,
    goal_sketch,
)
from tutor.games.yalu.questions.supply import ask_cut_off, ask_sources, ask_supply
from tutor.games.yalu.questions.table import ask_hex, ask_tracks, ask_unit
from tutor.games.yalu.questions.turn import (
    ask_conscripts,
    ask_morale,
    ask_regroup,
    ask_replacements,
    ask_victory,
    ask_weather,
)
from tutor.games.yalu.rules import victory
from tutor.games.yalu.rules.combat_table import RESULTS

CHANCES = Mapping[str, Fraction]
_HEXES = {"hexes": frozenset[Hex]}


_MOVE = {"legal": bool, "cost": Fraction}
_MARKS = dict.fromkeys(("on-map", "neutralized", "isolated", "regrouping", "surprised"), bool)
QUESTIONS = {
    "zoc": QuestionKind(ask_zoc, _HEXES),
    "move": QuestionKind(ask_move, _MOVE, path_sketch),
    "get-to": QuestionKind(ask_get_to, _MOVE, goal_sketch),
    "reach": QuestionKind(ask_reach, _HEXES, unit_sketch),
    "infiltrate": QuestionKind(ask_infiltrate, {"legal": bool, "needs": int, "chance": Fraction}, goal_sketch),
    "rail": QuestionKind(ask_rail, {"legal": bool}, goal_sketch),
    "bug-out": QuestionKind(
        ask_bug_out, {"legal": bool, **_HEXES}, lambda p, unit, path=(): path_sketch(p, unit, path)
    ),
    "supply": QuestionKind(ask_supply, {"supplied": bool}, unit_sketch),
    "cut-off": QuestionKind(ask_cut_off, _HEXES),
    "sources": QuestionKind(ask_sources, _HEXES),
    "stack": QuestionKind(ask_stack, {"legal": bool, "divisions": Fraction}, hex_sketch),
    "retreat": QuestionKind(ask_retreat, {"open": bool, "legal": bool}, path_sketch),
    "retreats": QuestionKind(ask_retreats, _HEXES, unit_sketch),
    "morale": QuestionKind(ask_morale, {"number": int, "chance": Fraction}, unit_sketch),
    "regroup": QuestionKind(ask_regroup, {"legal": bool}, unit_sketch),
    "weather": QuestionKind(
        ask_weather, {"weather": str, "defensive-air": int, "offensive-air": int}, choices={"weather": WEATHERS}
    ),
    "replacements": QuestionKind(ask_replacements, dict.fromkeys(("pva", "nkpa", "us", "rok"), int)),
    "conscripts": QuestionKind(ask_conscripts, dict.fromkeys(("drafted", "fielded", "limit"), int)),
    "victory": QuestionKind(
        ask_victory,
        {"level": str, "points": int, "winner": Side},
        choices={"level": tuple(victory.LEVELS.values()), "winner": (COMMUNIST, UN)},
    ),
    "unit": QuestionKind(ask_unit, {"hex": Hex, "cf": Fraction, "allowance": Fraction, **_MARKS}, unit_sketch),
    "hex": QuestionKind(
        ask_hex,
        {"control": Side, "units": int, "terrain": str, "neighbours": frozenset[Hex]},
        hex_sketch,
        choices={"control": (COMMUNIST, UN), "terrain": ("clear", "rough", "mountain", "sea")},
    ),
    "tracks": QuestionKind(ask_tracks, {"date": str, **dict.fromkeys(("asp", "air", "conscripts", "dead"), int)}),
}


_SUMS = {"attack": Fraction, "defence": Fraction, "odds": str, "column": str, "drm": int, "asp": int}
FIRE_QUESTIONS = {
    "attack": QuestionKind(
        ask_attack,
        {"legal": bool, **_SUMS, "chances": CHANCES, "result": str},
        attack_sketch,
        attack_dials,
        {"column": COLUMNS, "result": RESULTS},
    ),
    "bombard": QuestionKind(
        ask_bombard,
        {"legal": bool, "factors": int, "column": str, "chances": CHANCES},
        lambda position, target, **_: tinted([target], "target"),
    ),
    "asp": QuestionKind(ask_asp, {"asp": int}, hex_sketch),
    "surprise": QuestionKind(ask_surprise, {"needs": int, "chance": Fraction}, unit_sketch),
}
