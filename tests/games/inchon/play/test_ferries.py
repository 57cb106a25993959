"""Rules 9.7 and 9.8 in play."""

import pytest

from tests.games.inchon.table import COLUMN, ask, battle, nkpa, phase, table, un

RIVER = {"corners": COLUMN, "hexsides": {"han": ["0103/0104", "0106/0107", "0109/0110"]}}
ONE = {**RIVER, "markers": {"un-ferry": ["0103/0104"]}}
THEIRS = {"corners": COLUMN, "hexsides": {"nkpa-ferry": ["0103/0104"]}}


def test_a_ferry_placed_in_mid_move_opens_the_river_without_engineers_or_supply():
    play = phase("movement", un("a", "0102", oos=2), **RIVER).do("move", "a", "0103")
    assert play.refuses("move", "a", "0104") >= {"9.8A"}
    assert play.do("ferry", hexes="0103 0104").do("move", "a", "0104")["a"].spent == 1 + 1 + 2
    assert "9.8B" in play.cited


def test_a_ferry_goes_on_the_han_only():
    assert phase("movement", **RIVER).refuses("ferry", hexes="0101 0102") == {"9.8A"}


def test_the_nkpa_places_no_ferries():
    assert "ferry" not in phase("movement", side="NKPA", **RIVER).verbs


def test_each_of_the_two_markers_is_placed_once_a_phase():
    play = phase("movement", **RIVER).do("ferry", hexes="0103 0104").do("ferry", hexes="0104 0103")
    assert play.position.marked("un-ferry") == ("0103/0104", "0103/0104")
    assert play.refuses("ferry", hexes="0106 0107") == {"9.8F"}
    assert play.refuses("lift", hexes="0103 0104") == {"9.8F"}
    play.until("NKPA", "movement").until("UN", "movement")
    assert play.refuses("ferry", hexes="0106 0107") == {"9.8A"}
    play.do("lift", hexes="0103 0104").do("ferry", hexes="0106 0107")
    assert play.position.marked("un-ferry") == ("0103/0104", "0106/0107")


def test_tanks_cross_only_while_an_engineer_is_at_the_ferry():
    tanks = [un(id_, "0103", "armor") for id_ in ("first", "late")]
    play = phase("movement", *tanks, un("sappers", "0102", "engineer"), **ONE)
    assert play.refuses("move", "first", "0104") == {"9.8C"}
    assert play.do("move", "sappers", "0103").do("move", "first", "0104")["first"].hex == "0104"
    play.back()
    assert play.do("move", "sappers", "0102").refuses("move", "late", "0104") == {"9.8C"}


def test_an_engineer_in_the_stack_gets_its_tanks_across():
    play = phase("movement", un("tank", "0102", "armor"), un("sappers", "0102", "engineer"), **ONE)
    assert play.do("move", "tank sappers", "0103 0104")["tank"].hex == "0104"


def test_a_un_ferry_carries_no_nkpa_unit():
    assert ask(table(nkpa("x", "0105"), **ONE), "move", unit="x", path=("0104", "0103"))["legal"] is False


def test_an_nkpa_unit_that_touches_a_un_ferry_removes_it_at_once():
    play = phase("movement", nkpa("x", "0105"), side="NKPA", **ONE).do("move", "x", "0104 0105")
    assert play.position.marked("un-ferry") == ()
    assert "9.8E" in play.cited


def test_a_ferry_beside_the_enemy_lasts_through_un_movement_and_combat_only():
    play = phase("movement", un("a", "0103"), nkpa("x", "0104"), **RIVER).do("ferry", hexes="0103 0104").do("done")
    assert play.position.marked("un-ferry") == ("0103/0104",)
    assert play.do("done").position.marked("un-ferry") == ()


def test_an_nkpa_ferry_is_gone_for_good_once_the_un_reaches_it():
    play = phase("movement", un("a", "0101"), nkpa("x", "0105"), **THEIRS).do("move", "a", "0102")
    assert play.position.marked("nkpa-ferry") == ("0103/0104",)
    play.do("move", "a", "0103 0102 0101").until("NKPA", "movement")
    assert "9.7B" in play.cited
    assert play.refuses("move", "x", "0104 0103") >= {"9.7A"}


def test_two_markers_on_one_hexside_carry_two_attacking_battalions():
    marines = [un(id_, "0103", "marine", cf=6) for id_ in "abc"]
    play = phase("combat", *marines, nkpa("x", "0104"), **RIVER, markers={"un-ferry": ["0103/0104"] * 2})
    assert play.refuses("attack", "a b c", "0104") == {"9.8D"}
    assert ask(play.position, "attack", attackers=("a", "b"), targets=("0104",))["attack"] == 6


def test_a_winner_by_ferry_must_advance_and_by_one_hex_only():
    play = battle("0/E", un("a", "0103", "marine"), nkpa("x", "0104"), targets="0104", **ONE)
    assert play.refuses("hold") == {"10.15"}
    assert play.refuses("advance", "a", "0104 0105") == {"10.15"}
    assert play.do("advance", "a", "0104").do("done").position.marked("un-ferry") == ("0103/0104",)


@pytest.mark.parametrize(
    ("question", "arguments", "rule"),
    [
        ("attack", {"attackers": ("a",), "targets": ("0104",)}, "10.19.7"),
        ("move", {"unit": "x", "path": ("0103",)}, "9.7B"),
    ],
)
def test_a_refusal_at_a_lost_nkpa_ferry_says_that_it_was_lost(question, arguments, rule):
    assert ask(table(un("a", "0103"), nkpa("x", "0104"), **THEIRS), question, **arguments).cites(rule)


def test_the_han_is_barred_to_the_un_by_the_same_rule_as_to_the_nkpa():
    assert ask(table(un("a", "0103"), **RIVER), "move", unit="a", path=("0104",)).cites("9.7A")


def test_the_halving_at_a_ferry_also_cites_the_ferry_rule():
    position = table(un("a", "0103"), nkpa("x", "0104"), **ONE)
    assert ask(position, "attack", attackers=("a",), targets=("0104",)).cites("9.8D")
