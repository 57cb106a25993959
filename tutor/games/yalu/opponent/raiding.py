"""The UN's last move: only Communist units in supply are counted (20.2), so it cuts their line if it can."""

from collections.abc import Iterator

from tutor.engine.advice import Decision
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.opponent.estimates import has_room
from tutor.games.yalu.rules.supply import network
from tutor.games.yalu.rules.victory import counting_hexes, standing

MOST_TRIES = 60


def _counted(position: Pos) -> int:
    return standing(position).value.points or 0


def _lifelines(position: Pos) -> list[Hex]:
    """The road hexes that feed the army in the south, and the hexes beside them, the nearest to it first."""
    roads, distance = network(position, COMMUNIST).roads, position.board.distance
    army = {unit.hex for unit in forces(position, COMMUNIST)} & counting_hexes(position)
    depth = {h: min((distance(h, at) for at in army), default=0) for h in network(position, COMMUNIST).lengths}
    heads = {min(roads.costs, key=lambda h: (distance(h, at), h)) for at in army if roads.costs}
    line = {h for head in heads for h in roads.path(head)} | {h for h in depth if depth[h] <= 1}
    return sorted(line, key=lambda h: (h not in roads.costs, depth[h], h))


def _raiders(position: Pos, offer: Offer) -> dict[Hex, Unit]:
    """For each hex in reach, the strongest unit that could go there."""
    found: dict[Hex, Unit] = {}
    for unit in sorted((u for u in position.named(offer.units) if u.is_combat and not u.moved), key=lambda u: u.cf):
        tints = offer.guide(Pick("move", (unit.id,))).tints
        found |= {h: unit for h, tint in tints if tint in ("reach", "stop") and has_room(position, h, unit)}
    return found


def raids(choice: Choice) -> Iterator[Decision]:
    """Once no raid is left to make, everyone stays where they are, since a move could open a line again."""
    position: Pos = choice.position
    offer = choice.offer("move")
    if choice.side != UN or position.turn != position.game.turns[-1] or not (offer and offer.route):
        return
    raiders, before = _raiders(position, offer), _counted(position)
    sites = [h for h in _lifelines(position) if h in raiders][:MOST_TRIES]
    left = {h: _counted(position.updating([raiders[h].id], hex=h)) for h in sites}
    for site in sorted((h for h in sites if left[h] < before), key=left.__getitem__):
        id_ = raiders[site].id
        pick = Pick("move", (id_,), offer.route(Pick("move", (id_,)), site))
        yield Decision(pick, f"{id_} cuts the supply of {before - left[site]} factors south of the Parallel.")
    yield Decision(Pick("done"), "The line is where it should be for the count.")
