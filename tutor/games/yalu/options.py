"""Section 22: the optional rules."""

from collections.abc import Callable

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import dice
from tutor.games.yalu import set_up, weather
from tutor.games.yalu.components import COMMUNIST, UN, Pos, Unit
from tutor.games.yalu.menu import told

LOOSE_SET_UP = Overlay("22.1", "A looser UN set-up", "option")
US_REGIMENTS = Overlay("22.2", "US divisions may start as regiments", "option")
MARINE_REGIMENTS = Overlay("22.3", "The Marines may start spread out", "option")
SORTIES = Overlay("22.4", "Chinese Air Force sorties", "option")
OPTIONS = (LOOSE_SET_UP, US_REGIMENTS, MARINE_REGIMENTS, SORTIES)

Leeway = Callable[[Pos, Unit], Ruling[frozenset[Hex]]]


def _nearby(position: Pos, unit: Unit, rule: str) -> Ruling[frozenset[Hex]]:
    text = f"{unit.id} may set up in {unit.home or unit.hex} or next to it."
    return Ruling(set_up.around_home(position, unit), (Reason(rule, text),))


def _is_marine(unit: Unit) -> bool:
    return (unit.nation, unit.type) == ("US", "marine")


@LOOSE_SET_UP.amends(set_up.leeway)
def _loose(printed: Leeway, position: Pos, unit: Unit) -> Ruling[frozenset[Hex]]:
    free = unit.side == UN and not (unit.is_garrison or unit.is_ship)
    return _nearby(position, unit, "22.1") if free else printed(position, unit)


@MARINE_REGIMENTS.amends(set_up.leeway)
def _marines_nearby(printed: Leeway, position: Pos, unit: Unit) -> Ruling[frozenset[Hex]]:
    return _nearby(position, unit, "22.3") if _is_marine(unit) else printed(position, unit)


@US_REGIMENTS.amends(set_up.may_start_apart)
def _us_apart(printed: Callable[[Pos, Unit], Reason], position: Pos, unit: Unit) -> Reason:
    allowed = unit.nation == "US" and unit.is_division
    return Reason("22.2", f"{unit.id} starts as its regiments.") if allowed else printed(position, unit)


@MARINE_REGIMENTS.amends(set_up.may_start_apart)
def _marines_apart(printed: Callable[[Pos, Unit], Reason], position: Pos, unit: Unit) -> Reason:
    allowed = _is_marine(unit) and unit.is_division
    return Reason("22.3", f"{unit.id} starts as its regiments.") if allowed else printed(position, unit)


def roll_for_sortie(position: Pos, rule: str) -> Steps[Pos]:
    roll = (yield Roll(position, COMMUNIST, "Roll for the Chinese Air Force: a 6 sends it up.", rule)).number
    text = f"{dice([roll])} The Chinese Air Force {'sorties' if roll == 6 else 'stays on the ground'}."
    return (yield from told(position.with_state(sortie=roll == 6), Reason(rule, text)))


@SORTIES.replaces(weather.after_weather)
def _sortie(position: Pos) -> Steps[Pos]:
    return roll_for_sortie(position, "22.4")


@SORTIES.amends(weather.air_allowance)
def _halved(printed: Callable[[Pos, Side], Ruling[int]], position: Pos, player_turn: Side) -> Ruling[int]:
    full = printed(position, player_turn)
    half = Reason("22.4", f"The sortie halves that, rounding up, to {(full.value + 1) // 2}.", caveat="our reading")
    return Ruling((full.value + 1) // 2, (*full.reasons, half)) if position.state.sortie else full
