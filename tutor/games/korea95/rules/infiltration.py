"""Section 12: the North's five kinds of infiltration."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed, spelled
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.state import Operation, Pos
from tutor.games.korea95.model.terrain import coast, sea_between
from tutor.games.korea95.rules.air_transport import drop_zone_faults
from tutor.games.korea95.rules.militia import enemy_occupied, militia, occupied_faults
from tutor.games.korea95.rules.naval import MP_ASHORE, evacuation_faults, port_faults, shore_faults
from tutor.games.korea95.rules.transfers import Transfer, going_nowhere, not_begun_at

Method = Literal["tunnel", "river", "seaborne", "airborne", "pre-war"]
METHOD_ORDER: dict[Operation, int] = {
    "tunnel": 1,
    "river": 2,
    "seaborne": 3,
    "follow-up": 3,
    "airborne": 4,
    "pre-war": 5,
}
METHOD_RULES = {"tunnel": "12.13", "river": "12.2", "seaborne": "12.31", "airborne": "12.4", "pre-war": "12.5"}
ATTEMPT_MARKERS = {"tunnel": "tunnel", "river": "crossing"}
NO_TUNNELS = ("5113", "5014", "5015", "5115")
AIR_RANGE, PRE_WAR_SPACING = 25, 6


@part
def highest_success(position: Pos, method: Method) -> Ruling[int]:
    chart = position.charts["infiltration"]
    cell = chart.rows[chart.row_for(position.turn)][method]
    text = f"On turn {position.turn}, {method} infiltration succeeds on a roll of {cell.value} or less."
    return Ruling(cell.value, (Reason("12", text, caveat=cell.caveat),))


def _out_of_order(position: Pos, unit: Unit, operation: Operation) -> Iterable[Reason]:
    if later := [done for done in position.state.used if METHOD_ORDER.get(done, 0) > METHOD_ORDER[operation]]:
        yield fault("3", f"The phase has gone on to {later[-1]} infiltration, which comes after {operation}.")
    if unit.moved:
        yield fault("12", f"{unit.id} has already infiltrated in this phase.", units=[unit.id])


def _judge_crossing(method: Method, position: Pos, unit: Unit, to: Hex) -> Iterable[Reason]:
    kind, words, rule = ("mdl", "an MDL", "12.12") if method == "tunnel" else ("river", "a river", "12.2")
    if kind not in position.board.between(unit.hex, to):
        yield fault(rule, f"{unit.id} must begin next to {to}, across {words} hexside.", [to], [unit.id])
    elif sea_between(position, unit.hex, to) or (method == "tunnel" and to in NO_TUNNELS):
        yield fault("12.14", f"{to} cannot be infiltrated across the sea.", [to])
    if to not in enemy_occupied(position, NORTH):
        yield fault("12.1", f"Only a South-occupied hex is infiltrated; {unit.id} can walk into {to} later.", [to])
    if to in position.marked(ATTEMPT_MARKERS[method]) or any(other.infiltrating for other in position.at(to)):
        yield fault("12.14", f"{to} has had its one attempt.", [to])


def _crossing(method: Literal["tunnel", "river"], type_: str, who: str) -> Transfer:
    return Transfer(
        verb=method,
        label=f"{method.capitalize()} infiltration",
        rule="12.1" if method == "tunnel" else "12.2",
        side=NORTH,
        suits=lambda unit: unit.type == type_,
        who=who,
        hindered=lambda position, unit: _out_of_order(position, unit, method),
        targets=lambda position, unit: position.board.neighbours[unit.hex],
        judge=partial(_judge_crossing, method),
    )


def _in_port(operation: Operation, position: Pos, unit: Unit) -> Iterable[Reason]:
    yield from _out_of_order(position, unit, operation)
    yield from not_begun_at(position, unit, "port", "12.31" if operation == "seaborne" else "12.32")
    if "follow-up" in position.state.used or (operation == "follow-up" and "seaborne" in position.state.used):
        yield fault("12.32", "A phase has seaborne infiltrations or one follow-up, never both.")


def _judge_follow_up(position: Pos, unit: Unit, to: Hex) -> Iterable[Reason]:
    way_in = to in position.board.place("port") | position.board.place("landing-area")
    if to == unit.hex or not way_in or not any(other.type == "marine-commando" for other in position.at(to)):
        yield fault("12.32", "A follow-up goes to another port or landing area, which marine commandos hold.", [to])
    yield from occupied_faults(position, NORTH, to, "12.32")


def _too_late(position: Pos, unit: Unit) -> Iterable[Reason]:
    yield from _out_of_order(position, unit, "pre-war")
    if position.turn > 1:
        yield fault("12.5", "Pre-war infiltration is only for turn 1.")


def _judge_pre_war(position: Pos, unit: Unit, to: Hex) -> Iterable[Reason]:
    if position.board.terrain[to] not in ("rugged", "mountain"):
        yield fault("12.5", f"{to} is not rugged or mountain terrain.", [to])
        return
    yield from occupied_faults(position, NORTH, to, "12.5")
    others = (other for other in position.units.values() if other.trying == "pre-war")
    if near := ids(other for other in others if position.board.distance(other.hex, to) < PRE_WAR_SPACING):
        yield fault("12.5", f"{to} is fewer than {spelled(PRE_WAR_SPACING)} hexes from {listed(near)}.", [to], near)


def judge_take_off(position: Pos, unit: Unit) -> Iterable[Reason]:
    if unit.side != NORTH or unit.type not in ("airborne-commando", "parachute-recon"):
        yield fault("12.4", f"{unit.id} is no North airborne commando or parachute recon brigade.", units=[unit.id])
    yield from (*_out_of_order(position, unit, "airborne"), *not_begun_at(position, unit, "air-base", "12.4"))
    if "airborne" in position.state.used:
        yield fault("12.4", "Only one brigade a phase may try airborne infiltration.")
    yield Reason("12.4", f"{unit.id} rolls first, and picks its hex only if it succeeds.", units=(unit.id,))


def judge_descent(position: Pos, unit: Unit, to: Hex) -> Iterable[Reason]:
    distance = position.board.distance(unit.hex, to)
    text = f"{to} is {distance} hexes from the base; {AIR_RANGE} are allowed."
    yield Reason("12.4", text, (to,), fault=distance > AIR_RANGE)
    yield from drop_zone_faults(position, unit, to, "12.4")


@part
def after_descent(position: Pos, unit: Unit) -> Ruling[Unit]:
    text = f"No rule limits its MP after airborne infiltration, so {unit.id} may move as usual."
    return Ruling(unit, (Reason("12.4", text, units=(unit.id,), caveat="our reading"),))


@part
def after_follow_up(position: Pos, unit: Unit) -> Ruling[Unit]:
    text = f"{unit.id} may spend {MP_ASHORE} MP, as after a seaborne infiltration."
    landed = replace(unit, limit=MP_ASHORE, journey="follow-up")
    return Ruling(landed, (Reason("12.32", text, units=(unit.id,), caveat="our reading"),))


@part
def militia_after_crossing(position: Pos, hex_: Hex) -> Ruling[Pos]:
    """Once a tunnel or river infiltration has succeeded."""
    if not militia(position, hex_, SOUTH):
        return Ruling(position)
    text = f"The militia of {hex_} stays: only combat removes it."
    return Ruling(position, (Reason("13.1", text, (hex_,), caveat="our reading"),))


TUNNEL = _crossing("tunnel", "commando", "the North's commando brigades")
RIVER = _crossing("river", "river-commando", "the river commando brigade")
SEABORNE = Transfer(
    verb="seaborne",
    label="Seaborne infiltration",
    rule="12.3",
    side=NORTH,
    suits=lambda unit: unit.type == "marine-commando",
    who="marine commando brigades",
    hindered=partial(_in_port, "seaborne"),
    targets=lambda position, _: coast(position),
    judge=lambda position, unit, to: shore_faults(position, unit, to, "12.31"),
)
FOLLOW_UP = Transfer(
    verb="follow-up",
    label="A follow-up",
    rule="12.32",
    side=NORTH,
    suits=lambda unit: unit.is_uw,
    who="the North's UW units",
    hindered=partial(_in_port, "follow-up"),
    targets=lambda position, _: {unit.hex for unit in position.of(NORTH) if unit.type == "marine-commando"},
    judge=_judge_follow_up,
)
PRE_WAR = Transfer(
    verb="pre-war",
    label="Pre-war infiltration",
    rule="12.5",
    side=NORTH,
    suits=lambda unit: unit.type == "parachute-recon",
    who="parachute recon brigades",
    hindered=_too_late,
    targets=lambda position, _: position.board.terrain,
    judge=_judge_pre_war,
)
EXFILTRATE = Transfer(
    verb="exfiltrate",
    label="Evacuation by sea",
    rule="12.31",
    side=NORTH,
    suits=lambda unit: unit.type == "marine-commando",
    who="marine commando brigades",
    hindered=evacuation_faults,
    targets=lambda position, _: position.board.place("port"),
    judge=lambda position, unit, to: going_nowhere(unit, to, "12.31") or port_faults(position, NORTH, to, "12.31"),
)
