"""Where the Classic rules differ from the Deluxe ones, played."""

from functools import partial

import pytest

from tests.games.yalu import table as deluxe
from tests.games.yalu.table import COLUMN, WIDE, Play, ask, faults, gun, line, red, un

table, phase, assault = (partial(each, game="yalu-classic") for each in (deluxe.table, deluxe.phase, deluxe.assault))
SEA = {"terrain": {"sea": ["0101-0108"]}}


def totals(play):
    return [each.total for each in play.pending.sheet.sums]


def band(id_, hex_):
    return red(id_, hex_, 0, type="guerrilla")


def test_the_combat_example_of_figures_1_and_2():
    """Hex Y is 0404, with C and D beside it; hex Z is 0707, with A and B."""
    y = [un(f"ROK{n}", "0404", "ROK") for n in (10, 11, 12)]
    z = [un("5C", "0707", size="regiment", cf=3), un("7C", "0707", size="regiment", cf=3), un("US2", "0707", cf=10)]
    c_d = [*(red(n, "0403") for n in ("148", "149", "150")), *(red(n, "0304") for n in ("112", "113"))]
    a_b = [*(red(n, "0706", 5) for n in ("29", "44", "45")), *(red(n, "0606") for n in ("124", "125"))]
    play = phase("designation", *y, *z, *c_d, *a_b, corners=("0101", "1010"), asp=5, air=0)
    play.do("attack", "29 44 45 124 125", "0707").do("attack", "148 149 150 112 113", "0404", 1).do("done")
    assert totals(play.do("fire", "ROK10 ROK11 ROK12", "0403").do("target", "148"))[:3] == ["12", "4", "3:1"]
    play.throw(7).do("retreat", "148", "0402 0401")
    assert totals(play.do("fire", "5C 7C", "0606").do("target", "125"))[:3] == ["6", "4", "3:2"]
    play.throw(5).do("retreat", "125", "0605 0604")
    assert totals(play.do("fire", "US2", "0706").do("target", "29"))[:3] == ["10", "5", "2:1"]
    play.throw(12)
    assert totals(play.do("fire", "112 113 149", "0404").do("target", "ROK10"))[:3] == ["12", "4", "3:1"]
    assert totals(play.throw(12).do("fire", "150", "0404").do("target", "ROK11"))[:3] == ["4", "4", "1:1"]
    assert totals(play.throw(12).do("fire", "29 44 45 124", "0707").do("target", "5C"))[:3] == ["19", "3", "6:1"]
    play.throw(6)
    assert ([unit.id for unit in play.position.at("0707")], play.position.state.asp) == (["7C", "US2"], 2)


def test_a_roll_that_was_not_paid_for_is_held_to_1_to_2():
    units = red("a", "0403"), red("b", "0403"), un("x", "0404", cf=1), un("y", "0404", cf=1)
    play = assault("none", *units, attackers="a b", asp=1).do("target", "x y")
    assert totals(play)[2] == "4:1"
    play = phase("designation", *units, result="none", asp=1, air=0).do("attack", "a b", "0404").do("done").do("done")
    play.do("fire", "a", "0404").do("target", "x").throw(7)
    assert totals(play.do("fire", "b", "0404"))[:3] == ["4", "1", "1:2"]


def test_attacks_at_1_to_2_are_free_and_better_ones_need_a_point():
    units = red("a", "0403"), red("b", "0403"), un("x", "0404", cf=8)
    play = phase("designation", *units, asp=0).do("attack", "a", "0404")
    assert play.refuses("attack", "b", "0404") == {"15"}
    play = phase("designation", *units, asp=1, air=0, result="NR").do("attack", "a b", "0404").do("done")
    play.do("fire", "x", "0403").do("target", "b").throw(7).do("retreat", "b", "0402 0401").do("fire", "a", "0404")
    assert (totals(play)[2], play.position.state.asp) == ("1:2", 1)


def test_a_wave_takes_on_the_whole_stack_unopposed_and_dies():
    units = red("a", "0403"), red("b", "0403"), red("c", "0405"), un("m", "0404", type="marine"), un("y", "0404")
    play = phase("designation", *units, result="none").do("human-wave", "a b", "0404")
    assert play.refuses("attack", "c", "0404") == {"25D"}
    assert play.do("done").refuses("fire", "m", "0403") == {"25D"}
    assert play.do("done").refuses("fire", "a", "0404") == {"25D"}
    assert totals(play.do("fire", "a b", "0404"))[:2] == ["16", "8"]
    assert set(play.throw(7).where) == {"c", "m", "y"}


