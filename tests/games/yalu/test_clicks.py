"""Combat can be played by clicks alone, and the other readings change what they say they do."""

from tests.games.yalu.table import ask, gun, red, table, un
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


def test_the_other_readings():
    def answers(**keys):
        position = table(red("a", "0403", 6), un("x", "0404"), places={"pyongyang": "0403"}, **keys)
        fired_on = ask(position, "attack", attackers="x", targets="0403", kind="defensive-fire", against="unsupplied")
        column = ask(position, "attack", attackers="a", targets="0404")["column"]
        return column, fired_on["defence"], *ask(position, "conscripts").values.values()

    assert answers() == ("3:2", 3, 1, 1, 5)
    assert answers(readings=["no-three-to-two", "unsupplied-targets-in-full", "two-conscripts"]) == ("1:1", 6, 2, 6, 6)


def test_the_communists_move_first_but_are_drawn_in_red():
    position = table(red("a", "0403"))
    assert (position.game.sides, position.game.sides_by_colour) == (("Communist", "UN"), ("UN", "Communist"))
    assert {tint for _, tint in position.game.layers["communist-zones"].marks(position, ()).tints} == {"zone-2"}
