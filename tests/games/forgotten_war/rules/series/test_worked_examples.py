"""The series rules' worked examples that take a sequence of play. The rest are in cases/series-examples.yaml."""

import pytest

from tests.games.forgotten_war.rules.series.test_combat import combat, fought
from tests.games.forgotten_war.table import LANE, Play, ask, red, table, tokens, un, verbs


def movement(*units, **keys):
    return Play(table(*units, **{"phase": "movement", **keys}))


def lorried(id_, hex_="B02.01"):
    return un(id_, hex_, mobility="truck", ma=14, fuelled=True)


def test_a_friend_opens_one_zone_for_trucks_and_tanks_need_none():
    tanks, pickets = un("tanks", "B02.01", "tank", ma=8, fuelled=True), (red("x", "B03.02"), red("y", "B03.04"))
    play = movement(tanks, lorried("lorries"), un("foot", "B02.02", steps=4), *pickets)
    assert play.refuses("move", "tanks lorries", "B02.02 B02.03 B02.04") == {"OCS 4.5a"}
    play.do("move", "tanks lorries", "B02.02 B02.03").do("move", "tanks", "B02.04 B02.05")
    assert (play["lorries"].hex, play["tanks"].hex) == ("B02.03", "B02.05")


def test_three_lorried_regiments_lay_a_carpet():
    play = movement(*map(lorried, "abc"), red("x", "B03.03"))
    play.do("move", "a b c", "B02.02")
    assert play.refuses("move", "a b c", "B02.03") == {"OCS 4.5a"}
    play.do("move", "b c", "B02.03").do("move", "c", "B02.04 B02.05")
    assert [play[id_].hex for id_ in "abc"] == ["B02.02", "B02.03", "B02.05"]
    assert play.refuses("move", "a", "B01.02") == {"OCS 6.1"}


def test_two_overruns_of_an_open_hex_cost_six():
    play = movement(un("a", "B03.02", strength=9, ma=8), red("x", "B03.03", steps=2), result="DL1")
    for _ in range(2):
        play.do("overrun", "a", "B03.03").do("withhold").throw(7).throw(7)
    assert (play["a"].hex, play["a"].spent) == ("B03.03", 6)


def test_a_city_behind_a_river_is_set_against_tanks_and_the_river_against_infantry():
    """In this game both halve Armor, and only the river halves the rest."""
    units = un("a", "B03.02", "tank", strength=8), un("b", "B03.04", "tank", strength=8), un("c", "B02.02", strength=6)
    rivers = {"minor-river": [f"{unit['hex']}/B03.03" for unit in units]}
    position = table(*units, red("x", "B03.03"), hexsides=rivers, places={"minor-city": "B03.03"})
    answer = ask(position, "attack", attackers=("a", "b", "c"), targets=("B03.03",))
    assert (answer["attack"], answer["line"]) == (4 + 4 + 3, "very-close")


@pytest.mark.parametrize(("defender", "attack"), [("infantry", 20 + 8), ("mechanized", 20 + 6), ("tank", 15 + 6)])
def test_anti_tank_is_judged_for_each_attacker(defender, attack):
    units = un("a", "B03.02", "tank", strength=10), un("b", "B03.02", "mechanized", strength=4)
    position = table(*units, red("x", "B03.03", defender))
    assert ask(position, "attack", attackers=("a", "b"), targets=("B03.03",))["attack"] == attack


def test_one_token_pays_for_one_attacker_and_a_defender_with_nothing_is_halved():
    attackers = [un(id_, "B03.02", stocks="exhausted") for id_ in "abc"]
    defender = red("x", "B03.03", size="battalion", strength=4, stocks="exhausted")
    play = combat(*attackers, un("d", "B03.02", "supply", sp="1/4"), defender)
    assert play.refuses("attack", "a b c", "B03.03") == {"OCS 9.5"}
    assert play.do("attack", "a", "B03.03").pending.sheet.sums[1].total == "2"


ONE, DIVISION = un("a", "B03.02", ar=4), red("x", "B03.03", steps=4)


def test_an_attacker_that_retreats_leaves_the_defender_only_its_loss():
    play = fought(ONE, DIVISION, result="Ao1 DL1o2").do("retreat-1").do("retreat", "a", "B03.01").do("ignore")
    assert (play["x"].hex, play["x"].lost) == ("B03.03", 1)


def test_an_attacker_that_dies_before_its_option_frees_the_defender():
    assert "ignore" in verbs(fought(ONE, DIVISION, result="AL1o1 Do1"))


def test_an_attacker_with_no_option_binds_the_defender_even_as_it_dies():
    assert verbs(fought(ONE, DIVISION, result="AL1 Do1")) == {"stand", "retreat-1"}


