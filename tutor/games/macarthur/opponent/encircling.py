"""How the practice opponent closes a town's roads, so that its defenders surrender if they are beaten."""

from tutor.engine.grid import Hex
from tutor.engine.procedure import Pick
from tutor.games.macarthur.model.counters import enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import attackers_of, held_by
from tutor.games.macarthur.rules import movement
from tutor.games.macarthur.rules.positioning import MOST_IN_TOWN

NEARBY = 3
"""In roads: how far away a unit is looked for."""


def _blocker(position: Pos, town: Hex, way_out: Hex, guards: set[str]) -> Pick | None:
    """The cheapest move that attacks a town from one neighbour, by a Small unit if that costs no more."""
    ready = (u for u in position.of(position.side) if u.id not in guards and not movement.stays_put(position, u))
    moves = []
    for unit in {(u.hex, u.size): u for u in ready if position.board.distance(u.hex, way_out) <= NEARBY}.values():
        ways = movement.ways(position, [unit])
        if way_out in ways.costs:
            moves.append((ways.costs[way_out], unit.size == "large", unit.id, (*ways.path(way_out)[1:], town)))
    for _, _, id_, path in sorted(moves):
        if movement.judge_move(position, [position.units[id_]], path).value:
            return Pick("move", (id_,), path)
    return None


def encircle(position: Pos, town: Hex, guards: set[str]) -> tuple[list[Pick], Pos]:
    """The moves that close every road of retreat, and the position after them. No moves, unless all can be closed."""
    picks, after = list[Pick](), position
    for way_out, _ in movement.roads(position, enemy(position.side))[town]:
        attackers = attackers_of(after, town)
        if way_out in held_by(after, position.side) or any(unit.hex == way_out for unit in attackers):
            continue
        if len(attackers) >= MOST_IN_TOWN or not (pick := _blocker(after, town, way_out, guards)):
            return [], position
        picks.append(pick)
        after = movement.moved(after, after.named(pick.units), pick.hexes)
    return picks, after
