"""Each reading of ours says so where it decides something, and the other readings play as they claim."""

import pytest

from tests.games.macarthur.table import Play, ask, blue, play, red, table
from tutor.games.macarthur.readings import READINGS

NORTH = {"campaign": "korea", "places": {"north": ["A"]}}
PENINSULA = {"roads": "Olongapo Layac Abucay", "places": {"bataan": ["Abucay"]}}
AIRFIELDS = {"roads": "A B, F G H", "places": {"airfield": ["F", "G", "H"]}}
STRIP = {"campaign": "new-guinea", "places": {"airfield": ["A"]}, "reserves": [{"side": "Blue", "large": 1}]}
SEVEN = "a b c d e f g"


def attack(attackers, target="B"):
    return "attack", {"attackers": tuple(attackers.split()), "targets": (target,)}


def ours(reasons):
    return {reason.rule for reason in reasons if reason.caveat == "our reading"}


CONTESTED = {
    "attack-with-no-dice": ([blue("a", "A"), red("X", "B")], {}, attack("a"), "legal", False, True),
    "large-instead-of-small": ([red("X y", "B")], {}, ("losses", {"hex": "B", "casualties": 2}), "small", 1, 0),
    "five-retreat-in-all": ([blue(SEVEN, "B")], {}, ("retreats", {"unit": "a"}), "surrender", 0, 2),
    "die-lost-before-limit": ([blue("K l", "A"), red("U V W X Y Z", "B")], NORTH, attack("K"), "defence", 4, 5),
    "one-line-supplies-all": ([red("X", "A"), blue("K", "B"), red("Y", "C")], NORTH, attack("X Y"), "attack", 1, 2),
    "drops-are-free": ([], {**STRIP, "points": 1}, ("drop", {"hex": "A"}), "legal", True, True),
    "reserves-from-turn-24": ([], {"turn": 24}, ("reserves", {"side": "Red"}), "throws", False, True),
}


@pytest.mark.parametrize("name", [reading.overlay.name for reading in READINGS])
def test_ours_is_marked_and_the_other_replaces_it(name):
    armies, keys, (question, arguments), key, *expected = CONTESTED[name]
    usual, other = (ask(table(*armies, **keys, readings=read), question, **arguments) for read in ([], [name]))
    assert [usual[key], other[key]] == expected
    assert ours(usual.reasons)
    assert not ours(other.reasons)


def test_a_free_drop_needs_and_spends_no_point():
    assert not ask(table(**STRIP, points=0), "drop", hex="A")["legal"]
    assert play(**STRIP, points=0, readings=["drops-are-free"]).do("drop", towns="A").position.state.spent == 0


@pytest.mark.parametrize(("readings", "saved"), [([], 7), (["five-retreat-in-all"], 5)])
def test_a_split_retreat_in_play(readings, saved):
    armies = blue(SEVEN, "B"), red("V W X Y Z", "D", attacking="B")
    game = play(*armies, roads="A B C, B D", phase="battles", readings=readings).throw(23456, 123)
    game.do("retreat", "a b c d e", "A")
    assert len(game.position.of("Blue")) == saved
    assert bool(ours(r for entry in game.log for r in entry.reasons)) == (saved == 7)


@pytest.mark.parametrize(
    ("rule", "armies", "keys", "asked"),
    [
        ("movement", [blue("a", "A")], {}, ("move", {"unit": "a", "path": ("B", "A")})),
        ("casualties", [], {}, ("throw", {"dice": (2, 2, 5, 5, 5)})),
        ("retreating", [blue("a", "A"), red("X", "B", attacking="C"), blue("c", "C")], {}, ("retreats", {"unit": "a"})),
        ("korea.supplies", [blue("K", "A", attacking="B"), red("X", "B")], NORTH, ("supply", {"unit": "X"})),
        (
            "bataan.air-control",
            [red("x", "A"), blue("a", "B"), *(red(t.lower(), t) for t in "FGH")],
            AIRFIELDS,
            attack("x"),
        ),
        ("bataan.manila", [red("x", "A"), blue("K", "Manila")], {"roads": "A Manila"}, attack("x", "Manila")),
        ("bataan.peninsula", [blue("a", "Layac")], PENINSULA, ("points", {})),
        ("bataan.peninsula", [red("x", "Abucay")], PENINSULA, ("move", {"unit": "x", "path": ("Layac",)})),
        ("bataan.peninsula", [blue("a", "Abucay")], PENINSULA, ("retreats", {"unit": "a"})),
        ("bataan.reserves", [], {"turn": 25}, ("reserves", {"side": "Red", "roll": 6})),
        (
            "bataan.objective",
            [red("x", "Manila"), red("y", "Mariveles")],
            {"roads": "Manila Mariveles", "ended": "game-ends"},
            ("victory", {}),
        ),
    ],
)
def test_an_answer_that_rests_on_a_reading_says_so(rule, armies, keys, asked):
    assert rule in ours(ask(table(*armies, **keys), asked[0], **asked[1]).reasons)


def said(game: Play):
    return ours(reason for entry in game.log for reason in entry.reasons)


def test_a_plain_battle_claims_no_reading_and_a_tie_does():
    armies = blue("K", "A", attacking="B"), red("X", "B")
    assert not said(play(*armies, phase="battles").throw(4, 3))
    assert said(play(*armies, phase="battles").throw(3, 3).do("stand")) == {"retreating"}


def test_crowding_a_town_for_a_while_says_so():
    assert said(play(blue(f"{SEVEN} h i j", "A"), blue("k", "B")).do("move", "k", "A")) == {"positioning"}


def test_a_storm_and_a_beaten_landing_with_helpers_say_so():
    keys = {"campaign": "new-guinea", "map": "new-guinea", "reserves": [{"side": "Blue", "small": 1}]}
    assert said(play(**keys).do("land-small", towns="Wanigela").throw(1)) == {"landings"}
    assert not said(play(**keys).do("land-small", towns="Wanigela").throw(3))
    armies = blue("a", "Pongani landing", attacking="Pongani"), blue("b", "Bofu", attacking="Pongani")
    assert said(play(*armies, red("x", "Pongani"), **keys, phase="battles").throw(12, 5)) == {"landings"}


def test_a_larger_garrison_for_bataan_says_so():
    game = play(blue("a", "Layac"), **PENINSULA, phase="blue-set-up")
    assert said(game.do("place", "a", "Abucay")) == {"bataan.setup"}
