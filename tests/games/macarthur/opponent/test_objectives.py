"""The practice opponent's eye for supply and air control."""

import pytest

from tests.games.macarthur.table import blue, play, red, shipped
from tutor.engine.playthrough import Playthrough
from tutor.games.macarthur.rules.bataan import air_control
from tutor.games.macarthur.rules.korea import trace
from tutor.games.macarthur.rules.reserves import waiting
from tutor.teaching.opponent import player

KOREA = {
    "campaign": "korea",
    "roads": "North Seoul Taegu Pusan, North Pass Taegu, Seoul Pass",
    "places": {"north": ["North"], "perimeter": ["Pusan", "Taegu"]},
    "points": 6,
}


def after_moving(run):
    opponent = player("practice", "macarthur")
    while (decision := opponent.decide(run.pending)).pick.verb != "done":
        assert run.answer(decision.pick).value
        run.read_on()
    return run.position


def test_with_seoul_taken_blue_closes_the_other_road_north():
    run = play(blue("A B C D E", "Seoul"), blue("F G", "Pusan"), red("V W X Y Z", "Taegu"), **KOREA)
    assert trace(run.position, run.position.units["X"]).value
    position = after_moving(run)
    assert not trace(position, position.units["X"]).value


def test_red_attacks_the_weakest_town_that_cuts_it_off():
    armies = blue("A B C D E", "Seoul"), blue("F G H I J", "Pusan"), blue("K L", "Pass"), red("V W X Y Z", "Taegu")
    run = play(*armies, side="Red", **KOREA)
    wanted = {objective.hex for objective in player("practice", "macarthur").advice.objectives(run.position, "Red")}
    assert wanted == {"Seoul", "Pusan", "Pass"}


def test_red_takes_three_empty_airfields_and_leaves_one_unit_in_manila():
    roads = "Mariveles Road Manila, Manila F1, Manila F2, Manila F3"
    armies = red("A B C D", "Manila"), red("E F G H I", "Mariveles")
    run = play(*armies, roads=roads, places={"airfield": ["F1", "F2", "F3"]}, side="Red", points=9)
    position = after_moving(run)
    assert air_control(position).value
    assert len(position.at("Manila")) == 1


def test_red_allots_a_party_to_each_zone_with_an_airfield():
    run, opponent = Playthrough(shipped("bataan")), player("practice", "macarthur")
    run.read_on()
    while (decision := opponent.decide(run.pending)).pick.verb != "default":
        assert run.answer(decision.pick).value
        run.read_on()
    assert [waiting(run.position, "Red", zone).small for zone in range(1, 6)] == [2, 2, 2, 0, 0]


@pytest.mark.parametrize(("turn", "attacks"), [(1, False), (12, True)])
def test_a_side_that_is_losing_takes_a_long_shot_only_when_time_is_short(turn, attacks):
    armies = blue("A B C D", "Seoul"), blue("F G H I J", "Pusan"), red("X Y Z", "Pass")
    position = after_moving(play(*armies, side="Red", turn=turn, **KOREA))
    assert any(unit.attacking for unit in position.of("Red")) == attacks


def test_a_small_unit_goes_with_the_large_ones_to_take_a_casualty():
    armies = red("A B C D E", "Road"), red("f", "Side"), red("g h", "Manila"), blue("X Y", "Mariveles")
    position = after_moving(play(*armies, roads="Manila Road Mariveles Side", side="Red", points=9))
    assert position.units["f"].attacking == "Mariveles"


@pytest.mark.parametrize(("points", "roads_taken"), [(6, {"Road", "Side"}), (5, {"Road"})])
def test_it_closes_the_road_of_retreat_unless_that_would_cost_a_die(points, roads_taken):
    # Five units attack for 5 points. Sending one of them round by Side costs 1 more.
    armies = red("A B C D E", "Road"), red("g h", "Manila"), blue("V W X Y Z", "Mariveles")
    position = after_moving(play(*armies, roads="Manila Far Road Mariveles Side Road", side="Red", points=points))
    attackers = [unit for unit in position.of("Red") if unit.attacking == "Mariveles"]
    assert len(attackers) == 5
    assert {unit.hex for unit in attackers} == roads_taken


@pytest.mark.parametrize(("turn", "left_in_seoul"), [(14, 2), (15, 1)])
def test_red_leaves_one_unit_on_guard_when_blue_has_no_turn_to_come(turn, left_in_seoul):
    armies = red("A B", "Seoul"), red("X Y", "Taegu"), blue("F G H", "Pusan")
    position = after_moving(play(*armies, side="Red", turn=turn, **KOREA))
    assert sum(unit.hex == "Seoul" and not unit.attacking for unit in position.of("Red")) == left_in_seoul
