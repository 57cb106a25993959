"""Map layers: zones, trace supply, how far supply and guns reach, and the booklet's areas and lines."""

from tutor.engine.look import MapLayer, Marks, Tint
from tutor.engine.position import Side
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.map import VICTORY_LINES, within
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.play.marks import line_marks
from tutor.games.forgotten_war.rules.booklet.intervention import flexibility, infiltration_area
from tutor.games.forgotten_war.rules.booklet.victory import LINE_NAMES
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.railways import detrainable
from tutor.games.forgotten_war.rules.series.sources import open_sources
from tutor.games.forgotten_war.rules.series.supply_paths import draw_tree, near_enough, throw_tree, throwers
from tutor.games.forgotten_war.rules.series.trace import has_trace, trace
from tutor.games.forgotten_war.rules.series.zones import zone
from tutor.kit.layers import picked_among, source_marks, supply_layers, zone_layers


def _source_marks(position: Pos, side: Side) -> Marks:
    sources = open_sources(position, side)
    return source_marks([*sorted(sources), *sorted(detrainable(position, side) - sources)], sources)


def throw_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    """A picked HQ's throw, or another unit's draw; with none picked, the throw of the acting side's HQs."""
    units = [unit for unit in position.named(picked) if unit.is_ashore] or throwers(position, acting(position))
    trees = (throw_tree(position, unit) if unit.is_hq else draw_tree(position, unit) for unit in units)
    return tinted(sorted({h for tree in trees for here in tree.costs for h in near_enough(position, here)}), "range")


def range_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    guns = [u for u in position.units.values() if (u.is_artillery or u.type == "sag") and not (u.box or u.aboard)]
    covered = set[str]()
    for gun in picked_among(guns, picked, (u for u in guns if u.side == acting(position))):
        covered |= within(position, gun.hex, min(gun.range, 30))
    return tinted(sorted(covered), "range")


def _victory_hexes(position: Pos, _: tuple[str, ...]) -> Marks:
    hexes = {h: line for line in LINE_NAMES for h in sorted(position.board.place(line))}
    tints: dict[bool, Tint] = {True: "zone-1", False: "zone-2"}
    short = {line: VICTORY_LINES[line].removeprefix("The ").split()[0] for line in LINE_NAMES}
    short |= dict.fromkeys((LINE_NAMES[0], LINE_NAMES[-1]), "Sudden")
    names = {h: short[line] for h, line in hexes.items()}
    return Marks(tuple((h, tints[controller(position, h) == UN]) for h in hexes), names)


def _infiltration(position: Pos, _: tuple[str, ...]) -> Marks:
    area = {h: str(steps) for h, steps in infiltration_area(position, flexibility(position).value).items() if steps}
    return tinted(area) | Marks(notes=area)


LAYERS = {
    **zone_layers((UN, COMMUNIST), zone),
    **supply_layers(
        (UN, COMMUNIST),
        sources=_source_marks,
        tracers=combat_units,
        supplied=has_trace,
        trace=trace,
        line_marks=line_marks,
        tags=("traces", "no trace"),
        title="trace",
    ),
    "throw": MapLayer("Draw and throw", throw_marks),
    "ranges": MapLayer("Gun ranges", range_marks),
    "victory-lines": MapLayer("Victory hexes", _victory_hexes, tuple(LINE_NAMES)),
    "ppz": MapLayer(
        "Pusan Perimeter Zone", lambda position, _: tinted(sorted(position.board.place("ppz")), "range"), ("ppz",)
    ),
    "infiltration": MapLayer("Chinese infiltration", _infiltration, ("china",)),
}
