"""Battles played through: casualties, ties, retreats and breakouts."""

from fractions import Fraction

import pytest

from tests.games.macarthur.table import Play, ask, blue, play, red, table
from tutor.engine.procedure import Roll

STAR = "B A C, D A E, A F, F G"


def illustration_2(*more, **keys):
    armies = blue("X1 X2 X3", "B"), blue("Y1 Y2", "C"), red("d1 d2 d3 d4 d5 d6", "A"), blue("e", "E"), blue("f", "F")
    return play(*armies, *more, roads=STAR, **keys).do("move", "X1 X2 X3", "A").do("move", "Y1 Y2", "A").do("done")


def test_beaten_attackers_go_back_each_by_its_own_road():
    run = illustration_2().throw(11234, 456)
    assert (run.where["B"], run.where["C"], len(run.position.at("A"))) == ("X1 X2 X3", "Y1 Y2", 5)


def test_five_retreat_by_the_one_clear_road_and_the_sixth_surrenders():
    run = illustration_2().throw(12345, 123)
    assert (run.where["A"], len(run.position.at("D")), len(run.position.of("Red"))) == ("X1 X2 X3 Y1 Y2", 5, 5)


def test_with_no_clear_road_all_surrender():
    assert not illustration_2(blue("g", "D")).throw(12345, 123).position.of("Red")


def test_a_breakout_that_fails_is_wiped_out():
    run = illustration_2(blue("g", "D"), options=["breakout"]).throw(12345, 123)
    assert run.refuses("breakout", "d1 d2", "B") == {"retreating"}
    assert run.refuses("breakout", "d1 d2 d3 d4 d5 d6", "F") == {"retreating"}
    run.do("breakout", "d1 d2 d3 d4 d5", "F").throw(12, 34)
    assert not run.position.of("Red")
    assert run.where["F"] == "f"


def test_a_breakout_that_wins_drives_the_garrison_out():
    run = illustration_2(blue("g", "D"), options=["breakout"]).throw(12345, 123)
    run.do("breakout", "d1 d2 d3 d4 d5", "F").throw(56, 34)
    assert (run.where["F"], run.where["G"]) == ("d1 d2 d3 d4 d5", "f")


def test_a_breakout_may_be_chosen_though_a_road_is_clear_or_declined_though_none_is():
    assert illustration_2(options=["breakout"]).throw(12345, 123).verbs == {"retreat", "breakout"}
    assert not illustration_2(blue("g", "D"), options=["breakout"]).throw(12345, 123).do("surrender").position.of("Red")


def test_a_retreat_may_split():
    run = play(blue("X", "B"), red("d1 d2 d3", "A"), roads="B A C, A D").do("move", "X", "A").do("done").throw(5, 1)
    assert run.refuses("retreat", "d1", "B") == {"retreating"}
    run.do("retreat", "d1", "C").do("retreat", "d2 d3", "D")
    assert run.where == {"A": "X", "C": "d1", "D": "d2 d3"}


def tie():
    return play(blue("X1 X2", "A"), red("D d1 d2", "B")).do("move", "X1 X2", "B").do("done").throw(22, 13)


def test_a_tie_is_fought_again_with_the_dice_that_are_left():
    run = tie().do("stand").do("stand").throw(12)
    assert (run.pending.side, set(run.pending.outcomes)) == ("Red", {1, 2, 3, 4, 5, 6})


def test_either_side_may_withdraw_from_a_tie():
    assert tie().do("withdraw").where == {"A": "X1 X2", "B": "D d2"}
    assert tie().do("stand").do("withdraw").where == {"B": "X1 X2", "C": "D d2"}


def test_a_wiped_out_defender_forces_no_retreat():
    assert play(blue("X1 X2", "A"), red("D", "B")).do("move", "X1 X2", "B").do("done").throw(22, 6).where == {"B": "X2"}


def our_readings(run):
    return {reason.rule for entry in run.log for reason in entry.reasons if reason.caveat == "our reading"}


@pytest.mark.parametrize(("throw", "ashore"), [(11, False), (44, True)])
def test_a_landing_that_wipes_out_the_defender_still_needs_the_higher_total(throw, ashore):
    armies = blue("X1 X2", "Inchon landing", attacking="Inchon"), red("D", "Inchon")
    run = play(*armies, campaign="korea", map="korea", phase="battles").throw(throw, 5)
    assert run.where == ({"Inchon": "X1 X2"} if ashore else {})
    assert ("landings" in our_readings(run)) != ashore


def test_helpers_take_the_town_that_a_lost_landing_emptied():
    armies = blue("X", "Inchon landing", attacking="Inchon"), blue("Y", "Seoul", attacking="Inchon"), red("D", "Inchon")
    assert play(*armies, campaign="korea", map="korea", phase="battles").throw(11, 5).where == {"Inchon": "Y"}


def test_the_odds_of_a_landing_count_a_lower_total_as_a_loss():
    # Two dice against one: a double of 1 or 2 kills the defender, yet is lower than 4 and 2 of its faces.
    armies = blue("X1 X2", "Inchon landing", attacking="Inchon"), red("D", "Inchon")
    ours, other = (
        ask(
            table(*armies, campaign="korea", map="korea", readings=on),
            "attack",
            attackers=("X1", "X2"),
            targets=("Inchon",),
        )
        for on in ([], ["wipe-out-saves-landing"])
    )
    # Ties without a casualty are thrown again: 1-2 against 3, 1-3 against 4, 1-4 and 2-3 against 5, each both ways.
    assert Fraction(other["chances"]["attacker"]) - Fraction(ours["chances"]["attacker"]) == Fraction(4 + 2, 216 - 8)


