"""Every case file, and every expectation in a shipped scenario, is met."""

from pathlib import Path

import pytest

from tutor.files.boards import shipped_board, shipped_maps
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.shipped import shipped_scenarios
from tutor.files.writing import write_scenario
from tutor.games import NAMES, game_named

CASES = Path(__file__).parent / "cases"
FILES = {path.relative_to(CASES.parent).as_posix(): path for path in sorted(CASES.rglob("*.yaml"))}
SHIPPED = shipped_scenarios()


@pytest.mark.parametrize("name", [*FILES, *SHIPPED])
def test_expectations_are_met_and_the_file_can_be_written_again(name):
    scenario = read_scenario(FILES.get(name, name))
    unmet = [
        f"{scenario.source}, line {question.line}: {miss}"
        for question in scenario.questions
        for miss in question.unmet(question.answer(scenario.position))
    ]
    assert not unmet, "\n".join([scenario.title, *unmet])
    assert name in SHIPPED or any(question.expect or question.cites for question in scenario.questions)
    assert parse_scenario(write_scenario(scenario)) == scenario


@pytest.mark.parametrize("game", NAMES)
def test_shipped_maps_are_read_once_and_written_by_name(game):
    for name in shipped_maps(game_named(game)):
        assert shipped_board(game_named(game), name) is shipped_board(game_named(game), name)
        scenario = parse_scenario(f"game: {game}\nmap: {name.upper()}")
        assert scenario.position.board.name == name
        assert f"\nmap: {name}\n" in write_scenario(scenario)
