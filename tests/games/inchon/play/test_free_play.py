"""Moving counters about outside the sequence of play."""

from tests.games.inchon.table import Play, nkpa, table, un


def free(*units, **keys):
    position = table(*units, **keys)
    return Play(position, position.game.free_play)


def test_either_side_moves_and_the_rules_still_hold():
    play = free(un("a", "0401"), nkpa("x", "0405")).do("move", "x", "0404")
    assert play.refuses("move", "a", "0402 0403 0302") == {"5.3A"}
    assert play.do("move", "a", "0402 0403").where == {"a": "0403", "x": "0404"}


def test_a_fresh_move_restores_the_allowance():
    play = free(un("a", "0401", ma=1)).do("move", "a", "0402")
    assert play.refuses("move", "a", "0403") == {"9.1C"}
    assert play.do("rest").do("move", "a", "0403")["a"].hex == "0403"


def test_a_counter_is_put_wherever_it_could_stand():
    play = free(un("a", "0101", ma=1), nkpa("x", "0404"), terrain={"deep-sea": ["0707"]})
    assert play.refuses("put", "a", "0707") == {"9.5"}
    assert play.refuses("put", "a", "0404") == {"9.3A"}
    assert play.do("put", "a", "0808")["a"].hex == "0808"


def test_a_supply_phase_can_be_run_again_and_again_for_one_side():
    play = free(un("a", "0404", oos=1), nkpa("x", "0808")).do("supply-un").do("supply-un")
    assert (play["a"].oos, play["x"].oos, play.position.turn) == (3, 0, 2)
    assert play.do("supply-un").throw(6).where == {"x": "0808"}


def test_a_ferry_can_be_moved_at_will():
    play = free(hexsides={"han": ["0403/0404"]})
    for _ in range(3):
        play.do("ferry", hexes="0403 0404").do("lift", hexes="0403 0404")
    assert play.position.marked("un-ferry") == ()


def test_enemies_cannot_be_put_in_one_hex_together():
    assert free(un("a", "0101"), nkpa("x", "0404")).refuses("put", "a x", "0606")
