"""The exact chances of a battle, with every tie fought again to the end."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple

from tutor.engine.dice import faces, handful
from tutor.engine.position import ids
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.macarthur.model.counters import Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.words import die_count
from tutor.games.macarthur.rules.bataan import is_open_city
from tutor.games.macarthur.rules.battles import Battle, Edge, count_dice, dice_thrown, edge_of, most_dice_thrown
from tutor.games.macarthur.rules.casualties import inflicted, units_lost
from tutor.games.macarthur.rules.korea import trace
from tutor.games.macarthur.rules.retreating import Loser, lost_to_lower_total, who_retreats

Winner = Literal["attacker", "defender", "nobody"]
Shown = Literal["winner", "attacker-losses", "defender-losses"]
Edges = tuple[Edge, Edge]
_Throws = tuple[tuple[tuple[int, int], int], ...]

ENDINGS = {"attacker": "Attacker wins", "defender": "Defender wins", "nobody": "Both wiped out"}


class Ending(NamedTuple):
    winner: Winner
    attacker_lost: int
    """Units lost as casualties. Those that then surrender, or have no way back, are not counted."""
    defender_lost: int


def _throws(position: Pos, count: int) -> _Throws:
    """The number of ways to throw each total with each count of casualties."""
    if ("throws", count) not in position.tables:
        ways: Counter[tuple[int, int]] = Counter()
        for number, chance in handful(count).items() if count else [(0, Fraction(1))]:
            throw = faces(number) if count else ()
            ways[sum(throw), inflicted(position, throw)] += int(chance * 6**count)
        position.tables["throws", count] = tuple(ways.items())
    found: _Throws = position.tables["throws", count]
    return found


@lru_cache(128)
def _meetings(ours: _Throws, theirs: _Throws) -> Mapping[tuple[int, int, int], Fraction]:
    ways: Counter[tuple[int, int, int]] = Counter()
    for ((total, hits), m), ((other, hurt), n) in product(ours, theirs):
        ways[(total > other) - (total < other), hurt, hits] += m * n
    return {key: Fraction(count, ways.total()) for key, count in ways.items()}


def one_round(position: Pos, attack: int, defence: int) -> Mapping[tuple[int, int, int], Fraction]:
    """By the sign of the attacker's lead, the casualties that he suffers, and those that the defender does."""
    # A misreading may count more dice than there are, and their throws would be too many to list.
    return _meetings(*(_throws(position, min(count, most_dice_thrown(position))) for count in (attack, defence)))


def totals(position: Pos, attack: int, defence: int) -> dict[str, Fraction]:
    """The chance that each side throws higher."""
    round_, signs = one_round(position, attack, defence), {"attacker": 1, "tie": 0, "defender": -1}
    return {name: sum((p for key, p in round_.items() if key[0] == sign), Fraction(0)) for name, sign in signs.items()}


def winner_of(loser: Loser, attackers: Force, defenders: Force) -> Winner:
    if defenders.total and loser != "defender":
        return "defender"
    return "attacker" if attackers.total and loser != "attacker" else "nobody"


def _any_left(position: Pos, safe: Force, left: Force) -> bool:
    if position.state.campaign == "new-guinea":
        return bool(safe.total and left.total)
    return bool(min(safe.large, left.large) or min(safe.small, left.small))


