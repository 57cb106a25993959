"""Section 9: flight, air defense fire and passengers."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise

from tutor.engine.grid import Hex
from tutor.engine.position import ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, sound
from tutor.engine.search import Tree, explore
from tutor.engine.words import figure, listed
from tutor.games.korea95.model.charts import PARTS
from tutor.games.korea95.model.counters import AFTER_MOVING, NORTH, SOUTH, Unit
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import helicopter_may_stop, is_sea
from tutor.games.korea95.rules.costs import FLIGHT_COST, FLYING, NORTH_FLIGHT_COST, edges, step
from tutor.games.korea95.rules.militia import enemy_occupied, occupants
from tutor.games.korea95.rules.movement import Move, allowance, immobile_faults
from tutor.games.korea95.rules.supply import hexes_in_radius

AIR_DEFENSE_HIT = 2
"""On two dice."""
_PASSENGERS = {"2": ("2",), "101": ("101", "82")}


@part
def air_defenses(position: Pos) -> frozenset[Hex]:
    """UW units and militia do not fire."""
    return frozenset(unit.hex for unit in position.of(NORTH) if not unit.is_uw)


def air_defense_warning(position: Pos, helicopter: Unit, path: Sequence[Hex]) -> list[Reason]:
    firing = air_defenses(position)
    if not (risky := [h for h in path if h in firing]):
        return []
    text = f"{helicopter.id} draws air defense fire in {listed(risky)}: a {AIR_DEFENSE_HIT} on two dice destroys it."
    return [Reason("9.2", text, tuple(risky), (helicopter.id,))]


def cannot_stop(position: Pos, helicopter: Unit, hex_: Hex, rule: str = "9.2") -> list[Reason]:
    if hex_ in enemy_occupied(position, helicopter.side):
        text = f"{helicopter.id} may fly over {occupants(position, hex_, helicopter.side)}, but not stop in {hex_}."
        return [fault(rule, text, [hex_])]
    if not helicopter_may_stop(position, hex_):
        return [fault("9.1", f"{helicopter.id} may fly over the sea, but not stop there.", [hex_], (), "our reading")]
    return []


def cannot_set_down(position: Pos, passenger: Unit, hex_: Hex) -> list[Reason]:
    text = f"{passenger.id} cannot be set down in the sea."
    return [fault("9.3", text, [hex_], [passenger.id])] if is_sea(position, hex_) else []


@part
def after_reaction(position: Pos) -> Pos:
    """Passengers are free to move again, in the South's own Movement Phase."""
    return position.updating(ids(unit for unit in position.of(SOUTH) if unit.limit is not None), **AFTER_MOVING)


@part
def cannot_carry(position: Pos, helicopter: Unit, passenger: Unit) -> list[Reason]:
    both = [helicopter.id, passenger.id]
    if not passenger.is_airmobile:
        return [fault("9.3", f"{passenger.id} is not airmobile, so no helicopter can carry it.", units=both)]
    if helicopter.service == "rok" and not (passenger.is_uw and passenger.service == "rok"):
        return [fault("9.3", f"{helicopter.id} carries only South Korean UW units.", units=both)]
    own = _PASSENGERS.get(helicopter.formation, (helicopter.formation,))
    if helicopter.service == "us-army" and (passenger.service != "us-army" or passenger.formation not in own):
        whose = f"division {listed(own, 'or')}" if helicopter.formation else "its own division"
        return [fault("9.3", f"{helicopter.id} carries only the US Army brigades of {whose}.", units=both)]
    return []


def boarding_faults(position: Pos, helicopter: Unit, passenger: Unit) -> Iterable[Reason]:
    both = [helicopter.id, passenger.id]
    yield from cannot_carry(position, helicopter, passenger)
    yield from immobile_faults(position, (passenger,))
    if helicopter.hex != passenger.hex:
        yield fault("9.3", f"{helicopter.id} must be in {passenger.hex} to pick up {passenger.id}.", units=both)
    elif position.phase == "reaction" and (helicopter.moved or passenger.moved):
        yield fault("9.3", "In the Reaction Phase the two must begin the phase stacked together.", units=both)
    if helicopter.carried:
        yield fault("9.3", f"{helicopter.id} has carried its one passenger of this phase.", units=both)
    if passenger.spent:
        yield fault("9.3", f"{passenger.id} has already spent MP, so it cannot be carried.", units=both)
    elif passenger.limit == 0 and (passenger.moved or passenger.journey != "helicopter"):
        yield fault("9.3", f"{passenger.id} has already moved, so it cannot be carried.", units=both)


