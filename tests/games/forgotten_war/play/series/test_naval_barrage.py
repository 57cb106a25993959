"""OCS 18.3c and 18.3d: planes against ships."""

from fractions import Fraction

import pytest

from tests.games.forgotten_war.booklet_tables import coast, faults
from tests.games.forgotten_war.table import Play, ask, red, un
from tutor.teaching.opponent.players import player

SEA, BASE = "B02.06", "B07.06"
HEAVY = {"move-ma": 14, "move-mobility": "truck"}
NO_FLAK = 2


def plane(id_="p", strength=6, **fields):
    return red(id_, BASE, "aircraft", **{"role": "tactical", "strength": strength, "range": 30, **fields})


def raid(*units, **keys):
    markers = {"air-base-1": [BASE]}
    when = {"side": "Communist", "phase": "movement", "segment": "barrage", "opened": True}
    return coast(*units, markers=markers, control={"Communist": [BASE]}, **when, **keys)


def bombed(*units, roll, strength=6, **keys):
    """By default on the 17-24 column: twice 6, and a shift for the near base. A second plane keeps the segment open."""
    play = Play(raid(plane(strength=strength), plane("q"), *units, **keys))
    return play.do("bomb-ships", "p", SEA).throw(NO_FLAK).throw(roll)


@pytest.mark.parametrize(("protection", "strength", "column"), [(1, 12, "17-24"), (3, 4, "5-7"), (5, 2, "3-4")])
def test_strength_is_doubled_and_divided_by_protection(protection, strength, column):
    answer = ask(raid(plane(), un("s", SEA, "sag", protection=protection)), "bomb-ships", units=("p",), ship="s")
    assert (answer["strength"], answer["shift"], answer["column"]) == (strength, 1, column)


def test_a_far_base_gives_no_shift_and_the_lack_of_a_spotter_none_either():
    position = raid(plane(), un("s", "B02.08", "sag"), corners=("B01.01", "B14.08")).updating(["p"], hex="B13.08")
    assert ask(position, "bomb-ships", units=("p",), ship="s")["column"] == "12-16"


def test_strategic_bombers_and_planes_in_sanctuary_leave_ships_alone():
    ship = un("s", SEA, "sag")
    assert faults(ask(raid(plane(role="strategic"), ship), "bomb-ships", units=("p",), ship="s")) == {"OCS 14.1e"}
    assert faults(ask(raid(plane(), ship, places={"china": [BASE]}), "bomb-ships", units=("p",), ship="s")) == {"2.7b"}


@pytest.mark.parametrize(("roll", "marker", "lost"), [(4, None, 0), (5, "dg", 0), (9, "dg", 0), (12, "dg", 1)])
def test_results_on_a_fresh_ship(roll, marker, lost):
    ship = bombed(un("s", SEA, "sag"), roll=roll)["s"]
    assert (ship.marker, ship.lost) == (marker, lost)


@pytest.mark.parametrize(("die", "lost"), [(3, 0), (4, 1)])
def test_a_half_is_a_hit_on_four_or_more(die, lost):
    assert bombed(un("s", SEA, "sag"), roll=10).throw(die)["s"].lost == lost


@pytest.mark.parametrize(("readings", "marker"), [([], "dg"), (["second-dg-leaves-no-marker"], None)])
def test_a_second_dg_is_a_hit(readings, marker):
    ship = bombed(un("s", SEA, "sag", marker="dg"), roll=5, readings=readings)["s"]
    assert (ship.lost, ship.marker) == (1, marker)


def test_a_second_hit_sinks_a_carrier_with_its_planes():
    wing = un("f", SEA, "aircraft", nation="usn", aboard="cv", active=False)
    play = bombed(un("cv", SEA, "carrier", capacity=3, lost=1), wing, roll=12)
    assert (play.where.keys(), [unit.id for unit in play.position.state.dead]) == ({"p", "q"}, ["f"])


def test_dg_does_not_weaken_a_ships_guns():
    position = coast(un("s", "B03.06", "sag", strength=20, range=4, marker="dg"), red("x", "B04.06"))
    assert ask(position, "barrage", units=("s",), target="B04.06")["strength"] == 20


@pytest.mark.parametrize(("lot", "left"), [("rgt", "sp"), ("sp", "rgt")])
def test_a_hit_on_two_points_loses_the_regiment_or_the_sp_by_lot(lot, left):
    cargo = un("rgt", SEA, aboard="lst", **HEAVY), un("sp", SEA, "supply", sp=1, aboard="lst")
    play = bombed(un("lst", SEA, "lst", points=2), *cargo, roll=12)
    assert list(play.pending.outcomes.values()) == [Fraction(1, 2)] * 2
    play.throw(next(number for number, name in play.pending.names.items() if name == lot))
    assert (play["lst"].type, play["lst"].points, play["lst"].marker) == ("landing-craft", 1, "dg")
    assert (lot in play.where, play[left].marker) == (False, None)


def test_all_the_craft_in_a_hex_are_one_target_barraged_once():
    play = bombed(un("a", SEA, "landing-craft"), un("b", SEA, "landing-craft", points=3), roll=12)
    assert list(play.pending.outcomes.values()) == [Fraction(1, 4), Fraction(3, 4)]
    play.throw(2)
    assert [(play[id_].points, play[id_].marker) for id_ in "ab"] == [(1, "dg"), (2, "dg")]
    assert faults(ask(play.position, "bomb-ships", units=("q",), ship="a")) == {"OCS 18.3c"}


@pytest.mark.parametrize(("aims", "columns"), [("1 1", ["25-40"]), ("1 2", ["12-16", "12-16"])])
def test_two_planes_join_against_one_ship_or_take_one_each(aims, columns):
    play = Play(raid(plane("p", 5), plane("q", 5), un("s", SEA, "sag"), un("t", SEA, "sag")))
    play.do("bomb-ships", "p q", SEA).throw(NO_FLAK)
    for aim in aims.split():
        play.do(f"aim-{aim}")
    for column in columns:
        assert play.pending.sheet.column == column
        play.throw(2)


def test_a_second_mission_may_go_for_another_ship_in_the_hex():
    play = Play(raid(plane("p"), plane("q"), un("s", SEA, "sag"), un("t", SEA, "sag")))
    play.do("bomb-ships", "p", SEA).throw(NO_FLAK).do("aim-1").throw(2)
    assert play.do("bomb-ships", "q", SEA).throw(NO_FLAK).pending.units == ("t",)


def test_the_opponent_goes_for_loaded_craft():
    choice = Play(raid(plane(), un("lc", SEA, "landing-craft"), un("rgt", SEA, aboard="lc"))).pending
    assert player("practice", "forgotten-war", 1).decide(choice).pick.verb == "bomb-ships"
