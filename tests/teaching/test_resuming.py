"""A reload shows the same screen, and whatever discards moves can be taken back."""

import json
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random

import pytest

from tests.teaching.screens import act_at_random, reloaded, shown, through_json
from tutor import games
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Choice
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.saves import parse_save, write_save
from tutor.teaching.classroom.codes import read_code
from tutor.teaching.classroom.quiz import QuizController
from tutor.teaching.classroom.sets import DrillSet
from tutor.teaching.controllers.browser import BrowserController
from tutor.teaching.controllers.campaign import CampaignController
from tutor.teaching.controllers.drill import DrillController
from tutor.teaching.controllers.match import MatchController, PlaySettings
from tutor.teaching.controllers.placement import PlacementController
from tutor.teaching.controllers.play import PlayController
from tutor.teaching.controllers.projector import Projector
from tutor.teaching.controllers.review import ReviewController
from tutor.teaching.controllers.series import SeriesController, exercise_controller
from tutor.teaching.controllers.switch import SwitchController
from tutor.teaching.controllers.umpire import UmpireController
from tutor.teaching.controllers.watch import WatchController
from tutor.teaching.controllers.worksheet import WorksheetController
from tutor.teaching.sandbox.controller import SandboxController

FORMATS = Path(__file__).parents[1] / "formats"
HILL = read_scenario(Path(__file__).with_name("hill.yaml"))
BATTLE = replace(HILL, position=HILL.position.but(phase="combat"))
EXERCISES = ["inchon/zones/check-1-pick", "inchon/zones/check-2-sidestep", "inchon/zones/check-3-through"]
read = cache(read_scenario)


def presented():
    controller = WatchController(read("inchon/zones/ring"))
    controller.projector = Projector(on=True)
    return controller


MAKERS = {
    "play": lambda: PlayController(HILL, seed=1),
    "battle": lambda: PlayController(BATTLE, seed=1),
    "free": lambda: PlayController(replace(HILL, free=True), seed=1),
    "watch": lambda: WatchController(read("inchon/zones/ring")),
    "projector": presented,
    "worksheet": lambda: WorksheetController(HILL),
    "question": lambda: exercise_controller(read(EXERCISES[0])),
    "goal": lambda: exercise_controller(read(EXERCISES[2])),
    "series": lambda: SeriesController([(name, partial(read, name)) for name in EXERCISES]),
    "drill": lambda: DrillController("inchon", seed=3),
    "review": lambda: ReviewController("inchon"),
    "placement": lambda: PlacementController("inchon", seed=3),
    "class drills": lambda: QuizController(DrillSet.of("inchon", ("zones",), 3, 4, False)),
    "umpire": lambda: UmpireController("inchon", seed=3),
    "switch": lambda: SwitchController([read(f"yalu-classic/zones/small{e}") for e in ("", "-deluxe")]),
    "switch in play": lambda: SwitchController([read(f"yalu-classic/movement/try{e}") for e in ("", "-deluxe")]),
    "browser": lambda: BrowserController(["forgotten-war/5.3"]),
}


def press(controller, *keys):
    for key in keys:
        assert controller.use(key), f"no '{key}' among {[control.key for control in controller.screen().controls()]}"
    return controller


def click(controller, *names):
    for name in names:
        (controller.click_unit if name in controller.screen().position.units else controller.click_hex)(name)
    return controller


def where(controller, unit):
    return controller.screen().position.units[unit].hex


def reload_at_random(controller, make, seed, clicks, but=()):
    """Play goes on in each reloaded controller, so that what it failed to take over shows later, too."""
    random = Random(seed)
    for _ in range(clicks):
        act_at_random(controller, random, but)
        if random.random() < 0.3:
            before, again = shown(controller), reloaded(controller, make)
            assert shown(again) == before
            assert through_json(again.memento()) == through_json(controller.memento())
            controller = again


@pytest.mark.parametrize("kind", MAKERS)
def test_a_reload_after_any_clicks_shows_the_same_screen(kind, seed=0):
    reload_at_random(MAKERS[kind](), MAKERS[kind], seed, 15 if kind in ("browser", "review", "placement") else 70)


@pytest.mark.parametrize("name", ["inchon/zones/ring", EXERCISES[2], "yalu-classic/movement/try"])
def test_a_reload_after_any_clicks_shows_the_same_sandbox(name, seed=0):
    make = partial(SandboxController, games.game_named(name.partition("/")[0]))
    controller = press(make(), "tab file")
    assert controller.use("start", f"scenario {name}")
    reload_at_random(controller, make, seed, 90, but=("game", "start", "upload", "paste"))


def match_on(position, **players):
    players = dict.fromkeys(position.game.sides, "human") | players
    return MatchController(Playthrough(position, seed=1), players, "", PlaySettings())


