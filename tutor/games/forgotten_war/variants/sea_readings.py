"""The other reading of each contested rule on ships, ports, air bases, landings and the sanctuary."""

from collections.abc import Callable, Sequence

from tutor.engine.components import Readings
from tutor.engine.grid import Hex
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.entry import is_entry_port
from tutor.games.forgotten_war.rules.booklet.landings import beach, fits_the_port, is_working_port
from tutor.games.forgotten_war.rules.booklet.perimeter import starts_the_build_up
from tutor.games.forgotten_war.rules.booklet.schedule import is_hastened
from tutor.games.forgotten_war.rules.booklet.sea_box import returns_loaded
from tutor.games.forgotten_war.rules.booklet.shipping import is_lane
from tutor.games.forgotten_war.rules.series.airfields import must_stand_down
from tutor.games.forgotten_war.rules.series.naval_barrage import marked_after_second_dg
from tutor.games.forgotten_war.rules.series.ports import all_ports, port_takes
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
