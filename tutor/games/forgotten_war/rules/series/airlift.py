"""OCS 14.9, in outline: air transport."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.counters import TOKENS, Box, Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos, air_bases
from tutor.games.forgotten_war.rules.series.air import air_distance, mission_faults, own_bases
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.dumps import add_supply, fresh_tokens, take_fresh
from tutor.games.forgotten_war.rules.series.sizes import cargo_size, walks
from tutor.games.forgotten_war.rules.series.turn import idle_faults

MOST_FLOWN_MA = 10


class Freight(NamedTuple):
    cargo: Sequence[Unit]
    tokens: int
    """Of the dump among the cargo."""
    size: Fraction
    """Of it all, in SP."""


def lift(position: Pos, planes: Iterable[Unit], target: Hex) -> Fraction:
    total = Fraction(0)
    for plane in planes:
        load = plane.capacity / 2 if plane.lost else plane.capacity
        is_short = (air_distance(position, plane, target) or 0) <= Fraction(plane.range, 2)
        total += 2 * load if is_short else load
    return total


def apron(position: Pos, base: Hex) -> Fraction:
    """The SP that a base can still unload in this segment."""
    return Fraction(air_bases(position).get(base, 0), 2) - position.state.airlifted.get(base, 0)


def freight(position: Pos, cargo: Sequence[Unit], tokens: int, room: Fraction) -> Freight:
    """With no `tokens` given, a dump fills the room that is left."""
    size = sum((cargo_size(position, u).value for u in cargo if not u.is_dump), Fraction(0))
    dumps = [unit for unit in cargo if unit.is_dump]
    tokens = (tokens or max(min(int((room - size) * TOKENS), fresh_tokens(dumps[0])), 1)) if dumps else 0
    return Freight(cargo, tokens, size + Fraction(tokens, TOKENS))


def freight_faults(position: Pos, load: Freight) -> Iterator[Reason]:
    if sum(unit.is_dump for unit in load.cargo) > 1:
        yield bars("14.9", "A flight loads from one dump.")
    for unit in load.cargo:
        if unit.is_dump:
            if load.tokens > (fresh := fresh_tokens(unit)):
                yield bars("12.2a", f"{unit.id} has {sp_words(fresh)} that may still be moved.", units=[unit.id])
            continue
        yield from idle_faults(position, [unit])
        on_foot = unit.is_combat and walks(unit) and unit.move_side_ma <= MOST_FLOWN_MA
        if not (on_foot and (unit.in_move_mode or unit.box) and not (unit.marker or unit.spent or unit.halted)):
            yield bars(
                "14.9",
                f"Only units in Move Mode with up to {MOST_FLOWN_MA} Leg MP, none spent, can fly, and {unit.id} is none.",
            )


def deliver(position: Pos, load: Freight, to: Hex, box: Box | None = None) -> Pos:
    for dump in (unit for unit in load.cargo if unit.is_dump):
        position = add_supply(take_fresh(position, dump.id, load.tokens), dump.side, to, load.tokens, box, carried=True)
    riders, landed = ids(unit for unit in load.cargo if not unit.is_dump), position.state.airlifted
    position = position.updating(riders, hex=to, box=box, mode="move", moved=True, halted=True)
    return position.with_state(airlifted={**landed, to: landed.get(to, 0) + load.size}) if load.size else position


@part
def loads_for_home(position: Pos) -> bool:
    """May transports take cargo on the way back, and so have cause to fly out empty?"""
    return False


def planes_and_freight(position: Pos, picked: Sequence[Unit], target: Hex, tokens: int) -> tuple[list[Unit], Freight]:
    planes, cargo = [u for u in picked if u.is_plane], [u for u in picked if not u.is_plane]
    return planes, freight(position, cargo, tokens, min(lift(position, planes, target), apron(position, target)))


def judge_airlift(position: Pos, picked: Sequence[Unit], target: Hex, tokens: int) -> Iterator[Reason]:
    planes, load = planes_and_freight(position, picked, target, tokens)
    yield from mission_faults(position, planes, "transport", target)
    together = len({u.box or u.hex for u in (*planes, *load.cargo)}) == 1
    lifters = all(plane.role == "transport" for plane in planes) and not any(u.aboard for u in (*planes, *load.cargo))
    if not (together and lifters and (load.cargo or loads_for_home(position))):
        yield bars("14.9", "Pick transport planes, with a dump or units that are at their base.")
    if target not in own_bases(position) or any(plane.hex == target for plane in planes):
        yield bars("14.9", f"{target} has no other friendly air base to unload at.", [target])
    yield from freight_faults(position, load)
    most, room = lift(position, planes, target), apron(position, target)
    text = f"The load is {figure(load.size)} SP. The planes lift {figure(most)} that far, and {target} can unload {figure(room)}."
    yield (bars if load.size > min(most, room) else says)("14.9", text, [target])
