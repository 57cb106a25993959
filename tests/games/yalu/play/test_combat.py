"""Sections 10 to 12 and 19, played."""

import pytest

from tests.games.yalu.table import COLUMN, WIDE, ask, assault, faults, gun, phase, red, table, un

SEA = {"terrain": {"sea": ["0101-0108", "0801-0808"]}, "places": {"yellow-sea": ["0101-0108"]}}


def totals(play):
    return [each.total for each in play.pending.sheet.sums]


@pytest.mark.parametrize(("place", "cost"), [(None, 1), ("south-of-weather-line", 2), ("south-of-parallel", 3)])
def test_an_attack_costs_by_its_hex_once_however_many_join(place, cost):
    units = red("a", "0403"), red("b", "0405"), un("x", "0404")
    play = phase("designation", *units, asp=4, places={place: ["0404"]} if place else {})
    assert play.do("attack", "a", "0404").do("attack", "b", "0404").position.state.asp == 4 - cost


def test_the_limits_on_designation():
    units = red("a", "0403"), red("b", "0405"), red("c", "0405", type="conscript"), red("n", "0405", neutralized=True)
    play = phase("designation", *units, red("far", "0101"), un("x", "0404"), un("y", "0503"), asp=4)
    assert play.refuses("attack", "a", "0404", 4) == {"11.4.1"}
    assert play.refuses("attack", "a", "0404", 3) == {"11.5.3"}
    assert play.refuses("unsupplied", "a", "0404", 2) == {"11.5.1"}
    assert play.refuses("attack", "n", "0404") == {"14.2"}
    assert play.refuses("human-wave", "c", "0404") == {"10.9.5"}
    assert play.refuses("attack", "far", "0404") == {"10.1.4"}
    play.do("attack", "a", "0404", 2)
    assert play.refuses("attack", "a", "0503") == {"10.5.2"}
    assert play.refuses("unsupplied", "b", "0404") == {"10.5.3"}
    assert "11.5.4" in play.refuses("attack", "b", "0404", 2)


def test_defenders_answer_only_their_own_attackers_and_a_hit_attacker_drops_out():
    units = (
        red("a", "0403"),
        red("b", "0405", 8),
        red("idle", "0504"),
        un("x", "0404"),
        un("y", "0503", size="battalion"),
    )
    play = phase("designation", *units, result="NR", air=0).do("unsupplied", "a b", "0404").do("done")
    assert play.refuses("fire", "x", "0504") == play.refuses("fire", "y", "0403") == {"10.6.1"}
    assert play.refuses("fire", "a", "0404") == {"10.0.3"}
    assert totals(play.do("fire", "x", "0403")) == ["4", "2", "2:1", "0"]
    play.throw(7).do("retreat", "a", "0402 0401")
    assert (play.position.phase, play["x"].hex, "10.6.4" in play.cited) == ("assault", "0404", True)
    assert totals(play.do("fire", "b", "0404"))[:3] == ["4", "4", "1:1"]


def test_a_stack_is_fired_at_piece_by_piece_and_the_artillery_helps_one_roll():
    units = red("a", "0403"), red("b", "0403"), red("c", "0403"), un("x", "0404", cf=1), un("y", "0404", cf=2)
    play = (
        phase("designation", *units, red("idle", "0405"), result="none")
        .do("attack", "a b c", "0404", 4)
        .do("done")
        .do("done")
    )
    assert play.refuses("fire", "idle", "0404") == {"10.7.2"}
    assert totals(play.do("fire", "a", "0404").do("target", "x").do("artillery")) == ["4", "1", "4:1", "−2"]
    assert play.throw(7).refuses("fire", "a", "0404") == {"10.1.2"}
    assert totals(play.do("fire", "b", "0404")) == ["4", "2", "2:1", "0"]
    assert play.throw(7).position.phase != "assault"


@pytest.mark.parametrize(("nation", "asp"), [("US", 2), ("ROK", 1), ("UK", 0)])
def test_a_destroyed_division_yields_asp_only_to_an_advance(nation, asp):
    def destroyed():
        return assault("D", red("a", "0403"), red("idle", "0405"), un("x", "0404", nation), asp=1).throw(7)

    assert destroyed().refuses("advance", "idle") == {"10.8.1"}
    assert destroyed().do("advance", "a").position.state.asp == asp
    assert destroyed().do("done").position.state.asp == 0


def test_an_advance_keeps_to_the_stacking_limit_and_garrisons_stay():
    four = [red(id_, hex_) for id_, hex_ in zip("abcd", ["0403"] * 2 + ["0405"] * 2, strict=True)]
    assert assault("D", *four, un("x", "0404"), attackers="a b c d").throw(7).refuses("advance", "a b c d") == {"7.1.1"}
    units = un("a", "0403"), un("g", "0403", type="garrison", ma=0), red("x", "0404")
    assert assault("D", *units, attackers="a g", side="UN").throw(7).refuses("advance", "g") == {"10.8.3"}


def test_nr_destroys_the_neutralized_and_the_trapped_and_roots_a_garrison():
    assert "x" not in assault("NR", red("a", "0403"), un("x", "0404", neutralized=True)).throw(7).where
    assert "x" not in assault("NR", red("a", "0403"), red("b", "0405"), un("x", "0404")).throw(7).where
    play = assault("NR", red("a", "0403"), un("x", "0404", type="garrison", ma=0), gun("g", "0404")).throw(7)
    assert "done" not in play.verbs
    play.do("retreat", "g", "0405 0406")
    assert (play["x"].hex, play["x"].neutralized, play["g"].hex, play["g"].neutralized) == ("0404", True, "0406", False)


