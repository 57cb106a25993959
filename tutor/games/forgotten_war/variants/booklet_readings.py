"""The other reading of each contested rule on arrivals, China's border, the options and the scenarios."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from tutor.engine.components import Readings
from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.booklet.geography import in_china
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.booklet.sanctuary import border_is_open
from tutor.games.forgotten_war.play.booklet.trainbusting import closed_to_markers
from tutor.games.forgotten_war.rules.booklet.capacities import rail_capacity
from tutor.games.forgotten_war.rules.booklet.entry import waits_for_a_place
from tutor.games.forgotten_war.rules.booklet.initiative import PERIMETER_BONUS
from tutor.games.forgotten_war.rules.booklet.intervention import behind_the_force, infiltration_area
from tutor.games.forgotten_war.rules.booklet.modifiers import modifier, summed
from tutor.games.forgotten_war.rules.booklet.perimeter import ppz_abandoned
from tutor.games.forgotten_war.rules.series.ports import all_ports, port_capacity
from tutor.games.forgotten_war.rules.series.turn import initiative_modifier
from tutor.games.forgotten_war.variants.options.air_war import apply_no_sanctuary
from tutor.games.forgotten_war.variants.options.no_sanctuary import NO_SANCTUARY
from tutor.games.forgotten_war.variants.options.nuclear import is_spared, judge_strike
from tutor.kit.menu import told

BOOKLET_READINGS = Readings()

BOOKLET_READINGS.add(
    "blocked-arrivals-are-lost",
    "2.4",
    "A counter with nowhere to come on waits a turn.",
    "A counter with nowhere to come on is lost, since no arrival may be delayed (OCS 13.6).",
).replaces(waits_for_a_place)(lambda position, unit: False)

REACHED_ONLY = BOOKLET_READINGS.add(
    "infiltration-takes-only-what-it-reaches",
    "2.5c",
    "As China enters, every empty hex within the infiltration distance, counted straight, turns Communist.",
    "As China enters, only the empty hexes that the force could deploy in turn Communist.",
)


@REACHED_ONLY.replaces(behind_the_force)
def _by_covered_ways(position: Pos, reach: int) -> Ruling[list[Hex]]:
    text = "Every empty hex that the force could deploy in is now Communist (your reading)."
    return Ruling(list(infiltration_area(position, reach)), (Reason("2.5c", text),))


BOOKLET_READINGS.add(
    "limited-intervention-opens-the-border",
    "2.7a",
    "North Koreans who cross into China join the Intervention Force until China intervenes in full.",
    "After a limited intervention, North Koreans cross into China and back freely.",
).replaces(border_is_open)(lambda position: position.state.china != "waiting")

BOOKLET_READINGS.add(
    "second-marker-may-enter-china",
    "3.1a",
    "The second Trainbusting marker stays out of China, which the UN may never barrage.",
    "The second Trainbusting marker may go anywhere within two hexes, even in China.",
).replaces(closed_to_markers)(lambda position, side: [])

NO_PPZ_RAIL = BOOKLET_READINGS.add(
    "no-ppz-rail-cap-under-interdiction",
    "4.1",
    "Under 4.1, an abandoned perimeter leaves the Communist Rail Cap at the Interdiction column's.",
    "Under 4.1, an abandoned perimeter cuts the Communist Rail Cap to the No PPZ column's.",
)


@NO_PPZ_RAIL.amends(rail_capacity)
def _as_without_the_option(usual: Callable[[Pos, str], Ruling[Fraction]], position: Pos, side: str) -> Ruling[Fraction]:
    if side != COMMUNIST or not ppz_abandoned(position) or side in terms(position).rail:
        return usual(position, side)
    points = position.charts["communist-supply"].rows["rail-cap"]["no-ppz"].value
    text = f"The perimeter is abandoned, so the {side} Rail Cap is {figure(points)} (your reading)."
    return Ruling(points, (Reason("1.10", text),))


BOOKLET_READINGS.add(
    "nukes-may-hit-own-bases",
    "4.7a",
    "A nuclear strike on a side's own port or air base is a voluntary reduction, which 1.7 forbids.",
    "A side may make a nuclear strike on a hex with its own port or air base.",
).replaces(is_spared)(lambda position, side, hex_: False)

NOT_IN_CHINA = BOOKLET_READINGS.add(
    "no-nukes-in-china",
    "4.7",
    "Once the air sanctuary is broken, the UN may make a nuclear strike on an air base in China.",
    "The UN makes no nuclear strike in China, since it would destroy more than an air base.",
)


@NOT_IN_CHINA.amends(judge_strike)
def _korea_only(
    usual: Callable[[Pos, Unit, Hex], Iterator[Reason]], position: Pos, plane: Unit, hex_: Hex
) -> Iterator[Reason]:
    yield from usual(position, plane, hex_)
    if plane.side == UN and in_china(position, hex_):
        yield fault("2.7a", f"{hex_} is in China, which no nuclear weapon may strike (your reading).", [hex_])


PORTS_LOST = BOOKLET_READINGS.add(
    "nukes-destroy-ports",
    "4.7a",
    "A port under a nuclear strike takes four hits, and can be repaired.",
    "A port under a nuclear strike is destroyed for good.",
)


@PORTS_LOST.amends(port_capacity)
def _nothing_left(
    usual: Callable[..., Ruling[Fraction]], position: Pos, hex_: Hex, side: str, trace: bool = False
) -> Ruling[Fraction]:
    struck = (*position.marked("mushroom-cloud"), *position.marked("nuclear-interdiction"))
    if hex_ not in struck or hex_ not in all_ports(position) or hex_ in position.marked("lst-port"):
        return usual(position, hex_, side, trace)
    text = f"A nuclear strike has destroyed the port in {hex_} (your reading)."
    return Ruling(Fraction(0), (fault("4.7aA", text, [hex_]),))


BY_CHOICE = BOOKLET_READINGS.add(
    "air-war-waits-for-the-communists",
    "4.10",
    "Under 4.10 the air sanctuary ends on 5 January 1951.",
    "Under 4.10 the Communists may break the air sanctuary from 5 January 1951, as in 4.3.",
)


@BY_CHOICE.replaces(apply_no_sanctuary)
def _theirs_to_break(position: Pos) -> Steps[Pos]:
    text = "From now on the Communists may break the air sanctuary when they choose (your reading)."
    return told(position.under(NO_SANCTUARY), Reason("4.10", text), pause=True)


BOTH_BONUSES = BOOKLET_READINGS.add(
    "naktong-bonuses-add-up",
    "5.3",
    "The initiative bonus of scenario 5.3 stands in for that of an occupied perimeter.",
    "The initiative bonus of scenario 5.3 comes on top of that of an occupied perimeter.",
)


@BOTH_BONUSES.amends(initiative_modifier)
def _perimeter_too(usual: Callable[[Pos, str], Ruling[int]], position: Pos, side: str) -> Ruling[int]:
    ruling = usual(position, side)
    if side != COMMUNIST or not terms(position).initiative or position.state.ppz != "occupied":
        return ruling
    text = "The Communists also occupy the Pusan Perimeter Zone (your reading)."
    return summed(ruling, modifier("2.6a", text, PERIMETER_BONUS))