@pytest.mark.parametrize("zone", [0, 2])
def test_a_reserve_whose_landing_is_called_off_may_land_where_it_could_before(zone):
    keys = {"map": "bataan", "turn": 26, "side": "Red", "reserves": [{"side": "Red", "small": 1, "zone": zone}]}
    run = play(blue("B", "Vigan"), **keys)
    before = run.position.state.reserves
    assert run.do("land-small", towns="Vigan").position.state.reserves != before
    assert run.do("done").position.state.reserves == before


def test_a_breakout_that_wipes_out_the_garrison_gets_in_with_the_lower_total():
    run = illustration_2(blue("g", "D"), options=["breakout"]).throw(12345, 123)
    run.do("breakout", "d1 d2 d3 d4 d5", "F").throw(11, 34)
    assert run.where["F"] == "d1 d2 d3 d4 d5"
    assert "breakout" in our_readings(run)


def test_both_sides_can_be_wiped_out():
    assert play(blue("X", "A"), red("D", "B")).do("move", "X", "B").do("done").throw(6, 6).where == {}


def test_a_tie_that_leaves_nobody_a_die_ends_the_attack():
    run = play(blue("x1 x2", "A"), red("d1 d2", "B")).do("move", "x1 x2", "B").do("done").throw(6, 6)
    assert run.do("stand").do("stand").where == {"A": "x2", "B": "d2"}


def test_an_attack_without_a_die_is_called_off():
    run = play(blue("x", "A"), red("d", "B")).do("move", "x", "B").do("done")
    assert (run.where, run.position.side) == ({"A": "x", "B": "d"}, "Red")


def test_the_owner_chooses_which_road_bears_a_casualty():
    run = play(blue("X s", "A"), blue("y", "C"), red("D", "B")).do("move", "X s", "B").do("move", "y", "B").do("done")
    assert run.throw(12, 6).refuses("lose", "X") == {"casualties"}
    assert run.do("lose", "y").where == {"A": "X s", "B": "D"}


def test_in_new_guinea_either_size_pays_for_one_casualty():
    run = play(blue("X s", "A"), red("d", "B"), campaign="new-guinea").do("move", "X s", "B").do("done").throw(12, 6)
    assert run.refuses("lose", "X s") == {"new-guinea.battles"}
    assert run.do("lose", "X").where == {"A": "s", "B": "d"}


def two_battles():
    run = play(blue("X", "A"), red("d1 d2", "B"), red("E", "C"), blue("Y1 Y2", "D"), roads="A B C D, C F")
    run.do("move", "X", "B").do("move", "Y1 Y2", "C").do("done")
    assert run.refuses("move", "X", "A")
    return run.do("fight", towns="B").throw(5, 1)


def test_units_that_retreat_into_a_battle_add_no_dice_and_cover_no_casualties():
    run = two_battles()
    assert run.where["C"] == "E d1 d2"
    assert len(run.throw(11).pending.outcomes) == 6
    assert run.throw(5).where == {"B": "X", "C": "Y1 Y2", "F": "d1 d2"}


def test_sheltering_units_count_again_once_the_battle_is_over():
    assert not any(unit.sheltering for unit in two_battles().throw(12, 5).position.units.values())


def test_attackers_whose_town_was_taken_behind_them_have_no_way_back():
    run = play(blue("X", "A"), red("d", "B"), blue("Y", "C"), red("E", "D"), roads="A B C D")
    run.do("move", "X", "B").do("move", "Y", "D").do("done").do("fight", towns="B").throw(3).throw(1, 2)
    assert run.where == {"B": "X", "C": "d", "D": "E"}


def test_the_excess_over_ten_is_lost_when_the_turn_ends():
    ten = " ".join(f"s{n}" for n in range(10))
    run = play(blue("X", "A"), blue(ten, "B")).do("move", "X", "B").do("done")
    assert run.refuses("lose", "s1 s2") == {"positioning"}
    assert len(run.do("lose", "s1").position.at("B")) == 10


def test_manila_is_given_up_without_a_throw():
    run = (
        play(red("x", "A"), blue("D1 D2", "Manila"), roads="A Manila C", side="Red")
        .do("move", "x", "Manila")
        .do("done")
    )
    assert run.where == {"Manila": "x", "C": "D1 D2"}


@pytest.mark.parametrize(("second", "dice"), [("", 2), ("Y", 1)])
def test_blue_on_the_road_north_cuts_supply(second, dice):
    run = play(blue("X", "A"), red("D1 D2", "B"), blue(second, "C"), campaign="korea", places={"north": ["C"]})
    run.do("move", "X", "B")
    (run.do("move", "Y", "B") if second else run).do("done").throw(12 if second else 1)
    assert len(str(min(run.pending.outcomes))) == dice


def test_free_play_moves_and_fights_with_either_side():
    position = table(blue("X", "A"), red("D", "C"))
    run = Play(position, position.game.free_play).do("move", "X", "B").do("move", "D", "B")
    assert run.refuses("move", "X", "A") == {"movement"}
    assert isinstance(run.do("done").pending, Roll)
    assert run.throw(5, 1).where == {"A": "X", "B": "D"}
