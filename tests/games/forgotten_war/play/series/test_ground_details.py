"""OCS 5, 9.12, 12 and 13: set-up modes, winding retreats, coming home, rebuilding and consolidating."""

import pytest

from tests.games.forgotten_war.booklet_tables import later, set_up, through
from tests.games.forgotten_war.rules.series.test_combat import combat, fought
from tests.games.forgotten_war.table import LANE, Play, ask, red, table, tokens, un, verbs
from tutor.engine.procedure import Pick
from tutor.games.forgotten_war.model.state import combat_units, level_of
from tutor.ui.sheets import charts, outcome


def movement(*units, **keys):
    return Play(table(*units, **{"phase": "movement", **keys}))


def reinforcement(*units, **keys):
    return Play(table(*units, phase="reinforcement", **keys), phases=1)


def test_any_mode_may_be_set_up_but_not_reserve_or_strat_beside_an_attacker():
    units = red("a", "B01.01"), red("b", "B01.05"), un("x", "B01.06", mode="move"), un("guns", "B01.02", "artillery")
    play = movement(*units, scenario="5.2", **{"setting-up": True})
    assert play.refuses("reserve", "b") == play.refuses("strat", "b") == {"OCS 5.4"}
    play.do("reserve", "a").do("move-mode", "b").do("default").do("default")
    assert (play["a"].marker, play["b"].mode, play["b"].moved) == ("reserve", "move", False)


def test_two_communist_reserves_may_start_at_inchon():
    play, answers = Play(set_up("5.6")), []
    while play.pending.side != "Communist":
        play.do("default")
    for hex_ in sorted({play[pick.units[0]].hex for pick in play.pending.offer("reserve").options()})[:3]:
        unit = next(unit for unit in combat_units(play.position, "Communist") if unit.hex == hex_)
        answers.append({reason.rule for reason in play.answer(Pick("reserve", (unit.id,))).faults})
        play.read_on()
    assert answers == [set(), set(), {"5.6"}]


def test_a_reserve_keeps_its_marker_into_its_next_movement_phase():
    play = movement(un("a", "B01.01", ma=8, marker="reserve"))
    assert play.refuses("move", "a", "B01.02 B01.03 B01.04") == {"OCS 6.1"}
    assert play.do("combat-mode", "a").do("move", "a", "B01.02 B01.03 B01.04")["a"].marker is None


LAKE_SHORE = {
    "corners": ("B01.01", "B08.06"),
    "ground": "sea",
    "terrain": {"open": ["B05.04", "B06.04", "B04.04", "B04.03", "B03.03", "B02.03"]},
    "hexsides": {"lake": ["B05.04/B04.03"]},
}


def test_a_retreat_winds_round_a_lake():
    units, way = (red("x", "B05.04", steps=4), un("a", "B06.04", mode="move")), ("B04.04", "B04.03", "B03.03")
    assert ask(table(*units, **LAKE_SHORE), "retreat", unit="x", path=way)["legal"]
    play = combat(*units, result="Do2", **LAKE_SHORE).do("attack", "a", "B05.04").do("default").throw(7).throw(7)
    assert play.do("retreat-2").do("retreat", "x", " ".join(way))["x"].hex == "B03.03"


def test_a_retreat_does_not_wind_for_nothing():
    position = table(red("x", "B03.03"), un("a", "B03.02", mode="move"))
    assert not ask(position, "retreat", unit="x", path=("B04.03", "B03.04", "B03.05"))["legal"]


def test_a_retreat_may_not_use_the_hex_that_the_attacker_has_just_left():
    play = fought(un("a", "B03.02"), red("x", "B03.03"), corners=("B03.01", "B03.03"), result="AL1 Do1")
    assert verbs(play) == {"stand", "perish-1"}


@pytest.mark.parametrize(("number", "day"), [("5.7", "1950-11-26"), ("5.12", "1951-03-01"), ("5.13", "1951-04-22")])
def test_a_un_unit_that_breaks_out_comes_back_in_a_scenario_with_no_arrivals(number, day):
    position = later(number, day, "UN", "movement")
    name = next(unit.id for unit in combat_units(position, "UN") if unit.is_attack_type and unit.nationality != "rok")
    north = max((unit.hex for unit in combat_units(position, "Communist")), key=lambda h: h[-2:])
    position = position.without(unit.id for unit in position.at(north)).updating([name], hex=north, formation="")
    play = Play(position)
    assert play.answer(Pick("breakout", (name,))).value
    play.read_on()
    gone = play.throw(6).throw(1).position
    assert name not in gone.units
    due = gone.but(turn=gone.turn + 1, phase="reinforcement").with_state(opened=False, segment=None)
    assert through(due).position.units[name].is_ashore


def test_a_reduced_unit_is_rebuilt_with_the_repls_and_not_with_the_hq():
    worn = [red(id_, hex_, size="division", steps=3, lost=1) for id_, hex_ in (("near", "B03.04"), ("apart", "B03.02"))]
    play = reinforcement(
        red("hq", "B03.02", "hq"), *worn, *(red(id_, "B03.04", "pax") for id_ in "pq"), side="Communist"
    )
    answers = [ask(play.position, "rebuild", name=name, repls=("p", "q"))["legal"] for name in ("near", "apart")]
    assert answers == [True, False]
    assert (play.do("rebuild", "p q")["near"].lost, play["apart"].lost) == (0, 1)


