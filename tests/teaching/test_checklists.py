import json
from pathlib import Path

import pytest

from tutor.files.rule_index import rule_index
from tutor.games import NAMES, declared
from tutor.teaching.drills import blank_position
from tutor.teaching.misses.rules import CITATION
from tutor.teaching.turn_keeping import TurnKeeper


def keeper_of(game, turn=1):
    keeper = TurnKeeper(declared(game, "table", "CHECKLIST"), blank_position(game))
    keeper.go_to(turn)
    return keeper


def titles(keeper, side):
    return [step.title for step in keeper.steps if step.side == side]


@pytest.mark.parametrize("game", NAMES)
def test_a_whole_game_is_walked_both_ways_and_every_step_cites_a_rule(game):
    keeper, places = keeper_of(game), []
    keeper.go_to(keeper.last_turn - 2)
    while keeper.step:
        places.append((keeper.turn, keeper.at))
        keeper.forward()
    keeper.forward()
    for place in reversed(places):
        keeper.back()
        assert (keeper.turn, keeper.at) == place
    steps = [step for turn in range(1, keeper.last_turn + 1) for step in keeper_of(game, turn).steps]
    assert all(step.reminders for step in steps)
    cited = {rule for step in steps for text in step.reminders for rule in CITATION.split(text)[1::2]}
    assert len(cited) > 5
    assert [rule for rule in cited if rule not in rule_index(game)] == []


def test_first_turns_differ_as_the_rulebooks_say():
    assert [step.side for step in keeper_of("inchon").steps] == ["UN", "NKPA", "NKPA", "UN"]
    assert titles(keeper_of("inchon", 2), "UN") == ["Supply", "New Units", "Movement", "Combat", "Shock Removal"]
    assert "South Reaction" not in titles(keeper_of("korea95"), "North")
    assert "South Reaction" in titles(keeper_of("korea95", 2), "North")
    assert titles(keeper_of("yalu"), "Communist")[:3] == ["Reinforcements", "Movement", "Designation"]
    assert "Morale" not in titles(keeper_of("yalu-classic", 2), "Communist")


def test_the_initiative_sets_the_order_and_turns_have_their_dates():
    keeper = keeper_of("forgotten-war")
    keeper.choose("first", "UN")
    assert (keeper.steps[1].side, keeper.steps[-1].side) == ("UN", "Communist")
    assert keeper.turn_name(1) == "Turn 1 · 26 June 1950"
    assert keeper_of("yalu").turn_name(1) == "Turn 1 · Nov IV"


def test_a_stored_checklist_opens_where_it_was():
    stored = json.loads((Path(__file__).parents[1] / "formats/checklist-1.json").read_text())
    keeper = keeper_of("macarthur")
    keeper.return_to(stored)
    assert keeper.place() == stored
    assert keeper.step.reminders[-1] == "Throw a die for late reserves (§bataan.reserves)."