def endings(
    position: Pos,
    attackers: Force,
    defenders: Force,
    edges_for: Callable[[Force], Edges] = lambda _: (Edge(), Edge()),
    safe: Force | None = None,
) -> dict[Ending, Fraction]:
    """Nobody withdraws from a tie. One with no casualties only repeats the round, so it is divided out.

    `edges_for` gives the dice added and lost while so many attackers are left. If some attackers would be lost to a
    lower total even with no defender left, `safe` gives the others, who are the last to be given up as casualties.
    """
    found: dict[Ending, Fraction] = defaultdict(Fraction)
    live: dict[tuple[Force, Force], Fraction] = defaultdict(Fraction, {(attackers, defenders): Fraction(1)})
    while live:
        ours, theirs = now = max(live, key=lambda forces: forces[0].total + forces[1].total)
        reached, again, edges = live.pop(now), Fraction(0), edges_for(ours)
        attack, defence = dice_thrown(position, ours, edges[0]), dice_thrown(position, theirs, edges[1])
        onward = []
        for (lead, hurt, hits), chance in one_round(position, attack, defence).items():
            left = ours.less(units_lost(position, ours, hurt)), theirs.less(units_lost(position, theirs, hits))
            loser = who_retreats(position, lead, *left, hits - hurt)
            if safe is not None and lead < 0 and not left[1].total and not _any_left(position, safe, left[0]):
                loser = "attacker"
            if loser == "tie" and not attack and not defence:
                loser = "attacker"
            if loser == "tie" and left == now:
                again += chance
            else:
                onward.append((loser, left, chance))
        for loser, left, chance in onward:
            share = reached * chance / (1 - again)
            if loser == "tie":
                live[left] += share
                continue
            winner = winner_of(loser, *left)
            found[Ending(winner, attackers.total - left[0].total, defenders.total - left[1].total)] += share
    return dict(found)


def _edges(position: Pos, battle: Battle, gone: list[Unit]) -> Edges:
    if gone:
        position = position.without(ids(gone))
        battle = replace(battle, attackers=tuple(unit for unit in battle.attackers if unit not in gone))
    return edge_of(position, battle, "attacker"), edge_of(position, battle, "defender")


def _order_of_loss(position: Pos, battle: Battle) -> list[Unit]:
    """Among equals the attacker gives up cut-off units first, and last the one that blocks the defender's supply."""
    blockers, usual = [], _edges(position, battle, [])[1]
    for home in {unit.hex for unit in battle.attackers}:
        stack = [unit for unit in battle.attackers if unit.hex == home]
        if _edges(position, battle, stack)[1] != usual:
            blockers.append(min(stack, key=lambda unit: unit.size))
    return sorted(battle.attackers, key=lambda unit: (trace(position, unit).value, unit in blockers))


def battle_endings(position: Pos, battle: Battle) -> dict[Ending, Fraction]:
    if is_open_city(position, battle.town):
        return {Ending("attacker", 0, 0): Fraction(1)}
    forces = Force.of(battle.attackers), Force.of(battle.defenders)
    edges, doomed = _edges(position, battle, []), lost_to_lower_total(position, battle).value
    safe = forces[0].less(Force.of(doomed)) if doomed else None
    if position.state.campaign != "korea" or len({unit.hex for unit in battle.attackers}) == 1:
        return endings(position, *forces, lambda _: edges, safe)
    order = _order_of_loss(position, battle)  # supply can change when the last unit on a road falls

    @cache
    def edges_for(left: Force) -> Edges:
        lost = forces[0].less(left)._asdict()
        return _edges(
            position, battle, [u for size, n in lost.items() for u in [u for u in order if u.size == size][:n]]
        )

    return endings(position, *forces, edges_for, safe)


def by(found: Mapping[Ending, Fraction], shown: Shown) -> dict[str, Fraction]:
    column = ("winner", "attacker-losses", "defender-losses").index(shown)
    values = sorted({ending[column] for ending in found})
    return {str(v): sum((p for ending, p in found.items() if ending[column] == v), Fraction(0)) for v in values}


def chart(sums: tuple[Sum, ...], found: Mapping[Ending, Fraction], shown: Shown = "winner") -> Worksheet:
    if shown != "winner":
        return Worksheet(sums, by(found, shown), f"Units that the {shown.split('-')[0]} loses as casualties")
    return Worksheet(
        sums, {ENDINGS[name]: p for name, p in by(found, shown).items()}, "The battle, with ties fought again"
    )


def dice_sums(position: Pos, battle: Battle) -> tuple[Sum, ...]:
    attack, defence = count_dice(position, battle, "attacker"), count_dice(position, battle, "defender")
    return Sum("Attack", die_count(attack.value), attack.reasons), Sum(
        "Defence", die_count(defence.value), defence.reasons
    )


def worksheet(position: Pos, battle: Battle) -> Worksheet:
    return chart(dice_sums(position, battle), battle_endings(position, battle))
