"""Cards, set-ups, landings, reserves and the ends of the three campaigns."""

from fractions import Fraction

import pytest

from tests.games.macarthur.table import Play, ask, blue, pick, play, red, shipped, table
from tutor.engine.procedure import Choice
from tutor.games.macarthur.model.counters import Force
from tutor.games.macarthur.rules.reserves import waiting
from tutor.teaching.opponent import warnings
from tutor.teaching.opponent.matches import play_out, seated


def test_the_rulebooks_three_cards_give_6_15_and_11():
    run, found = play(phase="card", turn=1), []
    for card in (6, 9, 2):
        found.append(ask(run.throw(card).position, "points")["points"])
        run.do("done")
    assert found == [6, 15, 11]


def test_a_card_that_has_been_seen_is_not_drawn_again():
    chances = play(phase="card", **{"blue-cards": [2], "red-cards": [9]}).pending.outcomes
    assert (2 in chances, chances[9], sum(chances.values())) == (False, Fraction(1, 21), 1)


def test_points_left_over_are_lost_and_roads_clear():
    run = play(blue("a b c d e", "A"), phase="card", turn=1).throw(6).do("move", "a b c d e", "B")
    assert run.refuses("move", "a b", "C") == {"movement"}
    run.do("done").throw(3).do("done").throw(2).do("move", "a b c d e", "A")
    assert ask(run.position, "points")["left"] == 0


@pytest.mark.parametrize(
    ("name", "packs", "turns", "winner"),
    [("korea", (15, 8), 15, "draw"), ("new-guinea", (10, 13), 20, "Red"), ("bataan", (12, 11), 36, "Blue")],
)
def test_an_idle_game_runs_its_length_with_packs_unshuffled(name, packs, turns, winner):
    run = Play(position := shipped(name), seed=1)
    list(play_out(run, seated(position, ["passive"] * 2, 1)))
    state = run.position.state
    for cards, size in zip((state.blue_cards, state.red_cards), packs, strict=True):
        assert cards == (cards[:size] * 4)[:turns]
    assert position.game.outcome(run.position).value.winner == winner
    throws = [e.turn for e in run.log if e.phase == "end" and e.pick]
    if name == "korea":
        assert all(got <= most for got, most in zip(waiting(run.position, "Blue"), (1, 7), strict=True))
    else:
        assert throws[0] == (25 if name == "bataan" else 1)


def test_korea_sets_up_inside_and_round_the_perimeter():
    run = Play(shipped("korea"))
    assert run.refuses("place", "BL1", "Seoul") == {"korea.setup"}
    run.do("place", "BS3 BS4 BS5 BS6", "Taegu")
    assert run.refuses("place", "BS1 BS2", "Taegu") == {"positioning"}
    assert run.do("done").refuses("place", "RL1", "Taejon") == {"korea.setup"}
    run.do("place", "RL1", "Kumchon").do("done")
    assert [Force.of(run.position.at(town)) for town in ("Kumchon", "Chinju")] == [(2, 2), (0, 4)]
    assert (run.position.side, run.position.phase) == ("Blue", "card")


def allocated(zone_town):
    run = Play(shipped("bataan"))
    assert not run.position.game.view(run.position, "Red").units
    assert run.refuses("allocate-large", towns="Bagac landing", number=1) == {"bataan.setup"}
    assert run.refuses("done") == {"bataan.setup"}
    run.do("allocate-large", towns=zone_town, number=16)
    assert run.refuses("allocate-large", towns="Daet landing", number=1) == {"bataan.setup"}
    return run.do("allocate-small", towns=zone_town, number=40).do("done")


def test_the_allocation_is_hidden_until_the_allies_have_set_up():
    one, other = allocated("Vigan landing"), allocated("Mauban landing")

    def known(run):
        position = run.position
        log = [reason for entry in run.log for reason in entry.reasons if reason.open_to("Blue")]
        return position.game.view(position, "Blue"), position.game.tracks(position), log

    assert known(one) == known(other)
    assert one.position.game.view(one.position, "Red") is one.position
    assert waiting(known(one.do("done"))[0], "Red", 2) == (16, 40)


def test_the_allies_keep_their_coast_guards_and_their_men_on_bataan():
    run = allocated("Vigan landing")
    for units, town in (("BL1", "Tuguegarao"), ("BS7", "Laoag"), ("BL16", "Bagac"), ("BS39", "Layac")):
        assert run.refuses("place", units, town) == {"bataan.setup"}
    run.do("place", "BL1", "San Vicente").do("place", "BS39", "Bagac").do("place", "BL10", "Mariveles").do("done")


