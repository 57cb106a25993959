"""OCS 10.0c: barrages on ports and air bases. Values are read off the Barrage vs Facility Table."""

import pytest

from tests.games.forgotten_war.table import Play, ask, red, table, tokens, un

TARGET = "B03.05"


def guns(strength, *others, **keys):
    battery = un("gun", "B03.03", "artillery", strength=strength, range=3), un("dump", "B03.03", "supply", sp=3)
    keys = {"places": {"port-2sp": [TARGET]}, "markers": {"air-base-2": [TARGET]}, **keys}
    return table(*battery, *others, control={"Communist": [TARGET]}, phase="combat", **keys)


@pytest.mark.parametrize(
    ("strength", "column", "cost", "hits"),
    [
        (1, "1", 1, "000000"),
        (4, "3-4", 1, "000001"),
        (10, "5-10", 1, "000011"),
        (11, "11-20", 2, "000111"),
        (40, "21-40", 4, "001122"),
        (41, "41-80", 6, "011122"),
        (81, "81+", 8, "111222"),
    ],
)
def test_each_column_has_its_cost_and_hits(strength, column, cost, hits):
    answers = [ask(guns(strength), "shell", units=["gun"], target=TARGET, facility="port", roll=n) for n in range(1, 7)]
    assert (answers[0]["column"], answers[0]["tokens"]) == (column, cost)
    assert "".join(str(answer["hits"]) for answer in answers) == hits


def test_a_port_takes_four_hits_at_most_and_its_garrison_is_untouched():
    play = Play(guns(21, red("guard", TARGET), port_hits={TARGET: 3})).do("shell-port", "gun", hexes=TARGET).throw(5)
    assert play.position.state.port_hits == {TARGET: 4}
    assert (tokens(play), play.position.units["guard"].marker) == (8, None)


def test_a_base_keeps_one_level_and_each_plane_is_rolled_for():
    planes = red("yak", TARGET, "aircraft"), red("il", TARGET, "aircraft", active=False)
    play = Play(guns(21, *planes)).do("shell-base", "gun", hexes=TARGET).throw(6).throw(3).throw(4)
    assert play.position.marked("air-base-1") == (TARGET,)
    assert [play.position.units[name].lost for name in ("yak", "il")] == [0, 1]


def test_a_hex_has_one_barrage_whatever_the_target():
    second = un("other", "B03.03", "artillery", strength=4, range=3)
    play = Play(guns(4, second, red("guard", TARGET), red("picket", "B04.04")))
    play.do("shell-port", "gun", hexes=TARGET).throw(1)
    assert play.refuses("barrage", "other", hexes=TARGET) == {"OCS 10.0e"}


def test_only_an_enemy_facility_is_a_target():
    assert not ask(guns(9), "shell", units=["gun"], target="B03.04", facility="port")["legal"]
