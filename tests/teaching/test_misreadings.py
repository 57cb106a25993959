"""Every misreading is a real change to the rules, which the cases catch, and is fit to show to a learner."""

import re
from itertools import combinations
from pathlib import Path

import pytest

from tutor.engine.rules import Rules
from tutor.files.reading import read_scenario
from tutor.files.rule_index import rule_index
from tutor.games import NAMES, coursework_for, game_named
from tutor.teaching.diagnosis import misread

CASES = Path(__file__).parent.parent / "cases"
ALL = {f"{game}/{name}": (game, m) for game in NAMES for name, m in coursework_for(game).misreadings.items()}


@pytest.fixture(scope="module")
def cases():
    """The files written to catch misreadings come first, to save time."""
    paths = {game: sorted((CASES / game).glob("*.yaml"), key=lambda p: "misreading" not in p.name) for game in NAMES}
    return {game: [read_scenario(path) for path in found] for game, found in paths.items()}


@pytest.mark.parametrize("name", ALL)
def test_some_expected_value_breaks_under_the_misreading(name, cases):
    game, misreading = ALL[name]

    def broken(scenario):
        position = misread(scenario.position, misreading)
        answers = ((question, question.answer(position)) for question in scenario.questions)
        return any(answer[key] != want for question, answer in answers for key, want in question.expect.items())

    assert any(map(broken, cases[game]))


@pytest.mark.parametrize("name", ALL)
def test_it_has_a_rule_two_sentences_and_a_drill_in_each_of_its_topics(name):
    game, misreading = ALL[name]
    assert misreading.rule in rule_index(game)
    assert re.fullmatch("[a-z0-9-]+", misreading.name)
    assert misreading.told.startswith("You ")
    assert len(re.findall(r"\.(?: |$)", misreading.correction)) == 2
    topics = coursework_for(game).topics.values()
    drilled = {topic.name for topic in topics if any(misreading.name in maker.catches for maker in topic.makers)}
    assert drilled == set(misreading.topics)


@pytest.mark.parametrize("game", NAMES)
def test_misreadings_combine_with_each_other_and_with_options(game):
    overlays = [misreading.overlay for misreading in coursework_for(game).misreadings.values()]
    assert len(overlays) >= 10 or game_named(game).base
    for pair in combinations(overlays, 2):
        assert Rules(pair).changed.keys() == pair[0].changes.keys() | pair[1].changes.keys()
    for option in game_named(game).options.values():
        assert Rules([*overlays, option]).overlays[0] is option


@pytest.mark.parametrize("name", [name for name, (_, misreading) in ALL.items() if misreading.habits])
def test_a_habit_from_another_game_is_called_by_that_games_name(name):
    game, misreading = ALL[name]
    titles = {game_named(other).title: other for other in NAMES if other != game}
    for title, rule in misreading.habits:
        assert rule in rule_index(titles[title])
        assert title in misreading.told.partition("Your way would be right in ")[2]
    assert misreading.told.endswith(f", but not in {game_named(game).title}.")