def flight_points_left(position: Pos, helicopter: Unit) -> Fraction:
    """The MP left. After setting a passenger down it may fly up to twice its radius in all."""
    radius = allowance(position, helicopter).value
    total = 2 * radius if helicopter.carried else radius
    return max(total - helicopter.spent, Fraction(0))


def radius_of(position: Pos, helicopter: Unit) -> Mapping[Hex, int]:
    """The hexes within its radius of where it began the phase."""
    return hexes_in_radius(position, helicopter.took_off or helicopter.hex, int(allowance(position, helicopter).value))


def _out_of_radius(position: Pos, helicopter: Unit, hex_: Hex) -> bool:
    return helicopter.carried and hex_ not in radius_of(position, helicopter)


def judge_flight(position: Pos, helicopter: Unit, path: Sequence[Hex]) -> Ruling[Move]:
    reasons = [*immobile_faults(position, (helicopter,)), *allowance(position, helicopter).reasons]
    cost, left, name = Fraction(0), flight_points_left(position, helicopter), (helicopter.id,)
    for a, b in pairwise((helicopter.hex, *path)):
        paid = step(position, (helicopter,), a, b)
        if paid.value is None:
            return Ruling(Move(False, None), paid.reasons)
        cost += paid.value
    rates = f"{FLIGHT_COST} a hex, but {NORTH_FLIGHT_COST} in North Korea"
    text = f"{helicopter.id} needs {figure(cost)} MP and has {figure(left)}: {rates}."
    reasons.append(Reason("9.1", text, units=name, fault=cost > left, path=(helicopter.hex, *path)))
    reasons.append(Reason("9", "A helicopter pays nothing for terrain."))
    for end in path[-1:]:
        reasons += cannot_stop(position, helicopter, end)
        if _out_of_radius(position, helicopter, end):
            text = f"{helicopter.id} must end within its radius of {helicopter.took_off}, where it began."
            reasons.append(fault("9.3", text, [end], name))
    reasons += air_defense_warning(position, helicopter, path[:-1])
    return Ruling(Move(sound(reasons), cost), tuple(reasons))


@remembered
def _search(position: Pos, name: str, safely: bool) -> Tree:
    helicopter = position.units[name]
    limit = (
        0 if any(immobile_faults(position, (helicopter,))) else int(flight_points_left(position, helicopter) * PARTS)
    )
    return explore(
        edges(position, FLYING), [helicopter.hex], limit=limit, barred=air_defenses(position) if safely else ()
    )


def flight_reach(position: Pos, helicopter: Unit) -> Mapping[Hex, int]:
    closed = enemy_occupied(position, helicopter.side) | {helicopter.hex}
    return {
        h: cost
        for h, cost in _search(position, helicopter.id, False).costs.items()
        if h not in closed and helicopter_may_stop(position, h) and not _out_of_radius(position, helicopter, h)
    }


def flight_route(position: Pos, helicopter: Unit, to: Hex) -> tuple[Hex, ...]:
    """Round the air defenses, if it has the MP."""
    for safely in (True, False):
        tree = _search(position, helicopter.id, safely)
        if to in tree.costs:
            return tree.path(to)[1:]
    return position.board.line(helicopter.hex, to)


def carrier(position: Pos, passenger: Unit) -> Unit | None:
    """A helicopter in its hex, one that can take it if any can."""
    there = (u for u in troops(position, passenger.hex, passenger.side) if u.is_helicopter and u.id != passenger.id)
    return max(there, key=lambda unit: sound(boarding_faults(position, unit, passenger)), default=None)