def division(id_, lost, hex_="B01.01", **fields):
    return un(id_, hex_, **{"size": "division", "steps": 4, "lost": lost, **fields})


def test_twins_consolidate_and_steps_over_are_lost():
    others = division("weaker", 1, ar=1), division("low", 1, stocks="low"), division("dg", 1, marker="dg")
    play = reinforcement(division("a", 1), division("b", 2, oos=True), division("away", 1, "B01.02"), *others)
    assert all(play.refuses("consolidate", f"a {id_}") == {"OCS 13.9"} for id_ in ("weaker", "low", "dg", "away"))
    assert (play.do("consolidate", "a b")["a"].lost, [unit.id for unit in play.position.state.dead]) == (0, ["b"])


def test_a_unit_fills_another_formation_but_never_leaves_one_to_stand_alone():
    dead = [{"id": "gap", "side": "UN", "formation": "24"}, {"id": "loner", "side": "UN", "ar": 3}]
    play = reinforcement(un("a", "B01.01", oos=True), un("b", "B01.02", ar=3, formation="25"), dead=dead)
    assert play.refuses("reassign", "b") == {"OCS 13.9"}
    play.do("reassign", "a")
    assert (play["gap"].hex, play["gap"].oos, "a" in play.position.units) == ("B01.01", True, False)


def test_an_organic_trucks_load_may_be_spared_and_no_other():
    convoy = un("t", "B03.02", "truck", sp=1, formation="24"), un("u", "B08.08", "truck", sp=1)
    play = combat(un("a", "B03.02", formation="24"), *convoy, red("x", "B03.03"))
    assert play.refuses("spare", "u") == {"OCS 12.10a"}
    play.do("spare", "t").do("attack", "a", "B03.03")
    assert (play["t"].tokens, play["a"].stocks) == (4, "low")


def test_points_of_one_kind_combine():
    play = movement(un("t", "B01.01", "truck", sp=1), un("u", "B01.01", "truck", points=2), un("w", "B01.01", "wagon"))
    assert play.refuses("combine", "t w") == {"OCS 13.2c"}
    assert (play.do("combine", "t u")["t"].points, play["t"].sp) == (3, 1)


def test_all_the_supply_in_a_hex_is_blown_as_one_dump_and_once():
    play = movement(un("d", "B01.01", "supply", sp=1), un("t", "B01.01", "truck", points=2, sp=2))
    assert tokens(play.do("blow", "d", number=12).throw(2)) == 6
    assert "blow" not in verbs(play)


def test_an_engineers_bridge_carries_supply_and_the_engineer_itself():
    units = (
        un("hq", "B01.02", "hq", mobility="truck", fuelled=True),
        un("a", "B01.01"),
        un("d", "B01.04", "supply", sp=1),
    )
    position = table(*units, corners=LANE, hexsides={"minor-river": ["B01.02/B01.03"]}, phase="movement")
    reaches = [ask(p, "draw", unit="a")["reaches"] for p in (position, position.updating(["hq"], mode="move"))]
    assert reaches == [True, False]
    assert Play(position).do("move-mode", "hq").do("move", "hq", "B01.03")["hq"].spent == 1


def test_two_battalions_dig_together_and_both_stay():
    play = movement(*(un(id_, "B01.01", size="battalion") for id_ in "ab"), un("d", "B01.01", "supply", sp=2))
    assert level_of(play.do("dig", "a", "B01.01").position, "hedgehog", "B01.01") == 1
    assert play.refuses("move", "b", "B01.02") == {"OCS 6.1"}


def test_a_stack_that_could_leave_only_by_road_cannot_overrun():
    keys = {"terrain": {"mountain": "B03.02"}, "routes": {"road": [["B03.02", "B03.03"]]}}
    play = movement(un("a", "B03.02", "tank", ma=8, fuelled=True), red("x", "B03.03"), **keys)
    assert play.refuses("overrun", "a", "B03.03") == {"OCS 8.1c"}


def test_idle_roks_hold_down_the_rating_of_their_hex():
    units = un("us", "B04.03", ar=4), un("rok", "B04.03", nation="rok", ar=2), red("nk", "B04.04", ar=2)
    assert not ask(table(*units), "leads", unit="us")["legal"]
    assert ask(table(*units), "attack", attackers=("us",), targets=("B04.04",))["drm"] == 0


def test_a_scenarios_own_supply_is_not_rolled_for():
    assert [ask(set_up("5.3"), "supply-roll", roll=roll)["sp"] for roll in (2, 12)] == [4, 4]


def test_the_historical_entry_has_no_infiltration():
    position = later("5.6", "1950-10-15", "Communist", "reinforcement", "4.2a")
    assert (ask(position, "infiltration")["reach"], ask(position, "infiltration", hex="A05.07")["legal"]) == (0, False)


def test_the_worksheet_follows_surprise_and_its_table_shows_odds_and_disputed_cells():
    position = table(un("a", "B03.02", strength=6), red("x", "B03.03", strength=3))
    sheet = ask(position, "attack", attackers=("a",), targets=("B03.03",), surprise=12, shift=3).sheet
    assert (sheet.sums[2].total, sheet.column) == ("5:1", "column 9")
    assert ">13:1</th>" in outcome(sheet, position)
    assert charts(position).count("†</td>") == 4
