"""3.6 and 3.7b: Japan, and shipping between it, the Sea Box and the ports."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import counted, figure
from tutor.games.forgotten_war.model.booklet.geography import box_at, boxed, titled
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import TOKENS, UN, Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.capacities import shipping_capacity
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.dumps import fresh_tokens
from tutor.games.forgotten_war.rules.series.ports import all_ports, port_capacity, port_room, port_takes
from tutor.games.forgotten_war.rules.series.sizes import cargo_size

JAPAN_DUMP, PLENTY = "Japan", Fraction(20)


def stock_japan(position: Pos) -> Pos:
    """Japan's supply never runs out: its dump is made whole before every UN phase."""
    if terms(position).from_japan == 0 or not position.board.place("japan-box"):
        return position
    dump = boxed(position, Unit(id=JAPAN_DUMP, side=UN, type="supply", sp=PLENTY), "japan")
    return position if position.units.get(JAPAN_DUMP) == dump else position.with_units([dump])


def as_cargo(picked: Sequence[Unit], tokens: int) -> list[Unit]:
    """The picked counters. Of a dump, so many tokens: with none given, all that can still be moved."""
    units = (unit for unit in picked if not unit.is_ship)
    return [replace(u, sp=Fraction(tokens or fresh_tokens(u), TOKENS)) if u.is_dump else u for u in units]


def bulk(position: Pos, cargo: Iterable[Unit]) -> Fraction:
    return sum((cargo_size(position, unit).value for unit in cargo), Fraction(0))


def is_fresh(position: Pos, unit: Unit) -> bool:
    """It has done nothing in this phase, unless it has only just changed mode."""
    return not (unit.spent or unit.halted or unit.flown) and (not unit.moved or unit.id in position.state.moving)


def cargo_faults(position: Pos, cargo: Iterable[Unit], rule: str) -> Iterator[Reason]:
    for unit in cargo:
        if unit.is_plane or unit.aboard:
            yield fault(
                rule, f"{unit.id} is {'a plane' if unit.is_plane else 'aboard already'}, and no cargo.", units=[unit.id]
            )
        elif unit.is_dump and not (fresh := fresh_tokens(position.units[unit.id])) >= unit.tokens > 0:
            yield fault(
                rule, f"{unit.id} has {sp_words(fresh)} that has not been carried in this phase.", units=[unit.id]
            )
        elif not (unit.is_dump or is_fresh(position, unit)):
            yield fault(rule, f"{unit.id} has already moved or been carried in this phase.", units=[unit.id])
        else:
            yield from cargo_size(position, unit).reasons


@part
def is_lane(position: Pos, start: str, end: str) -> bool:
    """Each of the two is `japan`, `sea` or `port`."""
    return start != end and (start, end) != ("port", "japan")


@part
def port_rate(position: Pos, hex_: Hex) -> int:
    """The shipping points spent on each SP that passes through a port."""
    return 1


@part
def port_faults(position: Pos, hex_: Hex, cargo: list[Unit]) -> Iterator[Reason]:
    open_ = port_capacity(position, hex_, UN)
    yield from open_.reasons
    room, size = port_room(position, hex_, UN), bulk(position, cargo)
    if open_.value and not port_takes(position, hex_, UN, cargo):
        yield bars(
            "19.0a",
            f"{titled(position, hex_)} can handle {figure(room)} SP more in this phase, not {figure(size)}.",
            [hex_],
        )


def quays_of(position: Pos, cargo: list[Unit], to: Hex) -> list[Hex]:
    loading = [] if cargo[0].box else [cargo[0].hex]
    return loading if box_at(position, to) else [*loading, to]


def shipping_cost(position: Pos, cargo: list[Unit], to: Hex) -> Fraction:
    if not cargo:
        return Fraction(0)
    return bulk(position, cargo) * max((port_rate(position, h) for h in quays_of(position, cargo, to)), default=1)


def japanese_supply(cargo: Iterable[Unit]) -> Fraction:
    return sum((unit.sp for unit in cargo if unit.is_dump and unit.box == "japan"), Fraction(0))


def judge_shipment(position: Pos, picked: Sequence[Unit], to: Hex, tokens: int) -> Iterator[Reason]:
    cargo, state = as_cargo(picked, tokens), position.state
    if len(cargo) < len(picked) or len({(unit.hex, unit.box) for unit in cargo}) != 1:
        yield fault(
            "3.7b", "Shipping carries troops, trucks and supply, from one port or box at a time.", units=ids(picked)
        )
        return
    start, end = cargo[0].box or "port", box_at(position, to) or "port"
    if start not in ("japan", "sea", "port") or not is_lane(position, start, end):
        text = (
            "Shipping runs to or from the Sea Box, or from Japan to a port. Between two ports it goes by the Sea Box."
        )
        yield fault("3.7b", text, [to], ids(picked))
        return
    yield from cargo_faults(position, cargo, "3.7b")
    for unit in cargo:
        if unit.marker:
            yield bars("19.0f", f"{unit.id} must be in plain Move Mode to be shipped.", units=[unit.id])
    for quay in quays_of(position, cargo, to):
        yield from port_faults(position, quay, cargo)
    most, supply = terms(position).from_japan, japanese_supply(cargo)
    if most is not None and state.shipped_from_japan + supply > most:
        yield fault(state.scenario, f"This scenario lets {most} SP be shipped from Japan in a turn, and no more.")
    elif supply:
        yield Reason("3.6", "Japan has all the supply that the UN can carry away.")
    capacity, cost = shipping_capacity(position), shipping_cost(position, cargo, to)
    left = capacity.value - state.shipped
    yield from capacity.reasons
    text = f"This takes {counted(cost, 'shipping point')}, of the {figure(left)} left."
    yield Reason("3.7b", text, (to,), ids(picked), fault=cost > left)


def open_ports(position: Pos) -> list[Hex]:
    return [h for h in all_ports(position) if port_room(position, h, UN)]
