"""Where an option meets a limit of the standard rules."""

import pytest

from tests.games.inchon.table import ask, nkpa, phase, table, un

PARATROOPS = [{"name": "187th", "by": "airfield", "turn": 2, "units": [un("p", "0101", "airborne-infantry")]}]


def onto_the_enemy(result):
    """The battalion aims at 0405, and drifts north."""
    play = phase("movement", nkpa("x", "0404"), options=["16.2"], schedule=PARATROOPS, result=result)
    return play.do("airdrop", hexes="0405").throw(6).throw(1).throw(3)


def test_a_beaten_drop_retreats_a_hex_on_top_of_its_result():
    play = onto_the_enemy("1/0").do("fall-back")
    assert "10.7B" in play.refuses("retreat", "p", "0403")
    assert play.do("retreat", "p", "0403 0402").where["p"] == "0402"


def test_a_beaten_drop_that_pays_in_steps_retreats_one_hex():
    play = onto_the_enemy("1/0").do("lose", "p").do("retreat", "p", "0403")
    assert (play["p"].hex, play["p"].reduced) == ("0403", True)


@pytest.mark.parametrize(("ship", "legal"), [("0401", False), ("0403", True)])
def test_a_coastal_gun_with_the_enemy_beside_it_shells_only_the_next_hexes(ship, legal):
    units = nkpa("gun", "0404", "coastal-artillery", range=4), un("a", "0405"), un("ship", ship, "dd")
    position = table(*units, options=["17.2"], side="NKPA", terrain={"deep-sea": ["0401", "0402", "0403"]})
    assert ask(position, "shell", guns=("gun",), ship="ship")["legal"] == legal


@pytest.mark.parametrize(("retreated", "attack"), [(True, 7 + 5), (False, 7 + 5 - 3)])
def test_flak_that_has_retreated_into_a_hex_takes_no_part_in_its_battle(retreated, attack):
    units = un("a", "0403", cf=7), nkpa("x", "0404"), nkpa("flak", "0404", "anti-aircraft", fought=retreated)
    position = table(*units, options=["17.4"], phase="combat")
    assert ask(position, "attack", attackers=("a",), targets=("0404",), air=5)["attack"] == attack


def test_railroad_troops_who_unload_a_train_may_dig_but_not_move():
    keys = {"options": ["17.6"], "turn": 5, "side": "NKPA", "marker-mix": {"nkpa-ip": 6}}
    keys["schedule"] = [{"name": "new", "by": "edge", "turn": 5, "units": [nkpa("n", "0401")]}]
    play = phase(
        "new-units", nkpa("rr", "0404", "railroad"), routes={"rail": [["0401", "0402", "0403", "0404"]]}, **keys
    )
    assert play.do("enter", hexes="0404").refuses("move", "rr", "0405") == {"17.6B"}
    assert play.do("dig", "rr")["rr"].digging


def test_paratroops_that_a_file_lists_as_held_neither_move_nor_dig():
    keys = {"options": ["16.2"], "held": ["p"], "marker-mix": {"un-ip": 6}}
    play = phase("movement", un("p", "0404", "airborne-infantry"), un("a", "0101"), **keys)
    assert play.refuses("move", "p", "0405") == {"16.2E"}
    assert play.refuses("dig", "p") == {"13.3A"}
