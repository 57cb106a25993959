"""The edition switch, and the pairs of positions that the Classic Yalu lessons give it."""

import json
import re

import pytest

from tutor.files.reading import read_scenario
from tutor.files.shipped import LESSONS
from tutor.teaching.controllers.switch import SwitchController

CLASSIC, DELUXE = "edition 0", "edition 1"


def shipped_switches():
    for path in sorted(LESSONS.glob("yalu-classic/*.ipynb")):
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
            for arguments in re.findall(r"^tutor\.switch\((.*)\)", "".join(cell["source"]), re.M):
                yield re.findall(r'"([^"]+)"', arguments)


def switch(name):
    return SwitchController([read_scenario(f"yalu-classic/{name}{edition}") for edition in ("", "-deluxe")])


def press(controller, *keys):
    for key in keys:
        assert controller.use(key), f"no '{key}' among {[control.key for control in controller.screen().controls()]}"
    return controller.screen()


def chosen(screen):
    return [button.label for button in screen.rows[0].controls if button.on]


def step(screen):
    return next(n for n, pip in enumerate(screen.pips, 1) if pip.on)


def faults(screen):
    return {reason.rule for reason in screen.feedback.reasons if reason.fault}


def move(controller, unit, *hexes):
    controller.click_unit(unit)
    for hex_ in hexes:
        controller.click_hex(hex_)


def test_a_demonstration_keeps_its_step_and_is_ruled_by_the_other_edition():
    """A destroyer has a zone by Classic rule 12, and none by Deluxe 12.1.10."""
    controller = switch("zones/small")
    classic = press(controller, "step 2", "next")
    assert (chosen(classic), step(classic), faults(classic)) == (["Classic"], 3, {"8"})
    deluxe = press(controller, DELUXE)
    assert (deluxe.position.game.name, step(deluxe), faults(deluxe)) == ("yalu", 3, set())
    assert chosen(deluxe) == ["Deluxe"]
    assert faults(press(controller, CLASSIC)) == {"8"}


def test_switching_does_not_give_a_prediction_away_and_each_edition_marks_the_guess():
    controller = switch("zones/small")
    asked = press(controller, DELUXE)
    assert asked.prompt and not asked.feedback.lines
    assert press(controller, "option 0").feedback.tone == "right"
    assert press(switch("zones/small"), "option 0").feedback.tone == "wrong"


def test_free_play_replays_its_moves_by_the_other_rules():
    """Communist troops absorb a guerrilla by Deluxe 16.1. Classic has no such rule."""
    controller = switch("movement/try")
    move(controller, "G1", "0204")
    assert controller.screen().position.units["G1"].hex == "0204"
    assert "G1" not in press(controller, DELUXE).position.units
    assert press(controller, CLASSIC).position.units["G1"].hex == "0204"


def test_free_play_stops_at_the_first_move_that_the_other_edition_refuses():
    """A guerrilla goes four hexes by Classic rule 17, and two by Deluxe 16.2."""
    controller = switch("movement/try")
    move(controller, "G3", "0801")
    move(controller, "G1", "0206")
    assert [controller.screen().position.units[id_].hex for id_ in ("G3", "G1")] == ["0801", "0206"]
    units = press(controller, DELUXE).position.units
    assert [units[id_].hex for id_ in ("G3", "G1")] == ["0801", "0202"]


def test_a_reload_returns_to_the_same_edition_and_step():
    controller, again = switch("zones/small"), switch("zones/small")
    before = press(controller, DELUXE, "next", "next")
    again.resume(json.loads(json.dumps(controller.memento())))
    assert (chosen(again.screen()), step(again.screen())) == (chosen(before), 2)


def test_a_script_and_free_play_each_keep_their_own_place():
    controller = SwitchController(
        [read_scenario("yalu-classic/zones/small"), read_scenario("yalu-classic/movement/try-deluxe")]
    )
    assert press(controller, "step 2", DELUXE).kind == "Try"
    assert step(press(controller, CLASSIC)) == 3


@pytest.mark.parametrize("names", list(shipped_switches()), ids=lambda names: names[0])
def test_a_lessons_switch_shows_one_position_and_asks_the_same_questions(names):
    first, *others = map(read_scenario, names)
    for other in others:
        assert other.position.game is not first.position.game
        assert (other.title, other.position.units) == (first.title, first.position.units)
        assert other.position.board.terrain == first.position.board.terrain
        assert [beat.predict for beat in other.script] == [beat.predict for beat in first.script]


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (("map/ground", "map/high-ground"), ["Standard", "4.15 Take the high ground"]),
        (("weather/water", "weather/ice"), ["29 November", "1 December"]),
    ],
)
def test_within_one_edition_the_sides_go_by_their_options_or_else_their_titles(names, labels):
    controller = SwitchController([read_scenario(f"forgotten-war/booklet/{name}") for name in names])
    assert [button.label for button in controller.screen().rows[0].controls] == labels


def test_every_option_of_the_forgotten_war_is_on_a_lessons_switch():
    books = (json.loads(path.read_text(encoding="utf-8")) for path in LESSONS.glob("forgotten-war/*.ipynb"))
    code = "\n".join("".join(cell["source"]) for book in books for cell in book["cells"])
    calls = re.findall(r"tutor\.switch\(([^)]*)\)", code)
    names = [name for call in calls for name in re.findall(r'"([^"]+)"', call)]
    shown = {overlay.name.rstrip("ab") for name in names for overlay in read_scenario(name).position.rules.overlays}
    assert {f"4.{n}" for n in range(1, 18)} <= shown
