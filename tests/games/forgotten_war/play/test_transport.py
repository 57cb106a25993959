"""Arrivals that are still on their train, cargo on the flight home, and who may be shipped."""

from fractions import Fraction

import pytest

from tests.games.forgotten_war.booklet_tables import answer, coast, moving
from tests.games.forgotten_war.table import LANE, Play, column, table, un


def railhead(*arriving):
    """A source on open line in B01.10, and a village in B01.01. The Rail Cap is 3."""
    keys = {"routes": {"rail": [column(1, 10)]}, "places": {"communist-source": ["B01.10"], "village": ["B01.01"]}}
    old = {"id": "old", "side": "Communist", "hex": "B01.10", "mode": "move"}
    stock = {"id": "dump", "side": "Communist", "hex": "B01.10", "type": "supply", "sp": 2}
    keys |= {"side": "Communist", "phase": "reinforcement", "control": {"Communist": column(1, 10)}}
    return Play(table(old, stock, corners=LANE, date="1951-01-05", china="intervened", arriving=arriving, **keys))


def test_a_unit_that_has_just_arrived_runs_on_from_open_line():
    play = railhead({"id": "new", "side": "Communist", "mode": "move"})
    assert play.position.phase == "movement"
    assert play.refuses("rail", "old", "B01.01") == {"OCS 13.3c"}
    play.do("rail", "new", "B01.01")
    assert (play["new"].hex, play.position.state.rail_used) == ("B01.01", Fraction(1, 2))


def test_only_the_supply_that_has_just_arrived_is_on_the_train():
    play = railhead({"id": "fresh", "side": "Communist", "type": "supply", "sp": 1})
    assert play.refuses("rail", "dump", "B01.01", 5) == {"OCS 13.3c"}
    play.do("rail", "dump", "B01.01", 3).do("rail", "dump", "B01.01", 1)
    assert (play["dump"].sp, "rail" in play.verbs) == (2, False)


def test_the_train_does_not_wait_for_the_next_turn():
    play = railhead({"id": "new", "side": "Communist", "mode": "move"})
    assert play["new"].entrained
    assert not play.do("done")["new"].entrained


def airfields(*options):
    """A transport that lifts 1 SP over the 9 hexes, from a base that unloads 2T to one that unloads 1 SP."""
    return moving(
        table(
            un("plane", "B01.01", "aircraft", role="transport", capacity="1/2", range=20),
            un("stores", "B01.01", "supply", sp=1),
            un("rifles", "B01.10", mode="move", **{"move-ma": 5}),
            un("tanks", "B01.10", "tank", mode="move"),
            un("spare", "B01.10", "supply", sp=2),
            corners=LANE,
            markers={"air-base-1": ["B01.01"], "air-base-2": ["B01.10"]},
            options=options,
        )
    )


def test_without_4_14_transports_fly_home_empty():
    play = airfields()
    assert play.refuses("airlift", "plane", "B01.10") == {"OCS 14.9a"}
    assert "fly-back" not in play.do("airlift", "plane stores", "B01.10").verbs


def test_4_14_lets_transports_take_cargo_home():
    play = airfields("4.14").do("airlift", "plane stores", "B01.10")
    assert play["spare"].sp == 3
    assert play.refuses("fly-back", "tanks") >= {"OCS 14.9c"}
    assert play.refuses("fly-back", "spare", number=5) == {"4.14"}
    play.do("fly-back", "rifles")
    assert (play["rifles"].hex, play["rifles"].flown, play["plane"].active) == ("B01.01", True, False)


def test_4_14_lets_them_fly_out_empty_to_fetch_it():
    play = airfields("4.14").do("airlift", "plane", "B01.10").do("fly-back", "spare")
    assert (play["stores"].sp, play["spare"].sp) == (2, 1), "they stay, so the base unloads all 4T (OCS 14.9f)"


@pytest.mark.parametrize("marker", ["dg", "exploit", "reserve"])
def test_only_plain_move_mode_is_shipped(marker):
    assert moving(coast(un("a", "B04.08", marker=marker))).refuses("ship", "a", "B01.02") == {"OCS 19.0f"}


def test_a_unit_may_turn_to_move_mode_and_then_be_shipped_but_not_after_marching():
    play = moving(coast(un("a", "B04.08"), un("b", "B04.07")))
    assert answer(play.do("move-mode", "a"), "ship", "a", hex_="B01.02")["a"].box == "sea"
    assert "3.7b" in moving(coast(un("a", "B04.08"), un("b", "B04.07"))).do("move", "b", "B04.08").refuses(
        "ship", "b", "B01.02"
    )
