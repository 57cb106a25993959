"""Questions on air missions and air bases."""

from typing import Literal

from tutor.engine.dice import Dice
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import UnitId, ids
from tutor.engine.question import Answer, QuestionKind, Units
from tutor.engine.ruling import sound
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Factor, enemy_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.marks import barrage_marks
from tutor.games.forgotten_war.questions.series.sketches import named_sketch
from tutor.games.forgotten_war.rules.series.air import mission_faults
from tutor.games.forgotten_war.rules.series.air_combat import air_round
from tutor.games.forgotten_war.rules.series.air_drops import drop_roll, judge_drop, plan_drop
from tutor.games.forgotten_war.rules.series.air_missions import judge_transfer, transfer
from tutor.games.forgotten_war.rules.series.airfields import escape_roll, refuges_for
from tutor.games.forgotten_war.rules.series.airlift import judge_airlift, plan_airlift
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.flak import FLAK_HITS, flak_modifier, flak_waiver, interceptors
from tutor.games.forgotten_war.rules.series.refit import judge_refit
from tutor.kit.questions import LEGAL, legality

Flown = Literal["barrage", "hip-shoot", "facility", "trainbusting", "transport", "drop", "transfer", "sweep"]


def ask_flak(position: Pos, units: Units, target: Hex, mission: Flown = "barrage") -> Answer:
    """If no air combat comes first."""
    planes = position.named(units)
    if faults := tuple(mission_faults(position, planes, mission, target, staying=mission == "transport")):
        return Answer({"legal": False}, faults)
    fighters = ids(interceptors(position, enemy_of(planes[0].side), mission, target))
    ruling, waiver = flak_modifier(position, units, mission, target), flak_waiver(position, units, mission, target)
    last = says("14.4e", f"Flak takes a step on two dice of {FLAK_HITS - ruling.value} or more.", [target])
    reasons = [waiver] if waiver else [*ruling.reasons, last]
    if fighters:
        reasons.append(says("14.5", f"{listed(fighters, 'or')} may intercept first.", [target], fighters))
    values = {"legal": True, "drm": ruling.value, "rolled": not waiver, "interceptors": frozenset(fighters)}
    return Answer(values, tuple(reasons))


def ask_air_combat(position: Pos, attacker: UnitId, defender: UnitId, roll: Dice) -> Answer:
    """One round."""
    ours, theirs = position.units[attacker], position.units[defender]
    if not (ours.is_plane and theirs.is_plane) or ours.side == theirs.side or ours.defence_only:
        text = "In air combat a plane whose rating is not in parentheses attacks an enemy plane."
        return Answer({}, (bars("14.3a", text, units=[attacker, defender]),))
    fought = air_round(position, ours, theirs, roll)
    alone: dict[tuple[str, ...], str] = {(attacker,): "attacker", (defender,): "defender"}
    return Answer({"aborts": alone.get(fought.value, "both")}, fought.reasons)


def ask_transfer(position: Pos, units: Units, to: Hex) -> Answer:
    """If the planes get through."""
    planes = position.named(units)
    if not sound(reasons := judge_transfer(position, planes, to)):
        return legality(reasons)
    after = transfer(position, planes, to)
    return legality([*reasons, *after.reasons], active=frozenset(u.id for u in after.value.named(units) if u.active))


def ask_airlift(position: Pos, units: Units, to: Hex, tokens: Factor = 0, stay: bool = False) -> Answer:
    picked = position.named(units)
    reasons = judge_airlift(position, picked, to, tokens, stay)
    if not sound(reasons):
        return legality(reasons)
    return legality(reasons, tokens=plan_airlift(position, picked, to, tokens, stay).load.tokens)


def ask_air_drop(position: Pos, units: Units, hex: Hex, tokens: Factor = 0) -> Answer:
    picked = position.named(units)
    if not sound(reasons := judge_drop(position, picked, hex, tokens)):
        return legality(reasons)
    planes, load = plan_drop(position, picked, hex, tokens)
    return legality(reasons, tokens=load.tokens, needs=drop_roll(position, planes[0].side, hex).value)


def ask_refit(position: Pos, units: Units) -> Answer:
    if not units:
        return legality([bars("15.1", "Name the planes.")])
    faults = list(judge_refit(position, position.named(units)))
    return legality(faults or [says("15.1", f"The base can refit {listed(units)}.", units=units)])


def ask_base_capture(position: Pos, unit: UnitId, advance: bool = False) -> Answer:
    plane = position.units[unit]
    if not (plane.is_plane and plane.is_ashore):
        return Answer({"needs": 0, "hexes": frozenset()}, (says("9.14f", f"{unit} is no plane at an air base."),))
    needed, fields = escape_roll(plane, advance), refuges_for(position, plane)
    names = listed((field.name for field in fields), "or")
    text = f"It may then flee to {names}." if fields else "It has no base within twice its range, so it is lost anyway."
    hexes = frozenset(field.hex for field in fields)
    return Answer({"needs": needed.value, "hexes": hexes}, (*needed.reasons, says("9.14f", text, sorted(hexes))))


def _flak_sketch(position: Pos, units: Units, target: Hex, mission: Flown = "barrage") -> Marks:
    if mission in ("transport", "drop", "transfer"):
        return named_sketch(position, units=units, hex=target)
    return barrage_marks(position, units, target)


AIR_QUESTIONS = {
    "flak": QuestionKind(
        ask_flak, {"legal": bool, "drm": int, "rolled": bool, "interceptors": frozenset[UnitId]}, _flak_sketch
    ),
    "air-combat": QuestionKind(ask_air_combat, {"aborts": str}, choices={"aborts": ("attacker", "both", "defender")}),
    "transfer": QuestionKind(ask_transfer, {"legal": bool, "active": frozenset[UnitId]}, named_sketch),
    "airlift": QuestionKind(ask_airlift, {"legal": bool, "tokens": int}, named_sketch),
    "air-drop": QuestionKind(ask_air_drop, {"legal": bool, "tokens": int, "needs": int}, named_sketch),
    "refit": QuestionKind(ask_refit, LEGAL, named_sketch),
    "base-capture": QuestionKind(ask_base_capture, {"needs": int, "hexes": frozenset[Hex]}, named_sketch),
}
