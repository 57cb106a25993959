"""Commandos who come by air or sea to sit on the enemy's supply roads."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from tutor.engine.advice import Decision, Objective
from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.engine.ruling import sound
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import roads
from tutor.games.korea95.rules.infiltration import judge_descent
from tutor.games.korea95.rules.militia import enemy_occupied, held_by
from tutor.games.korea95.rules.supply import (
    blocked_hexes,
    first_segment,
    line_to_road,
    needs_supply,
    network,
    road_net,
    sources,
)

AT_THE_FRONT = 3
"""Only the supply of enemies within so many hexes of the side's own troops matters."""
DEPTH = 8
"""How many hexes of road are searched behind each stack."""
FACTORS_FOR_EACH = 2
"""The enemy factors to be cut off, for each one that is risked."""
STAND_BY_TURNS = 3
_HOW = {
    "seaborne": "slips ashore at",
    "airborne": "takes off for",
    "pre-war": "comes out of hiding at",
    "raid": "raids the coast at",
    "assault": "drops on",
}


@remembered
def _front(position: Pos, side: Side) -> Mapping[tuple[Hex, ...], int]:
    """The factors of each supplied enemy stack at the front, by its line to a road."""
    around, near = position.board.neighbours, {unit.hex for unit in position.of(side) if not unit.is_uw}
    for _ in range(AT_THE_FRONT):
        near |= {h for hex_ in near for h in around[hex_]}
    found = Counter[tuple[Hex, ...]]()
    for unit in position.of(enemy_of(side)):
        if unit.hex in near and needs_supply(position, unit) and (line := line_to_road(position, unit, unit.hex)):
            found[line] += unit.cf
    return found


@remembered
def cut_off(position: Pos, side: Side, block: Hex) -> int:
    """About how many enemy factors at the front a unit in the hex would leave unsupplied."""
    enemy, around = enemy_of(side), position.board.neighbours
    closed = blocked_hexes(position, enemy) | {block}
    net = road_net(position, sources(position, enemy) - {block}, closed).costs
    total = 0
    for line, factors in _front(position, side).items():
        if line[-1] not in net:
            within = {line[0]}
            for _ in range(first_segment(position)):
                within |= {h for hex_ in within for h in around[hex_] if h not in closed}
            if within.isdisjoint(net):
                total += factors
    return total


@remembered
def _sites(position: Pos, side: Side) -> list[tuple[int, Hex]]:
    """The free road hexes behind the enemy's front, each with what it would cut off, the best first."""
    net = network(position, enemy_of(side))
    behind = {h for line in _front(position, side) for h in net.path(line[-1])[-DEPTH:]}
    found = ((cut_off(position, side, h), h) for h in behind - enemy_occupied(position, side))
    return sorted((site for site in found if site[0]), reverse=True)


def _best_site(position: Pos, side: Side, is_open: Callable[[Hex], bool]) -> tuple[int, Hex]:
    return next((site for site in _sites(position, side) if is_open(site[1])), (0, ""))


def _gap(position: Pos, unit: Unit) -> int:
    return min((position.board.distance(unit.hex, h) for h in held_by(position, enemy_of(unit.side))), default=0)


def _mission(choice: Choice, offer: Offer) -> tuple[int, Decision] | None:
    """For the commando unit that is furthest from the fighting."""
    position: Pos = choice.position
    commandos = [unit for unit in position.named(offer.units) if unit.is_uw and not unit.trying]
    if not commandos:
        return None
    unit = max(commandos, key=lambda unit: _gap(position, unit))

    def is_open(hex_: Hex) -> bool:
        if offer.verb == "airborne":
            return sound(judge_descent(position, unit, hex_))
        return choice.check(Pick(offer.verb, (unit.id,), (hex_,))).value

    factors, site = _best_site(position, choice.side, is_open)
    pick = Pick(offer.verb, (unit.id,), () if offer.verb == "airborne" else (site,))
    if factors < FACTORS_FOR_EACH * max(unit.cf, 1) or not choice.check(pick).value:
        return None
    return factors, Decision(pick, f"{unit.id} {_HOW[offer.verb]} {site}, to cut a road that supplies the front.")


def _descend(choice: Choice, offer: Offer) -> Decision:
    zones = [pick.hexes[0] for pick in offer.options()]
    _, site = _best_site(choice.position, choice.side, zones.__contains__)
    return Decision(Pick("descend", hexes=(site or zones[0],)), "Comes down where it will hinder supply the most.")


def block_a_road(choice: Choice) -> Decision | None:
    """Weighed before the troops begin to march. The North's methods have a fixed order; the South takes its best."""
    position: Pos = choice.position
    if descent := choice.offer("descend"):
        return _descend(choice, descent)
    if any(unit.spent for unit in position.of(choice.side)):
        return None
    missions = filter(None, (_mission(choice, offer) for offer in choice.offers if offer.verb in _HOW))
    if choice.side == NORTH:
        return next((decision for _, decision in missions), None)
    return max(missions, key=lambda mission: mission[0], default=(0, None))[1]


def roadblocks(position: Pos, side: Side) -> Iterator[Objective]:
    """A commando unit stays for as long as it is cutting off enough."""
    ours = {unit.hex for unit in position.of(side) if not unit.is_uw}
    for unit in (unit for unit in position.of(side) if unit.is_uw and unit.hex in roads(position)):
        alone = ours.isdisjoint(position.board.neighbours[unit.hex])
        if alone and cut_off(position.without([unit.id]), side, unit.hex) >= FACTORS_FOR_EACH * max(unit.cf, 1):
            yield Objective(unit.hex, "the enemy's supply road", 1, True, (unit.id,))


def standing_by(position: Pos) -> Iterator[Objective]:
    """At first one of the South's commando units waits at an air base, and one in a port, for a road worth cutting."""
    if position.turn > STAND_BY_TURNS:
        return
    free = [unit for unit in position.of(SOUTH) if unit.is_uw and not unit.jumped]
    for place in ("air-base", "port"):
        ready = [unit for unit in free if unit.hex in position.board.place(place)]
        if unit := max(ready, key=lambda unit: _gap(position, unit), default=None):
            free.remove(unit)
            yield Objective(unit.hex, f"its base at {unit.hex}", 1, True, (unit.id,))
