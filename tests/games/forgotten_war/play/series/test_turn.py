"""OCS 2, 5, 13.5-20: the turn, modes, reserves, building, rebuilding, planes and ships."""

import pytest

from tests.games.forgotten_war.table import LANE, Play, cited, column, red, table, tokens, un, verbs
from tutor.files.faults import BadInput
from tutor.games.forgotten_war.model.state import level_of

DUMP = un("d", "B01.01", "supply", sp=5)


def movement(*units, **keys):
    return Play(table(*units, **{"phase": "movement", **keys}))


def until(play, phase):
    while play.position.phase != phase:
        play.do("done")
    return play


def test_the_initiative_is_rerolled_on_a_tie_and_its_winner_picks():
    play = Play(table(un("a", "B01.01"), red("x", "B08.08"), phase="weather"))
    while play.pending.rule != "OCS 2.2":
        play.throw(6)
    play.throw(7).throw(7).throw(4).throw(9)
    assert play.pending.side == "Communist"
    assert play.do("second").position.side == "UN"


def test_both_sides_play_and_then_the_turn_ends():
    places = {"un-source": "B01.01", "communist-source": "B08.08"}
    play = until(movement(un("a", "B01.01", marker="dg", fuelled=True), red("x", "B08.08"), places=places), "weather")
    assert (play.position.turn, play["a"].marker, play["a"].fuelled) == (2, None, False)
    assert {entry.side for entry in play.log if entry.phase == "combat"} == {"UN", "Communist"}


def test_mode_changes_as_a_move_starts_and_a_move_ends_when_another_starts():
    play = movement(un("a", "B01.01", ma=1, **{"move-ma": 3}), un("b", "B01.01"), un("c", "B05.05"))
    play.do("move-mode", "a").do("move", "a b", "B01.02 B01.03")
    assert play.refuses("combat-mode", "a") == {"OCS 5.4"}
    assert play.do("move", "c", "B05.06").refuses("move", "a", "B01.04") == {"OCS 6.1"}


def test_reserve_markers_are_limited_to_one_a_stack():
    play = movement(un("a", "B01.01"), un("b", "B01.01"), un("c", "B05.05"), **{"reserve-markers": {"UN": 1}})
    play.do("reserve", "a b")
    assert play.refuses("reserve", "c") == play.refuses("move", "a", "B01.02") == {"OCS 5.4a"}


@pytest.mark.parametrize(("phase", "side", "hexes"), [("reaction", "Communist", 2), ("exploitation", "UN", 4)])
def test_released_reserves_react_at_half_pace_and_exploit_at_full(phase, side, hexes):
    play = Play(table(un("a", "B01.01", ma=4, marker="reserve"), un("b", "B01.01"), phase=phase, side=side)).do(
        "release", "a"
    )
    assert play.refuses("move", "b", "B01.02") <= {"OCS 7.0", "OCS 11.0"}
    assert play.do("move", "a", " ".join(column(2, hexes + 1))).refuses("move", "a", f"B01.0{hexes + 2}") == {"OCS 6.1"}


def test_a_unit_that_negates_a_zone_for_a_truck_stays():
    play = movement(un("t", "B02.01", "truck"), un("a", "B02.02"), red("x", "B03.02"))
    assert play.do("move", "t", "B02.02 B02.03").refuses("move", "a", "B01.02") == {"OCS 4.5b"}


def test_the_excess_over_ten_regiments_is_eliminated():
    play = movement(*(un(id_, "B01.01", steps=4) for id_ in "abc")).do("done").do("lose", "b")
    assert set(play.position.units) == {"a", "c"}


def test_a_hedgehog_costs_two_points_a_level_and_one_level_a_turn():
    play = movement(
        DUMP, un("a", "B01.02"), un("b", "B01.02"), un("c", "B01.03", size="battalion"), un("hq", "B02.01", "hq")
    )
    assert "OCS 16.0b" in play.refuses("dig", "c", "B01.03")
    play.do("dig", "a", "B01.02")
    assert (play.refuses("dig", "b", "B01.02"), play.refuses("move", "a", "B01.03")) == ({"OCS 16.0b"}, {"OCS 6.1"})
    assert play.refuses("build-base", "hq", "B02.04") == {"OCS 13.8d"}
    play.do("build-base", "hq", "B02.03")
    assert (
        tokens(play),
        level_of(play.position, "hedgehog", "B01.02"),
        level_of(play.position, "air-base", "B02.03"),
    ) == (8, 1, 1)


@pytest.mark.parametrize(("path", "lost"), [("", 0), ("B01.02", 1)])
def test_a_breakdown_left_with_its_division_rejoins_it(path, lost):
    pool = [{"id": f"r{ar}", "side": "UN", "ar": ar, "breakdown": True} for ar in (3, 2)]
    play = Play(table(un("a", "B01.01", steps=3, ar=2), phase="movement", breakdowns=pool), phases=1).do("detach", "a")
    assert (play["a"].lost, play["r2"].hex) == (1, "B01.01")
    assert (play.do("move", "r2", path) if path else play).do("done")["a"].lost == lost


