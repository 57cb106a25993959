"""Rules 10.1-10.5, 10.13 and 11.1-11.3 in play."""

from tests.games.inchon.table import COLUMN, ask, battle, nkpa, phase, table, un
from tutor.engine.procedure import Roll

PAIR = un("a", "0403"), nkpa("x", "0404")
GUNS = un("gun", "0401", "artillery", range=6), nkpa("their-gun", "0407", "artillery", range=6)


def test_nobody_has_to_attack():
    play = phase("combat", *PAIR).do("done")
    assert play.where == {"a": "0403", "x": "0404"}
    assert "10.2A" in play.cited


def test_only_the_phasing_side_attacks_or_bombards():
    play = phase("combat", *PAIR, *GUNS)
    assert play.refuses("attack", "x", "0403") == {"10.1B"}
    assert play.refuses("bombard", "their-gun", "0403") == {"11.4F"}


def test_a_unit_attacks_once_and_is_attacked_once_but_its_stack_mate_may_go_elsewhere():
    play = battle("0/0", *PAIR, un("b", "0403"), nkpa("y", "0402"))
    assert play.refuses("attack", "a", "0402") == {"10.3A"}
    assert play.refuses("attack", "b", "0404") == {"10.3B"}
    assert isinstance(play.do("attack", "b", "0402").pending, Roll)


def test_a_unit_that_has_defended_may_attack_in_its_own_turn():
    play = battle("0/0", *PAIR).until("NKPA", "combat")
    assert isinstance(play.do("attack", "x", "0403").pending, Roll)


def test_a_battle_is_finished_before_the_next_begins():
    assert battle("0/1", *PAIR, un("b", "0403"), nkpa("y", "0402")).refuses("attack", "b", "0402")


def test_the_attacker_commits_support_first():
    play = phase("combat", *PAIR, *GUNS).do("attack", "a", "0404")
    assert (play.pending.side, play.pending.rule) == ("UN", "11.2C")
    assert play.do("support", "gun", number=16).pending.side == "NKPA"
    assert play.refuses("support", number=1) == {"12.1A"}
    assert play.do("support", "their-gun").pending.sheet.column == "3:1"  # 4 + 4 + 16 against 4 + 4
    assert "10.5B" in play.cited


def test_the_printed_example_gives_1_to_the_attacker_and_3_to_the_defender():
    play = phase("combat", un("a", "0403", cf=26), nkpa("x", "0404", cf=7)).do("attack", "a", "0404").do("support")
    assert play.pending.rule == "10.5F"
    play.throw(3).do("fall-back").do("retreat", "x", "0405 0406 0407").do("lose", "a")
    assert (play["x"].reduced, play["a"].reduced, "advance" in play.verbs) == (False, True, True)


def test_a_gun_fires_once_in_a_whole_game_turn():
    keys = {"places": {"inchon": ["0401"], "seoul-station": ["0407"]}, "result": "0/0"}
    play = phase("combat", *PAIR, *GUNS, **keys).do("attack", "a", "0404").do("support", "gun").do("support").throw(1)
    assert play.refuses("bombard", "gun", "0404", 10) >= {"11.1"}
    play.until("NKPA", "combat").do("attack", "x", "0403").do("support", "their-gun")
    assert play.refuses("support", "gun") == {"11.1"}
    play.do("support").throw(1).until("UN", "combat")
    assert not play["gun"].fired
    assert not play["their-gun"].fired


def test_distant_support_escapes_the_result_and_support_in_the_front_line_shares_it():
    play = phase("combat", *PAIR, *GUNS, un("close", "0403", "artillery", range=6), result="E/E")
    play.do("attack", "a", "0404").do("support", "gun close").do("support", "their-gun").throw(1)
    assert set(play.where) == {"gun", "their-gun"}
    assert "11.3A" in play.cited


def test_a_unit_that_retreated_into_a_later_battle_shares_its_result():
    units = un("a", "0404"), un("b", "0303"), nkpa("x", "0405", fought=True), nkpa("y", "0405")
    assert set(battle("0/E", *units, targets="0405").where) == {"a", "b"}


def test_ships_in_the_hex_are_no_part_of_the_result():
    units = un("a", "0102"), un("ship", "0102", "dd"), nkpa("x", "0103")
    keys = {"corners": COLUMN, "places": {"deep-coast": ["0102"]}, "side": "NKPA"}
    play = battle("0/E", *units, attackers="x", targets="0102", **keys).do("advance", "x", "0102")
    assert play.where == {"ship": "0102", "x": "0102"}


def test_a_gun_that_retreated_into_the_hex_cannot_support_its_defence():
    position = table(*PAIR, nkpa("gun", "0404", "artillery", range=6, fought=True))
    answer = ask(position, "attack", attackers=("a",), targets=("0404",), defence_support=("gun",))
    assert not answer["legal"] or answer["defence"] == 4


def test_a_reduced_unit_is_not_said_to_be_at_full_strength():
    position = table(un("a", "0403", reduced=True), nkpa("x", "0404"))
    answer = ask(position, "attack", attackers=("a",), targets=("0404",))
    assert not [reason for reason in answer.reasons if "a" in reason.units and "full strength" in reason.text]


def test_shock_that_costs_a_side_its_best_rating_is_explained():
    position = table(un("a", "0403", pr=4), un("b", "0403", pr=5, shocked=True), nkpa("x", "0404"))
    answer = ask(position, "attack", attackers=("a", "b"), targets=("0404",))
    assert answer["drm"] == -1
    assert any(reason.rule == "11.7A" for reason in answer.sheet.sums[-1].lines)
