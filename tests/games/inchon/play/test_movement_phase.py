"""Sections 8 and 9 in play: legs, stacks, control and overstacking."""

import pytest

from tests.games.inchon.table import COLUMN, ask, nkpa, phase, pick, table, un


def test_the_legs_of_a_move_share_one_allowance():
    play = phase("movement", un("a", "0101", ma=3), corners=COLUMN).do("move", "a", "0102 0103")
    assert play.refuses("move", "a", "0104 0105") == {"9.1C"}
    assert play.do("move", "a", "0104").where == {"a": "0104"}


def test_a_move_is_over_once_another_begins():
    play = phase("movement", un("a", "0101"), un("b", "0105"), corners=COLUMN)
    assert play.do("move", "a", "0102").do("move", "b", "0106").refuses("move", "a", "0103") == {"9.1D"}


def test_points_are_not_saved_for_the_next_turn():
    port = {"places": {"inchon": ["0101"]}}
    play = phase("movement", un("a", "0101", ma=3), corners=COLUMN, **port).do("move", "a", "0102")
    play.until("NKPA", "movement").until("UN", "movement")
    assert play.refuses("move", "a", "0103 0104 0105 0106") == {"9.1C"}
    assert play.do("move", "a", "0103 0104 0105")["a"].hex == "0105"


def test_a_stack_goes_at_its_slowest_pace_and_may_drop_units_off():
    play = phase("movement", un("a", "0101", ma=3), un("tank", "0101", "armor", ma=4), corners=COLUMN)
    assert play.refuses("move", "a tank", "0102 0103 0104") == {"9.1C"}
    assert play.do("move", "a tank", "0102 0103").do("move", "a", "0104").where == {"a": "0104", "tank": "0103"}


def test_a_moving_unit_cannot_pick_another_up():
    play = phase("movement", un("a", "0101"), un("b", "0102"), corners=COLUMN).do("move", "a", "0102")
    assert play.refuses("move", "a b", "0103") == {"9.1D"}


def test_the_other_side_stays_put():
    assert phase("movement", nkpa("x", "0404")).refuses("move", "x", "0405") == {"4.1B"}


def test_a_second_leg_cannot_leave_the_zone_that_ended_the_first():
    play = phase("movement", un("a", "0402"), nkpa("x", "0404")).do("move", "a", "0403")
    assert play.refuses("move", "a", "0402") == {"5.3A"}


def test_hexes_entered_change_hands_and_hexes_passed_by_do_not():
    play = phase("movement", un("a", "0401")).do("move", "a", "0402 0403")
    assert {h for h, side in play.position.control.items() if side == "UN"} == {"0401", "0402", "0403"}


def test_a_ship_takes_no_ground():
    coast = {"terrain": {"deep-sea": ["0101"]}, "places": {"deep-coast": ["0102"]}}
    play = phase("movement", un("ship", "0101", "dd"), **coast).do("move", "ship", "0102")
    assert ask(play.position, "hex", hex="0102")["control"] == "NKPA"


def crowd():
    return phase("movement", un("a", "0403"), *(un(id_, "0404") for id_ in "bcd"), un("far", "0101"))


def test_overstacking_costs_nothing_if_it_ends_within_the_phase():
    play = crowd().do("move", "a", "0404").do("move", "b", "0405").do("done")
    assert (len(play.where), play.position.phase) == (5, "combat")
    assert "9.2" in play.cited


def test_overstacking_at_the_end_costs_a_whole_unit_of_the_owners_choice():
    play = crowd().do("move", "a", "0404").do("done")
    assert (play.pending.side, play.pending.rule) == ("UN", "8.3A")
    assert play.refuses("eliminate", "far") == {"8.3B"}
    assert set(play.do("eliminate", "c").where) == {"a", "b", "d", "far"}
    assert play.position.phase == "combat"


@pytest.mark.parametrize("name", ["movement", "combat"])
def test_both_sides_stacks_and_ships_are_checked(name):
    ships = [un(f"s{n}", "0101", "dd") for n in range(4)]
    play = phase(name, *ships, *(nkpa(id_, "0404") for id_ in "vwxyz"), terrain={"deep-sea": ["0101"]}).do("done")
    assert play.do("eliminate", "s0").pending.side == "NKPA"
    assert len(play.do("eliminate", "v").do("eliminate", "w").where) == 6
    assert "eliminate" not in play.verbs


def test_overstacking_outlasts_the_new_units_phase():
    play = phase("new-units", *(un(id_, "0404") for id_ in "abcd"))
    assert (len(play.where), play.position.phase) == (4, "movement")


def test_an_improved_position_goes_only_if_empty_when_the_phase_ends():
    play = phase("movement", un("a", "0404"), un("b", "0403"), un("c", "0606"), markers={"ip": ["0404", "0606"]})
    play.do("move", "a", "0405").do("move", "b", "0404").do("move", "c", "0607").do("done")
    assert play.position.marked("ip") == ("0404",)
    assert "13.2D" in play.cited


def test_running_on_through_a_zone_also_cites_the_movement_rule():
    position = table(un("a", "0402"), nkpa("x", "0404"))
    assert ask(position, "move", unit="a", path=("0403", "0302")).cites("9.3C")


def test_a_mixed_stack_is_offered_a_hex_that_only_a_compromise_path_reaches():
    # To 0404: straight costs foot 3 and tanks 6; by the road, 5 and 2½; by road as far as 0303, 4 and 3½.
    road = {"road": [["0401", "0301", "0302", "0303", "0304", "0404"]]}
    play = phase("movement", un("a", "0401", ma=4), un("tank", "0401", "armor", ma=4), routes=road)
    lit = {hex_ for hex_, _ in play.pending.offer("move").guide(pick("move", "a tank")).tints}
    assert play.do("move", "a tank", "0301 0302 0303 0404")["tank"].hex == "0404"
    assert "0404" in lit
