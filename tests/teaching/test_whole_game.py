"""What the page for a whole game keeps in sight, and how it runs the computer's turn and Back."""

import json
from dataclasses import replace

import pytest

from tests.teaching.screens import through_json
from tests.teaching.test_campaign import SKIRMISH, moving, play_until, started
from tutor.engine.procedure import Choice, Pick, Roll
from tutor.files.logs import pack
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.saves import parse_save
from tutor.games import briefing_for
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.teaching.controllers.campaign import CampaignController
from tutor.teaching.controllers.play import PlayController

DOOMED = """
game: inchon
turn: 4
phase: movement
map: {corners: [0101, 0808], places: {inchon: [0101]}}
control: {UN: [0101]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0202, cf: 9, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0202, cf: 9, pr: 5, ma: 10}
  - {id: guards, side: NKPA, type: security, hex: 0302, cf: 1, pr: 1, ma: 8}
  - {id: far, side: NKPA, type: security, hex: 0808, cf: 9, pr: 2, ma: 8}
"""


def page_on(text, **players):
    page = CampaignController([replace(parse_scenario(text), source="test")], seed=1)
    for side, kind in players.items():
        assert page.use(f"player {side}", kind)
    assert page.use("start")
    return page


def reloaded(page, name="inchon/campaign"):
    again = CampaignController([name])
    again.reopen(page.work().file.text, through_json(page.memento()))
    return again


def keys(page):
    return [control.key for control in page.screen().controls()]


@pytest.mark.parametrize(
    ("name", "moment", "words", "verdict"),
    [
        ("inchon/campaign", "Turn 1 of 16", "the capitol and 3 more hexes of Seoul, with 20", "NKPA Strategic"),
        ("yalu/campaign", "Turn 1 of 25", "72 supplied factors", "UN victory"),
        ("korea95/1", "Turn 1 of 15", "needs 6 urban hexes", "South"),
        ("macarthur/new-guinea", "Turn 1 of 20", "Blue wins with units in both Gona and Buna", "Red victory"),
        ("forgotten-war/5.3", "Turn 1 of 8", "the Communist side needs Taegu and Masan", "UN Victory"),
        ("forgotten-war/5.7", "Turn 1 of 7", "The UN side has no player-turn on 26 Nov", "UN Victory"),
    ],
)
def test_a_game_counts_its_own_turns_and_says_how_to_win(name, moment, words, verdict):
    sides = read_scenario(name).position.game.sides
    page = started(name, **dict.fromkeys(sides, "human"))
    page.use("ready")
    screen = page.screen()
    assert screen.filling and screen.moment.startswith(moment)
    assert any(words in reason.text for reason in screen.standing.conditions)
    assert screen.standing.verdict.startswith(f"If it ended now: {verdict}")


@pytest.mark.parametrize("number", ["5.3", "5.5", "5.7", "5.12"])
def test_the_side_said_to_have_played_is_the_one_that_the_set_up_skips(number):
    position = read_scenario(f"forgotten-war/{number}").position
    assert terms(position).has_played == ("" if position.state.first == position.side else position.state.first)


def test_the_naktong_offers_only_options_that_can_matter_in_august_1950():
    offered = {key.removeprefix("option ") for key in keys(CampaignController(["forgotten-war/5.3"]))}
    assert offered.isdisjoint({"1.6", "1.8", "4.2a", "4.2b", "4.3", "4.4", "4.6", "4.7", "4.10", "4.12"})
    assert offered >= {"3.8b", "4.11", "4.15", "4.17", "hidden-stacks"}
    whole_war = read_scenario("forgotten-war/5.1").position
    can_use = briefing_for("forgotten-war").can_use
    assert [name for name in whole_war.game.options if not can_use(whole_war, name)] == ["1.8"]


def test_chores_are_done_the_usual_way_and_many_actions_share_a_menu():
    page = started("forgotten-war/5.3", UN="passive", Communist="human")
    while "mode move" not in keys(page):
        assert any(page.use(key) for key in ("usual", "next", "roll", "anyway", "done"))
    assert [key for key in keys(page) if key.startswith("mode")] == ["mode move", "mode overrun", "mode"]
    assert "usual" not in keys(page)
    assert page.use("mode", "reserve") and page.match.draft.offer.verb == "reserve"


def test_the_usual_way_sheds_an_excess_and_one_back_undoes_it():
    page = page_on(SKIRMISH, NKPA="passive")
    page.use("coach")
    page.match.submit(Pick("move", ("2/1",), ("0202",)))
    page.use("done")
    assert page.use("usual") and len(page.match.run.position.at("0202")) == 3
    assert page.use("back") and len(page.match.run.position.at("0202")) == 4


def test_counters_that_have_yet_to_act_are_marked_and_can_be_found():
    page = page_on(SKIRMISH)
    page.match.submit(Pick("move", ("2/1",), ("0204",)))
    page.use("next counter")
    page.use("next counter")
    halos = page.screen().marks.halos
    assert [halos[name] for name in ("1/5", "2/5", "3/5")] == ["ready", "picked", "ready"]
    assert halos.get("2/1") != "ready"


