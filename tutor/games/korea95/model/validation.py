"""Checks a position as a file gives it."""

from collections import Counter
from collections.abc import Iterable

from tutor.engine.game import Flaw
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit, enemy_of
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Arrival, Pos
from tutor.games.korea95.model.terrain import helicopter_may_stop, is_sea, navigable

_ONLY = dict.fromkeys(("helicopter", "naval"), SOUTH)
_ONLY |= dict.fromkeys(("corps", "mechanized-corps", "armored-corps"), NORTH)


def misplaced(position: Pos, unit: Unit) -> str:
    """Why a counter cannot stand where it does; nothing if it can."""
    enemies = [other for other in troops(position, unit.hex, enemy_of(unit.side)) if not other.infiltrating]
    if unit.is_naval and unit.hex not in navigable(position) and not is_sea(position, unit.hex):
        return f"{unit.id} is the naval unit, and {unit.hex} is neither sea nor a deep-water coast (11.6)"
    afloat = unit.is_naval or unit.landing or (unit.is_helicopter and helicopter_may_stop(position, unit.hex))
    if is_sea(position, unit.hex) and not afloat:
        return f"{unit.id} is in the all-sea hex {unit.hex} (4.3)"
    if enemies and not unit.infiltrating and unit.side == SOUTH:
        return f"{unit.id} shares {unit.hex} with the enemy's {enemies[0].id}, which is not 'infiltrating' (4.5)"
    return ""


def _unit_flaws(position: Pos, unit: Unit) -> Iterable[str]:
    if _ONLY.get(unit.type, unit.side) != unit.side:
        yield f"{unit.id} is of type {unit.type}, which only the {_ONLY[unit.type]} has (2.22)"
    if unit.side == SOUTH and (unit.infiltrating or unit.trying):
        yield f"{unit.id} is a South unit, and only the North infiltrates (12)"
    if unit.landing and not (unit.is_marine and unit.landing in position.board.neighbours.get(unit.hex, ())):
        yield f"{unit.id} can be landing only if it is a South marine unit next to that hex (11.352)"
    if unit.corps:
        corps = position.units.get(unit.corps)
        if unit.is_corps or (corps and not (corps.is_corps and corps.side == unit.side)):
            yield f"{unit.id} cannot be in {unit.corps}: only a corps has a holding box, for North units that are not corps (5.2)"
        elif corps and corps.hex != unit.hex:
            yield f"{unit.id} is in the box of {corps.id}, so its hex must be {corps.hex} (5.2)"
    if text := misplaced(position, unit):
        yield text


def misfiled(arrival: Arrival) -> bool:
    """The North comes by the north edge and the naval unit with the fleet, and no one else does."""
    wrong_side = (arrival.unit.side == NORTH) != (arrival.by == "north-edge")
    return wrong_side or arrival.unit.is_naval != (arrival.by == "fleet")


def flaws(position: Pos) -> Iterable[Flaw]:
    state = position.state
    for unit in position.units.values():
        yield from (Flaw(text, unit.id) for text in _unit_flaws(position, unit))
    counters = [*position.units.values(), *(arrival.unit for arrival in state.waiting)]
    for name, count in Counter(unit.id.casefold() for unit in counters).items():
        if count > 1:
            yield Flaw(f"the unit '{name}' is repeated among those waiting", key="waiting")
    ships = [unit for unit in counters if unit.is_naval]
    if len(ships) > 1:
        yield Flaw(f"there is one naval unit, and {ships[1].id} is a second (2.2)", ships[1].id, "waiting")
    for arrival in filter(misfiled, state.waiting):
        yield Flaw(f"{arrival.unit.id} cannot come by '{arrival.by}' (16)", key="waiting")
    if state.interdiction and (state.air_points is None or state.interdiction > state.air_points):
        yield Flaw(
            "'interdiction' is a share of 'air-points', which must be given and be no smaller", key="interdiction"
        )
