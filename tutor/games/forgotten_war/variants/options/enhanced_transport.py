"""4.14 Enhanced transport, which is OCS 21.12: Strat Mode, ports by night, drops, and cargo on the flight home."""

from collections.abc import Callable, Iterable, Iterator

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.counters import UN, Unit
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.play.series.airlift import homeward
from tutor.games.forgotten_war.rules.booklet.shipping import port_faults, port_rate
from tutor.games.forgotten_war.rules.series.air_drops import drop_roll
from tutor.games.forgotten_war.rules.series.airlift import (
    loads_for_home,
)
from tutor.games.forgotten_war.rules.series.movement import strat_faults
from tutor.games.forgotten_war.rules.series.ports import shut_by_zone
from tutor.games.forgotten_war.rules.series.sizes import size_of
from tutor.games.forgotten_war.rules.series.terrain import combat_line, terrains
from tutor.games.forgotten_war.rules.series.trace import draws_trace
from tutor.games.forgotten_war.rules.series.zones import enemy_zone
from tutor.games.forgotten_war.variants.options.return_loads import laden_homeward

TRANSPORT = Overlay("4.14", "Enhanced transport", "option")
MOST_STRAT_RE = 3
NIGHT_RATE = 4
"""Shipping points for each SP through a port in an enemy zone."""
VERY_CLOSE_DROP = 1


@TRANSPORT.amends(strat_faults)
def _strat_limits(before: Callable[[Pos, Unit], Iterable[Reason]], position: Pos, unit: Unit) -> Iterable[Reason]:
    yield from before(position, unit)
    if unit.side == UN:
        return
    column = [*(u for u in troops(position, unit.hex, unit.side) if u.marker == "strat" and u.id != unit.id), unit]
    if (size := size_of(position, column)) > MOST_STRAT_RE and len({u.formation or u.id for u in column}) > 1:
        text = f"Unless they are one division, at most {MOST_STRAT_RE} RE may end in a hex in Strat Mode, not {figure(size)}."
        yield fault("4.14", text, [unit.hex], ids(column), "digest")
    if not draws_trace(position, unit):
        text = f"In Strat Mode {unit.id} must end where it can trace with no HQ's help, and in {unit.hex} it cannot."
        yield fault("4.14", text, [unit.hex], [unit.id], "digest")


@TRANSPORT.amends(shut_by_zone)
def _cloak_of_night(
    before: Callable[[Pos, Hex, str, bool], bool], position: Pos, hex_: Hex, side: str, trace: bool
) -> bool:
    return before(position, hex_, side, trace) and (trace or side != UN)


@TRANSPORT.amends(port_rate)
def _by_night(before: Callable[[Pos, Hex], int], position: Pos, hex_: Hex) -> int:
    return before(position, hex_) * (NIGHT_RATE if hex_ in enemy_zone(position, UN) else 1)


@TRANSPORT.amends(port_faults)
def _word_on_the_price(
    before: Callable[[Pos, Hex, list[Unit]], Iterator[Reason]], position: Pos, hex_: Hex, cargo: list[Unit]
) -> Iterator[Reason]:
    yield from before(position, hex_, cargo)
    if hex_ in enemy_zone(position, UN):
        text = f"{hex_} is in an enemy zone, so cargo passes by night, at {NIGHT_RATE} times the cost."
        yield Reason("4.14", text, (hex_,), caveat="digest")


@TRANSPORT.amends(drop_roll)
def _rugged_ground(before: Callable[[Pos, str, Hex], Ruling[int]], position: Pos, side: str, hex_: Hex) -> Ruling[int]:
    ruling = before(position, side, hex_)
    if all(combat_line(position, row) != "very-close" for row in terrains(position, hex_)):
        return ruling
    needed = ruling.value + VERY_CLOSE_DROP
    text = f"Very Close terrain takes {VERY_CLOSE_DROP} off the roll, so the dice must show {needed} or more."
    return Ruling(needed, (*ruling.reasons, Reason("4.14", text, (hex_,), caveat="digest")))


TRANSPORT.add(loads_for_home.replaced(lambda position: True))
TRANSPORT.add(homeward.replaced(laden_homeward))
