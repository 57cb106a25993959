"""Map overlays: zones, trace supply, and how far supply and guns reach."""

from collections.abc import Iterable
from functools import partial

from tutor.engine.look import Line, MapLayer, Marks, Tint
from tutor.engine.position import Side
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, combat_units
from tutor.games.forgotten_war.series.offering import acting
from tutor.games.forgotten_war.series.paths import draw_tree, near_enough, throw_tree, throwers
from tutor.games.forgotten_war.series.rail import detrainable, open_sources
from tutor.games.forgotten_war.series.supply import has_trace, trace
from tutor.games.forgotten_war.series.zones import zone

_LINES_SHOWN = 6
_LABELS = {"OCS 12.3a": "draw", "OCS 12.3b": "throw", "OCS 13.3c": "rail", "OCS 12.3d": "cut"}


def zone_marks(side: Side, position: Pos, picked: tuple[str, ...] = ()) -> Marks:
    tint: Tint = "zone-1" if side == UN else "zone-2"
    return tinted(sorted(zone(position, side)), tint)


def line_marks(reasons: Iterable[Reason]) -> Marks:
    drawn = (reason for reason in reasons if reason.stroke == "supply" and reason.path[1:])
    return Marks(lines=tuple(Line(r.path, "cut" if r.fault else "supply", _LABELS.get(r.rule, "")) for r in drawn))


def supply_marks(side: Side, position: Pos, picked: tuple[str, ...]) -> Marks:
    """The badge on a counter is how it is marked; the tag under it is whether it could trace now."""
    units, sources = combat_units(position, side), open_sources(position, side)
    marks = tinted(sorted(sources), "source") | tinted(sorted(detrainable(position, side) - sources), "road-source")
    for unit in [unit for unit in units if unit.id in picked] or units * (len(units) <= _LINES_SHOWN):
        marks |= line_marks(trace(position, unit).reasons) | Marks(tags={unit.id: "traces"})
    return marks | Marks(tags={unit.id: "no trace" for unit in units if not has_trace(position, unit)})


def throw_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    """A picked HQ's throw, or another unit's draw; with none picked, the throw of the acting side's HQs."""
    units = [unit for unit in position.named(picked) if unit.is_ashore] or throwers(position, acting(position))
    trees = (throw_tree(position, unit) if unit.is_hq else draw_tree(position, unit) for unit in units)
    return tinted(sorted({h for tree in trees for here in tree.costs for h in near_enough(position, here)}), "range")


def range_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    guns = [u for u in position.units.values() if (u.is_artillery or u.type == "sag") and not (u.box or u.aboard)]
    covered = set[str]()
    for gun in [u for u in guns if u.id in picked] or [u for u in guns if u.side == acting(position)]:
        ring = {gun.hex}
        for _ in range(min(gun.range, 30)):
            ring |= {h for here in ring for h in position.board.neighbours[here]}
        covered |= ring
    return tinted(sorted(covered), "range")


LAYERS = {
    "un-zones": MapLayer("UN zones", partial(zone_marks, UN)),
    "communist-zones": MapLayer("Communist zones", partial(zone_marks, COMMUNIST)),
    "un-supply": MapLayer("UN trace", partial(supply_marks, UN)),
    "communist-supply": MapLayer("Communist trace", partial(supply_marks, COMMUNIST)),
    "throw": MapLayer("Draw and throw", throw_marks),
    "ranges": MapLayer("Gun ranges", range_marks),
}
