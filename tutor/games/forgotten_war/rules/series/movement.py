"""OCS 6: judging one counter's move."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, sound
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import Mobility, Unit, enemy_of
from tutor.games.forgotten_war.model.series.charts import TWELFTHS
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import closures_for, prizes
from tutor.games.forgotten_war.rules.series.headquarters import bridges_of, has_own_works
from tutor.games.forgotten_war.rules.series.ships import judge_voyage
from tutor.games.forgotten_war.rules.series.strength import allowance
from tutor.games.forgotten_war.rules.series.terrain import (
    ALL,
    crossing,
    ground_of,
    in_mp,
    printed_cost,
    roads,
    row_cost,
    spelled,
    step_cost,
    why_impassable,
)
from tutor.games.forgotten_war.rules.series.trace import trace_area
from tutor.games.forgotten_war.rules.series.trainbusting import TRAINBUSTING_MP, busted_zone, trainbusted
from tutor.games.forgotten_war.rules.series.zones import attack_capable, enemy_zone, exerting, unnegated


@part
def strat_faults(position: Pos, unit: Unit) -> Iterable[Reason]:
    """Further limits on where a unit in Strat Mode ends its move, which is where it is given."""
    return ()


class Move(NamedTuple):
    legal: bool
    cost: Fraction | None


@remembered
def slowed(position: Pos, side: Side, mobility: Mobility) -> frozenset[Hex]:
    """Where Trainbusting adds to the cost."""
    return trainbusted(position, side) if mobility == "leg" else busted_zone(position, side)


def hindrance(position: Pos, unit: Unit, hex_: Hex) -> int:
    """What Trainbusting adds to the cost of entering a hex, in twelfths."""
    return TRAINBUSTING_MP * TWELFTHS if hex_ in slowed(position, unit.side, unit.face_mobility) else 0


def cost_of(position: Pos, unit: Unit, a: Hex, b: Hex, moving: tuple[str, ...]) -> int | None:
    bridges, mobility = bridges_of(position, unit.side, moving), unit.face_mobility
    if a in bridges or b in bridges or (a == unit.hex and has_own_works(position, unit)):
        cost = step_cost(position, a, b, mobility, bridged=True)
    else:
        cost = printed_cost(position, a, b, mobility)
    return None if cost is None else min(cost + hindrance(position, unit, b), ALL)


@part
def stops(position: Pos, unit: Unit, moving: tuple[str, ...]) -> frozenset[Hex]:
    """Where the unit's move must end."""
    return unnegated(position, unit.side, moving) if unit.face_mobility == "truck" else frozenset()


@part
def gets_one_hex(position: Pos, unit: Unit) -> bool:
    return unit.face_ma > 0 and not (unit.spent or unit.flown)


def is_stopped(position: Pos, unit: Unit, moving: tuple[str, ...]) -> bool:
    """One that began in the zone may leave it, though it has first spent MP there."""
    return bool(unit.spent) and unit.hex != unit.start and unit.hex in stops(position, unit, moving)


def is_escorted(position: Pos, moving: Sequence[str]) -> bool:
    return any(attack_capable(position, unit) for unit in position.named(moving))


def entry_faults(position: Pos, unit: Unit, hex_: Hex, moving: tuple[str, ...]) -> Iterator[Reason]:
    for closure in closures_for(position, unit):
        if hex_ in closure.hexes:
            yield fault(closure.rule, closure.text, [hex_], [unit.id])
    if enemies := ids(troops(position, hex_, enemy_of(unit.side))):
        yield bars("4.8c", f"{hex_} holds {listed(enemies)}, so {unit.id} cannot enter.", [hex_], enemies)
    elif hex_ in prizes(position, unit.side) and not is_escorted(position, moving):
        yield bars("4.8c", f"Only an attack-capable unit can take what the enemy has in {hex_}.", [hex_], [unit.id])


def _priced(position: Pos, unit: Unit, a: Hex, b: Hex, cost: int) -> Iterator[Reason]:
    mobility, side = unit.face_mobility, crossing(position, a, b)
    busted = hindrance(position, unit, b)
    road = next((r for r in roads(position, a, b) if row_cost(position, r, mobility) == cost - busted), None)
    amount = "its whole move" if cost == ALL else figure(in_mp(cost))
    if road:
        yield says("6.2a", f"{b}, along the {road}: {amount}.", [b], amount=amount)
    else:
        what = spelled(ground_of(position, b)) + (f" across a {spelled(side)}" if side else "")
        yield says("6.2", f"{b}, {what}: {amount}.", [b], amount=amount)
        if side in ("frozen-river", "frozen-lake"):
            yield Reason("1.2a", "Rivers and lakes are frozen in December, January and February.", (a, b))
        if (printed := position.board.terrain[b]) != (ground := ground_of(position, b)):
            yield Reason("4.15", f"{b} shows {spelled(printed)}, which this option makes {spelled(ground)}.", (b,))
        if side and (step_cost(position, a, b, mobility) or 0) > cost - busted and cost != ALL:
            yield says("13.8b", "An engineer HQ bridges the river, so it adds nothing.", [a, b])
    if busted:
        yield says("14.8", f"That includes {TRAINBUSTING_MP} MP for Trainbusting in {b}.", [b])


