"""OCS 19: ports and their capacity."""

from collections.abc import Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Ruling
from tutor.engine.words import counted, figure
from tutor.games.forgotten_war.model.counters import TOKENS, Unit
from tutor.games.forgotten_war.model.map import PORTS
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.rounding import rounded
from tutor.games.forgotten_war.rules.series.sizes import cargo_size
from tutor.games.forgotten_war.rules.series.zones import enemy_zone, exerting, unnegated

_SIZES = {kind: Fraction(tokens, TOKENS) for kind, tokens in PORTS.items()}
LST_PORT_SP = 1
LOSS_PER_HIT = Fraction(1, 5)
"""Of a port's capacity. What is left is rounded to the nearest token."""


@remembered
def all_ports(position: Pos) -> dict[Hex, Fraction]:
    """Every port, with its printed capacity in SP."""
    printed = {h: size for kind, size in _SIZES.items() for h in sorted(position.board.place(kind))}
    return dict.fromkeys(position.marked("lst-port"), Fraction(LST_PORT_SP)) | printed


@part
def shut_by_zone(position: Pos, hex_: Hex, side: Side, trace: bool) -> bool:
    return hex_ in (unnegated(position, side, ()) if trace else enemy_zone(position, side))


@part
def port_capacity(position: Pos, hex_: Hex, side: Side, trace: bool = False) -> Ruling[Fraction]:
    """What a side can load and unload there in a phase. A friend negates an enemy zone only for `trace`."""
    if hex_ not in all_ports(position) or controller(position, hex_) != side:
        return Ruling(Fraction(0), (bars("19.0a", f"{hex_} is not a {side} port.", [hex_]),))
    if shut_by_zone(position, hex_, side, trace):
        text = f"An enemy zone shuts the port in {hex_}."
        return Ruling(Fraction(0), (bars("19.0a", text, [hex_], exerting(position, side, hex_)),))
    if hex_ in position.state.new_ports:
        return Ruling(Fraction(0), (bars("18.4f", f"The LST port in {hex_} works only from the next phase.", [hex_]),))
    hits = position.state.port_hits.get(hex_, 0)
    size = Fraction(rounded(all_ports(position)[hex_] * TOKENS * (1 - hits * LOSS_PER_HIT)), TOKENS)
    text = f"The port in {hex_} handles {figure(size)} SP a phase"
    if hits:
        text += f", after {counted(hits, 'hit')}"
    return Ruling(size, (says("19.0b" if hits else "19.0a", f"{text}.", [hex_]),))


def port_room(position: Pos, hex_: Hex, side: Side) -> Fraction:
    return max(port_capacity(position, hex_, side).value - position.state.port_used.get(hex_, 0), Fraction(0))


def port_takes(position: Pos, hex_: Hex, side: Side, cargo: Sequence[Unit]) -> bool:
    """One combat unit that is too large may have a port to itself for the phase."""
    room = port_room(position, hex_, side)
    lone = len(cargo) == 1 and cargo[0].is_combat and not position.state.port_used.get(hex_)
    return room > 0 and (lone or sum(cargo_size(position, unit).value for unit in cargo) <= room)


def use_port(position: Pos, hex_: Hex, sp: Fraction) -> Pos:
    used = position.state.port_used
    return position.with_state(port_used={**used, hex_: used.get(hex_, 0) + sp})
