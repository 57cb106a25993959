"""How the South gets to the front by air and sea: airlifts, helicopters, shipping, landings and the fleet."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.advice import Decision, Outlook
from tutor.engine.grid import Hex
from tutor.engine.position import remembered
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import named, navigable, roads
from tutor.games.korea95.opponent.judgement import has_room
from tutor.games.korea95.opponent.objectives import open_to_the_south
from tutor.games.korea95.rules.control import friendly
from tutor.games.korea95.rules.helicopters import air_defenses
from tutor.games.korea95.rules.militia import enemy_occupied, held_by
from tutor.games.korea95.rules.reinforcements import due
from tutor.games.korea95.rules.support import naval_value

MARCH_PER_POINT = 2
"""About what a unit gains on foot for each MP, on the scale of `march`."""
BY_SEA = 14
"""The hexes that a voyage must save, since it takes a turn longer than it looks."""
OVER_A_BEACH = 4
"""Those that a landing must save, since it ties down the naval unit and leaves few MP."""
BY_AIR = {"air-transport": "flies to", "lift": "is carried by helicopter to"}


def _from_the_fighting(position: Pos, hex_: Hex) -> int:
    """To the threatened city: the South's urban hex that is nearest the North's army."""
    return position.board.distance(hex_, _threatened(position))


@remembered
def _threatened(position: Pos) -> Hex:
    army = [unit.hex for unit in position.of(NORTH) if not unit.is_uw]
    cities = sorted(position.board.place("south-urban") or held_by(position, NORTH) or position.board.terrain)
    return min(cities, key=lambda city: sum(position.board.distance(city, h) for h in army))


def _flights(position: Pos, offer: Offer, outlook: Outlook) -> Iterator[tuple[float, Decision]]:
    """Each unit's best flight, with what it gains over a march."""
    for unit in position.named(offer.units):
        pick = Pick(offer.verb, (unit.id,))
        hexes = [h for h, tint in offer.guide(pick).tints if tint in ("reach", "stop") and h != unit.hex]
        hexes.sort(key=lambda h: -outlook.score(position, unit, h))
        to = next((h for h in hexes if has_room(position, h, unit)), None)
        if to is None:
            continue
        path = offer.route(pick, to) if offer.verb == "lift" and offer.route else (to,)
        gain = outlook.score(position, unit, to) - outlook.score(position, unit, unit.hex) - MARCH_PER_POINT * unit.ma
        if gain > 0 and air_defenses(position).isdisjoint(path):
            why = f"{unit.id} {BY_AIR[offer.verb]} {named(position, to)}, further than it could march."
            yield gain * unit.cf, Decision(Pick(offer.verb, (unit.id,), path), why)


def _voyages(position: Pos, offer: Offer) -> Iterator[Decision]:
    """For slow units in a far port."""
    ports = friendly(position, "port", SOUTH)
    for unit in sorted(position.named(offer.units), key=lambda unit: -unit.cf):
        if unit.is_marine and ports and not unit.moved:
            saved = _from_the_fighting(position, unit.hex) - min(_from_the_fighting(position, port) for port in ports)
            if saved >= max(BY_SEA, 2 * unit.ma):
                yield Decision(Pick("embark", (unit.id,)), f"{unit.id} puts to sea, the quickest way to the front.")


def _station(position: Pos, ship: Unit) -> Iterator[Decision]:
    """Where its guns cover the most of the fighting, out of the enemy's way."""
    around, ours, theirs = position.board.neighbours, held_by(position, SOUTH), held_by(position, NORTH)
    line = [h for h in ours if not theirs.isdisjoint(around[h])]
    guns_reach = max(ship.range, ship.far_range)
    near = {h for h in navigable(position) if any(position.board.distance(h, at) <= guns_reach for at in line)}

    def cover(hex_: Hex) -> float:
        there = replace(ship, hex=hex_)
        return sum(naval_value(position, there, at) for at in line)

    best = max(sorted(near - enemy_occupied(position, SOUTH)), key=cover, default=ship.hex)
    if cover(best) > cover(ship.hex):
        yield Decision(Pick("move", (ship.id,), (best,)), f"{ship.id} sails to {best}, to support the line.")


def journeys(choice: Choice, outlook: Outlook) -> Iterator[Decision]:
    """Weighed before the troops begin to march."""
    position: Pos = choice.position
    if choice.side != SOUTH or any(unit.spent for unit in position.of(SOUTH) if not unit.is_helicopter):
        return
    flights = [f for offer in choice.offers if offer.verb in BY_AIR for f in _flights(position, offer, outlook)]
    yield from (decision for _, decision in sorted(flights, key=lambda flight: -flight[0]))
    if embark := choice.offer("embark"):
        yield from _voyages(position, embark)
    if position.phase == "movement":
        for ship in (unit for unit in position.of(SOUTH) if unit.is_naval and not unit.moved):
            yield from _station(position, ship)


def _can_clear_the_quay(position: Pos, port: Hex, unit: Unit) -> bool:
    """It may come into a full hex if the next one along the road has room."""
    onward = roads(position).get(port, frozenset()) - enemy_occupied(position, SOUTH)
    return any(has_room(position, h, unit) for h in (port, *onward))


def come_ashore(choice: Choice) -> Decision | None:
    """Marines and troops at sea come in as near the threatened city as they can: by a port, or over an empty beach.

    An urban hex of the North that only its militia guards is stormed from the sea instead.
    """
    position: Pos = choice.position
    queue = due(position, SOUTH) if choice.side == SOUTH and position.phase == "movement" else []
    if not queue or queue[0].by not in ("marines", "sea"):
        return None
    unit, held = queue[0].unit, enemy_occupied(position, SOUTH)
    ways = [pick for offer in choice.offers if offer.verb in ("enter", "land") for pick in offer.options()]
    prizes = set(open_to_the_south(position)) - held_by(position, NORTH) - held_by(position, SOUTH)
    if storm := next(
        (pick for pick in ways if pick.hexes[0] in prizes and has_room(position, pick.hexes[0], unit)), None
    ):
        return Decision(storm, f"{unit.id} storms {named(position, storm.hexes[0])}, which the North has left open.")
    ways = [pick for pick in ways if pick.hexes[0] not in held and _can_clear_the_quay(position, pick.hexes[0], unit)]

    def delay(pick: Pick) -> int:
        return _from_the_fighting(position, pick.hexes[0]) + (OVER_A_BEACH if pick.verb == "land" else 0)

    pick = min(ways, key=delay, default=None)
    if pick is None:
        return None
    how = "lands on the beach at" if pick.verb == "land" else "disembarks at"
    return Decision(pick, f"{unit.id} {how} {named(position, pick.hexes[0])}, as near the fighting as it can.")