def test_a_set_up_at_fault_must_be_mended():
    run = Play(shipped("korea").updating(["BL1"], hex="Seoul"))
    assert run.refuses("done") == {"korea.setup"}
    assert {option.units for option in run.pending.options()} == {("BL1",)}


def beach(*armies, name="korea", **keys):
    return play(*armies, campaign=name, map=name, reserves=[{"side": "Blue", "large": 2, "small": 4}], **keys)


def test_a_landing_costs_one_point_and_ends_the_units_move():
    run = beach(points=2).do("land-large", towns="Inchon landing").do("land-small", towns="Inchon")
    assert run.where == {"Inchon": "BL1 BS1"}
    assert run.refuses("land-small", towns="Inchon") == {"movement"}
    assert run.refuses("move", "BL1", "Seoul") == {"landings"}


def test_a_failed_landing_is_lost_while_its_helpers_fall_back():
    run = beach(red("D1 D2", "Inchon"), blue("X", "Suwon")).do("land-large", towns="Inchon").do("move", "X", "Inchon")
    assert run.do("done").throw(12, 45).where == {"Inchon": "D1 D2", "Suwon": "X"}


def test_a_landing_that_wins_goes_ashore():
    run = beach(red("d", "Samchok"), blue("x", "Ulchin")).do("land-large", towns="Samchok").do("done").throw(2)
    assert run.where == {"Samchok": "BL1", "Kangnung": "d", "Ulchin": "x"}


def test_a_landing_without_a_die_returns_to_the_reserves():
    run = beach(red("d", "Inchon")).do("land-small", towns="Inchon")
    assert [reason.rule for reason in warnings(run.pending, pick("done"))] == ["battles"]
    assert waiting(run.do("done").position, "Blue") == (2, 4)


def test_each_unit_risks_the_storm():
    run = beach(name="new-guinea").do("land-small", towns="Pongani").throw(2).do("land-small", towns="Pongani").throw(3)
    assert (run.where, waiting(run.position, "Blue")) == ({"Pongani": "BS1"}, (2, 2))
    assert run.refuses("land-small", towns="Pongani") == {"landings"}


def test_one_drop_a_strip_a_turn():
    run = beach(name="new-guinea").do("drop", towns="Fasari")
    assert run.refuses("drop", towns="Fasari") == {"new-guinea.reserves"}
    assert run.do("drop", towns="Wanigela").where == {"Fasari": "BL1", "Wanigela": "BL2"}


def test_the_second_allowance_is_settled_as_the_turn_begins():
    leaving = (
        play(blue("A1 A2", "Layac"), map="bataan", points=2).do("move", "A1", "Olongapo").do("move", "A2", "Abucay")
    )
    assert leaving.do("move", "A2", "Orion").refuses("move", "A1", "Moron") == {"bataan.peninsula"}
    arriving = (
        play(blue("A", "San Fernando"), map="bataan", points=2).do("move", "A", "Layac").do("move", "A", "Abucay")
    )
    assert arriving.refuses("move", "A", "Orion") == {"movement"}


def test_the_allies_must_hold_gona_and_buna_through_a_japanese_turn():
    run = play(blue("a", "Gona"), blue("b", "Buna"), campaign="new-guinea", map="new-guinea").do("done").throw(1, 6)
    assert isinstance(run.pending, Choice)
    assert run.position.game.outcome(run.do("done").position).value.winner == "Blue"


@pytest.mark.parametrize(("turn", "winner"), [(35, "Red"), (36, "Blue")])
def test_the_japanese_must_hold_manila_and_mariveles_through_an_allied_turn(turn, winner):
    position = table(red("a", "Manila"), red("b", "Mariveles"), map="bataan", turn=turn, side="Red")
    run = Play(position, seed=0)
    list(play_out(run, seated(position, ["passive"] * 2, 0)))
    assert position.game.outcome(run.position).value.winner == winner


def test_korea_is_judged_only_at_the_end():
    held = blue("a", "Seoul"), blue("b", "Pusan")
    assert play(*held, campaign="korea", map="korea", side="Red", turn=14).do("done").pending
    run = play(*held, campaign="korea", map="korea", side="Red", turn=15).do("done")
    assert run.position.game.outcome(run.position).value.level == "Blue victory"