def test_un_support_is_given_at_the_assault_without_limit_and_no_asp_is_captured():
    units = un("a", "0303"), gun("g", "0303", cf=2), gun("s", "0103", "bb", 3), red("x", "0304")
    play = phase("designation", *units, side="UN", **SEA).do("attack", "a", "0304")
    assert play.verbs == {"done"}
    assert totals(play.until("UN", "assault").do("fire", "a", "0304").do("support", "g s", number=2))[3] == "−7"
    assert {"29A", "29C"} <= play.cited
    assert assault("D", red("a", "0403"), un("x", "0404"), asp=1).throw(7).do("advance", "a").position.state.asp == 0


def test_a_support_unit_need_not_follow_a_retreat_and_alone_it_is_neutralized():
    units = red("a", "0403"), un("x", "0404"), gun("g", "0404")
    assert assault("NR", *units).throw(7).do("retreat", "x", "0405 0406")["g"].hex == "0404"
    assert set(assault("D", *units).throw(7).where) == {"a"}
    assert assault("NR", red("a", "0403"), gun("g", "0404")).throw(7).do("retreat", "g", "0405 0406")["g"].neutralized


def test_surprise_lasts_one_turn():
    for turn, next_rule in ((1, "31"), (2, "25B")):
        play = phase("designation", red("a", "0403"), un("x", "0404"), turn=turn).do("attack", "a", "0404").do("done")
        assert play.pending.rule == next_rule


def test_a_stack_of_battalions_bugs_out_and_is_fired_at_in_every_hex():
    sea = ["0301-0414", *(h for h in line(1, 14) if h != "0104")]
    units = red("x", "0201"), red("f", "0104"), un("a", "0202", size="battalion"), un("b", "0202", size="battalion")
    play = phase("bug-out", *units, corners=("0101", "0414"), terrain={"sea": sea}, result="NR")
    play.do("bug-out", "a b", " ".join(line(3, 8, "02"))).do("fire", "f", "0203").do("target", "a").throw(7)
    play.do("fire", "f", "0204").throw(7)
    assert [(play[id_].hex, play[id_].neutralized) for id_ in "ab"] == [("0203", True), ("0204", True)]


def test_communists_regroup_for_3_mp_even_when_isolated():
    units = red("a", "0101", neutralized=True), red("i", "0110", neutralized=True, isolated=True)
    play = phase("movement", *units, corners=COLUMN).do("regroup", "a")
    assert play.refuses("move", "a", "0102 0103 0104 0105") == {"6"}
    play.do("move", "a", "0102 0103 0104").do("regroup", "i")
    assert (play["a"].neutralized, play["i"].neutralized) == (False, False)
    assert play.refuses("move", "i", "0111 0112") == {"6"}
    assert "23A" in play.cited


def test_a_un_unit_regroups_for_its_whole_allowance_and_may_then_attack():
    play = phase("movement", un("a", "0404", neutralized=True), red("x", "0403"), side="UN").do("regroup", "a")
    assert play.refuses("move", "a", "0405") == {"28C"}
    assert play.do("done").do("attack", "a", "0403").position.state.attacks


def test_any_three_battalions_of_a_division_make_a_regiment():
    play = phase("movement", un("d", "0101", cf=10, ma=12), side="UN").do("break-down", "d").do("break-down", "1/d 2/d")
    play.do("recombine", "1/1/d 1/2/d 2/2/d").do("recombine", "3/2/d").do("recombine", "3/d")
    assert play.where == {"d": "0101"}


def test_guerrillas_go_four_hexes_but_keep_out_of_zones_and_off_each_other():
    units = (
        band("g", "0101"),
        band("h", "0110"),
        band("in", "0120"),
        band("j", "0111"),
        un("x", "0108"),
        un("y", "0120"),
        red("a", "0103"),
    )
    play = phase("movement", *units, corners=COLUMN, ground="mountain")
    assert play.refuses("move", "h", "0109") == play.refuses("move", "h", "0111") == {"17"}
    play.do("move", "g", "0102 0103 0104 0105").do("move", "in", "0121 0122")
    assert (play["g"].hex, play["in"].hex) == ("0105", "0122")


