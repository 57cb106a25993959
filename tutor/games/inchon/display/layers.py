"""Map overlays: zones, supply and ranges."""

from tutor.engine.look import MapLayer, Marks
from tutor.engine.position import Side
from tutor.engine.sketches import tinted
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.play.marks import line_marks
from tutor.games.inchon.rules.artillery import guns_of, in_range
from tutor.games.inchon.rules.supply import network
from tutor.games.inchon.rules.supply_markers import in_supply
from tutor.games.inchon.rules.zones import zone
from tutor.kit.layers import source_marks, supply_layers, zone_layers


def _source_marks(position: Pos, side: Side) -> Marks:
    return source_marks(network(position, side).roads.costs, network(position, side).sources)


def range_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    """The picked guns' ranges; with none picked, those of the phasing side."""
    guns = [u for u in position.named(picked) if u.is_gun] or guns_of(position, position.side)
    covered = [h for h in position.board.terrain if any(in_range(position, gun, h) for gun in guns)]
    notes = {h: str(position.board.distance(guns[0].hex, h)) for h in covered if len(guns) == 1 and h != guns[0].hex}
    return tinted(covered, "range") | Marks(notes=notes)


LAYERS = {
    **zone_layers((UN, NKPA), zone),
    **supply_layers(
        (UN, NKPA),
        sources=_source_marks,
        tracers=ground_units,
        supplied=lambda position, unit: in_supply(position, unit).value,
        trace=in_supply,
        line_marks=line_marks,
        marked=lambda unit: unit.oos > 0,
    ),
    "ranges": MapLayer("Ranges", range_marks),
}
