"""Ways to reopen a supply line."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex, banks
from tutor.engine.look import Marks
from tutor.engine.search import EdgeTable, explore
from tutor.engine.sketches import arrow
from tutor.engine.words import figure
from tutor.games.inchon.model.counters import UN, Unit, enemy_of
from tutor.games.inchon.model.landmarks import AIRFIELDS
from tutor.games.inchon.model.state import Pos, ground_units, held_by
from tutor.games.inchon.play.marks import line_marks
from tutor.games.inchon.rules.reach import reach, route
from tutor.games.inchon.rules.stacking import has_room
from tutor.games.inchon.rules.supply import line_blocks, line_step, longest_line, network, trace
from tutor.games.inchon.teaching.fixes.moves import moved, with_ferry
from tutor.kit.fixes import Trouble

_MOST_TRIED = 16
_OUT_OF_REACH = 1000


def supply_fixes(trouble: Trouble[Pos], unit: str) -> Iterator[Fix]:
    position, me = trouble.position, trouble.position.units[unit]
    for kind, changes in (("friend", _friend_moves), ("self", _own_moves), ("ferry", _ferries)):
        for n, (size, text, marks, after) in enumerate(changes(position, me)):
            if (traced := trace(after, after.units[unit])).value:
                yield trouble.fix(text, line_marks(traced) | marks, size, kind, after)
            if traced.value or n == _MOST_TRIED:
                break


Change = tuple[int, str, Marks, Pos]


def _home_side(position: Pos, me: Unit) -> dict[Hex, int]:
    """How far the unit's line can run before anything blocks it."""
    edges = EdgeTable(position.board, lambda a, b: line_step(position, me.side, a, b))
    return dict(explore(edges, [me.hex], limit=longest_line(position), barred=line_blocks(position, me.side)).costs)


def _gaps(position: Pos, me: Unit) -> list[Hex]:
    """Hexes where a friend might make the difference: zone hexes on the way, and sources to be taken."""
    board, net, mine = position.board, network(position, me.side), _home_side(position, me)
    found = []
    for hex_ in sorted(line_blocks(position, me.side) - held_by(position, enemy_of(me.side))):
        near = [mine[h] for h in board.neighbours[hex_] if h in mine]
        far = [net.lines.costs[h] for h in board.neighbours[hex_] if h in net.lines.costs]
        on_road = not board.links("road").get(hex_, frozenset()).isdisjoint(net.roads.costs)
        if on_road or (near and far and min(near) + min(far) + 2 <= longest_line(position)):
            found.append(hex_)
    places = ("inchon", *AIRFIELDS) if me.side == UN else ()
    return found + [h for place in places for h in sorted(board.place(place)) if h not in net.sources]


def _friend_moves(position: Pos, me: Unit) -> Iterator[Change]:
    """Legal moves, cheapest first; then the nearest friend, though it could not get there in one move."""
    gaps, distance = _gaps(position, me), position.board.distance
    friends = [u for u in ground_units(position, me.side) if u.id != me.id and u.ma]
    options = []
    for gap in (h for h in gaps if h not in held_by(position, enemy_of(me.side))):
        nearest = sorted(friends, key=lambda u: distance(u.hex, gap))[:4]
        able = sorted((reach(position, u)[gap], u.id) for u in nearest if not u.moved and gap in reach(position, u))
        options += [(ceil(cost), gap, id_, cost) for cost, id_ in able[:2]]
        if nearest and not able:
            options.append((_OUT_OF_REACH + distance(nearest[0].hex, gap), gap, nearest[0].id, Fraction(0)))
    for size, gap, id_, cost in sorted(options):
        friend = position.units[id_]
        if size < _OUT_OF_REACH:
            path = route(position, [friend], gap)
            text = f"Move {id_} to {gap}, for {figure(cost)} MP. With it there, {me.id} can trace a line."
        else:
            path = (gap,)
            text = f"{me.id} could trace a line if {id_} stood in {gap}, though it cannot get there in this move."
        yield size, text, arrow(friend, path), moved(position, friend, path)


def _own_moves(position: Pos, me: Unit) -> Iterator[Change]:
    lines, costs, limit = network(position, me.side).lines.costs, reach(position, me), longest_line(position)
    for to in sorted(costs, key=lambda h: (costs[h], h)):
        if any(lines.get(h, limit) < limit for h in position.board.neighbours[to]) and has_room(position, to, [me.id]):
            path = route(position, [me], to)
            text = f"Move {me.id} itself to {to}, for {figure(costs[to])} MP. It can trace a line from there."
            yield ceil(costs[to]), text, arrow(me, path), moved(position, me, path)


def _ferries(position: Pos, me: Unit) -> Iterator[Change]:
    lines, mine = network(position, me.side).lines.costs, _home_side(position, me)
    han = position.board.hexsides.get("han", ()) if me.side == UN else ()
    crossings = (pair for side in han for pair in (banks(side), banks(side)[::-1]))
    for _, a, b in sorted((mine[a] + lines[b], a, b) for a, b in crossings if a in mine and b in lines):
        if after := with_ferry(position, a, b):
            yield 0, f"Place a UN ferry between {a} and {b}, and {me.id} can trace a line across it.", Marks(), after
