"""Rules 7.12-7.14: replacements."""

from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.factors import supply_level

UN_REPLACEMENTS = 5
FIRST_NKPA_REPLACEMENT_TURN = 6
REBUILT_TYPES = {UN: ("infantry", "airborne-infantry", "marine"), NKPA: ("infantry", "mechanized-infantry")}


@part
def first_nkpa_turn(position: Pos) -> int:
    return FIRST_NKPA_REPLACEMENT_TURN


@part
def points_in_hand(position: Pos, side: Side) -> Ruling[int]:
    """As the side's New Units Phase begins."""
    if side == UN:
        left = UN_REPLACEMENTS if position.state.replacements is None else position.state.replacements
        return Ruling(left, (Reason("7.14A", f"The UN has {left} left of its {UN_REPLACEMENTS} points for the game."),))
    first = first_nkpa_turn(position)
    text = f"From turn {first} the NKPA gets one point a turn, which cannot be saved."
    reason = Reason("7.14B", text, caveat="our reading" if position.turn == first - 1 else "")
    return Ruling(int(position.turn >= first), (reason,))


@part
def wrong_kind(position: Pos, unit: Unit) -> Reason | None:
    me = [unit.id]
    if unit.side != UN:
        if unit.type in REBUILT_TYPES[NKPA]:
            return None
        text = f"NKPA points go to infantry and mechanized infantry, which {unit.id} is not."
        return fault("7.13D", text, units=me, caveat="our reading" if unit.type == "marine" else "")
    if unit.type not in REBUILT_TYPES[UN]:
        return fault("7.13C", f"UN points go to US Army and Marine infantry, which {unit.id} is not.", units=me)
    if unit.nationality == "rok":
        return fault("7.13C", f"{unit.id} is Korean, and UN points go to US units.", units=me, caveat="our reading")
    return None


@part
def right_kind(position: Pos, unit: Unit) -> Reason:
    return Reason("7.13C" if unit.side == UN else "7.13D", f"{unit.id} is infantry, and in supply.", units=(unit.id,))


@part
def judge_replacement(position: Pos, unit: Unit) -> Ruling[bool]:
    me, points = (unit.id,), points_in_hand(position, unit.side)
    reasons = [reason] if (reason := wrong_kind(position, unit)) else []
    if not unit.reduced:
        reasons.append(fault("7.12B", f"{unit.id} is at full strength, and cannot be built up further.", units=me))
    if supply_level(position, unit):
        reasons.append(fault("7.13A", f"{unit.id} is marked out of supply.", units=me))
    if not points.value:
        reasons += (fault(why.rule, why.text, caveat=why.caveat) for why in points.reasons)
    if reasons:
        return verdict(reasons)
    text = f"One point flips {unit.id} to full strength, a combat factor of {unit.flipped().cf}."
    caveat = "stand-in" if unit.back_cf is None else unit.caveat("back-cf")
    return verdict([Reason("7.12B", text, units=me, caveat=caveat), right_kind(position, unit), *points.reasons])
