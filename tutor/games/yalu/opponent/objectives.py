"""Where the practice opponent sends its units."""

from collections.abc import Iterable

from tutor.engine.advice import Objective
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.search import explore
from tutor.games.yalu.model.control import controller
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.geography import called, home_edge
from tutor.games.yalu.model.state import Pos, forces, held_by
from tutor.games.yalu.opponent.estimates import supplied
from tutor.games.yalu.rules.supply import overland
from tutor.games.yalu.rules.victory import counting_hexes

LYING_LOW = 10
"""The last turns, in which the Communists save their factors for the count."""


def _front(position: Pos) -> list[Hex]:
    """The first hexes past the 38th Parallel."""
    south, line = counting_hexes(position), position.board.links("parallel")
    return sorted(h for h in south if any(n in line for n in position.board.neighbours[h]))


def _relay_posts(position: Pos) -> Iterable[Objective]:
    """A chain of units behind the army passes supply on, even when raiders have cut every road."""
    if "relay" not in position.tables:
        ways = explore(overland(position), home_edge(position, COMMUNIST))
        ends = [h for h in position.board.place("seoul") if h in ways.costs]
        position.tables["relay"] = ways.path(ends[0]) if ends else ()
    line: tuple[Hex, ...] = position.tables["relay"]
    ours = [unit for unit in forces(position, COMMUNIST) if unit.is_division]
    lead = min((position.board.distance(unit.hex, line[-1]) for unit in ours if line), default=len(line))
    spare = ids(unit for unit in ours if unit.nation == "NKPA")
    for hex_ in line[2 : max(len(line) - lead - 1, 0) : 3]:
        yield Objective(hex_, "the supply line", 1, True, spare if len(spare) > len(line) // 3 else None)


def _cities(position: Pos, side: Side) -> Iterable[Objective]:
    """The UN holds Seoul, and the Communists take the cities that bring them units."""
    if side == UN:
        for hex_ in sorted(position.board.place("seoul")):
            yield Objective(hex_, called(position, hex_), 2, controller(position, hex_) == UN)
        return
    for city in ("pyongyang", "hungnam", "wonsan"):
        for hex_ in sorted(position.board.place(city)):
            if controller(position, hex_) != COMMUNIST:
                yield Objective(hex_, called(position, hex_), 3)


def _havens(position: Pos) -> list[Hex]:
    """The supplied hexes that count, and that no UN unit is next to."""
    around, fed = position.board.neighbours, supplied(position, COMMUNIST)
    watched = {h for unit in forces(position, UN) if unit.is_combat for h in (unit.hex, *around[unit.hex])}
    return sorted((counting_hexes(position) & fed) - watched)


def _main_effort(position: Pos, side: Side) -> Iterable[Objective]:
    south, front = counting_hexes(position), _front(position)
    if not south and side == UN:
        yield from (Objective(h, "its ground", held=True) for h in sorted(held_by(position, UN)))
    elif not south:
        yield from (Objective(h, "the enemy") for h in sorted(held_by(position, UN)))
    elif side == UN:
        divisions = ids(unit for unit in forces(position, UN) if unit.is_division)
        yield from (Objective(h, "the 38th Parallel", 1, True, divisions) for h in front[::2])
        yield from (Objective(h, "the 38th Parallel", held=True) for h in front)
        intruders = sorted(held_by(position, COMMUNIST) & south)
        yield from (Objective(h, "the enemy south of the 38th Parallel") for h in intruders)
    elif position.game.turns[-1] - position.turn < LYING_LOW and (havens := _havens(position)):
        yield from (Objective(h, "its gains south of the 38th Parallel", held=True) for h in havens)
    else:
        # Those who arrive first go on past the line, to leave room for the rest.
        yield from (Objective(h, "the ground south of the 38th Parallel") for h in sorted(south - set(front)))


def objectives(position: Pos, side: Side) -> Iterable[Objective]:
    if side == COMMUNIST and counting_hexes(position):
        yield from _relay_posts(position)
    yield from _cities(position, side)
    yield from _main_effort(position, side)
