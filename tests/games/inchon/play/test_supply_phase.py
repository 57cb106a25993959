"""Rules 6.1 and 6.6: markers, the ladder and survival rolls."""

import pytest

from tests.games.inchon.table import COLUMN, ask, nkpa, phase, table, un
from tutor.engine.procedure import Roll

PORT = {"places": {"inchon": ["0101"]}, "control": {"UN": ["0101"]}}


@pytest.mark.parametrize("level", [0, 1, 2])
def test_a_cut_off_unit_goes_one_rung_down_without_a_roll(level):
    play = phase("supply", un("a", "0404", oos=level))
    assert (play["a"].oos, play.position.phase) == (level + 1, "movement")
    assert "6.6B" in play.cited


@pytest.mark.parametrize("level", range(5))
def test_a_line_clears_any_marker_at_once(level):
    play = phase("supply", un("a", "0404", oos=level), **PORT)
    assert (play["a"].oos, play.position.phase) == (0, "movement")


@pytest.mark.parametrize("level", [3, 4])
@pytest.mark.parametrize(("roll", "lives"), [(1, True), (3, True), (4, False), (6, False)])
def test_from_oos_3_a_unit_survives_on_its_rating_or_less(level, roll, lives):
    play = phase("supply", un("a", "0404", oos=level, pr=3)).throw(roll)
    assert {unit.id: unit.oos for unit in play.position.units.values()} == ({"a": 4} if lives else {})


def test_neither_shock_nor_digging_in_changes_a_survival_roll():
    assert phase("supply", un("a", "0404", oos=3, shocked=True)).throw(3).where == {"a": "0404"}
    assert phase("supply", un("a", "0404", oos=3), markers={"ip": ["0404"]}).throw(4).where == {}


@pytest.mark.parametrize("level", [3, 4])
def test_the_187th_never_rolls_but_is_still_halved(level):
    play = phase("supply", un("1/187", "0404", "airborne-infantry", oos=level, ma=10))
    assert (play["1/187"].oos, play.position.phase) == (4, "movement")
    assert ask(play.position, "unit", unit="1/187")["allowance"] == 5


def test_the_worst_off_are_checked_first():
    play = phase("supply", un("fresh", "0101"), un("three", "0303", oos=3), un("worst", "0505", oos=4))
    assert isinstance(play.pending, Roll)
    assert play.pending.units == ("worst",)
    assert play.throw(1).pending.units == ("three",)
    assert play["fresh"].oos == 0
    assert play.throw(1)["fresh"].oos == 1


def test_a_unit_is_in_supply_on_the_turn_it_arrives_only():
    play = phase("supply", un("new", "0404", arrived=3), un("old", "0404", arrived=2), turn=3)
    assert (play["new"].oos, play["old"].oos) == (0, 1)
    assert "6.1C" in play.cited


def test_only_the_phasing_sides_ground_units_are_checked():
    play = phase("supply", un("ship", "0101", "dd"), nkpa("x", "0404"), terrain={"deep-sea": ["0101"]})
    assert (play["ship"].oos, play["x"].oos) == (0, 0)
    assert play.until("NKPA", "movement")["x"].oos == 1


def test_a_marker_outlasts_the_line_until_the_next_supply_phase():
    play = phase("supply", un("a", "0112"), corners=COLUMN, **PORT).do("move", "a", "0111")
    assert ask(play.position, "supply", unit="a")["supplied"]
    assert play.until("NKPA", "combat")["a"].oos == 1
    assert play.until("UN", "movement")["a"].oos == 0


def test_passing_through_the_station_ends_its_supply_for_good():
    play = phase("movement", un("a", "0102"), nkpa("x", "0112"), corners=COLUMN, places={"seoul-station": ["0103"]})
    play.do("move", "a", "0103 0102 0101").until("NKPA", "movement")
    assert "6.3.2C" in play.cited
    assert ask(play.position.but(control={}), "sources", side="NKPA")["hexes"] == []


@pytest.mark.parametrize(
    ("unit", "keys", "rule"),
    [
        (un("a", "0214"), {"places": {"inchon": ["0201"], "airfield": ["0213"]}, "control": {"UN": ["0201"]}}, "6.3.1"),
        (nkpa("a", "0213"), {"terrain": {"urban": ["0213"]}, "control": {"UN": ["0205"]}}, "6.3.2B"),
        (nkpa("a", "0213"), {"places": {"seoul-station": ["0213"]}, "station-lost": True}, "6.3.2C"),
    ],
)
def test_a_failed_trace_cites_the_source_that_was_lost(unit, keys, rule):
    rail = {"rail": [[f"02{row:02}" for row in range(1, 14)]]}
    answer = ask(table(unit, corners=("0101", "0315"), routes=rail, **keys), "supply", unit="a")
    assert not answer["supplied"]
    assert answer.cites(rule)
