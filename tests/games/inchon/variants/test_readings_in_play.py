"""Other readings as a game plays them."""

from random import Random

import pytest

from tests.games.inchon import campaign_tables as whole
from tests.games.inchon.table import Play, ask, battle, nkpa, phase, table, un
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Pick, Roll
from tutor.games.inchon.readings import READINGS
from tutor.games.inchon.rules.retreat import heading_for, way_to_go
from tutor.games.inchon.rules.shock import recovering
from tutor.games.inchon.rules.supply import network, sources

X = nkpa("x", "0404")
COAST = {"deep-coast": ["0404"]}


def campaign(reading, *options, **keys):
    return whole.Play(whole.campaign(*options, readings=f"[{reading}]", **keys))


def both_pay(to, readings):
    """The defender dies, and the attacker retreats a hex."""
    return battle("1/E", un("a", "0403"), X, readings=readings).do("fall-back").do("retreat", "a", to)


def test_an_attacker_that_retreated_advances_if_it_is_still_next_to_the_hex():
    on = ["retreated-attackers-advance"]
    assert "advance" not in both_pay("0503", []).verbs
    assert "advance" not in both_pay("0402", on).verbs
    assert both_pay("0503", on).do("advance", "a", "0404 0405").where == {"a": "0405"}


@pytest.mark.parametrize(
    ("terrain", "river", "column", "drm"),
    [
        ({"urban": ["0404"]}, "0503", "2:1", 0),
        ({"urban": ["0404"]}, "0404", "2:1", 1),
        ({"urban": ["0404"], "hill": ["0503"]}, "0503", "2:1", 0),
        ({"hill": ["0404", "0503"]}, "0503", "3:1", 1),
        ({}, "0503", "4:1", 1),
    ],
)
def test_one_hex_gives_both_the_ground_and_the_river(terrain, river, column, drm):
    keys = {"terrain": terrain, "hexsides": {"minor-river": [f"0403/{river}"]}}
    position = table(un("a", "0403", cf=32), X, nkpa("y", "0503"), readings=["one-hex-gives-the-terrain"], **keys)
    answer = ask(position, "attack", attackers=("a",), targets=("0404", "0503"))
    assert (answer["column"], answer["drm"]) == (column, drm)


def test_the_winner_of_a_ferry_attack_pays_in_steps_and_crosses():
    keys = {"hexsides": {"han": ["0403/0404"]}, "markers": {"un-ferry": ["0403/0404"]}}
    ours, other = (battle("1/E", un("a", "0403"), X, readings=on, **keys) for on in ([], ["ferry-winners-may-retreat"]))
    assert "10.15" in ours.refuses("fall-back")
    if ours.do("lose", "a").where == {"a": "0403"}:
        ours.do("advance", "a", "0404")
    assert (ours.where, ours["a"].reduced) == ({"a": "0404"}, True)
    assert other.do("fall-back").do("retreat", "a", "0402").where == {"a": "0402"}


@pytest.mark.parametrize(("readings", "points"), [([], 20), (["retaken-airfield-pays-at-once"], 30)])
def test_the_air_points_of_the_turn_in_which_kimpo_is_retaken(readings, points):
    keys = {"turn": 4, "side": "NKPA", "places": {"kimpo-airfield": ["0404"]}, "control": {"UN": ["0404"]}}
    play = phase("movement", un("a", "0401"), nkpa("x", "0405"), readings=readings, **keys)
    play.do("move", "x", "0404 0405 0406 0407").until("UN", "movement").do("move", "a", "0402 0403 0404")
    assert (play.position.turn, play.position.state.air_points) == (5, points)
    assert play.do("done").until("NKPA", "movement").until("UN", "movement").position.state.air_points == 30


def test_a_ship_and_three_battalions_cost_a_unit_when_the_move_ends():
    crowd = (un("a", "0404"), un("b", "0404"), un("c", "0403"), un("s", "0404", "dd"))
    play = phase("movement", *crowd, places=COAST, readings=["ships-stack-with-troops"]).do("move", "c", "0404")
    assert "9.2" in play.cited
    assert set(play.do("done").do("eliminate", "s").where) == {"a", "b", "c"}
    assert len(phase("movement", *crowd, places=COAST).do("move", "c", "0404").do("done").where) == 4


