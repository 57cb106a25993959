"""OCS 12.1: supply on the map."""

from dataclasses import replace
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.games.forgotten_war.model.counters import TOKENS, Box, Unit
from tutor.games.forgotten_war.model.state import Pos, spare_id


def add_supply(
    position: Pos, side: Side, hex_: Hex, tokens: int, box: Box | None = None, aboard: str = "", carried: bool = False
) -> Pos:
    """Adds to the dump that is there, or starts one. `carried` supply has had its transport for this phase."""
    if not tokens:
        return position
    there = (u for u in position.at(hex_) if u.is_dump and (u.side, u.box, u.aboard) == (side, box, aboard))
    dump = next(there, None) or Unit(
        id=spare_id(position, f"Dump {hex_}"), side=side, hex=hex_, type="supply", box=box, aboard=aboard
    )
    added = Fraction(tokens, TOKENS)
    travelled = dump.carried + added if carried else dump.carried
    return position.with_units([replace(dump, sp=dump.sp + added, carried=travelled)])


def spend(position: Pos, id_: str, tokens: int) -> Pos:
    """Takes supply from a dump or a load, first what has already been carried."""
    store, spent = position.units[id_], Fraction(tokens, TOKENS)
    if store.is_dump and store.sp <= spent:
        return position.without([id_])
    return position.updating([id_], sp=store.sp - spent, carried=max(store.carried - spent, Fraction(0)))


def fresh_tokens(dump: Unit) -> int:
    """Those that may still be moved in this phase (OCS 12.2a)."""
    return int((dump.sp - dump.carried) * TOKENS)


def take_fresh(position: Pos, id_: str, tokens: int) -> Pos:
    """Takes supply that is about to be moved."""
    return spend(position, id_, tokens).updating([id_], carried=position.units[id_].carried)
