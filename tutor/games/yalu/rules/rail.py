"""9.2.2 and 9.3.2: rail movement."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tutor.engine.grid import Hex, hexside
from tutor.engine.position import Side, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault
from tutor.engine.search import EdgeTable, Tree, explore
from tutor.engine.words import counted
from tutor.games.yalu.model.counters import COMMUNIST, DIVISION, UN, Unit, enemy_of
from tutor.games.yalu.model.editions import deluxe_doubt
from tutor.games.yalu.model.geography import along
from tutor.games.yalu.model.state import Pos, guerrilla_hexes, held_by
from tutor.games.yalu.rules.movement import crowd_faults, halt_in_zone, kept_still, points_left, stopped_by_zone
from tutor.games.yalu.rules.weather import effect, weather_name

RAIL_HEXES = {COMMUNIST: 12, UN: 24}
RAIL_DIVISIONS = 2
"""The most that a side may move by rail in a turn."""
UN_BOARDING_MP = 2
_NEAR_ENEMY_RULE = {COMMUNIST: "9.2.2.3", UN: "9.3.2.2"}


@part
def rail_allowance(position: Pos, side: Side) -> Ruling[int]:
    rule = "9.2.2.2" if side == COMMUNIST else "9.3.2.1"
    lost = effect(position, f"{side.lower()}-rail-lost")
    hexes = max(RAIL_HEXES[side] - lost.value, 0)
    text = f"In {weather_name(position.state.weather)} weather a {side} train runs up to {counted(hexes, 'hex')}."
    return Ruling(hexes, (Reason(rule, text, caveat=lost.caveat),))


@remembered
def _beside_enemy(position: Pos, side: Side) -> frozenset[Hex]:
    held = held_by(position, enemy_of(side))
    return held | {h for hex_ in held for h in position.board.neighbours[hex_]}


@part
def unsafe(position: Pos, side: Side) -> frozenset[Hex]:
    """The hexes that the enemy closes to a train."""
    return _beside_enemy(position, side)


@part
def unsafe_to_board(position: Pos, unit: Unit) -> bool:
    return unit.hex in unsafe(position, unit.side)


@part
def rail_hexes(position: Pos, side: Side, hex_: Hex) -> int:
    """How much of the allowance a hex takes."""
    return 1


@part
def track_cut(position: Pos, a: Hex, b: Hex) -> Reason | None:
    if b in position.marked("rail-break"):
        return fault("13.7.3", f"The line is broken in {b}.", [b])
    if hexside(a, b) in position.marked("damaged-bridge"):
        return fault("13.7.3", f"The bridge between {a} and {b} is down.", [a, b], caveat=deluxe_doubt(position))
    return None


@part
def boarding(position: Pos, unit: Unit) -> Reason:
    """How a unit gets on a train, or why it cannot."""
    rule, who = "9.2.2" if unit.side == COMMUNIST else "9.3.2", [unit.id]
    if still := kept_still(position, unit):
        return still
    if unit.is_guerrilla or unit.is_ship:
        return fault(f"{rule}.1", f"Only regular troops go by rail, and {unit.id} cannot.", units=who)
    if unit.hex not in position.board.links("rail"):
        return fault(f"{rule}.1", f"{unit.id} is not on a railroad, so it cannot board a train.", units=who)
    if unsafe_to_board(position, unit):
        return fault(_NEAR_ENEMY_RULE[unit.side], f"{unit.id} cannot board next to the enemy.", units=who)
    if stopped_by_zone(position, unit):
        return halt_in_zone(unit)
    if unit.side == COMMUNIST and unit.spent and not unit.moved:
        return fault("9.2.2.1", f"{unit.id} has spent MP, and a ride takes the whole turn.", (), who, "our reading")
    if unit.side == COMMUNIST:
        text = f"{unit.id} may go by rail only if it starts on the line, in place of any other move."
        return Reason("9.2.2.1", text, units=(unit.id,), fault=unit.moved)
    short = points_left(position, unit) < UN_BOARDING_MP
    return Reason("9.3.2.1", f"{unit.id} needs {UN_BOARDING_MP} MP to board.", units=(unit.id,), fault=short)


@part
def bulk(position: Pos, unit: Unit) -> int:
    """How much of the turn's trains a unit takes, in battalions."""
    return unit.battalions


def load_with(position: Pos, stack: Sequence[Unit]) -> int:
    return position.state.railed + sum(bulk(position, unit) for unit in stack)


def judge_rail(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Iterable[Reason]:
    side, start = stack[0].side, stack[0].hex
    rule = "9.2.2" if side == COMMUNIST else "9.3.2"
    yield from (boarding(position, unit) for unit in stack)
    for a, b in zip((start, *path), path, strict=False):
        if not along(position, "rail", a, b):
            yield fault(rule, f"No railroad leads from {a} to {b}.", [a, b])
            return
        if b in unsafe(position, side):
            yield fault(_NEAR_ENEMY_RULE[side], f"{b} is too near the enemy for a train.", [b])
            return
        if cut := track_cut(position, a, b):
            yield cut
    most, length = rail_allowance(position, side), sum(rail_hexes(position, side, h) for h in path)
    yield from most.reasons
    text = f"This trip counts {counted(length, 'hex')}."
    yield Reason(most.reasons[0].rule, text, fault=length > most.value, path=(start, *path))
    load = load_with(position, stack)
    text = (
        f"That makes {counted(Fraction(load, DIVISION), 'division')} by rail this turn; the limit is {RAIL_DIVISIONS}."
    )
    caveat: Caveat = deluxe_doubt(position) if load % DIVISION else ""
    yield Reason(f"{rule}.4", text, fault=load > RAIL_DIVISIONS * DIVISION, caveat=caveat)
    yield from crowd_faults(position, stack, path)
    if side == UN:
        beside = {h for hex_ in (start, *path) for h in position.board.neighbours[hex_]}
        if near := sorted(beside & guerrilla_hexes(position)):
            yield Reason("9.3.2.2", "Guerrillas beside the line do not keep a train away.", tuple(near))
        yield Reason("9.3.2.3", "A unit that has gone by rail cannot march afterwards.")


def rail_tree(position: Pos, unit: Unit) -> Tree:
    def cost(a: Hex, b: Hex) -> int | None:
        is_open = along(position, "rail", a, b) and not track_cut(position, a, b)
        return rail_hexes(position, unit.side, b) if is_open else None

    most = rail_allowance(position, unit.side).value
    return explore(EdgeTable(position.board, cost), [unit.hex], limit=most, barred=unsafe(position, unit.side))


def rail_route(position: Pos, unit: Unit, to: Hex) -> tuple[Hex, ...]:
    tree = rail_tree(position, unit)
    if to not in tree.costs:
        tree = explore(EdgeTable(position.board, lambda a, b: 1 if along(position, "rail", a, b) else None), [unit.hex])
    return tree.path(to)[1:] if to in tree.costs else position.board.line(unit.hex, to)


def has_room(position: Pos, unit: Unit) -> bool:
    return load_with(position, [unit]) <= RAIL_DIVISIONS * DIVISION
