"""Combat can be played by clicks alone."""

from tests.games.yalu.table import gun, red, table, un
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.play import PlayController


def press(controller, *keys):
    for key in keys:
        assert controller.use(key), (key, controller.run.pending)


def test_an_attack_from_designation_to_advance():
    units = red("a", "0403"), un("x", "0404"), un("y", "0404"), gun("g", "0404")
    controller = PlayController(
        Scenario(position=table(*units, phase="designation", result="NR", air=0), phases=3), seed=1
    )
    controller.click_unit("a")
    controller.click_unit("x")
    press(controller, "attack", "done", "done")
    controller.click_hex("0404")
    press(controller, "fire", "target", "roll", "next")
    controller.click_hex("0405")
    controller.click_hex("0406")
    controller.click_unit("a")
    press(controller, "advance")
    assert {unit.id: unit.hex for unit in controller.run.position.units.values()} == {"a": "0404"} | dict.fromkeys(
        "xyg", "0406"
    )
