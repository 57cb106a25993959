"""3.7b Shipping cargo."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.procedure import Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.booklet.geography import BOX_NAMES, box_at, box_hex, titled
from tutor.games.forgotten_war.model.counters import TOKENS, UN, Unit
from tutor.games.forgotten_war.model.descriptions import name_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import choosing, with_tokens
from tutor.games.forgotten_war.rules.booklet.capacities import shipping_capacity
from tutor.games.forgotten_war.rules.booklet.shipping import (
    PLENTY,
    as_cargo,
    bulk,
    is_fresh,
    japanese_supply,
    judge_shipment,
    open_ports,
    quays_of,
    shipping_cost,
)
from tutor.games.forgotten_war.rules.series.dumps import add_supply, fresh_tokens, take_fresh
from tutor.games.forgotten_war.rules.series.ports import use_port
from tutor.kit.actions import Details, pick_action
from tutor.kit.menu import Menu, told


@part
def sea_secret(position: Pos) -> str:
    """The only side that may read what goes into the Sea Box, if it is hidden."""
    return ""


def _ship(position: Pos, picked: Sequence[Unit], to: Hex, tokens: int) -> Steps[Pos]:
    cargo = as_cargo(picked, tokens)
    box, state = box_at(position, to), position.state
    position = position.with_state(
        shipped=state.shipped + shipping_cost(position, cargo, to),
        shipped_from_japan=state.shipped_from_japan + japanese_supply(cargo),
    )
    for quay in quays_of(position, cargo, to):
        position = use_port(position, quay, bulk(position, cargo))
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
    return told(position.with_state(moving=()), reason)


def _judge(position: Pos, picked: Sequence[Unit], to: Hex, tokens: int) -> Iterator[Reason]:
    secret = sea_secret(position) if box_at(position, to) else ""
    return (replace(reason, secret_to=secret) for reason in judge_shipment(position, picked, to, tokens))


def shipping_action(position: Pos) -> Menu:
    if position.state.shipped >= shipping_capacity(position).value:
        return ()
    quays = open_ports(position)
    idle = (u for u in position.of(UN) if not (u.is_plane or u.is_ship or u.aboard) and is_fresh(position, u))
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

    how = "Pick cargo in Japan, the Sea Box or a port, then the port or box that it goes to."
    most = int(PLENTY) * TOKENS if any(unit.is_dump for unit in units) else 0
    amount = Details(group="stack", shape="hex", most=most, number_label="Tokens, of a dump")
    action = pick_action(position, "ship", "Ship", how, units, with_tokens(_judge), with_tokens(_ship), **amount)
    return replace(action, candidates=candidates, guide=choosing(ends))


def shipped_words(position: Pos) -> str:
    capacity = shipping_capacity(position).value
    return f"{figure(capacity - position.state.shipped)} of {figure(capacity)}"
