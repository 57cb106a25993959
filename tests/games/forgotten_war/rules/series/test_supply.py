"""OCS 12 and 13: drawing, throwing, tracing, fuel, transport and attrition."""

from fractions import Fraction

import pytest

from tests.games.forgotten_war.table import LANE, Play, ask, cited, column, red, table, tokens, un

SOURCE = {"un-source": "B01.01"}


def lane(*units, **keys):
    return table(*units, **{"corners": LANE, "places": SOURCE, **keys})


@pytest.mark.parametrize(("row", "supplied"), [(7, True), (8, False)])
def test_a_unit_draws_five_points_and_the_last_hex_is_free(row, supplied):
    assert ask(lane(un("a", f"B01.{row:02d}")), "supply", unit="a")["supplied"] is supplied


@pytest.mark.parametrize(("row", "supplied"), [(12, True), (13, False)])
def test_a_road_doubles_the_draw(row, supplied):
    position = lane(un("a", f"B01.{row}"), routes={"road": [column(1, 20)]})
    assert ask(position, "supply", unit="a")["supplied"] is supplied


def test_an_hq_throws_but_never_relays():
    hqs = un("near", "B01.07", "hq", throw=4), un("far", "B01.12", "hq", throw=4)
    position = lane(*hqs, un("a", "B01.12"), un("b", "B01.13"))
    assert ask(position, "cut-off", side="UN")["hexes"] == ["B01.13"]
    assert ask(position, "supply", unit="b").cites("OCS 12.3b")
    assert not ask(position.updating(["near"], marker="strat"), "supply", unit="a")["supplied"]


def test_a_zone_cuts_a_path_unless_a_friend_stands_in_it():
    keys = {"corners": ("B01.01", "B02.08"), "places": SOURCE, "terrain": {"mountain": "B02.01-B02.08"}}
    units = un("a", "B01.06"), red("x", "B02.03")  # its zone covers B01.03 and B01.04
    assert ask(table(*units, **keys), "supply", unit="a").cites("OCS 12.3d")
    assert not ask(table(*units, un("b", "B01.04"), **keys), "supply", unit="a")["supplied"]
    assert ask(table(*units, un("b", "B01.04"), un("c", "B01.03"), **keys), "supply", unit="a")["supplied"]


def test_a_formation_traces_through_one_source():
    units = [un(id_, hex_, formation="1st") for id_, hex_ in (("a", "B01.02"), ("b", "B01.03"), ("c", "B01.29"))]
    position = lane(*units, un("lone", "B01.29"), places={"un-source": ["B01.01", "B01.30"]})
    assert [ask(position, "supply", unit=id_)["supplied"] for id_ in ("a", "b", "c", "lone")] == [
        True,
        True,
        False,
        True,
    ]
    assert ask(position, "supply", unit="c").cites("OCS 12.6f")


RAILWAY = {"routes": {"rail": [column(1, 30)]}, "places": {**SOURCE, "village": ["B01.01", "B01.10", "B01.25"]}}


def test_a_railway_carries_trace_to_a_village_until_the_enemy_holds_one_behind_it():
    assert ask(lane(un("a", "B01.28"), **RAILWAY), "supply", unit="a").cites("OCS 13.3c")
    cut = lane(un("a", "B01.28"), control={"Communist": "B01.10"}, **RAILWAY)
    assert not ask(cut, "supply", unit="a")["supplied"]
    assert ask(cut, "detrainable", side="UN")["hexes"] == ["B01.01"]


@pytest.mark.parametrize(
    ("route", "busted", "cost"),
    [("rail", [], 1), ("multi-track", [], "1/2"), ("rail", ["B01.05"], 2), ("multi-track", ["B01.05"], 1)],
)
def test_rail_cap_is_halved_on_multi_track_and_doubled_by_trainbusting(route, busted, cost):
    keys = {**RAILWAY, "routes": {route: [column(1, 30)]}, "markers": {"communist-trainbusting": busted}}
    answer = ask(lane(un("d", "B01.01", "supply", sp=1), **keys), "rail", units=("d",), to="B01.25")
    assert (answer["cost"], answer["legal"]) == (cost, cost != 2)  # the UN has 1 point in June


def test_a_train_takes_move_mode_units_between_detrainable_hexes_and_ends_their_move():
    play = Play(lane(un("a", "B01.01", mode="move", **{"move-ma": 6}), un("b", "B01.01"), phase="movement", **RAILWAY))
    assert "OCS 13.3e" in play.refuses("rail", "b", "B01.25")
    assert "OCS 13.3c" in play.refuses("rail", "a", "B01.24")
    play.do("rail", "a", "B01.25")
    assert (play["a"].hex, play.position.state.rail_used) == ("B01.25", Fraction(1, 2))
    assert play.refuses("move", "a", "B01.26") == {"OCS 6.1"}


