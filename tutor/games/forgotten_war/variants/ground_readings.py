"""The other reading of each contested rule on supply paths, retreats, breakout, railways and China's entry."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from tutor.engine.components import Readings
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.series.charts import BARRAGE_COLUMNS, column_for
from tutor.games.forgotten_war.model.state import Pos, combat_units, held_by, troops
from tutor.games.forgotten_war.rules.booklet.initiative import keeps_the_un_north
from tutor.games.forgotten_war.rules.booklet.intervention import hides
from tutor.games.forgotten_war.rules.series.barrage import target_faults, weigh_barrage
from tutor.games.forgotten_war.rules.series.breakout import is_newly_cut_off, return_hexes, returned
from tutor.games.forgotten_war.rules.series.capture import spill_kept
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.combat_supply import fed_in_part
from tutor.games.forgotten_war.rules.series.modes import loses_strat_marker
from tutor.games.forgotten_war.rules.series.railways import cuts, railways
from tutor.games.forgotten_war.rules.series.retreat import Path, Rout, open_paths
from tutor.games.forgotten_war.rules.series.sources import supply_sources
from tutor.games.forgotten_war.rules.series.supply_paths import blocked, takes_whole_path
from tutor.games.forgotten_war.rules.series.terrain import ALL, ground_of
from tutor.games.forgotten_war.rules.series.trace import traces_at

GROUND_READINGS = Readings()

GROUND_READINGS.add(
    "movers-negate-for-their-fuel",
    "OCS 4.5b",
    "A unit that is about to move negates no zone, even for its own fuel.",
    "A unit negates the zone in its hex while it draws the fuel to leave.",
).amends(blocked)(lambda usual, position, side, mobility, moving: usual(position, side, mobility, ()))

GROUND_READINGS.add(
    "strat-units-that-stay-keep-their-marker",
    "OCS 5.8",
    "A unit in Strat Mode that cannot trace loses its marker as movement ends, even if it has not moved.",
    "A unit in Strat Mode that has not moved keeps its marker, though it cannot trace.",
).amends(loses_strat_marker)(lambda usual, position, unit: unit.moved and usual(position, unit))

GROUND_READINGS.add(
    "supply-paths-avoid-all-terrain",
    "OCS 6.2",
    "A Leg supply path may take terrain that costs All as its only hex.",
    "No supply path enters terrain that costs All, except by road.",
).amends(takes_whole_path)(lambda usual, position, cost: cost != ALL and usual(position, cost))

WINDING = GROUND_READINGS.add(
    "retreats-wind-only-round-terrain",
    "OCS 9.12",
    "A retreat may take extra hexes to get round prohibited terrain or enemy units.",
    "A retreat takes extra hexes only to get round prohibited terrain.",
)


@WINDING.amends(open_paths)
def _round_terrain(
    usual: Callable[[Pos, Sequence[Unit], Rout], list[Path]], position: Pos, stack: Sequence[Unit], rout: Rout
) -> list[Path]:
    peace = position.without(ids(combat_units(position, enemy_of(stack[0].side))))
    unopposed = usual(peace, stack, replace(rout, foes=frozenset()))
    return [path for path in usual(position, stack, rout) if path in unopposed]


GROUND_READINGS.add(
    "displaced-overloads-are-lost",
    "OCS 9.14",
    "Supply that displaced transport cannot carry is put down beside it.",
    "Supply that displaced transport cannot carry is destroyed.",
).replaces(spill_kept)(lambda position, tokens: 0)

OFF_THE_TABLE = GROUND_READINGS.add(
    "barrages-shift-off-the-table",
    "OCS 10.0a",
    "A barrage that is shifted past the first column uses that column.",
    "A barrage that is shifted past the first column can have no effect, and is not fired.",
)


@OFF_THE_TABLE.amends(target_faults)
def _too_far_left(
    usual: Callable[[Pos, Sequence[Unit], Hex], Iterator[Reason]], position: Pos, firers: Sequence[Unit], target: Hex
) -> Iterator[Reason]:
    yield from (faults := list(usual(position, firers, target)))
    if faults:
        return
    salvo = weigh_barrage(position, firers, target)
    if column_for(BARRAGE_COLUMNS, salvo.strength) + salvo.shift < 0:
        yield bars("10.0a", "The shifts take this barrage off the table (your reading).", [target])


LONE_TRANSPORT = GROUND_READINGS.add(
    "transport-breaks-out-alone",
    "OCS 12.8e",
    "Transport breaks out only from the hex of a combat unit on its first turn without trace.",
    "Transport with no troops in its hex may also break out, if that hex cannot trace.",
)


@LONE_TRANSPORT.amends(is_newly_cut_off)
def _by_itself(usual: Callable[[Pos, Unit], bool], position: Pos, unit: Unit) -> bool:
    if unit.is_transport and not troops(position, unit.hex, unit.side):
        return not traces_at(position, unit.side, unit.hex)
    return usual(position, unit)


ANY_SOURCE = GROUND_READINGS.add(
    "breakouts-return-at-any-source",
    "OCS 12.8e",
    "A unit that has broken out returns where its nation's reinforcements do.",
    "A unit that has broken out returns at any supply source of its side.",
)
ANY_SOURCE.amends(return_hexes)(lambda usual, position, unit: tuple(sorted(supply_sources(position, unit.side))))
ANY_SOURCE.amends(returned)(lambda usual, position, unit, hex_: replace(unit, hex=hex_))

GROUND_READINGS.add(
    "one-token-supplies-no-larger-defence",
    "OCS 12.10",
    "Defenders that reach only 1T supply 1 RE with it, and the rest use internal stocks.",
    "Defenders that reach only 1T of their 2T lose it, and all use internal stocks.",
).replaces(fed_in_part)(lambda position, defenders, tokens: [])

FRONT_LINE = GROUND_READINGS.add(
    "rail-control-follows-the-front",
    "OCS 13.3",
    "In play, a town on the railway changes hands only when a combat unit enters it.",
    "An empty town is also closed to your railway when the enemy's troops are less than half as far from it as yours.",
)


@remembered
def _behind_the_enemy(position: Pos, side: Side) -> frozenset[Hex]:
    ours, theirs = held_by(position, side), held_by(position, enemy_of(side))
    if not (ours and theirs):
        return frozenset()

    def gap(town: Hex, posts: frozenset[Hex]) -> int:
        return min(position.board.distance(town, post) for post in posts)

    return frozenset(town for town in railways(position).towns if 2 * gap(town, theirs) < gap(town, ours))


FRONT_LINE.amends(cuts)(
    lambda usual, position, side, cargo: usual(position, side, cargo) | _behind_the_enemy(position, side)
)

GROUND_READINGS.add(
    "towns-give-no-cover",
    "2.5c",
    "A village or a city is cover enough for infiltration, even on open ground.",
    "Infiltration needs hills, rough or mountains: a town on open ground is no cover.",
).amends(hides)(lambda usual, position, hex_: usual(position, hex_) and ground_of(position, hex_) != "open")

GROUND_READINGS.add(
    "only-troops-keep-the-un-north",
    "2.6b",
    "Any UN counter north of the 38th Parallel, even a dump or a plane, gives the Communists their bonus.",
    "Only a UN combat unit north of the 38th Parallel gives the Communists their bonus.",
).amends(keeps_the_un_north)(lambda usual, position, unit: unit.is_combat and usual(position, unit))
