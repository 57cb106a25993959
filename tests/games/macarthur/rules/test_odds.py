"""The exact odds, against a count of every throw made without the game's own functions."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from tests.games.macarthur.table import ask, blue, red, shipped, table


@cache
def throws(count):
    """Every ordered throw, tallied by its total and its casualties."""
    tally = Counter()
    for dice in product(range(1, 7), repeat=count):
        hits = (dice == (6,)) if count == 1 else sum({1: 0, 2: 1, 3: 2, 4: 3, 5: 4}[n] for n in Counter(dice).values())
        tally[sum(dice), int(hits)] += 1
    return tally


def after(force, hits, jungle):
    large, small = force
    while hits > 0 and (large or small):
        if small:
            small, hits = small - 1, hits - 1
        else:
            large, hits = large - 1, hits - (1 if jungle else 2)
    return large, small


@cache
def counted(ours, theirs, jungle=False, fewer=lambda ours: (0, 0)):
    """The chance of each winner, with the units that each side has left."""
    a, d = (min(5, large + (small if jungle else small // 2)) for large, small in (ours, theirs))
    a, d = max(a - fewer(ours)[0], 0), max(d - fewer(ours)[1], 0)
    if a == d == 0:
        return {("defender", sum(ours), sum(theirs)): Fraction(1)}
    ways, ties = Counter(), Counter()
    for ((mine, hits), m), ((yours, hurt), n) in product(throws(a).items(), throws(d).items()):
        left, rest = after(ours, hurt, jungle), after(theirs, hits, jungle)
        if not any(left) and not any(rest):
            ways["nobody", 0, 0] += m * n
        elif not any(left) or not any(rest):
            ways["attacker" if any(left) else "defender", sum(left), sum(rest)] += m * n
        elif mine != yours:
            ways["attacker" if mine > yours else "defender", sum(left), sum(rest)] += m * n
        elif (left, rest) != (ours, theirs):
            ties[left, rest] += m * n
    for forces, count in ties.items():
        for ending, chance in counted(*forces, jungle, fewer).items():
            ways[ending] += count * chance
    return {ending: Fraction(count) / ways.total() for ending, count in ways.items()}


def check(answer, expected, ours, theirs):
    winners, lost, killed = Counter(), Counter(), Counter()
    for (winner, left, rest), chance in expected.items():
        winners[winner] += chance
        lost[str(sum(ours) - left)] += chance
        killed[str(sum(theirs) - rest)] += chance
    assert [answer.values[key] for key in ("chances", "attacker-losses", "defender-losses")] == [winners, lost, killed]


@pytest.mark.parametrize("campaign", ["bataan", "new-guinea"])
def test_every_small_battle_and_some_large_ones(campaign):
    position, few = table(campaign=campaign), list(product(range(2), range(4)))[1:]
    for ours, theirs in [*product(few, few), ((5, 0), (5, 0)), ((3, 4), (1, 7))]:
        sizes = ("attacker_large", "attacker_small", "defender_large", "defender_small")
        answer = ask(position, "odds", **dict(zip(sizes, ours + theirs, strict=True)))
        if ours == (0, 1) and campaign == "bataan":
            assert not answer["legal"]
        else:
            check(answer, counted(ours, theirs, campaign == "new-guinea"), ours, theirs)


def test_a_die_lost_to_supply_stays_lost_in_every_round():
    position = table(blue("X1 X2 x", "A"), red("D1 D2 s1 s2", "B"), campaign="korea")
    answer = ask(position, "attack", attackers=("X1", "X2", "x"), targets=("B",))
    check(answer, counted((2, 1), (2, 2), fewer=lambda _: (0, 1)), (2, 1), (2, 2))


def test_the_lost_die_comes_back_when_the_cut_off_stack_is_gone():
    """Red's first casualty is the Small unit in C, which alone is cut off."""
    armies = red("X1 X2 x", "A"), blue("D1 D2 D3", "B"), red("y", "C")
    position = table(*armies, campaign="korea", places={"north": ["A"]})
    answer = ask(position, "attack", attackers=("X1", "X2", "x", "y"), targets=("B",))
    check(answer, counted((2, 2), (3, 0), fewer=lambda ours: (ours == (2, 2), 0)), (2, 2), (3, 0))


def test_the_defender_is_supplied_again_when_the_road_north_is_clear():
    """Blue keeps the Small unit on the road from A for as long as it has another to lose."""
    armies = blue("a", "A"), red("D1 D2 D3", "B"), blue("X1 X2 x", "C")
    position = table(*armies, campaign="korea", places={"north": ["A"]})
    answer = ask(position, "attack", attackers=("a", "X1", "X2", "x"), targets=("B",))
    check(answer, counted((2, 2), (3, 0), fewer=lambda ours: (0, ours[1] > 0)), (2, 2), (3, 0))


def test_one_die_each_by_reasoning():
    """Of the 36 throws, five ties are thrown again, 6-6 destroys both, and the rest split evenly."""
    answer = ask(table(), "odds", attacker_large=1, defender_large=1)
    assert answer["chances"] == {"attacker": "15/31", "defender": "15/31", "nobody": "1/31"}


def test_the_lessons_map_shows_each_force_in_its_own_town():
    answer = ask(shipped("battles/odds"), "odds", attacker_large=2, attacker_small=3, defender_small=1)
    assert answer.marks.notes == {"Attacker": "2L 3S", "Defender": "0L 1S"}