@pytest.mark.parametrize(
    ("maker", "troops", "ships", "legal"), [(un, 2, 1, True), (un, 1, 3, False), (nkpa, 3, 3, True)]
)
def test_ships_share_their_limit_with_friends_only(maker, troops, ships, legal):
    units = [maker(f"t{n}", "0404") for n in range(troops)] + [un(f"s{n}", "0404", "dd") for n in range(ships)]
    assert ask(table(*units, places=COAST, readings=["ships-stack-with-troops"]), "stack", hex="0404")["legal"] == legal


def under_fire(factors, *readings):
    gun = nkpa("g", "0407", "artillery", cf=factors, range=6)
    play = phase("combat", un("a", "0403"), X, gun, result="0/0", readings=readings, **{"air-points": 0})
    return play.do("attack", "a", "0404").do("support", "g").throw(1)


@pytest.mark.parametrize(("factors", "roll", "shocked"), [(10, 3, False), (10, 4, True), (15, 3, True), (15, 2, False)])
def test_the_defenders_support_shocks_an_attacker_with_pr_3(factors, roll, shocked):
    play = under_fire(factors, "defence-support-shocks")
    assert play.pending.side == "NKPA"
    assert (play.throw(roll)["a"].shocked, play["x"].shocked) == (shocked, False)


@pytest.mark.parametrize(
    ("factors", "readings"),
    [(20, []), (9, ["defence-support-shocks"]), (10, ["defence-support-shocks", "shock-needs-eleven"])],
)
def test_otherwise_the_attacker_makes_no_check(factors, readings):
    assert not isinstance(under_fire(factors, *readings).pending, Roll)


def test_a_shocked_attacker_recovers_at_the_end_of_its_next_player_turn():
    play = under_fire(10, "defence-support-shocks").throw(6).until("NKPA", "combat")
    assert play["a"].shocked
    assert play.until("UN", "combat")["a"].shocked
    assert not play.until("NKPA", "movement")["a"].shocked


@pytest.mark.parametrize(
    ("readings", "stages"), [([], "started half-built"), (["digging-counts-game-turns"], "half-built finished")]
)
def test_a_red_position_begun_on_turn_3_as_the_un_attacks_on_turns_4_and_5(readings, stages):
    keys = {
        "turn": 3,
        "side": "NKPA",
        "marker-mix": {"nkpa-ip": 1},
        "routes": {"road": [["0404", "0403", "0402", "0401"]]},
    }
    play = Play(table(X, un("a", "0808"), phase="movement", readings=readings, **keys)).do("dig", "x")
    for turn, stage in enumerate(stages.split(), 4):
        play.do("done").until("UN", "movement")
        assert (play.position.turn, ask(play.position, "position", hex="0404")["stage"]) == (turn, stage)


def test_reds_bombardment_on_the_invasion_turn_does_nothing():
    units = (un("a", "0403"), nkpa("g", "0407", "artillery", cf=12, range=6))
    ours, other = (phase("invasion-combat", *units, turn=1, readings=on) for on in ([], ["no-shock-without-pr"]))
    assert ask(other.position, "bombard", target="0403", support=("g",))["shock"] == {"a": 0}
    assert ours.do("bombard", "g", "0403").throw(6)["a"].shocked
    assert not isinstance(other.do("bombard", "g", "0403").pending, Roll)
    assert not other["a"].shocked
    later = phase("combat", *units, side="NKPA", readings=["no-shock-without-pr"])
    assert later.do("bombard", "g", "0403").throw(6)["a"].shocked


def test_an_overstacked_set_up_is_first_checked_after_reds_move():
    play = campaign("nkpa-sets-up-overstacked")
    crowd = [unit.id for unit in play.position.of("NKPA") if unit.area == "kimpo"]
    assert len(crowd) == 4  # 3.2C: four battalions.
    assert play.refuses("3.2C", "place", crowd[0], "3427")
    for id_ in crowd:
        play.do("place", id_, "2505")
    assert len(play.until(1, "NKPA", "invasion-movement").position.at("2505")) == 4
    assert len(play.until(1, "UN", "second-landing").position.at("2505")) == 3


