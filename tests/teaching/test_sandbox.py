"""The sandbox, worked by its controls and by clicks on the map."""

import json
from pathlib import Path
from random import Random

import pytest

from tests import toy_games
from tutor import games
from tutor.engine.procedure import Pick
from tutor.files.links import write_link
from tutor.files.reading import parse_scenario, read_scenario
from tutor.teaching.controllers.screen import Button, Entryfield, Link, Setting
from tutor.teaching.controllers.series import exercise_controller
from tutor.teaching.controllers.watch import WatchController
from tutor.teaching.sandbox.controller import SandboxController
from tutor.teaching.sandbox.painting import with_town
from tutor.ui import markup
from tutor.ui.drawing import picture
from tutor.ui.drawing.towns import sheet_for

FORMATS = Path(__file__).parents[1] / "formats"
# 1/5 stands in the zone of 1/22, and so does 0402.
TABLE = """
game: inchon
phase: movement
map: {corners: [0101, 0705]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0302, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
"""


class Hand:
    def __init__(self, text=None, game="inchon"):
        self.controller, self.files = SandboxController(games.game_named(game)), []
        self.controller.report = self.files.append
        if text:
            self.upload(text)

    @property
    def position(self):
        return self.controller.history.position

    @property
    def said(self):
        feedback = self.controller.screen().feedback
        return " ".join([feedback.headline, *feedback.lines, *(f"{r.rule} {r.text}" for r in feedback.reasons)])

    def press(self, *keys):
        for key in keys:
            assert self.controller.use(key), f"no control '{key}'"
        return self

    def set(self, key, text):
        assert self.controller.use(key, text), f"no control '{key}'"
        return self

    def click(self, *names):
        for name in names:
            self.controller.hush()
            (
                self.controller.click_unit
                if name in self.controller.screen().position.units
                else self.controller.click_hex
            )(name)
        return self

    def upload(self, text):
        self.press("tab file").controller.use("upload", "mine.yaml", text.encode())
        return self

    def saved(self):
        self.press("tab file", "download")
        return parse_scenario(self.files[-1].text)

    def reloaded(self):
        again = Hand()
        again.controller.resume(json.loads(json.dumps(self.controller.memento())))
        return again


def test_counters_are_added_edited_moved_and_removed_with_undo():
    hand = Hand().press("add 0").click("0202", "0303").set("unit cf", "9").set("unit id", "Dog").press("unit shocked")
    assert {u.id: u.hex for u in hand.position.units.values()} == {"UN 1": "0202", "Dog": "0303"}
    assert (hand.position.units["Dog"].cf, hand.position.units["Dog"].shocked) == (9, True)
    hand.click("UN 1", "0505", "Dog").press("remove")
    assert {u.id: u.hex for u in hand.position.units.values()} == {"UN 1": "0505"}
    assert hand.position.control.keys() <= {"0505"}, "an edit leaves no trail of captured hexes"
    assert hand.press("undo", "undo").position.units["UN 1"].hex == "0202"
    assert hand.press("redo").position.units["UN 1"].hex == "0505"


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("unit cf", "lots", "whole number"),
        ("unit oos", "9", "from 0 to 4"),
        ("unit id", "1/22", "already called"),
        ("unit id", " ", "needs its id"),
        ("unit id", "x" * 61, "60 characters"),
    ],
)
def test_a_refused_value_changes_nothing(key, text, cause):
    hand = Hand(TABLE).click("1/5")
    before = hand.controller.history.now
    assert cause in hand.set(key, text).said
    assert hand.controller.history.now is before


