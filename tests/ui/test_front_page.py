"""The front page's cards and its live move, and rules that go by name."""

import subprocess
import sys

import pytest

import tutor
from tutor.engine.words import rule_name
from tutor.files.course import courses
from tutor.ui.markup import rule_button, rule_card


@pytest.mark.parametrize("course", courses().values(), ids=lambda course: course.game)
def test_each_course_has_a_light_card_and_each_game_a_first_move(course):
    card = course.card.read_bytes()
    assert card[8:12] == b"WEBP"
    assert 5_000 < len(card) < 40_000
    if course.difficulty:
        assert tutor.explore(course.first_move).position.game == course.game


def test_the_front_page_shows_every_card_and_loads_one_game():
    code = (
        "import sys, tutor; tutor.first_move(); print(tutor.contents().lessons().count('data:image/webp'),"
        "*(name for name in sys.modules if name.startswith('tutor.games.') and name.endswith('.declaration')))"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.split() == ["6", "tutor.games.macarthur.declaration"]


@pytest.mark.parametrize(
    ("rule", "name"),
    [
        ("korea.setup", "Korea Setup"),
        ("new-guinea.battles", "New Guinea Battles"),
        ("5.3b", "5.3b"),
        ("OCS 9.7", "OCS 9.7"),
    ],
)
def test_a_rule_without_a_number_goes_by_name(rule, name):
    assert rule_name(rule) == name
    assert rule_button("macarthur", rule).striptags() == name


def test_a_rules_card_shows_no_raw_id():
    assert rule_card("macarthur", "korea.setup").striptags().startswith("Korea: starting forces")