def test_support_units_share_the_fate_of_the_last_combat_unit():
    units = red("a", "0403"), un("x", "0404"), gun("g", "0404")
    play = assault("NR", *units).throw(7)
    assert play.refuses("retreat", "g", "0405 0406") == {"12.1.7"}
    play.do("retreat", "x", "0405 0406")
    assert (play["g"].hex, play["g"].neutralized) == ("0406", False)
    assert set(assault("D", *units).throw(7).where) == {"a"}
    assert set(assault("NR", red("a", "0403"), gun("g", "0404")).throw(7).where) == {"a"}


def test_a_support_unit_may_stay_when_only_some_retreat():
    units = red("a", "0403"), un("x", "0404"), un("y", "0404"), gun("g", "0404")
    play = assault("NR", *units).do("target", "x").throw(7).do("retreat", "x", "0405 0406")
    assert play["g"].hex == "0404"


def test_a_retreat_prefers_supply():
    position = table(un("x", "0909"), corners=WIDE)
    cut_off, supplied = (
        ask(position, "retreat", unit="x", path="0908 0907"),
        ask(position, "retreat", unit="x", path="0910 0911"),
    )
    assert (cut_off["open"], faults(cut_off), supplied["legal"]) == (True, {"10.3.6"}, True)
    assert ask(table(un("x", "0707"), corners=WIDE), "retreat", unit="x", path="0706 0705")["legal"]


def test_a_wave_is_lost_except_for_those_that_defensive_fire_drove_back():
    units = red("a", "0403"), red("b", "0405"), un("m", "0404", type="marine")
    play = phase("designation", *units, result="NR", air=0, turn=1).do("human-wave", "a b", "0404").do("done")
    assert totals(play.do("fire", "m", "0403"))[:2] == ["4", "4"]
    play.throw(7).do("retreat", "a", "0402 0401")
    assert totals(play.do("fire", "b", "0404"))[:2] == ["8", "4"]
    assert set(play.throw(7).do("retreat", "m", "0403 0303").where) == {"a", "m"}


def test_conscripts_fire_once_and_cannot_be_left_alone():
    play = assault("none", red("a", "0403"), red("c", "0403", type="conscript"), un("x", "0404"), attackers="a c")
    assert set(play.throw(7).where) == {"a", "x"}
    units = un("a", "0403"), red("x", "0404"), red("c", "0404", type="conscript")
    play = assault("D", *units, side="UN").do("target", "x").throw(7)
    assert (set(play.where), [unit.id for unit in play.position.state.dead]) == ({"a"}, ["x"])


def test_the_hex_is_open_to_an_advance_when_its_conscripts_go_with_their_host():
    units = un("a", "0403"), red("x", "0404"), red("c", "0404", type="conscript")
    assert assault("D", *units, side="UN").do("target", "x").throw(7).do("advance", "a")["a"].hex == "0404"


@pytest.mark.parametrize(("turn", "roll", "caught"), [(1, 4, True), (1, 5, False), (4, 1, True), (4, 2, False)])
def test_surprise_fades_by_one_a_turn_and_silences_the_defender(turn, roll, caught):
    play = phase("designation", red("a", "0403"), un("x", "0404", "ROK"), turn=turn, ground="mountain")
    play.do("attack", "a", "0404").do("done").throw(roll)
    assert play.position.phase == ("assault" if caught else "defensive-fire")
    assert totals(play.until("Communist", "assault").do("fire", "a", "0404"))[3] == ("0" if caught else "+2")
    assert not play.throw(12)["x"].surprised


def test_un_support_is_committed_with_the_attack_and_a_ship_may_split():
    units = (
        un("a", "0303"),
        un("b", "0306"),
        gun("t", "0303", "tank"),
        gun("s", "0104", "bb", 3),
        red("x", "0304"),
        red("y", "0305"),
    )
    play = phase("designation", *units, side="UN", result="none", **SEA).do("attack", "a", "0304")
    assert play.refuses("attack", "b", "0305", 2) == {"11.1"}
    assert play.refuses("support", "s", "0305") == {"10.5.6"}
    assert play.refuses("support", "t", "0304", 3) == {"12.3.2"}
    play.do("attack", "b", "0305").do("support", "t s", "0304").do("split", number=1)
    assert play.refuses("support", "t", "0305") == {"12.1.3"}
    play.do("support", "s", "0305", 2).do("default").do("done").until("UN", "assault")
    assert totals(play.do("fire", "a", "0304"))[3] == "−2"
    assert totals(play.throw(7).do("fire", "b", "0305"))[3] == "−3"


def test_a_gun_supports_one_defensive_fire():
    units = red("a", "0403"), red("b", "0405"), un("x", "0404"), un("y", "0404"), gun("g", "0404", cf=2)
    play = phase("designation", *units, result="none").do("attack", "a b", "0404").do("done")
    assert totals(play.do("fire", "x", "0403").do("support", "g", number=1))[3] == "−3"
    assert totals(play.throw(7).do("fire", "y", "0405"))[3] == "0"


def test_with_nobody_in_contact_the_combat_phase_passes():
    play = phase("designation", red("a", "0101"), un("x", "0120"), corners=COLUMN)
    assert (play.position.side, "10.0.1" in play.cited) == ("UN", True)
