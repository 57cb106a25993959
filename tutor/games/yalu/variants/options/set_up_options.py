"""22.1 to 22.3: freer set-ups for the UN."""

from collections.abc import Callable

from tutor.engine.grid import Hex
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules import set_up

LOOSE_SET_UP = Overlay("22.1", "A looser UN set-up", "option")
US_REGIMENTS = Overlay("22.2", "US divisions may start as regiments", "option")
MARINE_REGIMENTS = Overlay("22.3", "The Marines may start spread out", "option")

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
