"""3.6 and 3.7b: Japan, and shipping between it, the Sea Box and the ports."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import counted, figure, listed
from tutor.games.forgotten_war.booklet.geography import BOX_NAMES, box_at, box_hex, boxed, titled
from tutor.games.forgotten_war.booklet.placing import name_of
from tutor.games.forgotten_war.booklet.tables import shipping_capacity
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.components import UN, Pos, Unit
from tutor.games.forgotten_war.counters import TOKENS, sp_words
from tutor.games.forgotten_war.series import hooks, ports
from tutor.games.forgotten_war.series.citing import bars
from tutor.games.forgotten_war.series.dumps import add_supply, fresh_tokens, take_fresh
from tutor.games.forgotten_war.series.offering import choosing, offered

JAPAN_DUMP, PLENTY = "Japan", Fraction(20)


def stock_japan(position: Pos) -> Pos:
    """Japan's supply never runs out: its dump is made whole before every UN phase."""
    if terms(position).from_japan == 0 or not position.board.place("japan-box"):
        return position
    dump = boxed(position, Unit(id=JAPAN_DUMP, side=UN, type="supply", sp=PLENTY), "japan")
    return position if position.units.get(JAPAN_DUMP) == dump else position.with_units([dump])


def as_cargo(position: Pos, pick: Pick) -> list[Unit]:
    """The picked counters. Of a dump, so many tokens: with none given, all that can still be moved."""
    units = (unit for unit in position.named(pick.units) if not unit.is_ship)
    return [replace(u, sp=Fraction(pick.number or fresh_tokens(u), TOKENS)) if u.is_dump else u for u in units]


def bulk(position: Pos, cargo: Iterable[Unit]) -> Fraction:
    return sum((hooks.cargo_size(position, unit).value for unit in cargo), Fraction(0))


def _is_fresh(position: Pos, unit: Unit) -> bool:
    """It has done nothing in this phase, unless it has only just changed mode."""
    return not (unit.spent or unit.halted) and (not unit.moved or unit.id in position.state.moving)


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
        elif not (unit.is_dump or _is_fresh(position, unit)):
            yield fault(rule, f"{unit.id} has already moved or been carried in this phase.", units=[unit.id])
        else:
            yield from hooks.cargo_size(position, unit).reasons


@part
def is_lane(position: Pos, start: str, end: str) -> bool:
    """Each of the two is `japan`, `sea` or `port`."""
    return start != end and (start, end) != ("port", "japan")


@part
def port_rate(position: Pos, hex_: Hex) -> int:
    """The shipping points spent on each SP that passes through a port."""
    return 1


def port_faults(position: Pos, hex_: Hex, cargo: list[Unit]) -> Iterator[Reason]:
    open_ = ports.capacity(position, hex_, UN)
    yield from open_.reasons
    room, size = ports.room(position, hex_, UN), bulk(position, cargo)
    lone = len(cargo) == 1 and not cargo[0].is_dump and room == open_.value
    if open_.value and size > room and not lone:
        yield bars(
            "19.0a",
            f"{titled(position, hex_)} can handle {figure(room)} SP more in this phase, not {figure(size)}.",
            [hex_],
        )


def _quays(position: Pos, cargo: list[Unit], to: Hex) -> list[Hex]:
    return [cargo[0].hex] * (not cargo[0].box) + [to] * (not box_at(position, to))


def _cost(position: Pos, cargo: list[Unit], to: Hex) -> Fraction:
    return bulk(position, cargo) * max((port_rate(position, h) for h in _quays(position, cargo, to)), default=1)


def shipping_cost(position: Pos, pick: Pick) -> Fraction:
    cargo = as_cargo(position, pick)
    return _cost(position, cargo, pick.hexes[0]) if cargo else Fraction(0)


def _japanese_supply(cargo: Iterable[Unit]) -> Fraction:
    return sum((unit.sp for unit in cargo if unit.is_dump and unit.box == "japan"), Fraction(0))


