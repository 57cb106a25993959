from dataclasses import replace

import pytest

from tutor.authoring.balance import lopsided
from tutor.games import NAMES, coursework_for
from tutor.teaching.drills import make_drill


@pytest.mark.parametrize(("game", "topic"), [(game, topic) for game in NAMES for topic in coursework_for(game).topics])
@pytest.mark.thorough
def test_no_maker_keeps_giving_one_answer(game, topic):
    assert not any(lopsided(game, topic, maker) for maker in coursework_for(game).topics[topic].makers)


def test_a_maker_with_one_answer_is_found():
    maker = next(maker for maker in coursework_for("inchon").topics["stacking"].makers if maker.key != "legal")
    drill = make_drill("inchon", "stacking", 1, maker=maker)
    stuck = replace(maker, make=lambda _: [drill], catches=(drill.mistakes[0].name,))
    assert "60 of 60" in lopsided("inchon", "stacking", stuck)
