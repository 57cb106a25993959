"""The practice opponent's moves by air and sea, and its tunnels."""

import pytest

from tests.games.korea95.table import north, pick, south
from tutor.engine.playthrough import Playthrough
from tutor.files.reading import parse_scenario
from tutor.teaching.opponent import player

# One coast road, from the North's capital in 5011 to the South's port in 1011.
MAP = f"""
map:
  corners: [1010, 5013]
  terrain: {{sea: [1010-5010]}}
  hexsides: {{mdl: [4013/4113]}}
  routes: {{road: [{[int(f"{column}11") for column in range(10, 51)]}]}}
  places:
    north-korea: [4111-5013]
    north-urban: [5011]
    south-urban: [3611]
    port: [1011, 3011, 4911]
    air-base: [1112, 3512, 4912]
"""
COMMANDO = {"size": "brigade", "cf": 2}
FRONT = south("line", 3911, cf=11), north("spear", 4011, cf=10)
MARINE = {"type": "marine", "size": "brigade", "cf": 8}


def table(side, phase, *units, keys="turn: 2", beaches="3511"):
    board = f"{MAP}    landing-area: [{beaches}]"
    text = f"game: korea95\nside: {side}\nphase: {phase}\n{keys}\n{board}\nunits: [{', '.join(units)}]"
    run = Playthrough(parse_scenario(text).position)
    run.read_on()
    return run


def decided(run):
    return player("practice", "korea95").decide(run.pending).pick


@pytest.mark.parametrize(("base", "verb"), [(1112, "assault"), (1011, "raid")])
def test_southern_commandos_come_down_on_the_road_behind_the_north(base, verb):
    chosen = decided(table("South", "movement", *FRONT, south("sf", base, type="airborne-commando", **COMMANDO)))
    assert chosen.verb == verb
    assert chosen.hexes[0] in [f"{column}11" for column in range(42, 50)]  # more than two hexes from the far side


@pytest.mark.parametrize(("base", "type_", "verb"), [(4911, "marine", "seaborne"), (4912, "airborne", "airborne")])
def test_northern_commandos_go_for_the_road_behind_the_south(base, type_, verb):
    units = south("line", 4411, cf=11), north("spear", 4511), north("c", base, type=f"{type_}-commando", **COMMANDO)
    run = table("North", "unconventional-warfare", *units)
    chosen = decided(run)
    assert chosen.verb == verb
    if verb == "airborne":
        run.follow([chosen, pick(1)])
        run.read_on()
        chosen = decided(run)
    assert chosen.hexes[0] in [f"{column}11" for column in range(37, 43)]


def test_commandos_stay_at_home_when_there_is_nothing_to_cut():
    units = south("line", 3611, cf=11), north("spear", 3711), north("c", 4911, type="marine-commando", **COMMANDO)
    assert decided(table("North", "unconventional-warfare", *units)) == pick("done")


def test_a_brigade_far_in_the_rear_flies_to_the_front():
    run = table("South", "movement", *FRONT, south("a", 1112, type="airmobile-infantry", size="brigade"))
    assert decided(run) == pick("air-transport a@3512")


def test_a_helicopter_carries_commandos_further_than_they_could_march():
    units = south("h", 2012, type="helicopter", ma=16), south("sf", 2012, type="airborne-commando", **COMMANDO)
    chosen = decided(table("South", "movement", *FRONT, *units))
    assert (chosen.verb, chosen.units) == ("lift", ("sf",))
    assert chosen.hexes[-1] > "3000"


def test_marines_in_a_far_port_put_to_sea():
    run = table("South", "movement", *FRONT, south("m", 1011, **MARINE), keys="turn: 5\narrived: [9-meb]")
    assert decided(run) == pick("embark m")


@pytest.mark.parametrize(
    ("fleet", "way"), [([], "enter@3011"), ([south("navy", 3010, type="naval", ma=0)], "land@3511")]
)
def test_marines_at_sea_come_in_as_near_the_fighting_as_they_can(fleet, way):
    afloat = f"waiting: [{{by: sea, turn: 5, unit: {south('m', 1011, formation='9-meb', **MARINE)}}}]"
    assert decided(table("South", "movement", *FRONT, *fleet, keys=f"turn: 5\narrived: [9-meb]\n{afloat}")) == pick(way)


def test_the_fleet_sails_to_within_range_of_the_line():
    run = table("South", "movement", *FRONT, south("navy", 1010, type="naval", ma=0, cf=8, range=2))
    chosen = decided(run)
    assert chosen.units == ("navy",)
    assert run.position.board.distance(chosen.hexes[-1], "3911") <= 2


@pytest.mark.parametrize(("strength", "verb"), [(40, "tunnel"), (10, "done")])
def test_a_tunnel_is_tried_only_where_an_attack_can_follow(strength, verb):
    units = south("x", 4013, cf=11), north("a", 4113, cf=strength), north("c", 4113, type="commando", **COMMANDO)
    assert decided(table("North", "unconventional-warfare", *units, keys="turn: 1")).verb == verb


def test_marines_storm_a_northern_city_that_only_its_militia_guards():
    afloat = f"waiting: [{{by: sea, turn: 5, unit: {south('m', 1011, formation='9-meb', **MARINE)}}}]"
    fleet = south("navy", 3010, type="naval", ma=0)
    run = table("South", "movement", *FRONT, fleet, keys=f"turn: 5\narrived: [9-meb]\n{afloat}", beaches="3511, 5011")
    assert decided(run) == pick("land@5011")