def test_a_truck_loads_hauls_and_unloads_and_the_load_is_not_taken_on():
    trucks = un("t", "B01.01", "truck", ma=45), un("u", "B01.04", "truck", ma=45)
    play = Play(
        lane(
            *trucks,
            un("d", "B01.01", "supply", sp=2),
            un("a", "B01.04"),
            un("e", "B01.04", "supply", sp="1/4"),
            phase="movement",
        )
    )
    assert play.refuses("load", "t", number=5) == {"OCS 13.2"}
    play.do("load", "t").do("move", "t", "B01.02")
    assert play.refuses("unload", "t") == {"OCS 13.2"}
    play.do("move", "t", "B01.03 B01.04").do("unload", "t")
    assert (play["t"].spent, play["d"].sp, play["e"].tokens) == (5 + 3 + 5, 1, 5)
    assert play.refuses("load", "u", number=2) == {"OCS 12.2a"}


def test_an_organic_truck_feeds_only_its_formation():
    position = lane(
        un("t", "B01.01", "truck", sp=1, formation="1st"), un("a", "B01.02", formation="1st"), un("b", "B01.02")
    )
    assert [ask(position, "draw", unit=id_)["tokens"] for id_ in "ab"] == [4, 0]


def test_fuel_is_a_token_a_unit_for_one_phase():
    tanks = un("a", "B01.02", "tank", ma=6), un("b", "B01.02", "tank", ma=6)
    play = Play(lane(*tanks, un("d", "B01.01", "supply", sp="1/4"), phase="movement"))
    assert play.refuses("move", "a b", "B01.03") == {"OCS 12.5"}
    play.do("move", "a", "B01.03").do("move", "a", "B01.04")
    assert tokens(play) == 0
    assert play.refuses("move", "b", "B01.03") == {"OCS 12.5"}


def test_one_point_fuels_a_formation_or_the_independents_of_an_hq():
    units = [un(id_, "B01.02", "tank", formation="1st") for id_ in "ab"] + [un("c", "B01.05", "tank")]
    play = Play(lane(*units, un("hq", "B01.02", "hq", throw=5), un("d", "B01.01", "supply", sp=2), phase="movement"))
    play.do("fuel", "a").do("fuel", "hq").do("move", "b", "B01.03").do("move", "c", "B01.06")
    assert (tokens(play), play["a"].fuelled, play["c"].hex) == (0, True, "B01.06")
    assert "OCS 12.5e" in cited(play)


def test_stocks_refill_first_and_take_what_there_is():
    play = Play(
        lane(un("a", "B01.02", stocks="exhausted"), un("d", "B01.01", "supply", sp="3/4"), phase="supply"), phases=1
    )
    assert (play["a"].stocks, tokens(play)) == ("low", 0)


def test_units_eat_off_the_map_or_roll_for_attrition():
    units = un("a", "B01.20", steps=3), un("b", "B01.21", ar=3, steps=3), un("c", "B01.21", ar=1, steps=2)
    play = Play(lane(*units, un("d", "B01.20", "supply", sp="1/2"), phase="supply"), phases=1)
    assert play.refuses("eat", "b c") == {"OCS 12.6c"}
    play.do("eat", "a").throw(5).do("lose", "b").do("lose", "b")  # 5 + 3 in the AR 3 column: any two steps
    assert [(play[id_].oos, play[id_].lost) for id_ in "abc"] == [(False, 0), (True, 2), (True, 0)]


def test_attrition_has_exact_chances():
    chances = ask(lane(un("a", "B01.20", ar=5)), "attrition", hex="B01.20")["chances"]
    assert chances == {"0": "13/18", "1": "5/18"}  # 9 or more


def test_a_breakout_is_easier_on_the_first_turn_and_the_unit_returns():
    units = un("a", "B01.25", steps=3, lost=1), un("b", "B01.25", oos=True, untraced=True), un("c", "B01.02")
    play = Play(lane(*units, phase="movement", places={**SOURCE, "pusan": "B01.01"}))
    assert play.refuses("breakout", "b") == play.refuses("breakout", "c") == {"OCS 12.8e"}
    play.do("breakout", "a").throw(4).throw(2)
    (due,) = play.position.state.returning
    assert (due.turn, due.unit.lost, "a" in play.position.units) == (3, 1, False)
    later = Play(play.position.but(turn=3, phase="reinforcement").with_state(opened=True, segment=None), phases=1)
    assert (later["a"].hex, later["a"].lost) == ("B01.01", 1)


def test_a_later_breakout_needs_a_route_to_a_supplied_friend():
    units = un("a", "B01.15", oos=True), un("b", "B01.02")
    assert ask(lane(*units), "breakout", unit="a")["legal"]
    assert not ask(lane(*units, red("x", "B01.10")), "breakout", unit="a")["legal"]


@pytest.mark.parametrize(("die", "left"), [(1, 6), (3, 4), (5, 2), (6, 0)])
def test_blowing_a_dump(die, left):
    assert tokens(Play(lane(un("d", "B01.01", "supply", sp=2), phase="movement")).do("blow", "d").throw(die)) == left


def test_a_port_loses_a_fifth_to_each_hit_and_all_to_a_zone():
    keys = {"places": {"port-2sp": "B01.01"}, "port-hits": {"B01.01": 2}}
    assert ask(lane(**keys), "port", hex="B01.01", side="UN")["sp"] == "5/4"
    assert ask(lane(un("a", "B01.01"), red("x", "B01.02"), **keys), "port", hex="B01.01", side="UN")["sp"] == 0
