"""The page for a whole game, worked by clicks."""

import json

import pytest

from tutor.engine.procedure import Choice, Pick
from tutor.teaching.desks.campaign import CampaignDesk
from tutor.teaching.opponent import player

SKIRMISH = """
game: inchon
title: Skirmish
phase: movement
map: {corners: [0101, 0808], places: {inchon: [0101]}}
control: {UN: [0101]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0202, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0202, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0202, cf: 7, pr: 5, ma: 10}
  - {id: 2/1, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: guards, side: NKPA, type: security, hex: 0707, cf: 2, pr: 2, ma: 8}
"""


def started(name="inchon/campaign", options=(), **players):
    desk = CampaignDesk([name], seed=1)
    for side, kind in players.items():
        assert desk.use(f"player {side}", kind)
    for option in options:
        assert desk.use(f"option {option}")
    assert desk.use("start")
    return desk


def advance(desk):
    """One press, as a player who takes the practice opponent's advice."""
    if not any(desk.use(key) for key in ("ready", "anyway", "next", "roll")):
        desk.match.submit(player("practice", "inchon").decide(desk.match.run.pending).pick)


def play_until(desk, reached):
    for _ in range(600):
        if reached(desk.match.run):
            return desk
        advance(desk)
    pytest.fail("play never got there")


def moving(side):
    return lambda run: isinstance(run.pending, Choice) and (run.pending.side, run.position.phase) == (side, "movement")


@pytest.fixture
def skirmish(tmp_path):
    (tmp_path / "skirmish.yaml").write_text(SKIRMISH, encoding="utf-8")
    return str(tmp_path / "skirmish.yaml")


def test_the_computer_lands_and_says_why():
    desk = started(UN="practice", NKPA="human")
    play_until(desk, lambda run: desk.screen().feedback.headline == "The computer explains")
    assert desk.screen().feedback.lines
    play_until(desk, moving("NKPA"))
    assert any(unit.type == "marine" for unit in desk.screen().position.of("UN"))


def test_the_computers_counters_cannot_be_moved_for_it(skirmish):
    desk = started(skirmish, UN="practice", NKPA="human")
    desk.use("run on")
    desk.use("new"), desk.use("start")
    before = desk.match.run.position
    assert desk.screen().prompt == "The computer is to play."
    desk.click_unit("2/1"), desk.click_hex("0204")
    assert desk.match.run.position is before


def test_the_coach_asks_before_a_phase_ends_overstacked(skirmish):
    desk = started(skirmish)
    desk.match.submit(Pick("move", ("2/1",), ("0202",)))
    desk.use("done")
    screen = desk.screen()
    assert (screen.feedback.headline, screen.position.phase) == ("Are you sure?", "movement")
    assert any(reason.under("8") for reason in screen.feedback.reasons)
    assert desk.use("anyway")
    assert desk.screen().feedback.headline != "Are you sure?"


def test_back_undoes_the_computers_reply_too(skirmish):
    desk = started(skirmish)
    desk.use("coach")
    before = desk.match.run.position
    desk.use("done")
    assert desk.match.run.position != before
    desk.use("back")
    assert desk.match.run.position == before
    assert not desk.use("back")


def test_a_game_ends_with_its_result(skirmish, tmp_path):
    (tmp_path / "last.yaml").write_text("like: skirmish\nturn: 16\n", encoding="utf-8")
    desk = play_until(started(str(tmp_path / "last.yaml")), lambda run: run.pending is None)
    assert desk.screen().feedback.headline.startswith("NKPA wins")
    assert any(reason.under("15") for reason in desk.screen().feedback.reasons)


def test_fog_of_war_hides_the_enemy_and_the_computers_reasons():
    desk = play_until(started(options=["16.8"]), moving("UN"))
    screen = desk.screen()
    assert "877AF" in desk.match.run.position.units
    assert "877AF" not in repr((screen.position.units, screen.log, screen.feedback))
    assert not any(entry.why for entry in screen.log)
    hidden = next(unit for unit in screen.position.of("NKPA") if unit.id not in desk.match.run.position.units)
    desk.click_unit(hidden.id)
    assert not desk.match.draft.pick.units


def test_two_people_hand_the_screen_over_only_when_there_are_secrets():
    assert "ready" not in [control.key for control in started(NKPA="human").screen().controls()]
    desk = started(options=["16.8"], NKPA="human")
    desk.use("ready")
    play_until(desk, lambda run: run.pending.side == "UN")
    screen = desk.screen()
    assert "Hand the screen to the UN player" in screen.prompt
    assert (screen.position.units, screen.log) == ({}, ())


def test_a_download_and_the_automatic_save_open_where_play_was():
    desk, files = play_until(started(), moving("UN")), []
    desk.report = files.append
    desk.use("download")
    uploaded, reloaded = CampaignDesk(["inchon/campaign"]), CampaignDesk(["inchon/campaign"])
    uploaded.use("open", files[0].name, files[0].text.encode())
    reloaded.resume(desk.memento())
    for other in (uploaded, reloaded):
        assert other.screen().position.units == desk.screen().position.units
        assert (other.match.run.log, other.match.players) == (desk.match.run.log, {"UN": "human", "NKPA": "practice"})
        assert other.screen().prompt == desk.screen().prompt


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"format": 2}), "upgrade the tutor"),
        (lambda _: "game: inchon", "looks like a scenario"),
    ],
)
def test_a_bad_file_is_refused_and_the_game_is_kept(skirmish, spoil, cause):
    desk = started(skirmish)
    saved = desk.memento()
    desk.use("open", "game.json", spoil(saved).encode())
    assert cause in desk.screen().feedback.lines[0]
    assert desk.memento() == saved


def test_an_automatic_save_that_cannot_be_read_is_not_overwritten(skirmish):
    later = json.dumps(json.loads(started(skirmish).memento()) | {"format": 2})
    desk = CampaignDesk([skirmish])
    desk.resume(later)
    assert "upgrade the tutor" in desk.screen().feedback.lines[0]
    assert desk.memento() == later