def test_the_187th_waits_only_for_a_drop():
    keys = {"turn": 2, "phase": "new-units", "units": f"[{whole.un('a', 2505)}]"}
    play = campaign("187th-cannot-wait", **keys)
    assert play.refuses("7.2A", "hold")
    assert play.do("default").at("1/187") == "2505"
    assert not campaign("187th-cannot-wait", "16.2", **keys).do("hold").at("1/187")


def test_a_storm_moves_only_the_arrivals_at_hand():
    keys = {"turn": 2, "side": "NKPA", "phase": "combat", "inchon_taken": 2, "units": f"[{whole.un('a', 1610)}]"}

    def due(play):
        return {
            a.units[0].id: whole.ask(play.position, f"arrival, unit: {a.units[0].id}")["turn"]
            for a in play.position.state.schedule
        }

    play = campaign("weather-moves-only-those-due", "16.3", **keys)
    before, after = due(play), due(play.do("done").roll(6))
    # The 11th Marines were due on turn 3, and the 87th on turn 4. The 32nd Infantry and the 85th come later.
    assert (after["1/11"], after["1/87"], after["1/32"], after["1/85"]) == (4, 3, before["1/32"], before["1/85"])
    assert not play.at("1/11")
    assert play.until(4, "UN", "movement").at("1/11") == "1610"


def test_the_shot_before_the_invasion_is_turn_1s():
    play = campaign("early-shot-counts", "17.2").do("done").do("done").do("shell", "1/918 Gurke").roll(6)
    assert play.cited("17.2I")
    units = play.until(1, "UN", "first-landing").position.units
    assert (units["1/918"].fired, units["2/918"].fired) == (True, False)


def test_the_red_wall_has_eight_positions_with_the_garrisons():
    play = campaign("red-wall-eight-in-all", "17.8")
    assert play.refuses("17.8C", "done")
    assert len(play.do("default").position.marked("ip")) == 8
    assert len(campaign("red-wall-eight-in-all", "17.7").do("default").position.marked("ip")) == 5


def test_a_garrison_that_spreads_out_cannot_make_a_ninth_position():
    play = campaign("red-wall-eight-in-all", "17.8")
    for hex_ in sorted({unit.hex for unit in play.position.of("NKPA") if unit.area == "seoul"})[:4]:
        play.do("fortify", hexes=hex_)
    assert play.do("place", "1/918", "1609").refuses("17.8C", "done")


def test_a_retreat_finds_the_nearest_of_all_the_supply_roads():
    position = whole.campaign(readings="[retreat-to-supply-roads]")
    roads, land = network(position, "NKPA").roads.costs, sorted(network(position, "NKPA").lines.costs)
    for hex_ in Random(1).sample(land, 15):
        away = {road: way_to_go(position, "NKPA", road, hex_) for road in roads if road != hex_}
        assert set(heading_for(position, "NKPA", (hex_,))) == {h for h in away if away[h] == min(away.values())}


def test_a_game_plays_on_with_every_switch():
    names = ", ".join(reading.overlay.name for reading in READINGS)
    game, random = Playthrough(whole.campaign("16.3", "17.2", "17.8", readings=f"[{names}]")), Random(2)
    while game.pending and game.position.turn < 3:
        assert game.answer(whole.random_pick(game.pending, random)).value
    assert not list(game.position.game.flaws(game.position))


def both_ways(name, ours, other):
    return pytest.mark.parametrize(("readings", "expected"), [([], ours), ([name], other)])


@both_ways("retreating-stacks-hold-hexes-open", False, True)
def test_a_stack_whose_only_way_out_is_through_another_that_retreats(readings, expected):
    """0101 can leave only by 0102, which is in the attacker's zone."""
    units = un("a", "0202"), nkpa("x", "0101"), nkpa("y", "0102")
    play = battle("0/2", *units, targets="0101 0102", readings=readings)
    assert play.answer(Pick("fall-back")).value == expected


