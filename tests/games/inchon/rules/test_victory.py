"""Section 15."""

import pytest

from tests.games.inchon.campaign_tables import Play, ask, every_result, nk, table, un, units

SEOUL = "3104, 3105, 3106, 3204"
EVERYTHING = "1600, 2000, 2505, 3427, 3327"


def scored(held, seoul=0, more=""):
    track = f"charts:\n  turn-track: |\n    turn,105th,seoul\n    9,,{seoul}\n"
    return ask(table(f"turn: 9\n{more}control: {{UN: [{held}]}}\n{track}"), "victory")


@pytest.mark.parametrize(("held", "points"), {"1600": 2, "2000": 2, "2505": 5, "3427": 3, "3327": 2, "1610": 0}.items())
def test_each_objective_scores(held, points):
    assert scored(held)["points"] == points


@pytest.mark.parametrize(
    ("points", "level"),
    [
        (9, "NKPA Strategic"),
        (10, "NKPA Tactical"),
        (19, "NKPA Tactical"),
        (20, "UN Tactical"),
        (29, "UN Tactical"),
        (30, "UN Strategic"),
    ],
)
def test_the_levels(points, level):
    answer = scored(SEOUL, points)
    assert (answer["points"], answer["level"], answer["over"]) == (points, level, True)
    assert all(map(answer.cites, ("15.3B", "15.5", "15.6A")))
    assert answer.cites("15.1B") == (points < 20)


@pytest.mark.parametrize("held", ["3104, 3105, 3106", "3104, 3105, 3106, 3006", "3105, 3106, 3204, 3205, 3206"])
def test_seoul_takes_the_capitol_and_three_more_of_its_own_hexes(held):
    answer = scored(held, 30)
    assert (answer["seoul"], answer["points"], answer["over"]) == (False, 0, False)


@pytest.mark.parametrize(("options", "points"), [("17.7", 28), ("17.8", 42), ("17.8, 17.7", 42), ("17.7, 17.8", 42)])
def test_variants_multiply_all_but_seoul_and_no_score_wins_without_it(options, points):
    answer = scored(EVERYTHING, more=f"options: [{options}]\n")
    assert (answer["points"], answer["level"], answer.cites("15.6B")) == (points, "NKPA Tactical", True)
    assert scored(f"{EVERYTHING}, {SEOUL}", 7, f"options: [{options}]\n")["points"] == points + 7


def test_the_game_ends_in_the_middle_of_a_move():
    play = Play(table("turn: 3\nphase: movement\ncontrol: {UN: [3106, 3204]}\n" + units(un("a", 3105))))
    assert play.position.game.outcome(play.position) is None
    play.do("move", "a", "3104 3004")
    assert (play.pending, play.at("a"), play.cited("15.3C")) == (None, "3104", True)
    assert play.position.game.outcome(play.position).value.winner == "UN"


def test_the_game_ends_in_the_middle_of_an_advance():
    forces = units(un("a", 3105), un("b", 3105), nk("x", 3104))
    play = Play(table(f"phase: combat\ncontrol: {{UN: [3106, 3204]}}\n{every_result('0/E')}{forces}"))
    play.do("attack", "a b", "3104").unsupported().roll(1).do("advance", "a", "3104")
    assert (play.pending, play.at("b")) == (None, "3105")


def test_the_game_ends_after_turn_16():
    play = Play(table("turn: 16\n" + units(un("a", 2505)))).until(16, "NKPA", "combat").do("done")
    outcome = play.position.game.outcome(play.position).value
    assert (play.pending, play.position.turn, outcome.level, outcome.points) == (None, 16, "NKPA Strategic", 5)
    assert play.cited("15.2A", "15.4A", "15.4B", "15.1C")


@pytest.mark.parametrize(
    ("text", "over"), [("", True), ("control: {UN: [1610]}\n", False), ("map: {corners: [0101, 0303]}\n", False)]
)
def test_with_no_un_troops_the_game_ends_only_if_the_nkpa_holds_inchon(text, over):
    play = Play(table(text)).until(3, "UN", "movement")
    assert (play.pending is None, play.cited("15.2B")) == (over, over)
