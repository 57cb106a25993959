"""What the prompts and the log tell a player."""

import pytest

from tests.games.korea95.table import north, play, south, table
from tutor.engine.playthrough import Playthrough
from tutor.games.korea95.rules.retreat import pinned
from tutor.teaching.controllers.play import news


def said(run):
    return [(reason.rule, reason.text) for reason in news(run, 0)]


@pytest.mark.parametrize("free", [False, True])
@pytest.mark.parametrize(("kind", "movers", "rule"), [("corps", "b", "5.2"), ("infantry", "bc", "5.1")])
def test_a_move_that_overstacks_says_so_at_once(free, kind, movers, rule):
    run = table("North", "movement", north("a", 5218, type=kind), *(north(name, 5217, type=kind) for name in movers))
    if free:
        run = Playthrough(run.position, run.position.game.free_play)
    play(run, *(f"move {name}@5218" for name in movers[:-1]))
    assert not {"5", rule} & dict(said(run)).keys()
    play(run, f"move {movers[-1]}@5218")
    assert "excess is eliminated" in dict(said(run))["5"]
    assert rule in dict(said(run))
    assert len(run.position.at("5218")) == len(movers) + 1


@pytest.mark.parametrize(
    ("side", "ours", "theirs", "how"),
    [
        ("North", north, south, "Pick the artillery to add."),
        ("South", south, north, "Pick the artillery to add, and set the air points."),
    ],
)
def test_the_support_prompt_names_only_what_the_side_has(side, ours, theirs, how):
    gun = ours("g", 4819, type="artillery", size="brigade")
    run = table(side, "combat", ours("a", 4818, cf=11), gun, theirs("x", 4817, cf=2), keys="air-points: 2")
    play(run, "attack a@4817")
    assert run.pending.offer("support").how == how


def test_an_infiltrator_bars_a_retreat_in_one_sentence():
    position = table(
        "North", "combat", south("x", 5018), north("m", 5018, type="commando", infiltrating="tunnel")
    ).position
    assert [reason.rule for reason in pinned(position, position.named(["x"]), "5018")] == ["12.132"]


def test_after_its_last_strike_the_south_has_no_more_to_fly():
    run = table("South", "interdiction", north("a", 4818), south("x", 4814), keys="air-points: 1\ninterdiction: 1")
    play(run, "interdict a#1", 6)
    assert ("8.24", "The South has no more interdiction to fly.") in said(run)


def test_marines_are_offered_a_port_or_an_assault():
    marines = south("m", 4811, type="marine", size="brigade", service="us-marines")
    run = table("South", "movement", south("x", 4814), keys=f"waiting: [{{by: marines, turn: 2, unit: {marines}}}]")
    run.read_on()
    assert [run.pending.offer(verb).label for verb in ("enter", "land")] == [
        "Bring on m at a port",
        "Land m by assault",
    ]