def test_the_map_is_painted_and_resized():
    hand = Hand(TABLE).press("tab map", "paint hill").click("0101")
    hand.set("layer", "hexsides").press("paint han").click("0501", "0502")
    hand.set("layer", "routes").click("0201", "0205", "0205", "0202", "0203")
    hand.set("layer", "places").press("paint inchon").click("0105")
    hand.set("layer", "markers").press("paint ip").click("1/22")
    hand.set("layer", "control").press("paint UN").click("0105")
    hand.set("layer", "names").click("0105").set("label", "Port").set("layer", "size").set("corners", "101-906")
    position = hand.saved().position
    board = position.board
    assert (board.terrain["0101"], len(board.terrain), board.labels) == ("hill", 54, {"0105": "Port"})
    assert (board.hexsides, board.places) == ({"han": ("0501/0502",)}, {"inchon": {"0105"}})
    assert board.routes == {"road": (("0201", "0202"), ("0203", "0204", "0205"))}
    assert (position.markers, position.control["0105"]) == ({"ip": ("0403",)}, "UN")


def test_turn_options_and_state_are_set():
    hand = Hand(TABLE).press("tab turn", "option 16.4", "more").set("set turn", "5").set("set side", "NKPA")
    position = hand.set("set phase", "combat").set("state air-points", "3").saved().position
    assert (position.turn, position.side, position.phase, position.state.air_points) == (5, "NKPA", "combat", 3)
    assert position.game.options["16.4"] in position.rules.overlays


def test_a_town_added_to_a_window_does_not_bring_back_the_whole_map():
    window = read_scenario("macarthur/bataan").position.board.window(["Lingayen", "Rosales", "Tarlac"])
    before, after = (sheet_for(board).box for board in (window, with_town(window, "Camp", window.terrain["Tarlac"])))
    assert after[2] <= before[2] + 500 and after[3] <= before[3] + 500


def test_towns_and_roads_are_edited_and_asked_about():
    hand = Hand(game=toy_games.TOWNS.name).press("add 0").click("A").press("tab map").set("town", "Pusan")
    hand.click("A").set("rename", "Seoul").click("C").press("remove")
    hand.set("layer", "routes").press("paint dashed").click("B", "Pusan")
    position = hand.saved().position
    assert position.board.neighbours == {"Seoul": ("B",), "B": ("Pusan", "Seoul"), "D": (), "Pusan": ("B",)}
    assert position.board.routes_between("B", "Pusan") == ("dashed",)
    assert "Cost 2" in hand.press("tab ask").click("Blue 1", "Pusan").said
    assert "Cost 3" in hand.press("another 0").click("Blue 1", "B").said


def test_a_ruling_follows_the_position():
    hand = Hand(TABLE).press("tab ask", "ask move").click("1/5", "0402")
    assert "Not legal" in hand.said
    assert "5.3B" in hand.said
    hand.press("tab counters").click("1/22", "0705")
    assert hand.controller.screen().tracks[-1][1] == "Legal · cost 1"


def test_an_attack_is_asked_in_two_clicks():
    hand = Hand(TABLE).press("tab ask", "ask attack").click("1/5", "1/22")
    assert "odds 1:1" in hand.said  # 7 against 4


def test_a_question_becomes_an_exercise_that_follows_later_edits():
    hand = Hand(TABLE).press("tab ask", "ask move").click("1/5", "0402").press("make")
    hand.press("tab counters").click("1/5").set("unit id", "Dog")
    made = hand.saved()
    assert (made.prompt, made.questions[0].expect) == ("May Dog move along this path: 0402?", {"legal": False})
    assert "5.3" in made.exercise.rules
    assert [mistake.answer for mistake in made.exercise.wrong] == [True]
    controller = exercise_controller(made)
    assert controller.use("yes")
    assert controller.feedback.lines[0] == made.exercise.wrong[0].because
    assert controller.use("no")
    assert controller.tries.solved
    assert "new answer" in hand.press("tab counters").click("1/22", "0705").said
    assert hand.saved().questions[0].expect == {"legal": True}
    assert "needs mending" in hand.press("tab counters").click("Dog").press("remove").said
    assert hand.press("undo").saved().exercise


def test_play_becomes_a_goal_that_another_line_also_meets():
    hand = Hand(TABLE).press("tab play").click("1/5", "0201").press("keep goal")
    goal = next(c for c in hand.controller.screen().controls() if c.label == "1/5 is in 0201")
    controller = exercise_controller(hand.press(goal.key, "make").saved())
    assert controller.submit(Pick("move", ("1/5",), ("0301", "0201"))).value
    assert controller.tries.solved


