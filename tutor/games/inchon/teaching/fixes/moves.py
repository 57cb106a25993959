"""Ways to mend an illegal move or retreat."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex, hexside
from tutor.engine.sketches import arrow, way_line
from tutor.engine.words import figure, listed
from tutor.games.inchon.model.counters import UN, Unit, enemy_of
from tutor.games.inchon.model.occupancy import enemy_in
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.model.terrain import han_between
from tutor.games.inchon.rules.control import take_control
from tutor.games.inchon.rules.ferries import judge_placing_ferry, place_ferry
from tutor.games.inchon.rules.movement import judge_move, step_barrier
from tutor.games.inchon.rules.reach import reach, route
from tutor.games.inchon.rules.retreat import LONGEST_RETREAT, can_retreat, legal_paths
from tutor.games.inchon.rules.stacking import has_room
from tutor.kit.fixes import Trouble

Path = tuple[Hex, ...]


def moved(position: Pos, unit: Unit, path: Sequence[Hex]) -> Pos:
    return take_control(position.updating([unit.id], hex=path[-1]), unit.side, path).value


def with_ferry(position: Pos, a: Hex, b: Hex) -> Pos | None:
    """None unless the UN has a marker to spare."""
    return place_ferry(position, hexside(a, b)) if judge_placing_ferry(position, a, b).value else None


def move_fixes(trouble: Trouble[Pos], unit: str, path: Path, with_: tuple[str, ...] = ()) -> Iterator[Fix]:
    position, mover = trouble.position, trouble.position.units[unit]
    if not path:
        return
    costs, end = reach(position, mover), path[-1]
    if end in costs:
        other = route(position, [mover], end)
        way = f"by way of {listed(other[:-1])}" if other[1:] else "directly"
        text = f"Go to {end} {way}" + ("." if mover.is_ship else f", for {figure(costs[end])} MP.")
        yield trouble.going(text, other, 1, "route")
    elif costs and position.board.distance(mover.hex, end) > min(position.board.distance(h, end) for h in costs):
        nearest = min(costs, key=lambda h: (position.board.distance(h, end), costs[h], h))
        if nearest not in path:
            text = f"No legal move reaches {end}. The nearest that {unit} can get is {nearest}."
            yield trouble.going(text, route(position, [mover], nearest), 50, "nearest")
    for cut in range(1, len(path)):
        text = f"End the move in {path[-cut - 1]}, as far as {unit} may go along that path."
        yield trouble.going(text, path[:-cut], 1 + cut, "stop")
    yield from _crossings(trouble, mover, path)
    yield from _enemies_elsewhere(trouble, mover, path)


def _crossings(trouble: Trouble[Pos], mover: Unit, path: Path) -> Iterator[Fix]:
    position = trouble.position
    for a, b in pairwise((mover.hex, *path)) if mover.side == UN else ():
        if not han_between(position, a, b) or not step_barrier(position, mover, a, b):
            continue
        if ferried := with_ferry(position, a, b):
            yield trouble.going(f"Place a UN ferry on {hexside(a, b)} first.", path, 2, "ferry", ferried)
        for engineer in (u for u in ground_units(position, UN) if u.type == "engineer" and not u.moved):
            for bank in (h for h in (a, b) if h in reach(position, engineer)):
                way = route(position, [engineer], bank)
                text, after = f"Move {engineer.id} to {bank} first, to work the ferry.", moved(position, engineer, way)
                yield trouble.fix(text, arrow(engineer, way), 2 + len(way), "engineer", after)


def _enemies_elsewhere(trouble: Trouble[Pos], mover: Unit, path: Path) -> Iterator[Fix]:
    """Not for the mover to arrange, but it shows whose zone is to blame."""
    position = trouble.position
    blamed = (id_ for reason in judge_move(position, mover, path).faults for id_ in reason.units)
    for enemy in (unit for unit in position.named(blamed) if unit.side == enemy_of(mover.side)):
        for to in position.board.neighbours[enemy.hex]:
            shut = step_barrier(position, enemy, enemy.hex, to) or enemy_in(position, enemy, to)
            if not shut and has_room(position, to, [enemy.id]):
                text = f"The same move would be legal if {enemy.id} stood one hex away, in {to}."
                marks = way_line(mover.hex, path) | arrow(enemy, [to])
                yield trouble.fix(text, marks, 99, "enemy", moved(position, enemy, [to]))


def retreat_fixes(trouble: Trouble[Pos], unit: str, path: Path, with_: tuple[str, ...] = ()) -> Iterator[Fix]:
    position, stack = trouble.position, trouble.position.named((unit, *with_))
    length = next((n for n in range(min(len(path), LONGEST_RETREAT), 0, -1) if can_retreat(position, stack, n)), 0)
    ending = " instead." if length == len(path) else ", and pay the rest in steps."
    for other in legal_paths(position, stack, (stack[0].hex,), length) if length else ():
        yield trouble.going(f"Retreat to {' → '.join(other)}{ending}", other, len(set(other) - set(path)), "route")