@both_ways("links-keep-to-road-or-rail", True, False)
def test_a_town_reached_by_rail_and_then_by_road(readings, expected):
    routes = {"rail": [["0401", "0402", "0403"]], "road": [["0403", "0404"]]}
    found = sources(table(routes=routes, terrain={"urban": ["0403", "0404"]}, readings=readings), "NKPA")
    assert ("0403" in found, "0404" in found) == (True, expected)


@both_ways("ferry-cost-replaces-the-hex", 2 + 3, 2)
def test_a_ferry_of_2_mp_into_hills_of_3(readings, expected):
    keys = {"hexsides": {"han": ["0403/0404"]}, "markers": {"un-ferry": ["0403/0404"]}, "terrain": {"hill": ["0404"]}}
    assert phase("movement", un("a", "0403"), readings=readings, **keys).do("move", "a", "0404")["a"].spent == expected


@both_ways("retreated-flak-still-fires", 7 + 5, 7 + 5 - 3)
def test_five_air_points_against_flak_that_has_retreated(readings, expected):
    units = un("a", "0403", cf=7), X, nkpa("flak", "0404", "anti-aircraft", fought=True)
    position = table(*units, options=["17.4"], phase="combat", readings=readings)
    assert ask(position, "attack", attackers=("a",), targets=("0404",), air=5)["attack"] == expected


@both_ways("river-before-every-hex", [1, 1], [0, 1])
def test_a_river_before_one_of_two_hexes_and_before_both(readings, expected):
    def drm(*river):
        units = un("a", "0403", cf=16), X, nkpa("y", "0503")
        position = table(*units, hexsides={"minor-river": river}, readings=readings)
        return ask(position, "attack", attackers=("a",), targets=("0404", "0503"))["drm"]

    assert [drm("0403/0404"), drm("0403/0404", "0403/0503")] == expected


@both_ways("idle-infantry-gives-combined-arms", "2:1", "3:1")
def test_tanks_that_attack_without_the_infantry_in_their_hex(readings, expected):
    position = table(un("t", "0403", "armor", cf=8), un("a", "0403"), X, readings=readings)
    assert ask(position, "attack", attackers=("t",), targets=("0404",))["column"] == expected


@both_ways("guns-across-water-share-results", {"g", "x"}, {"x"})
def test_a_gun_that_supports_from_across_the_han(readings, expected):
    units = un("a", "0403"), un("g", "0405", "artillery", range=6), X
    play = phase("combat", *units, result="E/0", hexsides={"han": ["0404/0405"]}, readings=readings)
    assert set(play.do("attack", "a", "0404").do("support", "g").throw(1).where) == expected


@both_ways("close-ships-add-to-any-shock", False, True)
def test_a_3_against_pr_3_after_support_from_a_ship_in_the_next_hex(readings, expected):
    units = un("a", "0403"), un("s", "0405", "dd", cf=10, range=6), X
    play = phase("combat", *units, result="0/0", terrain={"deep-sea": ["0405"]}, readings=readings)
    assert play.do("attack", "a", "0404").do("support", "s").throw(1).throw(3)["x"].shocked == expected


MINED = {"options": ["16.7"], "markers": {"mines": ["0404"]}}


@both_ways("mines-check-in-their-own-hex", False, True)
def test_a_3_against_pr_3_after_a_retreat_over_covered_mines(readings, expected):
    """Only the mined hex is next to the enemy. A friend there holds it open."""
    units = nkpa("x", "0402"), nkpa("y", "0503"), un("a", "0403"), un("b", "0404")
    play = battle("0/2", *units, attackers="x", targets="0403", side="NKPA", readings=readings, **MINED)
    assert play.do("fall-back").do("retreat", "a", "0404 0405").throw(3)["a"].shocked == expected


@both_ways("mine-shock-ends-this-turn", (), ("a",))
def test_who_recovers_in_the_player_turn_of_the_mines(readings, expected):
    play = phase("movement", un("a", "0403"), readings=readings, **MINED).do("move", "a", "0404").throw(6)
    assert (play["a"].shocked, recovering(play.position)) == (True, expected)
