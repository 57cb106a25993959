"""What the practice opponent sets out to take, and how strongly it holds what it has."""

from collections.abc import Iterator
from math import ceil
from statistics import mean

from tutor.engine.advice import Decision, Objective
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Choice, Pick
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos, combat_units, held_by, troops
from tutor.games.forgotten_war.opponent.front import FRONT, prizes, turns_left
from tutor.games.forgotten_war.opponent.judgement import cover, worth
from tutor.games.forgotten_war.rules.booklet.victory import standing
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.reach import reach, route

HORIZON = 14
"""The hexes within which an enemy counts as a threat: a turn's march in Move Mode."""
SAFE_ODDS = 2
"""Those that a garrison is made strong enough to hold the enemy to."""
LARGEST_GARRISON = 6
HOPELESS = 1.5
"""The enemy's strength, beside its own, at which a side plays for a draw."""


def threat(position: Pos, side: Side, hex_: Hex) -> float:
    """The enemy's strength near a hex, counting for less the farther off it is."""
    total = 0.0
    for unit in combat_units(position, enemy_of(side)):
        distance = position.board.distance(hex_, unit.hex)
        if unit.is_attack_type and distance <= HORIZON:
            total += worth(position, unit) * min(FRONT / max(distance, 1), 1) ** 2
    return total


def is_in_danger(position: Pos, side: Side, hex_: Hex) -> bool:
    """Is it a prize, with a stronger enemy near than its garrison?"""
    garrison = sum(worth(position, unit) for unit in troops(position, hex_, side))
    return hex_ in prizes(position, side) and threat(position, side, hex_) > garrison


def _last_ditch(position: Pos, side: Side) -> Hex | None:
    """For a side that is far weaker and not winning, the one hex to hold so that the enemy does not win either."""
    enemy, aims = enemy_of(side), terms(position).aims
    ours, theirs = (sum(worth(position, unit) for unit in combat_units(position, s)) for s in (side, enemy))
    if not aims or theirs < HOPELESS * ours or standing(position).value.winner == side:
        return None
    held = [h for aim in aims[enemy] for h in sorted(position.board.place(aim)) if troops(position, h, side)]
    return min(held, key=lambda h: threat(position, side, h), default=None)


def objectives(position: Pos, side: Side) -> Iterator[Objective]:
    if ditch := _last_ditch(position, side):
        yield Objective(ditch, prizes(position, side)[ditch], held=True)
        return
    named = prizes(position, side) or {h: h for h in sorted(held_by(position, enemy_of(side)))}
    wanted = [h for h in named if controller(position, h) != side]
    yield from (Objective(h, named[h]) for h in wanted)
    fighters = [worth(position, unit) for unit in combat_units(position, side) if unit.is_attack_type]
    threats = {h: threat(position, side, h) for h in named if h not in wanted}
    sizes = {
        h: min(ceil(menace / (SAFE_ODDS * cover(position, h) * mean(fighters or [1]))), LARGEST_GARRISON)
        for h, menace in threats.items()
    }
    # With ground still to take, half the army is kept for that.
    spare = len(fighters) // 2 if wanted else len(fighters)
    share = min(spare / max(sum(sizes.values()), 1), 1)
    for hex_ in sorted(threats, key=lambda h: -threats[h]):
        if sizes[hex_] or not wanted:
            yield Objective(hex_, named[hex_], max(round(sizes[hex_] * share), 1), held=True)
    if not wanted:
        yield from (Objective(h, name, held=True) for h, name in named.items())


def _is_last_guard(position: Pos, unit: Unit) -> bool:
    alone = len(troops(position, unit.hex, unit.side)) == 1
    return alone and unit.hex in prizes(position, unit.side) and threat(position, unit.side, unit.hex) > 0


def seizures(choice: Choice) -> Iterator[Decision]:
    """The weakest unit in reach walks into an objective that the enemy has left empty. At the end, it runs."""
    position: Pos = choice.position
    offer, enemy = choice.offer("move"), enemy_of(choice.side)
    empty = [
        h for h in prizes(position, choice.side) if controller(position, h) == enemy and not troops(position, h, enemy)
    ]
    if not (offer and empty) or (turns_left(position) and _last_ditch(position, choice.side)):
        return
    units = sorted((u for u in position.named(offer.units) if u.is_attack_type), key=lambda u: u.strength)
    ending = turns_left(position) <= 1
    for hex_ in empty:
        name = prizes(position, choice.side)[hex_]
        near = [u for u in units if position.board.distance(u.hex, hex_) <= (HORIZON if ending else FRONT)]
        near.sort(key=lambda unit: _is_last_guard(position, unit))
        for unit in near:
            if hex_ in reach(position, [unit]):
                yield Decision(Pick("move", (unit.id,), route(position, [unit], hex_)), f"{unit.id} takes {name}.")
        for unit in near if ending else ():
            running = position.updating([unit.id], mode="move")
            if unit.mode == "combat" and not unit.moved and hex_ in reach(running, running.named([unit.id])):
                yield Decision(Pick("move-mode", (unit.id,)), f"{unit.id} makes a dash for {name}.")


def initiative(choice: Choice) -> Iterator[Decision]:
    if choice.offer("second") and not turns_left(choice.position):
        yield Decision(Pick("second"), "Keeps the last word.")