def reopened(match):
    game = parse_save(write_save(match.run, match.players))
    again = MatchController(game.run, game.players, "", match.settings)
    again.resume(through_json(match.memento()))
    return again


@pytest.mark.parametrize("opponent", ["human", "practice"])
def test_a_saved_game_reopens_on_the_same_screen(opponent, seed=0):
    """A save with no trail holds no earlier positions, so only Back differs."""
    match, random = match_on(BATTLE.position, NKPA=opponent), Random(seed)
    for _ in range(80):
        act_at_random(match, random)
        if random.random() < 0.3:
            assert shown(reopened(match), but=("back",)) == shown(match, but=("back",))


def test_moves_taken_back_in_a_game_come_forward_after_a_reload():
    match = press(click(match_on(BATTLE.position), "0504", "1/22"), "attack", "unit Kenya", "support", "die 5")
    end = (match.run.position, list(match.run.log))
    again = press(reopened(press(match, "back", "back", "back")), "forward", "forward", "forward")
    assert (again.run.position, again.run.log) == end
    assert press(again, "back", "back", "back").run.position == match.run.position


def game_page():
    return CampaignController(["macarthur/korea"], seed=1)


def test_a_game_page_reopens_on_the_same_screen_after_any_clicks(seed=0):
    page, random = game_page(), Random(seed)
    for _ in range(60):
        act_at_random(page, random, but=("open", "new") if random.random() < 0.8 else ("open",))
        if random.random() < 0.3:
            again, work = game_page(), page.work()
            again.reopen(work.file.text if work else "", through_json(page.memento()))
            assert shown(again) == shown(page)
    assert page.match


def test_a_game_page_kept_in_format_2_has_its_settings_and_picks():
    page = CampaignController(["inchon/campaign"])
    kept = json.loads((FORMATS / "game-page-2.json").read_text(encoding="utf-8"))
    page.reopen(kept["file"], kept["memento"])
    on = {control.key: control.on for control in page.screen().controls() if control.key in ("coach", "run on")}
    assert (on, page.match.draft.pick.units) == ({"coach": False, "run on": True}, ("1/11",))
    assert where(press(page, "forward"), "1/5") == "0404"


@pytest.mark.parametrize(("version", "codes"), [(1, 1), (2, 2)])
def test_class_drills_kept_in_each_format_have_their_codes(version, codes):
    """Each has a sitting with the tag 619 and one slip. In the second, Start again was pressed after it."""
    quiz = MAKERS["class drills"]()
    quiz.resume(json.loads((FORMATS / f"class-drills-{version}.json").read_text(encoding="utf-8")))
    results = [read_code("inchon", code) for code in quiz.work().file.text.split()]
    assert (len(results), results[-1].tag, results[-1].asked, results[-1].right) == (codes, 619, 1, 0)


@pytest.mark.parametrize("make", [MAKERS["play"], MAKERS["class drills"], game_page])
def test_a_memento_of_a_later_format_is_refused(make):
    with pytest.raises(ValueError, match="later version"):
        make().reopen("", through_json(make().memento()) | {"format": 3})


def test_a_battles_result_is_still_there_when_the_game_is_reopened():
    match = press(click(match_on(BATTLE.position), "0504", "1/22"), "attack", "unit Kenya", "support", "die 5")
    # 25 against 8 is 3:1, and a die of 5 less 2 is the row for 3.
    assert "gives 1/3" in reopened(match).screen().feedback.reasons[-1].text


def test_the_coachs_warning_is_still_there_when_the_game_is_reopened():
    position = HILL.position.but(phase="movement")
    crowd = [replace(position.units["1/5"], id=name) for name in ("3/5", "1/1", "2/1")]
    again = reopened(press(match_on(position.with_units(crowd)), "done"))
    assert again.screen().feedback.headline == "Are you sure?"
    assert press(again, "anyway").screen().feedback.headline != "Are you sure?"


def test_a_matchs_memento_from_another_stop_is_ignored():
    match = click(match_on(BATTLE.position), "1/5")
    other = match_on(HILL.position.but(phase="movement"))
    press(other, "done").resume(through_json(match.memento()))
    assert not other.draft.pick.units


@pytest.mark.parametrize("opponent", ["human", "passive"])
def test_back_reaches_a_persons_last_ended_phase_whatever_turn_it_is_now(opponent):
    match, ended = match_on(HILL.position, NKPA=opponent), None
    match.settings.coach = False
    while match.run.position.turn < 4:
        stop = match.run.pending
        if isinstance(stop, Choice) and stop.side in match.humans and stop.offer("done"):
            ended, presses = stop.position, 0
        assert any(match.use(key) for key in ("done", "next", "roll"))
        if ended:
            presses, now = presses + 1, (match.run.position, list(match.run.log))
            assert press(match, *["back"] * presses).run.position == ended
            assert (press(match, *["forward"] * presses).run.position, match.run.log) == now
    assert match.run.log[0].turn == HILL.position.turn, "the log is whole"
    while match.use("back"):
        pass
    assert match.run.position.turn == 3, "older turns are let go"


