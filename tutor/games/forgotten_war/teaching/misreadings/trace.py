"""Misreadings of where trace supply is found, and of eating off the map."""

from collections.abc import Callable

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.games.forgotten_war.model.counters import UN, enemy_of
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.rules.booklet.sources import SOURCE_PORT_SP, is_source_port
from tutor.games.forgotten_war.rules.series.eating import RE_PER_TOKEN, eating_price
from tutor.games.forgotten_war.rules.series.paying import stores
from tutor.games.forgotten_war.rules.series.ports import port_capacity
from tutor.games.forgotten_war.rules.series.railways import cuts, detrainable, rail_net
from tutor.games.forgotten_war.rules.series.sizes import BATTALION_RE, size_of
from tutor.games.forgotten_war.rules.series.sources import open_sources
from tutor.games.forgotten_war.rules.series.trace import trace_ends
from tutor.games.forgotten_war.rules.series.zones import enemy_zone

_TOPICS = ("trace",)
_Hexes = Callable[[Pos, Side, bool], frozenset[Hex]]


def _open_rails(usual: _Hexes, position: Pos, side: Side, cargo: bool) -> frozenset[Hex]:
    return usual(position, side, cargo) - (enemy_zone(position, side) - held_by(position, enemy_of(side)))


MISREADINGS = (
    Misreading(
        "dump-is-a-source",
        "A unit can trace to a dump",
        "OCS 12.6",
        _TOPICS,
        "You traced to a dump.",
        "Trace needs a supply source or a detrainable hex. A unit that reaches only a dump must spend from it to eat.",
        trace_ends.amended(lambda usual, p, side: usual(p, side) | {store.hex for store in stores(p, side)}),
    ),
    Misreading(
        "any-rail-hex-will-do",
        "A unit can trace to any hex of a working railroad",
        "OCS 13.3c",
        _TOPICS,
        "You traced to a rail hex where no train can unload.",
        "A rail hex is detrainable only with a village, city, port or engineer HQ in it. Open line between them gives no supply.",
        detrainable.amended(
            lambda usual, p, side: usual(p, side).union(rail_net(p, side, open_sources(p, side)).costs)
        ),
    ),
    Misreading(
        "trace-only-to-sources",
        "A unit must reach the source itself",
        "OCS 13.3c",
        _TOPICS,
        "You traced all the way to the source, past a detrainable hex.",
        "A detrainable hex is as good as the source behind it. The railroad between them may be of any length.",
        trace_ends.amended(lambda usual, p, side: usual(p, side) & open_sources(p, side)),
    ),
    Misreading(
        "zones-leave-rails-open",
        "Only an enemy on the line cuts a railroad",
        "OCS 4.5a",
        _TOPICS,
        "You traced along a railroad through an enemy zone.",
        "An enemy zone cuts the line. For trace, a friendly combat unit in that hex opens it again.",
        cuts.amended(_open_rails),
    ),
    Misreading(
        "any-port-is-a-source",
        "Every UN port is a supply source",
        "3.2",
        _TOPICS,
        f"You traced to a port of less than {SOURCE_PORT_SP} SP.",
        f"A port is a UN source only while it handles {SOURCE_PORT_SP} SP or more. A smaller one can land supply, but gives no trace.",
        is_source_port.amended(lambda usual, p, hex_: port_capacity(p, hex_, UN, trace=True).value > 0),
    ),
    Misreading(
        "eating-rounds-down",
        "An odd RE eats for nothing",
        "OCS 12.6c",
        _TOPICS,
        "You dropped the fraction from the cost of eating off the map.",
        f"Eating off the map costs 1T for each {RE_PER_TOKEN} RE. Whatever is left over costs a whole token more.",
        eating_price.amended(lambda usual, p, units: size_of(p, units) // RE_PER_TOKEN),
    ),
    Misreading(
        "each-unit-eats-alone",
        "Each unit pays for its own meal",
        "OCS 12.6c",
        _TOPICS,
        "You rounded up each unit's cost by itself.",
        "Add up the RE of all who eat from that supply, and round once. "
        f"One token feeds {in_words(RE_PER_TOKEN / BATTALION_RE)} battalions.",
        eating_price.amended(lambda usual, p, units: sum(usual(p, [unit]) for unit in units)),
    ),
)
