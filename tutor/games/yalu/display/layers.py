"""The layers that a reader can lay over the map."""

from functools import partial

from tutor.engine.look import MapLayer, Marks
from tutor.engine.position import Side
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.play.marks import line_marks, zone_marks
from tutor.games.yalu.rules.supply import in_supply, network, trace
from tutor.games.yalu.rules.victory import counting_hexes

_LINES_SHOWN = 6


def supply_marks(side: Side, position: Pos, picked: tuple[str, ...]) -> Marks:
    """The badge on a counter is how it is marked; the tag under it is whether it could trace now."""
    net, units = network(position, side), forces(position, side)
    marks = Marks(tuple((h, "source" if h in net.sources else "road-source") for h in net.roads.costs))
    drawn = [unit for unit in units if unit.id in picked] or list(units) * (len(units) <= _LINES_SHOWN)
    for unit in drawn:
        marks |= line_marks(trace(position, unit))
    tagged = (unit for unit in units if unit in drawn or unit.isolated or not in_supply(position, unit))
    return marks | Marks(tags={unit.id: "line open" if in_supply(position, unit) else "no line" for unit in tagged})


def range_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    """What the picked ships and artillery could bombard; with none picked, all of them."""
    every = [unit for unit in position.units.values() if unit.is_ship or unit.type == "artillery"]
    guns, board = [unit for unit in every if unit.id in picked] or every, position.board
    covered = (
        h for h in board.terrain if any(0 < board.distance(u.hex, h) <= (u.cf if u.is_ship else 1) for u in guns)
    )
    return Marks(tuple((h, "range") for h in covered))


def victory_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    return Marks(tuple((h, "range") for h in sorted(counting_hexes(position))))


LAYERS = {
    "communist-zones": MapLayer("Communist zones", partial(zone_marks, COMMUNIST)),
    "un-zones": MapLayer("UN zones", partial(zone_marks, UN)),
    "communist-supply": MapLayer("Communist supply", partial(supply_marks, COMMUNIST)),
    "un-supply": MapLayer("UN supply", partial(supply_marks, UN)),
    "ranges": MapLayer("Ranges", range_marks),
    "victory": MapLayer("Hexes that count", victory_marks),
}
