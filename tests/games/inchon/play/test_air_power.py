"""Section 12 in play."""

import pytest

from tests.games.inchon.table import ask, nkpa, phase, un

PAIR = un("a", "0403"), nkpa("x", "0404")


def left(play):
    return ask(play.position, "air")["left"]


def test_one_allowance_serves_support_bombardment_and_defence():
    play = phase("combat", *PAIR, result="0/0").do("attack", "a", "0404").do("support", number=4).throw(1)
    assert left(play.do("bombard", "", "0404", 10).throw(1)) == 6
    play.until("NKPA", "combat").do("attack", "x", "0403")
    assert play.refuses("support", number=7) == {"12.2C"}
    assert left(play.do("support", number=6).throw(1)) == 0


@pytest.mark.parametrize("unused", [0, 7, 20])
def test_each_turn_starts_with_20_whatever_was_left(unused):
    play = phase("combat", side="NKPA", **{"air-points": unused}).until("UN", "movement")
    assert left(play) == 20
    assert "12.3D" in play.cited


@pytest.mark.parametrize(("field", "points"), [("kimpo-airfield", 30), ("suwon-airfield", 25)])
def test_an_airfield_pays_from_the_turn_after_its_capture(field, points):
    play = phase("movement", un("a", "0403"), places={field: ["0404"]}).do("move", "a", "0404")
    assert left(play.until("NKPA", "combat")) == 20
    assert left(play.until("UN", "movement")) == points


def losing_kimpo():
    keys = {"places": {"kimpo-airfield": ["0404"]}, "control": {"UN": ["0404"]}, "side": "NKPA"}
    play = phase("movement", nkpa("x", "0403"), **keys)
    assert left(play) == 30
    return play.do("move", "x", "0404")


def test_a_lost_airfield_stops_paying():
    assert left(losing_kimpo().until("UN", "movement")) == 20


def test_the_loss_of_an_airfields_points_is_explained():
    play = losing_kimpo().until("UN", "movement")
    assert "12.3C" in play.cited or ask(play.position, "air").cites("12.3C")