def test_the_projector_and_its_drawing_outlast_a_reload_and_a_wipe():
    controller = click(press(MAKERS["watch"](), "projector", "arrow"), "0202", "0404")
    again = reloaded(controller, MAKERS["watch"])
    assert again.screen().projected
    assert ("0202", "0404") in [line.hexes for line in again.screen().marks.lines]
    assert ("0202", "0404") not in [line.hexes for line in press(again, "clicker next").screen().marks.lines]
    assert ("0202", "0404") in [line.hexes for line in press(again, "unwipe").screen().marks.lines]


def test_a_what_if_that_was_left_can_be_gone_back_to():
    table = "game: inchon\nphase: movement\nunits: [{id: A, side: UN, hex: 0202, ma: 9}]\n"
    make = partial(WatchController, parse_scenario(table + "script: [{say: One}, {say: Two}]"))
    controller = click(press(make(), "projector", "what if"), "A", "0204")
    assert where(press(controller, "script", "next"), "A") == "0202"
    assert where(press(reloaded(controller, make), "back", "what if"), "A") == "0204"


def test_picks_hints_and_moves_wait_while_another_exercise_is_visited():
    controller = press(click(MAKERS["series"](), "0303", "0402"), "hint")
    first = shown(controller, but=("exercise 0", "exercise 2"))
    click(press(controller, "exercise 2"), "1/5", "0304")
    controller = press(reloaded(controller, MAKERS["series"]), "exercise 0")
    assert shown(controller, but=("exercise 0", "exercise 2")) == first
    assert {("0303", "picked"), ("0402", "picked")} <= set(controller.screen().marks.tints)
    assert where(press(controller, "exercise 2"), "1/5") == "0304"


def test_moves_come_back_after_the_solution_or_another_line():
    controller = click(press(MAKERS["series"](), "exercise 2"), "1/5", "0304")
    press(controller, "hint", "solution", "again")
    assert where(controller, "1/5") != "0304"
    assert where(press(controller, "earlier moves"), "1/5") == "0304"

    controller = click(MAKERS["free"](), "1/11", "0304", "0305")
    click(press(controller, "restart"), "1/11", "0302")
    controller = reloaded(controller, MAKERS["free"])
    assert where(press(controller, "earlier moves"), "1/11") == "0305"
    assert where(press(controller, "earlier moves"), "1/11") == "0302"


def test_a_move_that_one_edition_refuses_is_back_in_the_other():
    """A guerrilla goes four hexes by Classic rule 17, and two by Deluxe 16.2."""
    controller = click(MAKERS["switch in play"](), "G1", "0206")
    assert where(press(controller, "edition 1"), "G1") == "0202"
    assert where(press(reloaded(controller, MAKERS["switch in play"]), "edition 0"), "G1") == "0206"


def test_a_worksheets_reset_can_be_undone():
    controller = MAKERS["worksheet"]()
    controller.use("air", "10")
    assert press(controller, "restart").screen().sheet.sums[0].total == "14"
    assert press(controller, "undo").screen().sheet.sums[0].total == "24"


def test_feedback_about_another_map_is_not_shown():
    controller = click(MAKERS["worksheet"](), "0906")
    small = replace(
        HILL,
        position=HILL.position.but(
            board=HILL.position.board.window(hex_ for hex_ in HILL.position.board.terrain if hex_ < "08")
        ),
    )
    assert not reloaded(controller, partial(WorksheetController, small)).screen().feedback.lines


@pytest.mark.parametrize("version", [1, 2])
def test_places_kept_in_each_format_open_where_they_were(version):
    """Each entry has a memento, and the prompt, headline, picked hexes and counters that its version showed."""
    for kind, kept in json.loads((FORMATS / f"places-{version}.json").read_text(encoding="utf-8")).items():
        controller = MAKERS[kind]()
        controller.resume(kept["memento"])
        assert outline(controller.screen()) == kept["shows"], kind


def outline(screen):
    return {
        "prompt": screen.prompt,
        "headline": screen.feedback.headline,
        "picked": sorted(hex_ for hex_, tint in screen.marks.tints if tint == "picked"),
        "on": [button.key for button in screen.pips if button.on],
        "counters": " ".join(sorted(unit.hex for unit in screen.position.units.values())[:8]),
        "totals": [sum_.total for sum_ in screen.sheet.sums] if screen.sheet else [],
    }
