"""OCS 6.2: terrain, and what it costs to cross."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache, partial
from typing import cast

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.search import Edges, EdgeTable
from tutor.games.forgotten_war.model.counters import Mobility
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.series.charts import TWELFTHS
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars

ALL = 10**6
"""The cost of a step that takes a whole move."""
_MOST_KEPT = 32
_LINES = {"open": "open", "mountain": "very-close", "minor-city": "very-close"}


@part
def ground_of(position: Pos, hex_: Hex) -> str:
    """A hex's row of the terrain chart. It may depend only on the board and the options."""
    return position.board.terrain[hex_]


@part
def is_frozen(position: Pos) -> bool:
    return False


def spelled(row: str) -> str:
    return row.replace("-", " ")


def terrains(position: Pos, hex_: Hex) -> tuple[str, ...]:
    """The rows of the chart that a land hex holds (1.1a)."""
    towns = (name for name in ("village", "minor-city") if hex_ in position.board.place(name))
    return (ground_of(position, hex_), *towns)


def combat_line(position: Pos, row: str) -> str:
    return _LINES.get(row, "close")


def crossing(position: Pos, a: Hex, b: Hex) -> str | None:
    """The chart's row for the hexside between two neighbours."""
    features = position.board.between(a, b)
    if not features:
        return None
    if features & {"impassable", "sea"}:
        return "impassable"
    if "lake" in features:
        return "frozen-lake" if is_frozen(position) else "impassable"
    if "minor-river" in features:
        return "frozen-river" if is_frozen(position) else "minor-river"
    return None


def row_cost(position: Pos, row: str, mobility: Mobility) -> int | None:
    """A row's cost in twelfths."""
    value = position.charts["terrain"].rows[row][mobility].value
    if value == "P":
        return None
    return ALL if value == "All" else int(value * TWELFTHS)


def roads(position: Pos, a: Hex, b: Hex) -> tuple[str, ...]:
    return tuple("rail" if kind == "multi-track" else kind for kind in position.board.routes_between(a, b))


@part
def off_road(position: Pos, a: Hex, b: Hex, mobility: Mobility, bridged: bool = False) -> int | None:
    """The hex and the hexside. `bridged`: an engineer spans any river."""
    side = crossing(position, a, b)
    free = side is None or (bridged and side.endswith("river"))
    hex_cost = row_cost(position, ground_of(position, b), mobility)
    side_cost = 0 if free or side is None else row_cost(position, side, mobility)
    return None if hex_cost is None or side_cost is None else min(hex_cost + side_cost, ALL)


@part
def one_way(position: Pos, a: Hex, b: Hex, mobility: Mobility, bridged: bool = False) -> int | None:
    if not (is_land(position, a) and is_land(position, b)):
        return None
    costs = [
        off_road(position, a, b, mobility, bridged),
        *(row_cost(position, r, mobility) for r in roads(position, a, b)),
    ]
    return min((cost for cost in costs if cost is not None), default=None)


def step_cost(position: Pos, a: Hex, b: Hex, mobility: Mobility, bridged: bool = False) -> int | None:
    """None too where the step back could not be made (OCS 6.1d)."""
    cost = one_way(position, a, b, mobility, bridged)
    return None if cost is None or one_way(position, b, a, mobility, bridged) is None else cost


def _compiled(position: Pos, mobility: Mobility, backwards: bool) -> EdgeTable:
    """Steps with the same terrain, hexside and roads are priced once."""
    board, known = position.board, dict[object, int | None]()
    rows = cache(partial(terrains, position))

    def cost(a: Hex, b: Hex) -> int | None:
        kind = rows(a), rows(b), board.between(a, b), board.routes_between(a, b)
        if kind not in known:
            known[kind] = step_cost(position, *((b, a) if backwards else (a, b)), mobility)
        return known[kind]

    return EdgeTable(board, cost)


def edges(position: Pos, mobility: Mobility, backwards: bool = False) -> EdgeTable:
    key = ("edges", mobility, backwards, is_frozen(position))
    if key not in position.tables:
        position.tables[key] = _compiled(position.but(units={}), mobility, backwards)
    return cast(EdgeTable, position.tables[key])


class _Bridged(dict[Hex, tuple[tuple[Hex, int], ...]]):
    """The printed costs, but for steps into and out of some hexes."""

    def __init__(self, position: Pos, mobility: Mobility, bridges: frozenset[Hex], backwards: bool) -> None:
        self.printed, neighbours = edges(position, mobility, backwards), position.board.neighbours
        for here in bridges.union(*(neighbours[h] for h in bridges)):
            exits = []
            for there in neighbours[here]:
                a, b = (there, here) if backwards else (here, there)
                if (cost := step_cost(position, a, b, mobility, a in bridges or b in bridges)) is not None:
                    exits.append((there, cost))
            self[here] = tuple(exits)

    def __missing__(self, hex_: Hex) -> tuple[tuple[Hex, int], ...]:
        exits = self[hex_] = self.printed[hex_]
        return exits


def by_a_river(position: Pos, hex_: Hex) -> bool:
    return any("minor-river" in position.board.between(hex_, h) for h in position.board.neighbours[hex_])


def bridged_edges(position: Pos, mobility: Mobility, engineers: Iterable[Hex], backwards: bool = False) -> Edges:
    """With engineers in these hexes. The last few tables are kept."""
    if not (bridges := frozenset(h for h in engineers if by_a_river(position, h))):
        return edges(position, mobility, backwards)
    kept: dict[object, Edges] = position.tables.setdefault("bridged", {})
    key = mobility, bridges, backwards, is_frozen(position)
    if key not in kept:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        kept[key] = _Bridged(position, mobility, bridges, backwards)
    return kept[key]


def printed_cost(position: Pos, a: Hex, b: Hex, mobility: Mobility) -> int | None:
    """`step_cost`, looked up."""
    return next((cost for to, cost in edges(position, mobility)[a] if to == b), None)


def passable(position: Pos, a: Hex, b: Hex, mobility: Mobility) -> bool:
    return printed_cost(position, a, b, mobility) is not None


def in_mp(twelfths: int) -> Fraction:
    return Fraction(twelfths, TWELFTHS)


def why_impassable(position: Pos, a: Hex, b: Hex, mobility: Mobility, id_: str) -> Iterable[Reason]:
    features, side = position.board.between(a, b), crossing(position, a, b)
    if not is_land(position, b) or "sea" in features:
        yield bars("6.2c", f"There is no land to take {id_} from {a} to {b}.", [b], [id_])
    elif side and row_cost(position, side, mobility) is None:
        if "lake" in features:
            who = "Only Leg units cross a frozen lake" if is_frozen(position) else "Nobody crosses an unfrozen lake"
            yield fault("1.1g", f"{who}, so {id_} cannot go from {a} to {b}.", [a, b], [id_])
        else:
            yield fault("1.1i", f"No road crosses the impassable hexside from {a} to {b}.", [a, b], [id_])
    elif one_way(position, a, b, mobility) is None:
        text = f"{id_} moves by {mobility}, so it can enter the {spelled(ground_of(position, b))} in {b} only by road."
        yield bars("6.2c", text, [b], [id_])
    else:
        yield bars("6.1d", f"{id_} could not step back from {b} to {a}, so it must leave {a} by road.", [a, b], [id_])