def test_an_attacker_that_pays_its_option_exploits_and_binds_the_defender():
    play = fought({**ONE, "steps": 2}, DIVISION, result="Ao1 e4 DL1o2").do("stand").do("stand")
    assert (play["a"].marker, play["x"].lost) == ("exploit", 3)


def test_an_attacker_takes_its_option_though_the_defender_is_doomed():
    play = fought(ONE, red("x", "B03.03"), result="Ao1 DL1o1")
    assert (play.pending.side, verbs(play)) == ("UN", {"stand", "retreat-1"})
    assert "x" not in play.do("retreat-1").do("retreat", "a", "B03.01").position.units


def test_two_losses_take_a_step_from_the_leading_division_and_then_its_companion():
    play = fought({**ONE, "steps": 3}, un("b", "B03.02"), DIVISION, attackers="a b", result="AL2")
    assert (play["a"].lost, "b" in play.position.units) == (1, False)


def test_losses_beyond_a_stacks_steps_are_ignored():
    play = fought({**ONE, "steps": 2}, un("b", "B03.02"), DIVISION, attackers="a b", result="AL4")
    assert set(play.position.units) == {"x"}


def test_a_barrage_and_then_an_attack_across_a_river():
    """Two of the attackers are out of the dump's reach, and the third attacks across the river."""
    ours = (
        un("guns", "B01.06", "artillery", strength=20, range=4),
        un("dump", "B01.01", "supply", sp=5),
        un("foot", "B01.07", "mechanized", strength=8, ar=4),
        un("bikes", "B01.09", "motorcycle", size="battalion", strength=4, ar=5),
        un("tanks", "B01.09", "tank", size="battalion", strength=6, ar=5),
    )
    theirs = red("x", "B01.08", "tank", strength=8, ar=3), red("y", "B01.08", strength=12, ar=2, steps=2)
    keys = {"corners": LANE, "hexsides": {"minor-river": ["B01.07/B01.08"]}, "segment": "barrage"}
    play = combat(*ours, *theirs, **keys).do("barrage", "guns", "B01.08").throw(6)
    assert (tokens(play), play["x"].marker) == (17, "dg")
    play.do("attack", "foot bikes tanks", "B01.08").do("default").do("lead", "bikes").do("lead", "x")
    while "default" in {offer.verb for offer in getattr(play.pending, "offers", ())}:
        play.do("default")
    assert (tokens(play), play["bikes"].stocks, play["tanks"].stocks) == (16, "low", "low")
    assert [each.total for each in play.pending.sheet.sums] == ["17", "10", "2:1", "+3"]
    assert play.throw(8).throw(2).pending.sheet.sums[2].total == "4:1"
    play.throw(3).do("stand")  # Ao1 Do1
    assert ("bikes" in play.position.units, play.pending.side, play["x"].lost) == (False, "Communist", 0)


def test_fuel_bought_for_an_hq_in_reaction_lasts_and_a_units_own_does_not():
    guns = [un(f"g{n}", "B01.03", "tank", ma=8, marker="reserve") for n in range(5)]
    tanks = un("t", "B01.03", "tank", ma=8, marker="reserve", formation="1")
    rear = un("hq", "B01.02", "hq", throw=10), un("d", "B01.01", "supply", sp=3)
    keys = {"phase": "reaction", "side": "Communist", "first": "Communist", "places": {"un-source": "B01.01"}}
    play = Play(table(*guns, tanks, *rear, corners=LANE, **keys)).do("release", "g0 g1 g2 g3 g4 t").do("fuel", "hq")
    play.do("move", "g0 g1 g2 g3 g4", "B01.04").do("move", "t", "B01.04")
    assert tokens(play) == 12 - 5
    play.until("UN", "movement").do("move", "g0 g1 g2 g3 g4", "B01.05")
    assert (tokens(play), tokens(play.do("move", "t", "B01.05"))) == (7, 6)


def test_an_engineer_hq_is_its_own_railhead_and_throws_to_the_hex_next_door():
    def traces(hex_, mode):
        hq = un("hq", "B01.12", "hq", throw=6, mode=mode, **{"move-throw": 6})
        rails = {"rail": [[f"B01.{row:02d}" for row in range(1, 13)]]}
        position = table(hq, un("a", hex_), corners=LANE, routes=rails, places={"un-source": "B01.01"})
        return ask(position, "supply", unit="a")["supplied"]

    assert [traces("B01.19", "combat"), traces("B01.20", "combat"), traces("B01.19", "move")] == [True, False, False]


def test_three_quarters_of_three_points_blown_is_nine_tokens():
    assert tokens(movement(un("d", "B01.01", "supply", sp=4)).do("blow", "d", number=12).throw(4)) == 16 - 9
