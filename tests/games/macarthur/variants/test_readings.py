"""Each reading of ours says so where it decides something, and the other readings play as they claim."""

from pathlib import Path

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
    "each-trip-counts": (
        [blue("a b c", "A")],
        {},
        ("move", {"unit": "a", "with_": ("b", "c"), "path": ("B", "A")}),
        "legal",
        True,
        False,
    ),
    "breakout-dice-beyond-five": (
        [blue("K", "A"), red("W X Y Z", "B")],
        {"options": ["breakout"]},
        ("attack", {**attack("K")[1], "breakout": True}),
        "defence",
        5,
        6,
    ),
    "lone-small-gets-no-air": (
        [blue("K", "A"), red("x", "B"), *(red(t.lower(), t) for t in "FGH")],
        AIRFIELDS,
        attack("K"),
        "defence",
        1,
        0,
    ),
    "red-may-leave-bataan": (
        [red("x", "Abucay")],
        PENINSULA,
        ("move", {"unit": "x", "path": ("Layac",)}),
        "legal",
        False,
        True,
    ),
    "reserves-from-turn-24": ([], {"turn": 24}, ("reserves", {"side": "Red"}), "throws", False, True),
}


def after_a_tie(**keys):
    return play(blue("K", "A", attacking="B"), red("X", "B"), phase="battles", **keys).throw(3, 3).pending.side


def after_a_low_breakout(**keys):
    armies = blue("K L M", "A", attacking="B"), red("X Y", "B"), blue("c", "C")
    game = play(*armies, phase="battles", options=["breakout"], **keys).throw(456, 12)
    if "breakout" in game.verbs:
        game.do("breakout", "X Y", "C")
    return game.throw(11, 34).where.get("C")


def landing(*more, **keys):
    armies = blue("K L", "Inchon landing", attacking="Inchon"), red("X", "Inchon"), *more
    return play(*armies, campaign="korea", map="korea", phase="battles", **keys)


def after_a_beaten_landing(**keys):
    return landing(blue("h", "Seoul", attacking="Inchon"), **keys).throw(12, 5).where.get("Seoul")


def may_move_after_a_drop(**keys):
    position = play(**STRIP, **keys).do("drop", towns="A").position
    return ask(position, "move", unit=position.of("Blue")[0].id, path=("B",))["legal"]


def may_start_with_two_large_on_bataan(**keys):
    position = table(blue("K L", "Abucay"), **PENINSULA, **keys)
    return not any("Only" in reason.text for reason in ask(position, "set-up", side="Blue").reasons)


def twice_after_entering_a_gate(**keys):
    game = play(blue("a", "Lubao"), roads="Lubao Layac Abucay", places=PENINSULA["places"], points=3, **keys)
    return ask(game.do("move", "a", "Layac").position, "points")["twice"]


PLAYED = {
    "defender-decides-first": (after_a_tie, "Blue", "Red"),
    "breakout-needs-the-total": (after_a_low_breakout, "X Y", None),
    "wipe-out-saves-landing": (lambda **keys: landing(**keys).throw(11, 5).where.get("Inchon"), None, "K L"),
    "helpers-lost-with-landing": (after_a_beaten_landing, "h", None),
    "drops-are-free": (lambda **keys: play(**STRIP, **keys).do("drop", towns="A").position.state.spent, 1, 0),
    "dropped-units-may-move": (may_move_after_a_drop, False, True),
    "exact-bataan-garrison": (may_start_with_two_large_on_bataan, True, False),
    "gate-counts-when-entered": (twice_after_entering_a_gate, False, True),
}


def test_every_reading_has_a_case_and_a_line_in_the_docs():
    page = (Path(__file__).parents[4] / "docs/games/macarthur/rulings.md").read_text("utf-8")
    assert {reading.overlay.name for reading in READINGS} == {*CONTESTED, *PLAYED}
    assert all(f"| `{reading.overlay.name}` |" in page for reading in READINGS)


@pytest.mark.parametrize("name", PLAYED)
def test_the_other_reading_changes_play(name):
    outcome, *expected = PLAYED[name]
    assert [outcome(), outcome(readings=[name])] == expected


@pytest.mark.parametrize("name", CONTESTED)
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
