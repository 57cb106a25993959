"""Section 4: allowances, paths and reach."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, sound
from tutor.engine.search import Tree, explore
from tutor.engine.words import figure, listed
from tutor.games.korea95.model.charts import FAST, MEDIUM, PARTS, SLOW
from tutor.games.korea95.model.counters import Journey, Party, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.costs import column, edges, movement_class, pace_setters, step
from tutor.games.korea95.rules.militia import enemy_occupied, occupied_faults
from tutor.games.korea95.rules.refusals import Explanation
from tutor.games.korea95.rules.supply import is_supplied

_JOURNEYS: dict[Journey | None, tuple[str, str]] = {
    "helicopter": ("9.3", "its flight by helicopter"),
    "air-transport": ("10.1", "its air transport"),
    "assault": ("10.21", "its airborne assault"),
    "raid": ("11.2", "its raid"),
    "landing": ("11.351", "its landing"),
    "evacuation": ("11.41", "its evacuation"),
    "sea-transport": ("11.5", "its sea transport"),
    "seaborne": ("12.31", "its seaborne infiltration"),
    "follow-up": ("12.32", "its follow-up"),
    "airborne": ("12.4", "its airborne infiltration"),
    None: ("4", "its journey by air or sea"),
}
"""The rule that limits a unit's MP after each."""


class Move(NamedTuple):
    legal: bool
    cost: Fraction | None


@part
def allowance_is_halved(position: Pos, unit: Unit) -> bool:
    """Is its allowance halved for want of supply?"""
    if unit.ma <= SLOW or (unit.supplied_by and not unit.supplied_late):
        return False
    return not (is_supplied(position, unit) if unit.fed is None else unit.fed)


def allowance(position: Pos, unit: Unit) -> Ruling[Fraction]:
    points, reasons = Fraction(unit.ma), []
    if allowance_is_halved(position, unit):
        points /= 2
        text = f"{unit.id} is unsupplied as its phase begins, so its allowance of {unit.ma} is {figure(points)}."
        reasons.append(Reason("6.3", text, units=(unit.id,), caveat="" if unit.ma in (MEDIUM, FAST) else "our reading"))
        if unit.supplied_late:
            text = f"{unit.id} had begun to move before its air supply came, which helps it only in combat."
            reasons.append(Reason("6.41", text, units=(unit.id,), caveat="our reading"))
    if unit.limit is not None and unit.limit < points:
        points = unit.limit
        rule, journey = _JOURNEYS[unit.journey]
        text = f"After {journey}, {unit.id} may spend {figure(points)} MP in this phase."
        reasons.append(Reason(rule, text, units=(unit.id,)))
    return Ruling(points, tuple(reasons))


@part
def points_left(position: Pos, party: Party) -> Ruling[Fraction]:
    lead = party[0]
    each = {unit: allowance(position, unit) for unit in pace_setters(party)}
    slowest = min(each, key=lambda unit: each[unit].value)
    left = min(each[slowest].value - lead.spent, *(found.value - unit.spent for unit, found in each.items()))
    reasons = each[slowest].reasons
    if lead.is_corps:
        pace = f"at the pace of {slowest.id}, and only where all its units may go" if party[1:] else "at its own pace"
        reasons += (Reason("4.2", f"{lead.id} moves {pace}: {figure(each[slowest].value)} MP.", units=ids(party)),)
        if column(position, lead) != movement_class(position, party).pays:
            reasons += (Reason("4.2", f"It pays the costs in the column for {slowest.id}.", caveat="our reading"),)
    return Ruling(max(left, Fraction(0)), reasons)


@part
def may_always_step(position: Pos, party: Party) -> bool:
    """The one hex that a unit may move whatever it costs."""
    return all(not unit.spent and unit.limit is None for unit in party) and all(unit.ma for unit in pace_setters(party))


@part
def stopping_hexes(position: Pos, side: Side) -> frozenset[Hex]:
    """Hexes that end a move. There are none: this game has no zones of control (4.5)."""
    return frozenset()


@part
def held_in_reserve(position: Pos, unit: Unit) -> bool:
    return unit.reserve and position.turn == 1


def reserve_faults(position: Pos, unit: Unit, action: str) -> list[Reason]:
    if not held_in_reserve(position, unit):
        return []
    return [
        fault("14.5", f"{unit.id} is a reserve division, and may not {action} on turn 1.", units=[unit.id]),
        Explanation("17.21", "Reserves defend and retreat as usual, and are free from turn 2."),
    ]