def test_guerrillas_slow_roads_and_trains_without_a_roll():
    routes = {"road": [line(1, 30)], "rail": [line(1, 30)]}
    position = table(un("a", "0101"), band("g", "0103"), corners=COLUMN, routes=routes, side="UN", phase="movement")
    assert ask(position, "move", unit="a", path="0102 0103 0104")["cost"] == 2
    assert [ask(position, "rail", unit="a", hex=h)["legal"] for h in ("0121", "0122")] == [True, False]
    assert Play(position).do("move", "a", "0102 0103 0104")["a"].hex == "0104"


def test_a_train_may_leave_a_zone_and_pass_a_unit_that_has_none():
    units = red("a", "0102"), un("x", "0201"), un("n", "0205", neutralized=True), un("y", "0209")
    position = table(*units, corners=("0101", "0312"), routes={"rail": [line(1, 12)]})
    assert ask(position, "rail", unit="a", hex="0108")["legal"]
    assert faults(ask(position, "rail", unit="a", hex="0109")) == {"23B"}


def test_garrisons_stay_and_chinampo_is_no_port():
    units = un("g", "0101", type="garrison", ma=0), un("a", "0105"), un("b", "0101")
    play = phase(
        "movement", *units, side="UN", weather="blizzard", places={"port": ["0101", "0105"], "chinampo": "0105"}
    )
    assert (play.refuses("embark", "g"), play.refuses("embark", "a")) == ({"6"}, {"28E"})
    assert "b" not in play.do("embark", "b").where


def test_rail_damage_needs_a_roll_and_lasts_the_whole_next_turn():
    play = phase(
        "bombardment", gun("s", "0104", "dd"), routes={"rail": [line(1, 8, "02")]}, turn=2, weather="rain", asp=5, **SEA
    )
    play.do("raid", "s").throw(2).do("cut-rail", "", "0203", 1).throw(3).do("cut-rail", "", "0204", 2).throw(2)
    assert (play.position.state.asp, play.position.markers) == (4, {})
    play.until("Communist", "weather").throw(1).until("UN", "movement")
    assert play.position.marked("rail-break") == ("0204",)
    assert not play.until("Communist", "weather").position.markers


def test_ships_move_first_and_never_split():
    play = phase("bombardment", gun("s", "0101", "bb", 3), red("x", "0305"), **SEA).do("sail", "s", "0105")
    assert play.do("bombard", "s", "0305").pending.sheet.column == "3"
    assert "sail" not in play.throw(6).verbs


@pytest.mark.parametrize(
    ("turn", "us", "rok"), [(1, 1, 0), (3, 1, 0), (7, 1, 1), (9, 1, 0), (14, 1, 0), (15, 2, 1), (17, 2, 1), (18, 2, 0)]
)
def test_un_replacement_rates(turn, us, rok):
    answer = ask(table(turn=turn), "replacements", side="UN")
    assert (answer["us"], answer["rok"]) == (us, rok)


def test_a_destroyed_rok_division_is_rebuilt_whole_in_seoul():
    play = (
        assault("D", red("a", "0403"), un("x", "0404", "ROK"), places={"seoul": "0707", "port": "0808"})
        .throw(7)
        .do("done")
    )
    play.until("UN", "reinforcement").do("rebuild-x")
    assert play.refuses("place", hexes="0808") == {"27B"}
    assert (play.do("default")["x"].size, play.position.state.dead) == ("division", ())


def test_conscripts_come_from_pyongyang():
    held, lost = (table(places={"pyongyang": "0303"}, control={side: ["0303"]}) for side in ("Communist", "UN"))
    assert ask(held, "conscripts").values == {"drafted": 2, "fielded": 6, "limit": 6}
    assert ask(lost, "conscripts").values == {"drafted": 0, "fielded": 2, "limit": 6}


@pytest.mark.parametrize(("roll", "air"), [(5, 3), (6, 2)])
def test_one_air_allowance_serves_both_player_turns_less_one_for_a_sortie(roll, air):
    answer = ask(phase("weather", options=["32"], turn=2).throw(1).throw(roll).position, "weather")
    assert (answer["defensive-air"], answer["offensive-air"]) == (air, air)


def test_isolation_halves_communists_and_tests_un_morale():
    assert phase("supply", red("a", "0909"), corners=WIDE, turn=1)["a"].isolated
    play = phase("morale", un("a", "0808"), side="UN", corners=WIDE).throw(10)
    assert (play["a"].neutralized, "30" in play.cited) == (True, True)
