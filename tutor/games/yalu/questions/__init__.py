"""What a scenario file may ask about a Yalu position."""

from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.question import QuestionKind
from tutor.engine.sketches import goal_sketch, hex_sketch, path_sketch, tinted, unit_sketch
from tutor.games.yalu.model.charts import COLUMNS, WEATHERS
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.state import forces
from tutor.games.yalu.play.marks import line_marks
from tutor.games.yalu.questions.fire import ask_asp, ask_attack, ask_bombard, ask_surprise, attack_dials, attack_sketch
from tutor.games.yalu.questions.movement import (
    ask_bug_out,
    ask_infiltrate,
    ask_rail,
    ask_reach,
    ask_retreats,
    ask_room,
    judge_lone_move,
    judge_lone_retreat,
)
from tutor.games.yalu.questions.supply import ask_sources, marker_lags
from tutor.games.yalu.questions.table import ask_hex, ask_tracks, ask_unit
from tutor.games.yalu.questions.transport import ask_embark, ask_evacuate, ask_rides
from tutor.games.yalu.questions.turn import ask_conscripts, ask_morale, ask_replacements, ask_weather
from tutor.games.yalu.rules.combat_table import RESULTS
from tutor.games.yalu.rules.morale import judge_regrouping
from tutor.games.yalu.rules.reach import route
from tutor.games.yalu.rules.stacking import divisions, judge_stack
from tutor.games.yalu.rules.supply import trace
from tutor.games.yalu.rules.victory import LEVELS, standing
from tutor.games.yalu.rules.zones import explain_zones
from tutor.kit.questions import (
    CHANCES,
    HEXES,
    LEGAL,
    RETREAT,
    may_question,
    move_questions,
    path_question,
    stack_question,
    supply_questions,
    victory_question,
    zone_question,
)

_MARKERS = dict.fromkeys(("on-map", "neutralized", "isolated", "regrouping", "surprised"), bool)
_HEX = {"control": Side, "units": int, "terrain": str, "neighbours": frozenset[Hex]}
_HEX_CHOICES = {"control": (COMMUNIST, UN), "terrain": ("clear", "rough", "mountain", "sea")}
_WEATHER = {"weather": str, "defensive-air": int, "offensive-air": int}
_SUMS = {"attack": Fraction, "defence": Fraction, "odds": str, "column": str, "drm": int, "asp": int}
_ATTACK = {**LEGAL, **_SUMS, "chances": CHANCES, "result": str}
_BOMBARD = {**LEGAL, "factors": int, "column": str, "chances": CHANCES}

QUESTIONS = {
    "zoc": zone_question(explain_zones),
    **move_questions(judge_lone_move, lambda position, unit, to: route(position, [unit], to)),
    "reach": QuestionKind(ask_reach, HEXES, unit_sketch),
    "infiltrate": QuestionKind(ask_infiltrate, {**LEGAL, "needs": int, "chance": Fraction}, goal_sketch),
    "rail": QuestionKind(ask_rail, LEGAL, goal_sketch),
    "rides": QuestionKind(ask_rides, {**HEXES, "furthest": int}, unit_sketch),
    "embark": QuestionKind(ask_embark, LEGAL, unit_sketch),
    "evacuate": QuestionKind(ask_evacuate, {**LEGAL, "survives": int, "unharmed": int}, unit_sketch),
    "bug-out": QuestionKind(ask_bug_out, {**LEGAL, **HEXES}, path_sketch),
    **supply_questions(trace, forces, line_marks, remarks=marker_lags),
    "sources": QuestionKind(ask_sources, HEXES),
    "stack": stack_question(judge_stack, "divisions", divisions),
    "room": QuestionKind(ask_room, HEXES, unit_sketch),
    "retreat": path_question(judge_lone_retreat, RETREAT),
    "retreats": QuestionKind(ask_retreats, HEXES, unit_sketch),
    "morale": QuestionKind(ask_morale, {"number": int, "chance": Fraction}, unit_sketch),
    "regroup": may_question(judge_regrouping),
    "weather": QuestionKind(ask_weather, _WEATHER, choices={"weather": WEATHERS}),
    "replacements": QuestionKind(ask_replacements, dict.fromkeys(("pva", "nkpa", "us", "rok"), int)),
    "conscripts": QuestionKind(ask_conscripts, dict.fromkeys(("drafted", "fielded", "limit"), int)),
    "victory": victory_question(standing, level=tuple(LEVELS.values()), winner=(COMMUNIST, UN)),
    "unit": QuestionKind(ask_unit, {"hex": Hex, "cf": Fraction, "allowance": Fraction, **_MARKERS}, unit_sketch),
    "hex": QuestionKind(ask_hex, _HEX, hex_sketch, choices=_HEX_CHOICES),
    "tracks": QuestionKind(ask_tracks, {"date": str, **dict.fromkeys(("asp", "air", "conscripts", "dead"), int)}),
    "attack": QuestionKind(ask_attack, _ATTACK, attack_sketch, attack_dials, {"column": COLUMNS, "result": RESULTS}),
    "bombard": QuestionKind(ask_bombard, _BOMBARD, lambda position, target, **_: tinted([target], "target")),
    "asp": QuestionKind(ask_asp, {"asp": int}, hex_sketch),
    "surprise": QuestionKind(ask_surprise, {"needs": int, "chance": Fraction}, unit_sketch),
}
