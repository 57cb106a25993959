"""Ways to mend an illegal move or retreat."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex, hexside
from tutor.engine.look import Line, Marks
from tutor.engine.question import Question
from tutor.engine.sketches import arrow
from tutor.engine.words import figure, listed
from tutor.games.inchon.model.counters import UN, Unit, enemy_of
from tutor.games.inchon.model.occupancy import enemy_in
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.model.terrain import han_between
from tutor.games.inchon.rules.control import take_control
from tutor.games.inchon.rules.ferries import judge_placing_ferry, place_ferry
from tutor.games.inchon.rules.movement import judge_move, step_barrier
from tutor.games.inchon.rules.reach import reach, route
from tutor.games.inchon.rules.retreat import LONGEST_RETREAT, can_retreat, judge_retreat, legal_paths
from tutor.games.inchon.rules.stacking import has_room

Path = tuple[Hex, ...]


def moved(position: Pos, unit: Unit, path: Sequence[Hex]) -> Pos:
    return take_control(position.updating([unit.id], hex=path[-1]), unit.side, path).value


def with_ferry(position: Pos, a: Hex, b: Hex) -> Pos | None:
    """None unless the UN has a marker to spare."""
    return place_ferry(position, hexside(a, b)) if judge_placing_ferry(position, a, b).value else None


def _going(unit: Unit, path: Path, ask: str = "move") -> Question:
    return Question(ask, {"unit": unit.id, "path": path}, {"legal": True})


def move_fixes(position: Pos, unit: str, path: Path) -> Iterator[Fix]:
    mover = position.units[unit]
    if not path or judge_move(position, mover, path).value.legal:
        return
    costs, end = reach(position, mover), path[-1]
    if end in costs:
        other = route(position, [mover], end)
        way = f"by way of {listed(other[:-1])}" if other[1:] else "directly"
        text = f"Go to {end} {way}" + ("." if mover.is_ship else f", for {figure(costs[end])} MP.")
        yield Fix(text, arrow(mover, other), position, _going(mover, other), 1, "route")
    elif costs and position.board.distance(mover.hex, end) > min(position.board.distance(h, end) for h in costs):
        nearest = min(costs, key=lambda h: (position.board.distance(h, end), costs[h], h))
        if nearest not in path:
            other = route(position, [mover], nearest)
            text = f"No legal move reaches {end}. The nearest that {unit} can get is {nearest}."
            yield Fix(text, arrow(mover, other), position, _going(mover, other), 50, "nearest")
    for cut in range(1, len(path)):
        text = f"End the move in {path[-cut - 1]}, as far as {unit} may go along that path."
        yield Fix(text, arrow(mover, path[:-cut]), position, _going(mover, path[:-cut]), 1 + cut, "stop")
    yield from _crossings(position, mover, path)
    yield from _enemies_elsewhere(position, mover, path)


def _crossings(position: Pos, mover: Unit, path: Path) -> Iterator[Fix]:
    for a, b in pairwise((mover.hex, *path)) if mover.side == UN else ():
        if not han_between(position, a, b) or not step_barrier(position, mover, a, b):
            continue
        if ferried := with_ferry(position, a, b):
            text = f"Place a UN ferry on {hexside(a, b)} first."
            yield Fix(text, arrow(mover, path), ferried, _going(mover, path), 2, "ferry")
        for engineer in (u for u in ground_units(position, UN) if u.type == "engineer" and not u.moved):
            for bank in (h for h in (a, b) if h in reach(position, engineer)):
                way = route(position, [engineer], bank)
                text, after = f"Move {engineer.id} to {bank} first, to work the ferry.", moved(position, engineer, way)
                yield Fix(text, arrow(engineer, way), after, _going(mover, path), 2 + len(way), "engineer")


def _enemies_elsewhere(position: Pos, mover: Unit, path: Path) -> Iterator[Fix]:
    """Not for the mover to arrange, but it shows whose zone is to blame."""
    blamed = (id_ for reason in judge_move(position, mover, path).faults for id_ in reason.units)
    for enemy in (unit for unit in position.named(blamed) if unit.side == enemy_of(mover.side)):
        for to in position.board.neighbours[enemy.hex]:
            shut = step_barrier(position, enemy, enemy.hex, to) or enemy_in(position, enemy, to)
            if not shut and has_room(position, to, [enemy.id]):
                text = f"The same move would be legal if {enemy.id} stood one hex away, in {to}."
                marks = Marks(lines=(Line((mover.hex, *path), "move"),)) | arrow(enemy, [to])
                yield Fix(text, marks, moved(position, enemy, [to]), _going(mover, path), 99, "enemy")


def retreat_fixes(position: Pos, unit: str, path: Path) -> Iterator[Fix]:
    stack = (position.units[unit],)
    if not path or judge_retreat(position, stack, path).value.legal:
        return
    length = next((n for n in range(min(len(path), LONGEST_RETREAT), 0, -1) if can_retreat(position, stack, n)), 0)
    for other in legal_paths(position, stack, (stack[0].hex,), length) if length else ():
        text = f"Retreat to {' → '.join(other)}" + (
            " instead." if length == len(path) else ", and pay the rest in steps."
        )
        size = len(set(other) - set(path))
        yield Fix(text, arrow(stack[0], other), position, _going(stack[0], other, "retreat"), size, "route")
