"""Combat can be played by clicks alone, and the other readings change what they say they do."""

from tests.games.yalu.table import ask, gun, red, table, un
from tutor.files.scenario import Scenario
from tutor.teaching.desks.play import PlayDesk


def press(desk, *keys):
    for key in keys:
        assert desk.use(key), (key, desk.run.pending)


def test_an_attack_from_designation_to_advance():
    units = red("a", "0403"), un("x", "0404"), un("y", "0404"), gun("g", "0404")
    desk = PlayDesk(Scenario(position=table(*units, phase="designation", result="NR", air=0), phases=3), seed=1)
    desk.click_unit("a")
    desk.click_unit("x")
    press(desk, "attack", "done", "done")
    desk.click_hex("0404")
    press(desk, "fire", "target", "roll", "next")
    desk.click_hex("0405")
    desk.click_hex("0406")
    desk.click_unit("a")
    press(desk, "advance")
    assert {unit.id: unit.hex for unit in desk.run.position.units.values()} == {"a": "0404"} | dict.fromkeys(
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
    assert {tint for _, tint in position.game.lenses["communist-zones"].marks(position, ()).tints} == {"zone-2"}
