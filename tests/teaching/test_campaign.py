"""The page for a whole game, worked by clicks."""

import json

import pytest

from tutor.engine.procedure import Choice, Pick
from tutor.teaching.controllers.campaign import CampaignController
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
    controller = CampaignController([name], seed=1)
    for side, kind in players.items():
        assert controller.use(f"player {side}", kind)
    for option in options:
        assert controller.use(f"option {option}")
    assert controller.use("start")
    return controller


def advance(controller):
    """One press, as a player who takes the practice opponent's advice."""
    if not any(controller.use(key) for key in ("ready", "anyway", "next", "roll")):
        controller.match.submit(player("practice", "inchon").decide(controller.match.run.pending).pick)


def play_until(controller, reached):
    for _ in range(600):
        if reached(controller.match.run):
            return controller
        advance(controller)
    pytest.fail("play never got there")


def moving(side):
    return lambda run: isinstance(run.pending, Choice) and (run.pending.side, run.position.phase) == (side, "movement")


@pytest.fixture
def skirmish(tmp_path):
    (tmp_path / "skirmish.yaml").write_text(SKIRMISH, encoding="utf-8")
    return str(tmp_path / "skirmish.yaml")


def test_the_computer_lands_and_says_why():
    controller = started(UN="practice", NKPA="human")
    play_until(controller, lambda run: controller.screen().feedback.headline == "The computer explains")
    assert controller.screen().feedback.lines
    play_until(controller, moving("NKPA"))
    assert any(unit.type == "marine" for unit in controller.screen().position.of("UN"))


def test_the_computers_counters_cannot_be_moved_for_it(skirmish):
    controller = started(skirmish, UN="practice", NKPA="human")
    controller.use("run on")
    controller.use("new"), controller.use("start")
    before = controller.match.run.position
    assert controller.screen().prompt == "The computer is to play."
    controller.click_unit("2/1"), controller.click_hex("0204")
    assert controller.match.run.position is before


def test_the_coach_asks_before_a_phase_ends_overstacked(skirmish):
    controller = started(skirmish)
    controller.match.submit(Pick("move", ("2/1",), ("0202",)))
    controller.use("done")
    screen = controller.screen()
    assert (screen.feedback.headline, screen.position.phase) == ("Are you sure?", "movement")
    assert any(reason.under("8") for reason in screen.feedback.reasons)
    assert controller.use("anyway")
    assert controller.screen().feedback.headline != "Are you sure?"


def test_back_undoes_the_computers_reply_too(skirmish):
    controller = started(skirmish)
    controller.use("coach")
    before = controller.match.run.position
    controller.use("done")
    assert controller.match.run.position != before
    controller.use("back")
    assert controller.match.run.position == before
    assert not controller.use("back")


def test_a_game_ends_with_its_result(skirmish, tmp_path):
    (tmp_path / "last.yaml").write_text("like: skirmish\nturn: 16\n", encoding="utf-8")
    controller = play_until(started(str(tmp_path / "last.yaml")), lambda run: run.pending is None)
    assert controller.screen().feedback.headline.startswith("NKPA wins")
    assert any(reason.under("15") for reason in controller.screen().feedback.reasons)


def test_fog_of_war_hides_the_enemy_and_the_computers_reasons():
    controller = play_until(started(options=["16.8"]), moving("UN"))
    screen = controller.screen()
    assert "877AF" in controller.match.run.position.units
    assert "877AF" not in repr((screen.position.units, screen.log, screen.feedback))
    assert not any(entry.why for entry in screen.log)
    hidden = next(unit for unit in screen.position.of("NKPA") if unit.id not in controller.match.run.position.units)
    controller.click_unit(hidden.id)
    assert not controller.match.draft.pick.units


def test_two_people_hand_the_screen_over_only_when_there_are_secrets():
    assert "ready" not in [control.key for control in started(NKPA="human").screen().controls()]
    controller = started(options=["16.8"], NKPA="human")
    controller.use("ready")
    play_until(controller, lambda run: run.pending.side == "UN")
    screen = controller.screen()
    assert "Hand the screen to the UN player" in screen.prompt
    assert (screen.position.units, screen.log) == ({}, ())


def test_a_download_and_the_automatic_save_open_where_play_was():
    controller, files = play_until(started(), moving("UN")), []
    controller.report = files.append
    controller.use("download")
    uploaded, reloaded = CampaignController(["inchon/campaign"]), CampaignController(["inchon/campaign"])
    uploaded.use("open", files[0].name, files[0].text.encode())
    reloaded.reopen(controller.work().file.text, controller.memento())
    for other in (uploaded, reloaded):
        assert other.screen().position.units == controller.screen().position.units
        assert (other.match.run.log, other.match.players) == (
            controller.match.run.log,
            {"UN": "human", "NKPA": "practice"},
        )
        assert other.screen().prompt == controller.screen().prompt


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"format": 2}), "upgrade the tutor"),
        (lambda _: "game: inchon", "looks like a scenario"),
    ],
)
def test_a_bad_file_is_refused_and_the_game_is_kept(skirmish, spoil, cause):
    controller = started(skirmish)
    saved = controller.work().file.text
    controller.use("open", "game.json", spoil(saved).encode())
    assert cause in controller.screen().feedback.lines[0]
    assert controller.work().file.text == saved and controller.works_begun == 1


def test_an_automatic_save_that_cannot_be_read_is_not_overwritten(skirmish):
    later = json.dumps(json.loads(started(skirmish).work().file.text) | {"format": 2})
    controller = CampaignController([skirmish])
    controller.reopen(later, None)
    assert "upgrade the tutor" in controller.screen().feedback.lines[0]
    assert controller.work() is None and controller.works_begun == 1