def judge_shipment(position: Pos, pick: Pick) -> Iterator[Reason]:
    cargo, to, state = as_cargo(position, pick), pick.hexes[0], position.state
    if len(cargo) < len(pick.units) or len({(unit.hex, unit.box) for unit in cargo}) != 1:
        yield fault(
            "3.7b", "Shipping carries troops, trucks and supply, from one port or box at a time.", units=pick.units
        )
        return
    start, end = cargo[0].box or "port", box_at(position, to) or "port"
    if start not in ("japan", "sea", "port") or not is_lane(position, start, end):
        text = (
            "Shipping runs to or from the Sea Box, or from Japan to a port. Between two ports it goes by the Sea Box."
        )
        yield fault("3.7b", text, [to], pick.units)
        return
    yield from cargo_faults(position, cargo, "3.7b")
    for unit in cargo:
        if unit.marker:
            yield bars("19.0f", f"{unit.id} must be in plain Move Mode to be shipped.", units=[unit.id])
    for quay in _quays(position, cargo, to):
        yield from port_faults(position, quay, cargo)
    most, supply = terms(position).from_japan, _japanese_supply(cargo)
    if most is not None and state.shipped_from_japan + supply > most:
        yield fault(state.scenario, f"This scenario lets {most} SP be shipped from Japan in a turn, and no more.")
    elif supply:
        yield Reason("3.6", "Japan has all the supply that the UN can carry away.")
    capacity, cost = shipping_capacity(position), _cost(position, cargo, to)
    left = capacity.value - state.shipped
    yield from capacity.reasons
    text = f"This takes {counted(cost, 'shipping point')}, of the {figure(left)} left."
    yield Reason("3.7b", text, (to,), pick.units, fault=cost > left)


@part
def sea_secret(position: Pos) -> str:
    """The only side that may read what goes into the Sea Box, if it is hidden."""
    return ""


def ship(position: Pos, pick: Pick) -> Steps[Pos]:
    cargo, to = as_cargo(position, pick), pick.hexes[0]
    box, state = box_at(position, to), position.state
    position = position.with_state(
        shipped=state.shipped + _cost(position, cargo, to),
        shipped_from_japan=state.shipped_from_japan + _japanese_supply(cargo),
    )
    for quay in _quays(position, cargo, to):
        position = ports.use_port(position, quay, bulk(position, cargo))
    to = box_hex(position, box) if box else to
    for unit in cargo:
        if unit.is_dump:
            position = add_supply(take_fresh(position, unit.id, unit.tokens), UN, to, unit.tokens, box, carried=True)
        else:
            mode = "move" if unit.is_combat else unit.mode
            position = position.updating(
                [unit.id], hex=to, box=box, mode=mode, moved=True, halted=True, carried=unit.sp
            )
    text = f"Shipped to {BOX_NAMES[box] if box else titled(position, to)}: {listed(map(name_of, cargo))}."
    reason = Reason("3.7b", text, (to,), secret_to=sea_secret(position) if box else "")
    yield Note(position.with_state(moving=()), (reason,))
    return position.with_state(moving=())


def open_ports(position: Pos) -> list[Hex]:
    return [h for h in ports.ports(position) if ports.room(position, h, UN)]


def shipments(position: Pos) -> tuple[Deed, ...]:
    if position.state.shipped >= shipping_capacity(position).value:
        return ()
    quays = open_ports(position)
    idle = (u for u in position.of(UN) if not (u.is_plane or u.is_ship or u.aboard) and _is_fresh(position, u))
    units = [
        u
        for u in idle
        if u.box in ("japan", "sea") or (not u.box and u.hex in quays and position.board.place("sea-box"))
    ]
    ends = [*quays, box_hex(position, "sea"), box_hex(position, "japan")]

    def candidates() -> Iterator[Pick]:
        for unit in units:
            for to in ends if unit.box else ends[-2:-1]:
                yield Pick("ship", (unit.id,), (to,), min(fresh_tokens(unit), 2) if unit.is_dump else 0)

    return offered(
        position,
        "ship",
        "Ship",
        "Pick cargo in Japan, the Sea Box or a port, then the port or box that it goes to.",
        units,
        partial(judge_shipment, position),
        partial(ship, position),
        shape="hex",
        candidates=candidates,
        guide=choosing(ends),
        most=int(PLENTY) * TOKENS if any(unit.is_dump for unit in units) else 0,
        number_label="Tokens, of a dump",
    )


def shipped_words(position: Pos) -> str:
    capacity = shipping_capacity(position).value
    return f"{figure(capacity - position.state.shipped)} of {figure(capacity)}"