def test_play_becomes_a_demonstration_with_its_refusals_and_captions():
    hand = Hand(TABLE).press("tab play")
    hand.controller._play.controller.submit(Pick("move", ("1/5",), ("0402",)))
    hand.click("1/5", "0301").press("keep demonstration", "next").set("caption", "Not from zone to zone.")
    controller = WatchController(hand.saved())
    controller.use("next")
    assert controller.screen().feedback.lines == ("Not from zone to zone.",)
    assert "5.3B" in [reason.rule for reason in controller.screen().feedback.reasons]
    controller.use("next")
    assert controller.screen().position.units["1/5"].hex == "0301"


def test_the_projector_hides_an_answer_until_the_clicker_reveals_it():
    hand = Hand(TABLE).press("tab ask", "projector").click("1/5", "0402")
    assert hand.said == "May 1/5 move along this path: 0402?"
    assert "Not legal" in hand.press("clicker next").said
    assert "Not legal" not in hand.press("clicker back").said
    marks = hand.press("arrow").click("1/22", "0101").press("highlight").click("0705").controller.screen().marks
    assert ("0403", "0101") in [line.hexes for line in marks.lines]
    assert ("0705", "picked") in marks.tints


def test_a_presenter_leaves_the_script_to_choose_another_die():
    script = "script: [{say: Fight, play: [{do: attack, units: [1/5], hexes: [0403]}]}]"
    controller = WatchController(parse_scenario(TABLE.replace("movement", "combat") + script))
    assert controller.use("projector")
    assert controller.use("what if")
    for _ in range(8):
        if controller.use("die 6"):
            break
        controller.use(next(c.key for row in controller.screen().rows for c in row.controls if isinstance(c, Button)))
    assert 6 in [entry.pick.number for entry in controller.screen().log if entry.pick and entry.pick.verb == "roll"]
    assert controller.use("script")
    assert controller.screen().feedback.lines == ("Fight",)


@pytest.mark.parametrize("line", ["like: {}", "charts: {{terrain: '{}'}}", "map: {}", "units: [", "turn: 99"])
def test_a_refused_upload_or_link_changes_nothing_and_reads_no_file(tmp_path, line):
    secret = tmp_path / "secret.yaml"
    secret.write_text("game: inchon\nunits: [{id: hush, side: UN, hex: 0101}]")
    hand, text = Hand(TABLE), f"game: inchon\n{line.format(secret)}\n"
    before = hand.controller.history.now
    assert "mine.yaml, line" in hand.upload(text).said
    hand.controller.open_link(write_link(text))
    assert "the link, line" in hand.said
    assert hand.controller.history.now is before


def test_a_linked_exercise_opens_ready_to_solve_and_spares_earlier_work():
    author = Hand(TABLE).press("tab ask", "ask move").click("1/5", "0402").press("make", "share")
    link = next(c for c in author.controller.screen().controls() if isinstance(c, Link))
    hand = Hand().press("add 0").click("0101")
    hand.controller.open_link(link.fragment)
    assert hand.controller.works_begun == 1
    assert (hand.controller.screen().kind, hand.said) == ("Check", "")
    hand = hand.reloaded()
    assert "Right" in hand.press("no").said


def test_work_survives_a_reload():
    hand = Hand(TABLE).press("tab ask", "layer nkpa-zones").click("1/5", "0402").press("tab play").click("1/5", "0301")
    again = hand.reloaded()
    assert (again.controller.screen().position.units["1/5"].hex, again.controller.shown) == ("0301", ["nkpa-zones"])
    assert "5.3B" in again.press("tab ask").said


def test_work_kept_in_format_1_opens_whole():
    hand = Hand()
    hand.controller.resume(json.loads((FORMATS / "sandbox-1.json").read_text(encoding="utf-8")))
    assert (list(hand.position.units), hand.controller.shown) == (["1/5", "1/22"], ["nkpa-zones"])
    assert "5.3B" in hand.said


