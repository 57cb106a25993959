"""The practice opponent's garrisons, supply, attacks and barrages."""

import pytest

from tests.games.forgotten_war.table import LANE, Play, red, table, un
from tutor.games.forgotten_war.advice import ADVICE
from tutor.games.forgotten_war.rules.series.trace import has_trace
from tutor.teaching.opponent import player

CHOSIN = {"scenario": "5.7", "date": "1950-11-29", "places": {"hamhung": ["B04.04"], "hungnam": ["B08.08"]}}
"""Each side needs both towns."""


def decided(play):
    return player("practice", "forgotten-war").decide(play.pending).pick


def dump(hex_, sp=5, side=un):
    return side(f"Dump {hex_}", hex_, "supply", sp=sp)


def combat(*units, **keys):
    return Play(table(*units, side="UN", phase="combat", segment="combat", **keys))


def test_the_town_that_the_enemy_is_massing_on_gets_the_larger_garrison():
    ours = (un(f"u{number}", "B06.06", strength=5, ar=3) for number in range(6))
    position = table(*ours, red("x", "B03.04", strength=40, ar=3), **CHOSIN)
    sizes = {goal.hex: goal.units for goal in ADVICE.objectives(position, "UN") if goal.units}
    assert sizes["B04.04"] > sizes["B08.08"] >= 1


@pytest.mark.parametrize("nation", ["rok", "us"])
def test_it_knows_exactly_where_a_unit_can_trace_up_to_the_enemy(nation):
    hq = un("hq", "B01.04", "hq", nation="rok", throw=6)
    for row in range(5, 16):
        units = hq, un("a", "B01.02", nation=nation), red("x", f"B01.{row + 1:02d}", strength=5)
        position, there = table(*units, corners=LANE, places={"un-source": ["B01.01"]}), f"B01.{row:02d}"
        moved = position.updating(["a"], hex=there)
        expected = there in ADVICE.supplied_for(position, position.units["a"])
        assert expected == has_trace(moved, moved.units["a"]), there


def test_a_unit_with_no_ammunition_is_left_out_of_the_attack():
    armed = un("a", "B04.03", strength=12, ar=4), un("b", "B03.04", strength=12, ar=4)
    spent = un("c", "B04.05", strength=12, ar=4, stocks="exhausted")
    assert set(decided(combat(*armed, spent, red("x", "B04.04", strength=3))).units) == {"a", "b"}


@pytest.mark.parametrize(("keys", "verb"), [({}, "done"), (CHOSIN | {"date": "1950-12-15"}, "attack")])
def test_a_costly_attack_is_made_only_for_a_town_that_decides_the_game(keys, verb):
    ours = un("a", "B04.03", strength=6, ar=3), un("b", "B04.03", strength=6, ar=3), dump("B04.03")
    assert decided(combat(*ours, red("x", "B04.04", strength=6, ar=3), **keys)).verb == verb


@pytest.mark.parametrize(("keys", "verb"), [({}, "retreat-1"), (CHOSIN, "stand")])
def test_attackers_take_their_option_as_a_loss_only_to_win_such_a_town(keys, verb):
    ours = (un(id_, "B04.03", strength=6, ar=3) for id_ in "abc")
    play = combat(*ours, dump("B04.03"), red("x", "B04.04"), result="Ao1 DL1o1", **keys)
    play.do("attack", "a b c", "B04.04")
    while not hasattr(play.pending, "offers") or not play.pending.offer("stand"):
        play.do("default") if hasattr(play.pending, "offers") else play.throw(7)
    assert decided(play).verb == verb


def test_it_overruns_a_weak_unit_with_a_strong_stack():
    ours = un("a", "B04.03", "tank", strength=12, ar=5, ma=6), dump("B04.03")
    play = Play(table(*ours, red("x", "B04.04", strength=2, ar=1), side="UN", phase="movement", **CHOSIN))
    assert decided(play.do("done")).verb == "overrun"  # With no source on this table, a breakout is offered first.


def test_its_guns_fire_on_the_stronger_stack():
    ours = un("a", "B04.03"), un("guns", "B04.02", "artillery", strength=20, range=3), dump("B04.02")
    enemies = red("weak", "B03.04", strength=9, ar=3), red("strong", "B05.04", strength=20, ar=3)
    assert decided(Play(table(*ours, *enemies, side="UN", phase="combat", segment="barrage"))).hexes == ("B05.04",)