def test_green_beach_is_named_on_the_map_and_in_the_prompt():
    page = started()
    page.use("done")
    screen = page.screen()
    assert "Green Beach is hex 1510" in screen.prompt and screen.marks.notes["1510"] == "Green"


def test_a_fire_with_one_target_needs_no_click_on_it():
    play = PlayController(
        parse_scenario("""
game: yalu
side: Communist
phase: designation
phases: 3
units:
  - {id: C, side: Communist, hex: 0202, cf: 4}
  - {id: U, side: UN, hex: 0303, cf: 4}
turn: 8
""")
    )
    play.submit(Pick("attack", ("C",), ("0303",)))
    while not (isinstance(play.run.pending, Choice) and play.run.pending.offer("fire")):
        assert any(play.use(key) for key in ("next", "roll", "done"))
    play.use("fire")
    assert Pick("fire", ("U",), ("0202",)) in play.run.picks


def test_the_computer_rolls_its_own_dice_and_tells_of_losses_first():
    page = page_on(DOOMED, UN="practice", NKPA="human")
    while "guards" in page.match.run.position.units:
        assert not (isinstance(page.match.run.pending, Roll) and page.match.run.pending.side == "UN")
        assert any(page.use(key) for key in ("next", "usual", "anyway", "done"))
    assert page.screen().feedback.lines[0] == "**Lost or withdrawn, NKPA:** guards."


def test_every_entry_of_the_log_can_be_reached():
    page = play_until(page_on(SKIRMISH, NKPA="passive"), lambda run: run.position.turn == 6)
    (menu,) = page.screen().log_tools[0].controls
    found = []
    for turn, _ in reversed(menu.choices):
        assert page.use("log turn", turn)
        found += page.screen().log
    assert found == page.match.run.log and len(menu.choices) == 3


@pytest.mark.parametrize("reloads", [False, True])
def test_back_goes_straight_to_the_end_of_movement_from_the_next_turn(reloads):
    page = started("macarthur/korea")
    page.use("coach"), page.use("done")
    while not moving("Blue")(page.match.run):
        assert page.use("next") or page.use("roll")
    before, log = page.match.run.position, list(page.match.run.log)
    page.use("done")
    while not moving("Blue")(page.match.run):
        page = reloaded(page, "macarthur/korea") if reloads else page
        assert page.use("next")
    after = page.match.run.position
    page = reloaded(page, "macarthur/korea") if reloads else page
    assert after.turn == before.turn + 1 and page.use("back")
    assert (page.match.run.position, page.match.run.log) == (before, log)
    assert page.use("forward") and page.match.run.position == after


def test_back_passes_through_several_reloads():
    page = page_on(SKIRMISH)
    for name in ("1/5", "2/5", "3/5"):
        page.match.submit(Pick("move", (name,), ("0302",)))
        page = reloaded(page)
    for left in (2, 1, 0):
        assert page.use("back") and len(page.match.run.position.at("0302")) == left
        page = reloaded(page)
    assert not page.use("back")


def test_a_way_back_that_the_rules_now_refuse_costs_nothing_else():
    page = page_on(SKIRMISH)
    page.match.submit(Pick("move", ("1/5",), ("0302",)))
    text = page.work().file.text
    trail = replace(parse_save(text).trail, picks=(Pick("move", ("1/5",), ("0808",)),))
    page.use("open", "game.json", json.dumps(json.loads(text) | {"trail": pack([trail])}).encode())
    assert page.use("back") and "corrected" in page.screen().feedback.lines[0]
    assert page.match.run.position.units["1/5"].hex == "0302" and not page.use("back")


def test_units_that_wait_for_the_evening_tide_are_not_told_as_lost_and_like_deeds_are_told_once():
    """One battalion lands in the morning (14.2), and then each NKPA unit rolls to move (14.3)."""
    page = started("inchon/campaign", NKPA="practice")
    while page.match.run.position.phase in ("un-set-up", "first-landing"):
        assert any(page.use(key) for key in ("next", "usual", "default", "roll", "anyway", "done"))
    lines = page.screen().feedback.lines
    assert "**Off the map for now, UN:** 1/5, 2/5, 1/1, 2/1 and 3/1." in lines
    assert not any(line.startswith("**Lost or withdrawn, UN") for line in lines)
    (tries,) = (line for line in lines if "tries to get moving" in line)
    assert "Likewise 2/107S, 3/107S" in tries


def test_the_map_turns_to_the_few_hexes_where_something_may_be_placed():
    page = started("forgotten-war/5.7", Communist="passive")
    while not page.screen().prompt.startswith("Place 2 SP"):
        assert any(page.use(key) for key in ("next", "usual", "roll", "anyway", "done"))
    tinted = {hex_ for hex_, _ in page.screen().marks.tints}
    assert tinted and page.screen().sight[0] in tinted
