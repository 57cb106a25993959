"""The reference pages leave nothing out."""

import pytest
from typer.main import get_command

from tests.docs.pages import read_page
from tutor.cli import app
from tutor.files.exercises import TEACHING_KEYS
from tutor.games import NAMES, game_named


@pytest.mark.parametrize("name", NAMES)
def test_a_games_reference_names_all_its_questions_and_charts(name):
    game = game_named(name)
    spans = read_page(f"docs/games/{game.base or name}/reference.md").spans
    assert [word for word in (*game.questions, *game.charts) if word not in spans] == []


def test_the_scenario_format_names_every_teaching_key():
    assert set(TEACHING_KEYS) <= set(read_page("docs/teachers/scenario-format.md").spans)


def test_the_readme_names_every_command():
    named = {span.split()[1] for span in read_page("README.md").spans if span.startswith("tutor ")}
    assert named == set(get_command(app).commands)
