"""Map overlays: zones, supply and ranges."""

from functools import partial

from tutor.engine.look import MapLayer, Marks
from tutor.engine.position import Side
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.play.marks import line_marks, zone_marks
from tutor.games.inchon.rules.artillery import in_range
from tutor.games.inchon.rules.supply import network, trace

_LINES_SHOWN = 6


def supply_marks(side: Side, position: Pos, picked: tuple[str, ...]) -> Marks:
    """The badge on a counter is how it is marked; the tag under it is whether it could trace now (6.1B)."""
    net, units = network(position, side), ground_units(position, side)
    marks = Marks(tuple((h, "source" if h in net.sources else "road-source") for h in net.roads.costs))
    drawn = [unit for unit in units if unit.id in picked] or list(units) * (len(units) <= _LINES_SHOWN)
    for unit in units:
        traced = trace(position, unit)
        if unit in drawn:
            marks |= line_marks(traced)
        if unit in drawn or unit.oos or not traced.value:
            marks |= Marks(tags={unit.id: "line open" if traced.value else "no line"})
    return marks


def range_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    """The picked guns' ranges; with none picked, those of the phasing side."""
    guns = [u for u in position.named(picked) if u.is_gun] or [u for u in position.of(position.side) if u.is_gun]
    covered = [h for h in position.board.terrain if any(in_range(position, gun, h) for gun in guns)]
    notes = {h: str(position.board.distance(guns[0].hex, h)) for h in covered if len(guns) == 1 and h != guns[0].hex}
    return Marks(tuple((h, "range") for h in covered), notes)


LAYERS = {
    "un-zones": MapLayer("UN zones", partial(zone_marks, UN)),
    "nkpa-zones": MapLayer("NKPA zones", partial(zone_marks, NKPA)),
    "un-supply": MapLayer("UN supply", partial(supply_marks, UN)),
    "nkpa-supply": MapLayer("NKPA supply", partial(supply_marks, NKPA)),
    "ranges": MapLayer("Ranges", range_marks),
}
