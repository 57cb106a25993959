"""Section 10: air transport and airborne assault."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import roads, towns
from tutor.games.korea95.rules.control import controller
from tutor.games.korea95.rules.militia import occupied_faults
from tutor.games.korea95.rules.movement import immobile_faults
from tutor.games.korea95.rules.transfers import Transfer, going_nowhere, not_begun_at, not_on_turn_one


def airlift_spent(position: Pos) -> Iterable[Reason]:
    yield from not_on_turn_one(position, "air transport or airborne assault")
    if "assault" in position.state.used:
        yield fault("10.22", "This turn's airborne assault has been made, which also rules out air transport.")
    if "air-transport" in position.state.used:
        yield fault("10", "One unit has gone by air transport: no other may this turn, nor make an assault.")


def base_faults(position: Pos, hex_: Hex, rule: str) -> list[Reason]:
    if hex_ in position.board.place("air-base") and controller(position, hex_) == SOUTH:
        return occupied_faults(position, SOUTH, hex_, rule)
    return [fault(rule, f"{hex_} is not an air base that the South controls.", [hex_])]


def _grounded(position: Pos, unit: Unit, rule: str) -> Iterable[Reason]:
    yield from airlift_spent(position)
    yield from immobile_faults(position, (unit,))
    yield from not_begun_at(position, unit, "air-base", rule) or base_faults(position, unit.hex, rule)


def _judge_transport(position: Pos, unit: Unit, to: Hex) -> Iterable[Reason]:
    yield from base_faults(position, to, "10.1")
    yield from going_nowhere(unit, to, "10.1")
    yield Reason("10.1", "It may then spend half its allowance, may fight, and is supplied for this player turn.")


@part
def is_drop_zone(position: Pos, unit: Unit, hex_: Hex) -> bool:
    """Koreans of either side may also come down on a road in broken terrain."""
    terrain = position.board.terrain[hex_]
    by_road = terrain == "broken" and hex_ in roads(position) and unit.service == "rok"
    return terrain == "open" or hex_ in position.board.place("air-base") or by_road


def drop_zone_faults(position: Pos, unit: Unit, to: Hex, rule: str) -> Iterable[Reason]:
    if not is_drop_zone(position, unit, to):
        broken = ", or in broken terrain with a road" if unit.service == "rok" else ""
        yield fault(rule, f"{unit.id} may come down only in open terrain or at an air base{broken}.", [to])
    yield from occupied_faults(position, unit.side, to, rule)


def judge_assault(position: Pos, unit: Unit, to: Hex) -> Iterable[Reason]:
    yield from drop_zone_faults(position, unit, to, "10.2")
    if towns(position).get(to) == NORTH and not troops(position, to, SOUTH):
        yield fault("10.2", f"{to} is a North Korean town, and no South unit holds it.", [to])
    yield Reason("10.21", "It spends no MP this turn, but may attack, and is supplied for this player turn.")


def _cannot_jump(position: Pos, unit: Unit) -> Iterable[Reason]:
    yield from _grounded(position, unit, "10.2")
    if unit.jumped:
        yield fault("10.22", f"{unit.id} has made its one assault of the game.", units=[unit.id])


AIR_TRANSPORT = Transfer(
    verb="air-transport",
    label="Air transport",
    rule="10.1",
    side=SOUTH,
    suits=lambda unit: unit.is_airmobile,
    who="the South's airmobile units",
    hindered=lambda position, unit: _grounded(position, unit, "10.1"),
    targets=lambda position, _: position.board.place("air-base"),
    judge=_judge_transport,
)
ASSAULT = Transfer(
    verb="assault",
    label="Airborne assault",
    rule="10.2",
    side=SOUTH,
    suits=lambda unit: unit.is_uw or unit.type == "airborne-infantry",
    who="South Korean UW units and US airborne brigades",
    hindered=_cannot_jump,
    targets=lambda position, _: position.board.terrain,
    judge=lambda position, unit, to: going_nowhere(unit, to, "10.2") or judge_assault(position, unit, to),
)