def immobile_faults(position: Pos, party: Party) -> Iterable[Reason]:
    """Why it cannot move at all."""
    for unit in party:
        if unit.reserve:
            yield from reserve_faults(position, unit, "move")
        if unit.infiltrating:
            yield fault("12.13", f"{unit.id} stays in the hex that it infiltrated, for combat.", units=[unit.id])
        if unit.landing:
            yield fault("11.352", f"{unit.id} waits offshore to attack {unit.landing}.", units=[unit.id])
        if unit.idle:
            yield fault("11.41", f"{unit.id} is just back from an evacuation, and does no more.", units=[unit.id])


def _passing_the_enemy(position: Pos, unit: Unit, path: Sequence[Hex]) -> list[Reason]:
    enemy, around = enemy_occupied(position, unit.side), position.board.neighbours
    passed = [h for h in path[:-1] if h not in enemy and not enemy.isdisjoint(around[h])][:3]
    if not passed or stopping_hexes(position, unit.side):
        return []
    text = f"There are no zones of control: the enemy next to {listed(passed)} does not stop {unit.id}."
    return [Reason("4.5", text, tuple(passed))]


def _out_of_points(position: Pos, party: Party, path: Sequence[Hex], total: str) -> Reason:
    """Under the rule of a journey, if that is what leaves it short."""
    held = next((u for u in party if u.limit is not None and u.limit == allowance(position, u).value), None)
    if not held:
        return fault("4", f"{total}: it must pay in full for every hex.", path[-1:])
    rule, journey = _JOURNEYS[held.journey]
    if held.limit and len(path) == 1 and not held.spent:
        return fault(rule, f"{total}, and after {journey} it has no free hex.", path[-1:], caveat="our reading")
    return fault(rule, f"{total}, which is all that is left to it after {journey}.", path[-1:])


def judge_march(position: Pos, party: Party, path: Sequence[Hex]) -> Ruling[Move]:
    lead, left = party[0], points_left(position, party)
    reasons = [*immobile_faults(position, party), *left.reasons]
    cost = Fraction(0)
    for number, (a, b) in enumerate(pairwise((lead.hex, *path))):
        paid = step(position, party, a, b)
        reasons += [*paid.reasons, *occupied_faults(position, lead.side, b, "4.5")]
        if paid.value is None:
            return Ruling(Move(False, None), tuple(reasons))
        if number and a in stopping_hexes(position, lead.side):
            reasons.append(fault("4.5", f"{lead.id} must stop in {a}.", [a]))
        cost += paid.value
    total = f"{lead.id} needs {figure(cost)} MP and has {figure(left.value)}"
    if cost <= left.value:
        last = Reason("4", f"{total}.")
    elif len(path) == 1 and may_always_step(position, party):
        last = Reason("4", f"{total}, but a unit may always move one hex.")
    else:
        last = _out_of_points(position, party, path, total)
    reasons.append(replace(last, units=(lead.id,), path=(lead.hex, *path)))
    reasons += _passing_the_enemy(position, lead, path)
    return Ruling(Move(sound(reasons), cost), tuple(reasons))


@remembered
def _search(position: Pos, party: Party, limit: int) -> Tree:
    side = party[0].side
    table, barred = edges(position, movement_class(position, party)), enemy_occupied(position, side)
    return explore(table, [party[0].hex], limit=limit, barred=barred, stops=stopping_hexes(position, side))


def march_tree(position: Pos, party: Party) -> Tree:
    """Every hex in reach, its own included, with the cost in `PARTS`."""
    key, lead = (march_tree, ids(party)), party[0]
    if key not in position.memo:
        tree = Tree({lead.hex: 0}, {})
        if not any(immobile_faults(position, party)):
            tree = _search(position, tuple(party), int(points_left(position, party).value * PARTS))
            if may_always_step(position, party):
                exits = edges(position, movement_class(position, party))[lead.hex]
                barred = enemy_occupied(position, lead.side)
                dear = {h: cost for h, cost in exits if h not in tree.costs and h not in barred}
                tree = Tree({**tree.costs, **dear}, {**tree.previous, **dict.fromkeys(dear, lead.hex)})
        position.memo[key] = tree
    found: Tree = position.memo[key]
    return found


def march_reach(position: Pos, party: Party) -> Mapping[Hex, int]:
    return {h: cost for h, cost in march_tree(position, party).costs.items() if h != party[0].hex}


def march_route(position: Pos, party: Party, to: Hex) -> tuple[Hex, ...]:
    """The cheapest path, or else the best try at one."""
    tree = march_tree(position, party)
    if to not in tree.costs:
        tree = _search(position, tuple(party), 10**9)
    return tree.path(to)[1:] if to in tree.costs else position.board.line(party[0].hex, to)
