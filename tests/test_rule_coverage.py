"""The rule-index test, for every game: each rule has its lesson, and each enforced one a test and an exercise."""

import re
from functools import cache

import pytest

from tests.citations import listen, uncited, witnessed
from tutor import games
from tutor.authoring.practice import faults_of, never_solid, unproven, untried
from tutor.engine.ruling import Reason, Ruling
from tutor.files.practice import exercise_rules, variation_rules
from tutor.files.reading import parse_scenario, read_exercise
from tutor.files.rule_index import Rule, rule_index
from tutor.files.shipped import LESSONS, shipped_scenario
from tutor.files.variations import exercise_of

each_game = pytest.mark.parametrize("game", games.NAMES)
read = cache(read_exercise)


@each_game
def test_every_rule_has_its_lesson(game):
    assert not sorted({rule.lesson for rule in rule_index(game) if not (LESSONS / rule.lesson).is_file()})


@each_game
def test_every_enforced_rule_is_cited(game, request):
    """Asks for the verdict, which citations.py gives at the end of any run that had all of the game's rule tests."""
    assert request.config.pluginmanager.has_plugin("citations")
    assert any(rule.status == "enforced" for rule in rule_index(game))


@each_game
def test_every_enforced_rule_has_something_to_try(game):
    assert untried(game) == []


@each_game
def test_the_engine_cites_each_rule_that_an_exercise_lists(game):
    index, lacking = rule_index(game), {}
    for name, rules in exercise_rules(game).items():
        scenario = read(name)
        assert scenario.position.game.name == game, name
        assert set(rules) == {index[number].rule for number in scenario.exercise.rules}, name
        if missing := unproven(scenario):
            lacking[name] = missing
    assert lacking == {}


@each_game
def test_the_engine_agrees_with_every_variation(game):
    faults = {name: faults_of(read(name), read(exercise_of(name))) for name in variation_rules(game)}
    assert faults and {name: found for name, found in faults.items() if found} == {}


@each_game
def test_every_enforced_rule_can_become_solid(game):
    assert never_solid(game, read) == []


def test_a_rule_that_has_no_part_in_an_exercise_is_not_proven():
    text = shipped_scenario(next(name for name in exercise_rules("inchon") if "zones/check-2" in name)).read_text()
    assert unproven(parse_scenario(re.sub(r"rules: \[.*\]", "rules: [5.3, 6.3]", text))) == ["6.3"]


def test_a_rule_is_cited_by_its_paragraphs_and_not_by_a_longer_number():
    statuses = {"5.1": "enforced", "5.3": "enforced", "5.4": "explained", "6.3": "enforced", "6.3.1": "enforced"}
    index = [Rule(number, "", "", "", status) for number, status in statuses.items()]
    assert uncited(index, ["5.10", "5.3B", "6.3.2A"]) == ["5.1", "6.3.1"]


def test_only_a_games_own_rule_tests_and_cases_speak_for_it():
    assert witnessed("tests/games/inchon/test_shock.py::test_it") == ["inchon"]
    assert witnessed("tests/test_cases.py::test_it[cases/inchon/05-water.yaml]") == ["inchon"]
    assert not witnessed("tests/games/inchon/test_properties.py::test_it")
    assert not witnessed("tests/conformance/test_conformance.py::test_it[inchon/campaign --seed 1]")


def test_new_reasons_are_heard_and_so_are_old_ones_in_a_new_ruling(monkeypatch):
    old, _unused, cited = Reason("1.1", "Old."), Reason("1.2", "Never given."), set()
    listen(monkeypatch, cited)
    Ruling(True, (old,))
    Reason("1.3", "New.")
    assert cited == {"1.1", "1.3"}