def test_kept_work_that_cannot_be_opened_can_be_downloaded():
    hand = Hand()
    hand.controller.resume({**hand.controller.memento(), "scenario": "format: 99\ngame: inchon"})
    assert "upgrade" in hand.said
    assert (hand.controller.works_begun, hand.controller.work()) == (1, None), "nothing is written over it"
    assert hand.press("unread").files[0].text == "format: 99\ngame: inchon"


def test_whatever_is_opened_is_another_piece_of_work():
    hand = Hand()
    assert hand.controller.work() is None
    work = hand.press("add 0").click("0101").press("tab teach").set("title", "Mine").controller.work()
    assert (work.kind, work.name, work.file.name) == ("sandbox", "Mine", "mine.yaml")
    assert list(parse_scenario(work.file.text).position.units) == ["UN 1"]
    assert "My work" in hand.upload(TABLE).said
    assert not hand.controller.use("undo")
    hand.upload("units: [").set("start", "scenario inchon/zones/ring").press("tab file").set("start", "map")
    assert (hand.controller.works_begun, hand.controller.work()) == (3, None)
    assert "My work" not in hand.press("tab file").set("game", "yalu").said
    assert (hand.controller.works_begun, hand.controller.work()) == (4, None)


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", "\"><img src=x> it's", "=1+1", "a: [b] #c"])
def test_names_stay_text(name):
    hand = Hand(TABLE).click("1/5").set("unit id", name)
    html = markup.ask(hand.controller.screen())
    hand.press("tab ask").click(name, "0402").press("make").set("title", name).set("prompt", name)
    screen = hand.controller.screen()
    html += markup.head(screen) + markup.ask(screen) + picture(screen.position)
    assert "<script" not in html
    assert "<img" not in html
    saved = hand.saved()
    assert (saved.title, saved.prompt, saved.questions[0].arguments["unit"]) == (name, name, name)
    assert not set(hand.files[0].name) & set('<>"=/:')


def test_a_shipped_scenario_opens_and_downloads_whole():
    hand = Hand().press("tab file").set("start", "scenario inchon/zones/ring")
    assert hand.saved() == read_scenario("inchon/zones/ring")


def monkey(game, seed, steps):
    """Presses, types and clicks at random. Whatever it does, the work must stay a file that opens."""
    hand, random = Hand(game=game), Random(seed)
    playable = game in games.NAMES
    for side in (0, -1):
        hand.press([c.key for c in hand.controller.screen().controls() if c.key.startswith("add")][side])
        hand.click(*random.sample(list(hand.position.board.terrain)[:14], 3))
    for _ in range(steps):
        screen = hand.controller.screen()
        skipped = ("game", "start", "upload", "projector") + (() if playable else ("tab play", "make"))
        controls = [c for c in screen.controls() if c.key not in skipped and not isinstance(c, Link)]
        inner = [c for c in controls if not c.key.startswith(("tab", "layer"))]
        control = random.choice(inner if inner and random.random() < 0.75 else controls)
        if random.random() < 0.4:
            hand.click(random.choice([*screen.position.units] * 3 + list(screen.position.board.terrain)[:14]))
        elif isinstance(control, Setting) and control.choices:
            hand.set(control.key, random.choice(control.choices)[0])
        elif isinstance(control, Setting | Entryfield):
            hand.set(control.key, random.choice(["", "2", "3", "-1", "0202", "x", "[", "{a: b}", "\0"]))
        else:
            hand.controller.use(control.key)
        assert hand.controller._ask._trouble.headline == ""
        hand.controller.memento()
    assert hand.reloaded().controller.history.scenario == hand.controller.history.scenario


@pytest.mark.parametrize("game", [*games.NAMES, "toy-towns", "toy-pointy", "toy-sheets"])
def test_no_series_of_clicks_breaks_any_games_sandbox(game):
    monkey(game, 1, 150)
