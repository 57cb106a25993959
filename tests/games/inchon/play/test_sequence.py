"""Section 4."""

from itertools import groupby

from tests.games.inchon.table import nkpa, phase, un

PHASES = ["supply", "new-units", "movement", "combat", "shock-removal"]
PAIR = un("a", "0403"), nkpa("x", "0404")


def test_a_turn_is_five_un_phases_and_then_five_nkpa_phases():
    play = phase("supply", *PAIR, turn=3).until("NKPA", "combat").do("done")
    seen = [key for key, _ in groupby((entry.side, entry.phase) for entry in play.log if entry.turn == 3)]
    assert seen == [(side, name) for side in ("UN", "NKPA") for name in PHASES]
    assert (play.position.turn, play.position.side) == (4, "UN")
    assert {"4.1A", "4.2"} <= play.cited


def test_each_action_belongs_to_its_phase_and_there_is_no_going_back():
    play = phase("movement", *PAIR)
    assert play.refuses("attack", "a", "0404")
    assert play.do("done").refuses("move", "a", "0402")


def test_play_ends_with_the_nkpa_half_of_turn_16():
    play = phase("combat", *PAIR, turn=16).until("NKPA", "combat")
    assert play.position.turn == 16
    assert play.do("done").pending is None


def test_a_unit_that_has_spent_all_its_points_may_still_attack():
    play = phase("movement", un("a", "0402", ma=1), nkpa("x", "0404")).do("move", "a", "0403").do("done")
    assert "support" in play.do("attack", "a", "0404").verbs
