"""Section 13 and the movement of ships, played."""

import pytest

from tests.games.yalu.table import ask, gun, line, phase, red, un

SEA = {"terrain": {"sea": ["0101-0108", "0801-0808"]}, "places": {"yellow-sea": ["0101-0108"]}}


def test_two_troop_attacks_destroy_and_the_guns_are_spent_for_the_turn():
    units = (
        un("a", "0303"),
        gun("g", "0303"),
        gun("t", "0303", "tank"),
        gun("far", "0307"),
        red("x", "0304"),
        red("y", "0304"),
    )
    play = phase("bombardment", *units, terrain={"rough": ["0304"]}, ridgway="in-command")
    assert play.refuses("bombard", "t", "0304") == play.refuses("raid", "g") == {"13.1"}
    assert play.refuses("bombard", "far", "0304") == {"13.5.1"}
    play.do("bombard", "g", "0304", 1).throw(1).throw(2)
    assert (play["x"].neutralized, play["y"].neutralized) == (True, False)
    play.do("bombard", "", "0304", 1).throw(1).throw(1)
    assert "x" in play.where  # One factor needs a 1, and the rough adds 1.
    play.until("UN", "designation").do("attack", "a", "0304")
    assert play.refuses("support", "g", "0304") == {"12.1.5"}
    twice = (
        phase("bombardment", red("x", "0304"))
        .do("bombard", "", "0304", 1)
        .throw(1)
        .do("bombard", "", "0304", 1)
        .throw(1)
    )
    assert not twice.where


@pytest.mark.parametrize(("weather", "asp", "left"), [("sunny", 5, 3), ("rain", 5, 4), ("sunny", 1, 0)])
def test_a_raid_on_asp(weather, asp, left):
    play = phase("bombardment", gun("s", "0101", "dd"), weather=weather, asp=asp, **SEA).do("raid", "s", number=2)
    assert play.throw(1).throw(2).throw(3).position.state.asp == left


def test_ships_sail_freely_but_cannot_fire_after_changing_seas():
    play = phase(
        "bombardment", gun("s", "0101", "dd"), gun("c", "0101", "ca", 2), red("x", "0205"), red("y", "0705"), **SEA
    )
    assert play.refuses("sail", "s", "0202") == {"12.2.3"}
    assert play.refuses("bombard", "s", "0205") == {"12.2.2"}
    play.do("sail", "s", "0105").do("bombard", "s", "0205").throw(6).do("sail", "s", "0108").do("sail", "c", "0805")
    assert play.refuses("bombard", "c", "0705") == play.refuses("sail", "s", "0805") == {"12.2.4"}
    assert play.refuses("bombard", "s", "0205") == {"12.2.1"}


def test_interdiction_lasts_through_the_next_communist_move():
    board = {
        "routes": {"road": [line(1, 8, "02")], "rail": [line(1, 8, "02")]},
        "hexsides": {"river": ["0203/0204"]},
        **SEA,
    }
    play = phase(
        "bombardment",
        gun("s", "0104", "bb", 3),
        red("a", "0201"),
        ground="mountain",
        weather="sunny",
        turn=22,
        ridgway="in-command",
        **board,
    )
    assert play.refuses("cut-road", "", "0303", 1) == {"13.7.1"}
    play.do("cut-rail", "s", "0205").do("split", number=1)
    assert play.refuses("cut-road", "s", "0205") == {"13.7.2"}
    play.do("cut-road", "", "0202", 1).do("cut-bridge", "", "0203 0204", 1)
    play.until("Communist", "weather").throw(1).throw(1)
    assert ask(play.position, "move", unit="a", path="0202 0203 0204")["cost"] == 2 + 1 + 2
    assert not play.do("done").position.markers
