"""What the prompts, counters, overlays, coach and practice opponent tell a player."""

import pytest

from tests.conformance.kit import start_of
from tests.games.korea95.table import north, pick, play, south, table
from tutor.engine.playthrough import Playthrough
from tutor.games.korea95.advice import ADVICE
from tutor.games.korea95.layers import LAYERS
from tutor.games.korea95.retreat import pinned
from tutor.teaching.controllers.play import news
from tutor.teaching.opponent.coach import warnings
from tutor.teaching.opponent.practice import Practice


def said(run):
    return [(reason.rule, reason.text) for reason in news(run, 0)]


def test_the_practice_south_stays_on_an_unbroken_mdl():
    position = start_of("korea95/1").but(side="South", phase="movement")
    line = {unit.id: unit.hex for unit in position.of("South") if unit.set_up == "a"}
    position = position.but(units={u.id: u for u in position.units.values() if u.side == "North" or u.id in line})
    run = Playthrough(position.with_state(begun=True))
    assert len(line) == 19  # 17.11
    assert Practice(ADVICE).decide(run.pending).pick == pick("done")


@pytest.mark.parametrize(("enemy", "holds"), [(5118, True), (5017, False)])
def test_a_division_gives_up_the_mdl_once_the_north_is_round_it(enemy, holds):
    position = table("South", "movement", south("x", 5018), north("a", enemy)).position
    assert ("5018" in {objective.hex for objective in ADVICE.objectives(position, "South")}) == holds


def test_an_empty_northern_urban_hex_is_the_norths_without_its_militia():
    position = table("South", "movement", south("x", 4816)).position.with_markers("no-militia", {"5216"})
    marks = LAYERS["victory"].marks(position, ())
    assert (dict(marks.tints)["5216"], dict(marks.notes)) == ("held-2", {})


def test_an_occupied_northern_urban_hex_with_no_line_to_a_port_is_cut_off():
    ring = table("South", "movement", south("x", 5216)).position.board.neighbours["5216"]
    position = table("South", "movement", south("x", 5216), *(north(f"n{h}", h) for h in ring)).position
    assert LAYERS["victory"].marks(position, ()).notes == {"5216": "cut off"}


@pytest.mark.parametrize(
    ("name", "words", "badges"),
    [
        ("1 ROK", "set-up code A (next to the MDL", ("A",)),
        ("31R ROK", "set-up code B (in a South Korean city", ("B",)),
        ("1 Arm", "set-up code C (in South Korea, but not", ("C",)),
        ("2 Mar", "must start in this hex", ()),
    ],
)
def test_a_counter_shows_its_set_up_code(name, words, badges):
    position = start_of("korea95/1")
    face = position.game.legend.face(position, position.units[name])
    assert words in face.description
    assert face.badges == badges
    assert not position.game.legend.face(position.but(phase="movement"), position.units[name]).badges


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


@pytest.mark.parametrize(("turn", "rule"), [(1, "12.11"), (2, "5")])
def test_the_coach_lists_overstacked_hexes_in_one_line(turn, rule):
    units = (north(f"{name}{h}", h) for h in (5217, 5218) for name in "abc")
    run = table("North", "movement", *units, keys=f"turn: {turn}")
    run.read_on()
    assert [(r.rule, r.hexes) for r in warnings(run.pending, pick("done"))] == [(rule, ("5217", "5218"))]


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