def judge_move(position: Pos, unit: Unit, path: Sequence[Hex], moving: tuple[str, ...] = ()) -> Ruling[Move]:
    """With fuel taken as paid. `moving` is the whole stack."""
    if unit.box or unit.aboard or unit.is_dump or unit.is_plane:
        return Ruling(
            Move(False, None), (bars("6.1", f"{unit.id} does not move over the map by itself.", units=[unit.id]),)
        )
    if unit.is_ship:
        voyage = judge_voyage(position, unit, path)
        return Ruling(Move(voyage.value, Fraction(len(path))), voyage.reasons)
    moving, allowed = moving or (unit.id,), allowance(position, unit)
    reasons, left = list(allowed.reasons), allowed.value - unit.spent
    here, total, stopping = unit.hex, Fraction(0), stops(position, unit, moving)
    for count, hex_ in enumerate(path):
        if hex_ not in position.board.neighbours[here]:
            return Ruling(Move(False, None), (bars("6.1", f"{hex_} is not next to {here}.", [here, hex_]),))
        if (here in stopping) if count else is_stopped(position, unit, moving):
            text = f"{unit.id} moves by truck, so it must stop in the enemy zone in {here}."
            reasons.append(bars("4.5a", text, [here], exerting(position, unit.side, here)))
        if (cost := cost_of(position, unit, here, hex_, moving)) is None:
            return Ruling(Move(False, None), tuple(why_impassable(position, here, hex_, unit.face_mobility, unit.id)))
        reasons += [*entry_faults(position, unit, hex_, moving), *_priced(position, unit, here, hex_, cost)]
        reasons += _zone_remarks(position, unit, hex_, stopping)
        total, here = total + (allowed.value if cost == ALL else in_mp(cost)), hex_
    if total <= left and (unit.face_ma or not path):
        reasons.append(
            replace(
                says("6.1", f"{unit.id} spends {figure(total)} of {figure(left)} MP.", units=[unit.id]),
                path=(unit.hex, *path),
            )
        )
    elif len(path) == 1 and gets_one_hex(position, unit):
        reasons.append(
            says("6.1c", f"That is more than {unit.id} has, but it may always move one hex.", units=[unit.id])
        )
    else:
        text = f"That costs {figure(total)} MP, and {unit.id} has {figure(max(left, Fraction(0)))}."
        reasons.append(
            bars("6.1", text if unit.face_ma else f"{unit.id} has no MP on this side.", path[-1:], [unit.id])
        )
    if unit.marker == "strat" and path:
        reasons += strat_ending(position, unit, path[-1])
    return Ruling(Move(sound(reasons), total), tuple(reasons))


def _zone_remarks(position: Pos, unit: Unit, hex_: Hex, stopping: frozenset[Hex]) -> Iterator[Reason]:
    if hex_ not in enemy_zone(position, unit.side):
        return
    enemies = exerting(position, unit.side, hex_)
    if unit.marker == "strat":
        yield bars("4.5a", f"In Strat Mode {unit.id} may not enter the enemy zone in {hex_}.", [hex_], enemies)
    elif hex_ in stopping:
        yield says("4.5a", f"Truck movement ends in the enemy zone in {hex_}.", [hex_], enemies)
    elif unit.face_mobility == "truck":
        yield says("4.5b", f"A friend in {hex_} negates the enemy zone there.", [hex_])
    else:
        yield says("4.5", f"{unit.face_mobility.title()} movement ignores the enemy zone in {hex_}.", [hex_], enemies)


@remembered
def strat_area(position: Pos, id_: str) -> frozenset[Hex]:
    return trace_area(position, position.units[id_].side, position.units[id_])


def strat_ending(position: Pos, unit: Unit, hex_: Hex) -> Iterator[Reason]:
    if hex_ not in strat_area(position, unit.id):
        yield bars(
            "5.8b",
            f"In Strat Mode {unit.id} must finish where it can trace supply, and in {hex_} it cannot.",
            [hex_],
            [unit.id],
        )
    else:
        yield from strat_faults(position, replace(unit, hex=hex_))