def test_repls_near_an_hq_bring_a_dead_division_back_with_one_step():
    repls = [un(id_, "B01.01", "pax") for id_ in "pq"]
    keys = {"phase": "reinforcement", "dead": [{"id": "a", "side": "UN", "size": "division", "steps": 3}]}
    play = Play(table(*repls, un("hq", "B01.03", "hq"), **keys), phases=1).do("rebuild", "p q")
    assert (play["a"].hex, play["a"].steps_left, play.position.state.dead) == ("B01.01", 1, ())
    assert Play(table(*repls, un("hq", "B01.04", "hq"), **keys), phases=1).pending is None


def plane(id_, hex_="B01.01", make=un, **fields):
    return make(id_, hex_, "aircraft", **{"air": 3, "strength": 12, "range": 20, **fields})


BASES = {"corners": LANE, "markers": {"air-base-1": ["B01.01", "B01.08", "B01.30"]}, "control": {"Communist": "B01.30"}}


def test_one_token_refits_two_planes_a_level():
    play = Play(table(DUMP, *(plane(id_, active=False) for id_ in "pqr"), phase="refit", **BASES), phases=1)
    assert play.refuses("refit", "p q r") == {"OCS 15.1"}
    play.do("refit", "p q")
    assert (tokens(play), [play[id_].active for id_ in "pqr"]) == (19, [True, True, False])


def test_an_air_barrage_meets_flak_and_comes_home_inactive():
    play = movement(
        plane("p"), un("a", "B01.04"), red("x", "B01.05", "hq"), red("y", "B01.22"), segment="barrage", **BASES
    )
    assert play.refuses("air-barrage", "p", "B01.22") == {"OCS 14.2d"}
    play.do("air-barrage", "p", "B01.05").throw(10).throw(8)  # the HQ makes it 11; then 6 points, no net shift
    assert (play["p"].lost, play["p"].active, play["x"].marker) == (1, False, "dg")


def test_an_interceptor_that_wins_turns_the_mission_back():
    units = plane("p", range=40), plane("m", "B01.30", red, air=5), red("x", "B01.21")
    play = (
        movement(*units, segment="barrage", **BASES)
        .do("air-barrage", "p", "B01.21")
        .do("intercept", "m")
        .throw(6)
        .throw(5)
    )
    assert (play["p"].lost, play["m"].lost, play["x"].marker) == (1, 0, None)


def test_an_airlift_is_limited_by_what_the_base_unloads():
    play = movement(DUMP, plane("c", role="transport", capacity="1/2"), **BASES)
    assert play.refuses("airlift", "c d", "B01.08", 3) == {"OCS 14.9f"}
    assert play.do("airlift", "c d", "B01.08")["Dump B01.08"].tokens == 2


def test_a_carrier_takes_its_planes_along_the_transit_lane_but_not_ashore():
    units = un("cv", "C16.01", "carrier", capacity=3), plane("p", "C16.01", nation="usn", aboard="cv")
    play = movement(*units, corners=("C15.01", "C20.02"), terrain={"sea": "C15.01-C20.01"})
    assert play.refuses("move", "cv", "C16.02") == {"OCS 18.1c"}
    assert play.do("move", "cv", "C17.01 C18.01")["p"].hex == "C18.01"
    assert "1.1h" in cited(play)


def test_free_play_moves_either_side_and_changes_modes():
    position = table(un("a", "B01.01", "tank"), red("x", "B05.05"))
    play = (
        Play(position, position.game.free_play).do("move", "a", "B01.02").do("move-mode", "x").do("put", "x", "B08.08")
    )
    assert (play["a"].hex, play["x"].hex, play["x"].mode, "put" in verbs(play)) == ("B01.02", "B08.08", "move", True)


@pytest.mark.parametrize(
    ("units", "cause"),
    [
        ([un("a", "B99.99")], "nearest is B62.35"),
        ([un("a", "B01.01", "supply", sp="1/3")], "whole tokens"),
        ([un("a", "B01.01", "truck", sp=2)], "cannot carry"),
        ([un("a", "B01.01", lost=1)], "every step"),
        ([un("a", "B01.01", nation="china")], "not on the UN side"),
        ([un("a", "B01.01", aboard="ghost")], "not one of its side's ships"),
        ([un("a", "B01.01"), red("x", "B01.01")], "both sides"),
        ([{"id": "a", "side": "UN"}], "needs a hex"),
    ],
)
def test_an_impossible_counter_is_refused_with_the_cause(units, cause):
    with pytest.raises(BadInput, match=cause):
        table(*units)
