"""The practice opponent's ships, ferries and gunnery."""

from tests.games.inchon.table import nkpa, phase, pick, un
from tutor.games.inchon.advice import ADVICE
from tutor.teaching.opponent import player

HAN = {"han": [f"{column:02}04/{column:02}05" for column in range(1, 9)]}


def decided(play):
    return player("practice", "inchon").decide(play.pending).pick


def test_a_ship_sails_until_the_front_is_in_range():
    units = un("ship", "0101", "dd", range=3), un("a", "0307"), nkpa("x", "0407")
    play = phase("movement", *units, terrain={"deep-sea": ["0101-0108"]}, turn=3)
    move = ADVICE.last(play.pending).pick
    assert move.units == ("ship",)
    assert play.answer(move).value
    assert move.hexes[-1] in ("0106", "0107", "0108")  # the sea hexes within three of 0407
    play.read_on()
    assert ADVICE.last(play.pending) is None


def test_the_ferry_furthest_from_the_advance_is_moved_up_and_the_other_stays():
    ferries = {"un-ferry": ["0104/0105", "0604/0605"]}
    play = phase("movement", un("a", "0706"), hexsides=HAN, places={"capitol": ["0801"]}, markers=ferries, turn=3)
    assert decided(play) == pick("lift", hexes="0104 0105")
    play.do("lift", hexes="0104 0105")
    assert play.answer(decided(play)).value
    play.read_on()
    assert {ferry[:2] for ferry in play.position.marked("un-ferry")} in ({"06", "07"}, {"06", "08"})
    assert decided(play).verb != "lift"


def test_a_hard_attack_waits_for_a_bombardment_and_an_easy_one_does_not():
    hard = phase("combat", un("a", "0403", cf=20), nkpa("x", "0404", cf=8), turn=3)
    assert (decided(hard).verb, decided(hard).hexes) == ("bombard", ("0404",))
    assert decided(phase("combat", un("a", "0403", cf=20), nkpa("x", "0404", cf=1), turn=3)).verb == "attack"


def test_guns_that_cover_the_target_are_bombarded_first():
    units = un("a", "0403", cf=20), nkpa("x", "0404", cf=2), nkpa("gun", "0407", "artillery", cf=6, range=5)
    first = decided(phase("combat", *units, turn=3))
    assert (first.verb, first.hexes) == ("bombard", ("0407",))


def test_everything_supports_an_attack_on_the_capitol_if_guns_can_answer():
    units = un("a", "0403", cf=20), nkpa("x", "0404", cf=2), nkpa("gun", "0407", "artillery", cf=6, range=5)
    play = phase("combat", *units, turn=3, places={"capitol": ["0404"]}).do("attack", "a", "0404")
    assert decided(play) == pick("support", number=20)  # 12.3


def test_the_capitol_is_attacked_before_an_easier_target():
    units = un("a", "0403", cf=42), nkpa("x", "0404", cf=6, shocked=True, pr=5), nkpa("y", "0402", cf=1, pr=1)
    assert decided(phase("combat", *units, turn=3, places={"capitol": ["0404"]})) == pick("attack", "a", "0404")
