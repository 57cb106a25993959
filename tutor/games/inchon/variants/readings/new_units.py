"""Other readings of reinforcements and replacements."""

from collections.abc import Callable

from tutor.engine.position import Side
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.state import Arrival, Pos
from tutor.games.inchon.rules.nkpa_reinforcements import closed_to_detour
from tutor.games.inchon.rules.replacements import (
    FIRST_NKPA_REPLACEMENT_TURN,
    REBUILT_TYPES,
    first_nkpa_turn,
    points_in_hand,
    right_kind,
    wrong_kind,
)
from tutor.games.inchon.rules.un_reinforcements import judge_waiting
from tutor.games.inchon.variants.options.airdrop import AIRDROP
from tutor.games.inchon.variants.readings.wording import reading, reworded, yours

PROMPT_187TH = reading(
    "187th-cannot-wait",
    "7.2A",
    "The 187th may wait for a later turn.",
    "The 187th flies in at its first chance, unless option 16.2 lets it wait for a drop.",
)


@PROMPT_187TH.overlay.amends(judge_waiting)
def _no_waiting(usual: Callable[..., Reason], position: Pos, arrival: Arrival) -> Reason:
    if arrival.by != "airfield" or AIRDROP in position.rules.overlays:
        return usual(position, arrival)
    return fault("7.2A", yours(f"{arrival.name} can come on, and no reinforcement may be held back"))


ROK_MARINES = reading(
    "rok-marines-take-replacements",
    "7.13C",
    "UN replacements go to US infantry and US Marines only.",
    "The ROK Marines may take them too.",
)


def _rok_marines(unit: Unit) -> bool:
    return unit.nationality == "rok" and unit.type == "marine"


@ROK_MARINES.overlay.amends(wrong_kind)
def _any_marines(usual: Callable[..., Reason | None], position: Pos, unit: Unit) -> Reason | None:
    reason = None if _rok_marines(unit) else usual(position, unit)
    if reason and unit.nationality == "rok" and unit.type in REBUILT_TYPES[UN]:
        return reworded(reason, f"{unit.id} is Korean, and of those only Marines take UN points")
    return reason


@ROK_MARINES.overlay.amends(right_kind)
def _marine_infantry(usual: Callable[..., Reason], position: Pos, unit: Unit) -> Reason:
    if _rok_marines(unit):
        return reworded(usual(position, unit), f"{unit.id} counts as Marine infantry, and is in supply")
    return usual(position, unit)


TURN_5 = reading(
    "replacements-on-turn-5",
    "7.14B",
    f"NKPA replacements begin on turn {FIRST_NKPA_REPLACEMENT_TURN}.",
    "NKPA replacements begin on turn 5, as the schedule has it (7.11).",
)
TURN_5.overlay.amends(first_nkpa_turn)(lambda usual, position: 5)


@TURN_5.overlay.amends(points_in_hand)
def _from_turn_5(usual: Callable[..., Ruling[int]], position: Pos, side: Side) -> Ruling[int]:
    ruling = usual(position, side)
    if side == UN:
        return ruling
    return Ruling(ruling.value, tuple(reworded(reason, reason.text.rstrip(".")) for reason in ruling.reasons))


ELSEWHERE = reading(
    "delayed-units-enter-elsewhere",
    "7.7",
    "Delayed NKPA units use their own entry hex if it is open again.",
    "They must use the nearest other edge hex, even if their own is open again.",
)
ELSEWHERE.overlay.amends(closed_to_detour)(lambda usual, position, original: usual(position, original) | {original})
NKPA_MARINES = reading(
    "nkpa-marines-take-replacements",
    "7.13D",
    "The NKPA's marines are not infantry, and take no replacements.",
    "They count as infantry, and may take them.",
)


def _nkpa_marines(unit: Unit) -> bool:
    return unit.side == NKPA and unit.type == "marine"


@NKPA_MARINES.overlay.amends(wrong_kind)
def _marines_too(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    return None if _nkpa_marines(unit) else usual(position, unit)


@NKPA_MARINES.overlay.amends(right_kind)
def _as_infantry(usual: Callable[[Pos, Unit], Reason], position: Pos, unit: Unit) -> Reason:
    reason = usual(position, unit)
    return reworded(reason, f"{unit.id} counts as infantry, and is in supply") if _nkpa_marines(unit) else reason
