"""The layers that a reader can lay over the map."""

from tutor.engine.look import MapLayer, Marks
from tutor.engine.position import Side
from tutor.engine.sketches import tinted
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.play.marks import line_marks
from tutor.games.yalu.rules.supply import in_supply, network, trace
from tutor.games.yalu.rules.support import in_range
from tutor.games.yalu.rules.victory import counting_hexes
from tutor.games.yalu.rules.zones import zone
from tutor.kit.layers import picked_among, source_marks, supply_layers, zone_layers


def _source_marks(position: Pos, side: Side) -> Marks:
    found = network(position, side)
    return source_marks(found.roads.costs, found.sources)


def _range_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    """The hexes in range of the picked ships and artillery; with none picked, all of them."""
    every = [unit for unit in position.units.values() if unit.is_ship or unit.type == "artillery"]
    guns = picked_among(every, picked, every)
    covered = (h for h in position.board.terrain if any(in_range(position, unit, h) for unit in guns))
    return tinted(covered, "range")


LAYERS = {
    **zone_layers((COMMUNIST, UN), zone),
    **supply_layers(
        (COMMUNIST, UN),
        sources=_source_marks,
        tracers=forces,
        supplied=in_supply,
        trace=trace,
        line_marks=line_marks,
        marked=lambda unit: unit.isolated,
    ),
    "ranges": MapLayer("Ranges", _range_marks),
    "victory": MapLayer("Hexes that count", lambda position, _: tinted(counting_hexes(position), "range")),
}
