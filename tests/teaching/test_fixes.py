from pathlib import Path

import pytest

from tutor.engine.procedure import Pick
from tutor.files.reading import parse_question, parse_scenario, read_scenario
from tutor.teaching.drills import make_drill
from tutor.teaching.fixes import fixes, fixes_for_pick

CASES = Path(__file__).parent.parent / "cases" / "inchon"
BATTLE = """
game: inchon
air-points: 3
units:
  - {id: a, side: UN, hex: 0403, cf: 13}
  - {id: b, side: UN, hex: 0303, cf: 7}
  - {id: light, side: UN, type: artillery, hex: 0101, cf: 1, range: 9}
  - {id: heavy, side: UN, type: artillery, hex: 0101, cf: 4, range: 9}
  - {id: short, side: UN, type: artillery, hex: 0101, cf: 2, range: 1}
  - {id: red, side: NKPA, hex: 0404, cf: 5}
"""


def case(name):
    return read_scenario(CASES / f"misreading-{name}.yaml").position


def offered(position, question):
    return {fix.kind: fix for fix in fixes(position, parse_question(question, position))}


def test_a_slip_between_zones_can_go_round_by_a_free_hex():
    fix = fixes_for_pick(case("zones"), Pick("move", ("blue",), ("0303",)))[0]
    assert fix.question.arguments["path"] == ("0204", "0303")


def test_a_move_through_a_zone_can_stop_there_or_wait_for_the_enemy_to_go():
    found = offered(case("zones"), "{ask: move, unit: walker, path: [0303, 0302]}")
    assert found["stop"].question.arguments["path"] == ("0303",)
    assert found["route"].question.arguments["path"] == ("0302",)
    assert found["enemy"].position.units["red"].hex != "0404"


def test_a_cut_line_is_opened_by_one_friend_in_the_gap():
    found = offered(case("supply-zones").updating(["near"], oos=0), "{ask: supply, unit: far}")
    assert found["friend"].position.units["near"].hex == "0701"  # The only hex of its column that is not the enemy's.


def test_a_line_stopped_by_the_han_wants_a_ferry():
    assert offered(case("supply-road"), "{ask: supply, unit: far-bank}")["ferry"].position.marked("un-ferry") == (
        "1301/1401",
    )


def test_odds_two_factors_short_of_a_column():
    found = offered(parse_scenario(BATTLE).position, "{ask: attack, attackers: [a], targets: [0404]}")
    assert list(found) == ["factors", "air", "guns", "troops"]
    assert found["factors"].text.startswith("It takes 2 more factors to go from 2:1 to 3:1")  # 15 against 5
    assert found["air"].question.arguments["air"] == 2
    assert found["guns"].question.arguments["support"] == ("heavy",)
    assert found["troops"].question.expect["column"] == "4:1"  # 20 against 5


def test_a_bombardment_short_of_its_next_step():
    position = parse_scenario(BATTLE.replace("air-points: 3", "air-points: 20")).position
    assert offered(position, "{ask: bombard, target: 0404, air: 7}")["air"].question.arguments["air"] == 10
    assert offered(position, "{ask: bombard, target: 0404, air: 14}")["guns"].question.arguments["support"] == (
        "light",
    )


def test_a_gun_out_of_range_is_left_out():
    position = parse_scenario(BATTLE).position
    (fix,) = offered(position, "{ask: attack, attackers: [a], targets: [0404], support: [short, heavy]}").values()
    assert fix.question.arguments["support"] == ("heavy",)


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("zones", "{ask: move, unit: blue, path: [0204]}"),
        ("zones", "{ask: zoc, side: UN}"),
        ("supply-zones", "{ask: supply, unit: near}"),
        ("odds", "{ask: attack, attackers: [a, b], targets: [0202]}"),
    ],
)
def test_nothing_is_offered_when_nothing_is_amiss(name, question):
    assert offered(case(name), question) == {}


@pytest.mark.parametrize("topic", ["zones", "movement", "supply", "odds", "retreats", "shock"])
def test_every_fix_of_a_drill_works_and_the_smallest_is_first(topic):
    drills = [make_drill("inchon", topic, seed, seed % 3 + 1) for seed in range(24)]
    found = [fixes(drill.position, drill.question) for drill in drills]
    assert any(found)
    for some in found:
        assert [fix.size for fix in some] == sorted(fix.size for fix in some)
        for fix in some:
            assert fix.question.expect
            assert not fix.question.unmet(fix.question.answer(fix.position))
            assert not list(fix.position.game.flaws(fix.position))
