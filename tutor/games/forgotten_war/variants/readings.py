"""The other reading of each contested rule, for a table that plays it the other way."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.components import Readings
from tutor.engine.game import Outcome
from tutor.engine.grid import Hex
from tutor.engine.ruling import Ruling
from tutor.engine.words import signed
from tutor.games.forgotten_war.model.booklet.calendar import turn_of
from tutor.games.forgotten_war.model.counters import COMMUNIST, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.initiative import PERIMETER_BONUS
from tutor.games.forgotten_war.rules.booklet.landings import beach
from tutor.games.forgotten_war.rules.booklet.modifiers import modifier, summed
from tutor.games.forgotten_war.rules.booklet.perimeter import PPZ_TO, counts_as_inside
from tutor.games.forgotten_war.rules.booklet.victory import automatic_victory, campaign_result, conqueror
from tutor.games.forgotten_war.rules.series.action_ratings import rating_giver
from tutor.games.forgotten_war.rules.series.airlift import Freight, aborted_planes_unload, flak_forfeits
from tutor.games.forgotten_war.rules.series.retreat import SHAKING_HEX, Rout, is_away, pays_in_zone
from tutor.games.forgotten_war.rules.series.sizes import cargo_size
from tutor.games.forgotten_war.rules.series.supply_paths import takes_whole_path
from tutor.games.forgotten_war.rules.series.trace import provider
from tutor.games.forgotten_war.rules.series.turn import initiative_modifier
from tutor.games.forgotten_war.rules.series.zones import has_zone
from tutor.games.forgotten_war.variants.booklet_readings import BOOKLET_READINGS
from tutor.games.forgotten_war.variants.ground_readings import GROUND_READINGS
from tutor.games.forgotten_war.variants.sea_readings import SEA_READINGS

READINGS = Readings([*SEA_READINGS, *GROUND_READINGS, *BOOKLET_READINGS])

ONE_HEX = READINGS.add(
    "supply-paths-get-one-hex",
    "OCS 12.3",
    "A supply path must pay for its first hex, though a moving unit can always go one.",
    "A supply path can always go one hex, as a moving unit can.",
)
ONE_HEX.add(takes_whole_path.amended(lambda usual, position, cost: True))

IDLE_ROKS = READINGS.add(
    "idle-roks-give-no-rating",
    "3.4a",
    "ROK troops hold down the action rating of their hex, even when they stay out of its attack.",
    "Only ROK troops that take part hold down the action rating.",
)
IDLE_ROKS.add(rating_giver.amended(lambda usual, position, lead: Ruling(lead)))

ONE_SOURCE = READINGS.add(
    "direct-draws-are-one-source",
    "OCS 12.6f",
    "Each source or detrainable hex counts by itself, so a formation that draws directly must share one.",
    "A formation that draws directly may use several sources or detrainable hexes.",
)
ONE_SOURCE.add(provider.amended(lambda usual, position, link: link.hq.id if link.hq else ""))

AWAY_FROM_ALL = READINGS.add(
    "retreats-leave-every-foe",
    "OCS 9.12c",
    "A retreat leads away if it ends farther from any one hex that the other side fought from.",
    "A retreat leads away only if it ends farther from every hex that the other side fought from.",
)


@AWAY_FROM_ALL.replaces(is_away)
def _farther_from_all(position: Pos, start: Hex, end: Hex, rout: Rout) -> bool:
    return all(position.board.distance(end, foe) > position.board.distance(start, foe) for foe in rout.foes)


DG_ZONE = READINGS.add(
    "dg-keeps-its-zone",
    "OCS 4.5",
    "DG replaces Combat Mode, so a DG unit has no zone.",
    "A DG unit on its Combat side keeps its zone.",
)


@DG_ZONE.amends(has_zone)
def _shaken_zone(usual: Callable[[Pos, Unit], bool], position: Pos, unit: Unit) -> bool:
    return usual(position, replace(unit, marker=None) if unit.marker == "dg" else unit)


SECOND_HEX = READINGS.add(
    "second-hex-in-a-zone-costs-a-step",
    "OCS 9.12",
    "A retreat whose second hex is its first in an enemy zone ends DG, and loses no step.",
    "A retreat's second hex makes it DG first, so an enemy zone there costs a step.",
)
SECOND_HEX.amends(pays_in_zone)(
    lambda usual, position, unit, count: usual(position, unit, count) or count == SHAKING_HEX
)

LAST_CHECK = READINGS.add(
    "automatic-victory-at-the-end",
    "1.5a",
    "All eight lines at the very end are a Massive victory, since the check comes only with the weather.",
    "All eight lines at the very end are an Automatic Victory.",
)


@LAST_CHECK.amends(campaign_result)
def _outright(usual: Callable[[Pos], Ruling[Outcome]], position: Pos) -> Ruling[Outcome]:
    return automatic_victory(side) if (side := conqueror(position)) else usual(position)


NO_TRUCKS = READINGS.add(
    "trucks-are-no-part-of-a-division",
    "1.10",
    "A division counts in the perimeter only with its Organic Truck inside too.",
    "A division counts in the perimeter wherever its Organic Truck is.",
)


@NO_TRUCKS.amends(counts_as_inside)
def _troops_alone(usual: Callable[[Pos, tuple[Unit, ...]], bool], position: Pos, elements: tuple[Unit, ...]) -> bool:
    return usual(position, tuple(unit for unit in elements if unit.is_combat))


OCTOBER = READINGS.add(
    "perimeter-bonus-on-1-oct",
    "2.6a",
    "The perimeter's last check, on 29 Sept, adds nothing to the initiative on 1 Oct.",
    f"A perimeter occupied on 29 Sept gives {signed(PERIMETER_BONUS)} on the initiative of 1 Oct.",
)


@OCTOBER.amends(initiative_modifier)
def _one_turn_more(usual: Callable[[Pos, str], Ruling[int]], position: Pos, side: str) -> Ruling[int]:
    ruling = usual(position, side)
    if (side, position.state.ppz, position.turn) != (COMMUNIST, "occupied", turn_of(PPZ_TO) + 1):
        return ruling
    text = "The Communists occupied the perimeter at its last check (your reading)."
    return summed(ruling, modifier("2.6a", text, PERIMETER_BONUS))


MOUNTAINS = READINGS.add(
    "mountain-beaches-are-rough",
    "3.8",
    "The landing table has no row for mountains, so nobody lands there.",
    "A landing in mountains uses the Rough row.",
)


@MOUNTAINS.amends(beach)
def _as_rough(usual: Callable[[Pos, Hex], str], position: Pos, hex_: Hex) -> str:
    return "rough" if (row := usual(position, hex_)) == "mountain" else row


VILLAGES = READINGS.add(
    "village-beaches-are-open",
    "3.8",
    "A village on the coast uses the row of the ground round it.",
    "A village on the coast uses the Open/Village row, whatever the ground.",
)


@VILLAGES.amends(beach)
def _as_village(usual: Callable[[Pos, Hex], str], position: Pos, hex_: Hex) -> str:
    row = usual(position, hex_)
    return "village" if row not in ("port", "city") and hex_ in position.board.place("village") else row


ABORTED_LOADS = READINGS.add(
    "aborted-transports-unload",
    "OCS 14.9",
    "A transport that aborts delivers nothing: its load stays where it was.",
    "A transport that aborts over the base it was bound for lands there with its load.",
)
ABORTED_LOADS.add(aborted_planes_unload.replaced(lambda position: True))

OVERLOADS = READINGS.add(
    "part-of-a-unit-saves-it-from-flak",
    "OCS 14.4g",
    "A unit that the planes can no longer carry whole is lost.",
    "A unit is saved while the planes can still carry any part of it.",
)


@OVERLOADS.amends(flak_forfeits)
def _any_part(
    usual: Callable[[Pos, Freight, Fraction], Sequence[Unit]], position: Pos, load: Freight, room: Fraction
) -> Sequence[Unit]:
    largest = max((cargo_size(position, unit).value for unit in load.riders), default=Fraction(0))
    return () if load.size(position) - largest < room else usual(position, load, room)
