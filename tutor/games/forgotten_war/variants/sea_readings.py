"""The other reading of each contested rule on ships, ports, air bases, landings and the sanctuary."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.components import Readings
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling, sound
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.rules.booklet.beach_assault import judge_assault, stormers
from tutor.games.forgotten_war.rules.booklet.entry import is_entry_port
from tutor.games.forgotten_war.rules.booklet.landing_table import Approach
from tutor.games.forgotten_war.rules.booklet.landings import (
    approach,
    beach,
    fits_the_port,
    is_marine,
    is_working_port,
    picked_craft,
)
from tutor.games.forgotten_war.rules.booklet.perimeter import starts_the_build_up
from tutor.games.forgotten_war.rules.booklet.schedule import is_hastened
from tutor.games.forgotten_war.rules.booklet.sea_box import returns_loaded
from tutor.games.forgotten_war.rules.booklet.shipping import is_lane
from tutor.games.forgotten_war.rules.series.airfields import must_stand_down
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.combat_supply import supply_attack
from tutor.games.forgotten_war.rules.series.naval_barrage import marked_after_second_dg
from tutor.games.forgotten_war.rules.series.ports import all_ports, port_takes
from tutor.games.forgotten_war.rules.series.sizes import cargo_size
from tutor.games.forgotten_war.rules.series.supply_paths import blocked
from tutor.games.forgotten_war.variants.options.no_sanctuary import NO_SANCTUARY, right_to_break

SEA_READINGS = Readings()

SEA_READINGS.add(
    "shipping-runs-port-to-port",
    "3.7b",
    "Cargo goes from one port to another, or back to Japan, only by way of the Sea Box.",
    "Shipping also runs straight from one port to another (OCS 19.0f).",
).amends(is_lane)(lambda usual, position, start, end: usual(position, start, end) or start == end == "port")

SEA_READINGS.add(
    "china-blocks-un-supply",
    "2.7a",
    "The sanctuary keeps UN units out of China, and a UN supply path may cut across it.",
    "A UN supply path may not enter China.",
).amends(blocked)(
    lambda usual, position, side, mobility, moving: (
        usual(position, side, mobility, moving) | (position.board.place("china") if side == UN else frozenset())
    )
)

SEA_READINGS.add(
    "bombed-bases-keep-their-active-planes",
    "OCS 14.2",
    "When a base loses a level, the planes over its limit turn Inactive.",
    "A base that loses a level keeps its Active planes, and refits none until it is under its limit.",
).replaces(must_stand_down)(lambda position, base: False)

SEA_READINGS.add(
    "perimeter-hastens-removals",
    "1.10",
    "An abandoned perimeter hastens arrivals and upgrades, and removals keep their dates.",
    "An abandoned perimeter also brings forward the removals due by 8 Sept.",
).replaces(is_hastened)(lambda position, entry: True)

SEA_READINGS.add(
    "late-abandonment-still-upgrades",
    "1.10",
    "A perimeter abandoned after 8 Sept brings nothing forward.",
    "A perimeter abandoned after 8 Sept still brings forward the FEC upgrades that remain.",
).replaces(starts_the_build_up)(lambda position: True)

SEA_READINGS.add(
    "pusan-takes-any-arrivals",
    "3.3",
    "ROK arrivals in Pusan use its port: only up to its capacity, and none in an enemy zone.",
    "ROK units are raised in Pusan, whatever the state of its port.",
).replaces(is_entry_port)(lambda position, hex_: False)

SEA_READINGS.add(
    "loaded-craft-may-return",
    "3.7a",
    "Cargo reaches the Sea Box only by shipping, so craft go back empty.",
    "Craft may take their cargo back into the Sea Box, for no shipping points.",
).replaces(returns_loaded)(lambda position: True)

SEA_READINGS.add(
    "any-port-uses-the-port-row",
    "3.8",
    "The landing table's Port row is for a working friendly port.",
    "A landing in any port uses the Port row, whoever holds it.",
).amends(beach)(lambda usual, position, hex_: "port" if hex_ in all_ports(position) else usual(position, hex_))

LONE_UNIT = SEA_READINGS.add(
    "lone-unit-needs-no-landing-roll",
    "3.8",
    "Craft roll for a unit that is larger than the port's capacity.",
    "Craft land one unit of any size with no roll, if it has the port to itself (OCS 19.0a).",
)


@LONE_UNIT.amends(fits_the_port)
def _alone(usual: Callable[[Pos, Hex, Sequence[Unit]], bool], position: Pos, hex_: Hex, cargo: Sequence[Unit]) -> bool:
    return bool(cargo) and is_working_port(position, hex_) and port_takes(position, hex_, UN, cargo)


NO_STOCKS = SEA_READINGS.add(
    "beach-assaults-use-no-stocks",
    "OCS 18.6",
    "Troops that storm a beach with no supply afloat in reach use their internal stocks.",
    "A beach is stormed only on supply from landing craft, never on internal stocks.",
)


@NO_STOCKS.amends(judge_assault)
def _paid_from_the_craft(
    usual: Callable[[Pos, Sequence[Unit], Hex], Iterator[Reason]], position: Pos, picked: Sequence[Unit], target: Hex
) -> Iterator[Reason]:
    yield from (reasons := list(usual(position, picked, target)))
    if not (sound(reasons) and troops(position, target, COMMUNIST)):
        return
    units = position.named(stormers(position, picked_craft(position, picked)))
    after = supply_attack(position, units).value
    if short := ids(unit for unit in units if after.units[unit.id].stocks != unit.stocks):
        yield bars(
            "18.6a", f"Landing craft in reach hold too little supply for {listed(short)} (your reading).", units=short
        )


ALL_MARINE = SEA_READINGS.add(
    "stores-spoil-all-marine",
    "3.8",
    "A load is All Marine if its troops are, whatever supply and trucks go with them.",
    "Supply, or trucks that are not the Marines' own, cost a load its All Marine bonus.",
)


@ALL_MARINE.amends(approach)
def _nothing_else_aboard(
    usual: Callable[[Pos, Hex, Sequence[Unit]], Approach], position: Pos, hex_: Hex, cargo: Sequence[Unit]
) -> Approach:
    way = usual(position, hex_, cargo)
    return replace(way, all_marine=way.all_marine and all(is_marine(position, unit) for unit in cargo))


FULL_FLIGHT = SEA_READINGS.add(
    "carrier-bonus-needs-full-flight",
    "3.8",
    "A carrier helps a landing in Limited Flight too.",
    "A carrier helps a landing only in full Flight weather.",
)


@FULL_FLIGHT.amends(approach)
def _in_clear_skies(
    usual: Callable[[Pos, Hex, Sequence[Unit]], Approach], position: Pos, hex_: Hex, cargo: Sequence[Unit]
) -> Approach:
    way = usual(position, hex_, cargo)
    return replace(way, carrier=way.carrier and position.state.weather == "flight")


TASK_FORCE, TASK_FORCE_SP = "TF Smith", Fraction(1, 2)
WHOLE_HALF = SEA_READINGS.add(
    "tf-smith-is-not-halved",
    "3.7b",
    "Task Force Smith's ½ RE is halved as cargo, like any unit on foot.",
    "Task Force Smith takes a full ½ SP as cargo.",
)


@WHOLE_HALF.amends(cargo_size)
def _as_the_note_has_it(usual: Callable[[Pos, Unit], Ruling[Fraction]], position: Pos, unit: Unit) -> Ruling[Fraction]:
    if unit.id != TASK_FORCE:
        return usual(position, unit)
    text = f"{unit.id} counts {figure(TASK_FORCE_SP)} SP as cargo (your reading)."
    return Ruling(TASK_FORCE_SP, (Reason("3.7b", text, units=(unit.id,)),))


def _under_nukes_alone(position: Pos) -> bool:
    return bool(position.state.soviet_response) and NO_SANCTUARY not in position.rules.overlays


SEA_READINGS.add(
    "nukes-let-either-side-break-sanctuary",
    "4.7",
    "Nuclear weapons let the UN break the air sanctuary. The Communists need option 4.3.",
    "Once the UN turns to nuclear weapons, either side may break the air sanctuary.",
).add(right_to_break(COMMUNIST, "4.7", _under_nukes_alone))

SEA_READINGS.add(
    "second-dg-leaves-no-marker",
    "OCS 18.3",
    "The hit from a ship's second DG marks it DG again, as any hit does.",
    "A ship's second DG is a hit, and leaves it with no marker.",
).replaces(marked_after_second_dg)(lambda position: False)
