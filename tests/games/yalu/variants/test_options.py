"""Section 22: the optional rules."""

import pytest

from tests.games.yalu.table import Play, ask, phase
from tutor.teaching.opponent.matches import opening


def campaign(*options):
    return Play(opening("yalu/campaign", options).position)


def test_the_set_up_options():
    play = campaign("22.1").do("shift", "ROK6", "1017")
    assert play.refuses("shift", "ROK6", "1018") == {"22.1"}
    assert play.refuses("shift", "Seoul", "2026") == {"21.2"}
    play = campaign("22.2").do("break-down", "US2")
    assert ({unit.id: unit.spent for unit in play.position.at("0714")}, "shift" in play.verbs) == (
        dict.fromkeys(("9/2", "23/2", "38/2"), 0),
        False,
    )
    play = campaign("22.3")
    assert play.refuses("break-down", "US2") == {"21.2"}
    assert play.do("break-down", "1Mar").do("shift", "5/1M", "1109").refuses("shift", "7/1M", "1211") == {"22.3"}


@pytest.mark.parametrize(("roll", "air"), [(5, 3), (6, 2)])
def test_a_sortie_halves_the_air(roll, air):
    play = phase("weather", options=["22.4"], turn=2).throw(1).throw(roll)
    assert ask(play.position, "weather")["offensive-air"] == air
