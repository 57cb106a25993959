"""Picks that are built from clicks."""

import pytest

from tests.games.korea95.table import north, pick, south, table
from tutor.engine.playthrough import Playthrough
from tutor.teaching.controllers.draft import Draft


def clicked(run, *clicks, verb=""):
    """What a draft holds or sends after clicks on counters and hexes."""
    sent = []
    draft = Draft(run.pending, run.position, sent.append, lambda _: None, verb)
    for click in clicks:
        (draft.click_unit if click in run.position.units else draft.click_hex)(click)
    draft.marks(True)
    assert draft.rows()
    return sent[0] if sent else draft.pick


@pytest.mark.parametrize("clicks", ["a m x", "a m", "a 5018", "a m 5018", "5018 5018 a", "m 5118", "a 5017 m"])
def test_a_click_on_an_infiltrator_or_its_hex_aims_the_attack_there(clicks):
    commando = north("m", 5018, type="commando", infiltrating="tunnel")
    run = table("North", "combat", south("x", 5018), commando, north("a", 5118))
    made = clicked(run, *clicks.split())
    assert (set(made.units), made.hexes) == ({"a", "m"}, ("5018",))


def test_an_infiltrator_can_be_left_out_of_the_attack():
    commando = north("m", 5018, type="commando", infiltrating="tunnel")
    run = table("North", "combat", south("x", 5018), commando, north("a", 5118))
    assert clicked(run, "a", "5018", "m") == clicked(run, "a", "x") == pick("attack a@5018")


def test_a_corps_moves_by_its_own_counter():
    run = table("North", "movement", north("a", 5217, corps="k"), north("k", 5217, type="corps"))
    assert run.answer(clicked(run, "k", "5219")).value
    assert run.position.units["a"].hex == "5219"


def test_a_helicopter_is_routed_round_air_defenses():
    run = table("South", "movement", south("h", 4816, type="helicopter", ma=13), north("a", 4817))
    assert "4817" not in clicked(run, "h", "4818").hexes


def test_free_play_moves_either_side_and_starts_afresh():
    position = table("North", "combat", north("a", 5217), south("x", 4816)).position
    run = Playthrough(position, position.game.free_play)
    assert not run.answer(pick("put a@4816")).value
    assert run.follow(map(pick, ["put a@5218", "move x@4817", "rest"])).value
    assert (run.position.units["a"].hex, run.position.units["x"].spent) == ("5218", 0)
