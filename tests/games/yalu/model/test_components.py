"""The charts and the campaign agree with what the rulebook fixes."""

import pytest

from tutor.files.reading import parse_scenario, read_scenario
from tutor.games.yalu.model.charts import COLUMNS
from tutor.games.yalu.rules.supply import in_supply

EDITIONS = pytest.mark.parametrize("game", ["yalu", "yalu-classic"])
KNOWN = {
    "combat": {
        ("4", "1:4"): "none", ("6", "2:1"): "NR", ("7", "3:1"): "NR", ("8", "3:1"): "none", ("8", "4:1"): "NR",
        ("6", "6:1"): "D", ("10", "6:1"): "NR",
    },
    "terrain": {
        ("rough", "assault"): 1, ("mountain", "assault"): 2, ("river", "assault"): 0, ("mountain", "defensive-fire"): 1,
        ("river", "defensive-fire"): -1, ("clear", "communist"): 1, ("rough", "communist"): 2, ("mountain", "communist"): 3,
    },
    "infiltration": {("rough", "number"): 2, ("mountain", "number"): 3, ("river", "number"): 1},
    "weather": {("nov", "3"): "subfreezing-overcast"},
}  # fmt: skip


@EDITIONS
def test_the_known_cells_and_only_they_are_marked_as_the_rulebooks(game):
    charts = parse_scenario(f"game: {game}").position.charts
    for name, known in KNOWN.items():
        cells = {(row, column): cell for row, each in charts[name].rows.items() for column, cell in each.items()}
        assert {at: cell.value for at, cell in cells.items() if cell.origin != "stand-in"} == known


def test_the_first_turn_values_of_the_example():
    charts = parse_scenario("game: yalu").position.charts
    surprise = {(row, size): cell.value for row, each in charts["surprise"].rows.items() for size, cell in each.items()}
    assert surprise["us", "smaller"] >= 3
    assert 3 <= surprise["rok", "division"] < 5
    assert surprise["uk", "smaller"] < 5
    assert charts["turn-track"].rows["1"]["asp"].value == 12
    assert charts["weather-effects"].rows["subfreezing-overcast"]["offensive-air"].value == 2


def test_better_odds_and_lower_rolls_never_do_worse():
    rows = parse_scenario("game: yalu").position.charts["combat"].rows
    harm = [[["none", "NR", "D"].index(row[column].value) for column in COLUMNS] for row in rows.values()]
    assert {"1:1", "3:2", "6:1", "8:1"} <= set(COLUMNS)
    assert "7:1" not in COLUMNS
    assert all(row == sorted(row) for row in harm)
    assert all(list(column) == sorted(column, reverse=True) for column in zip(*harm, strict=True))


@pytest.mark.parametrize(("game", "nkpa", "turns"), [("yalu", 2, 25), ("yalu-classic", 4, 26)])
def test_the_order_of_battle(game, nkpa, turns):
    position = read_scenario(f"{game}/campaign").position
    every = [*position.units.values(), *(unit for arrival in position.state.schedule for unit in arrival.units)]
    assert {(u.cf, u.ma) for u in every if u.nation == "NKPA" and u.is_division} == {(nkpa, 6)}
    assert sum(unit.nation == "PVA" for unit in position.units.values()) == 26
    assert sorted(unit.type for unit in every if unit.is_ship) == ["bb", "ca", "dd", "dd"]
    garrisons = {unit.hex for unit in every if unit.is_garrison}
    assert garrisons == {h for city in ("hungnam", "wonsan", "inchon", "seoul") for h in position.board.place(city)}
    assert {unit.id for unit in position.state.dead} == {"1/8C/1C", "2/8C/1C", "3/8C/1C"}
    assert {arrival.city for arrival in position.state.schedule} == {None, "pyongyang", "hungnam", "wonsan"}
    assert all(in_supply(position, unit) for unit in position.units.values() if unit.nation == "PVA")
    assert len(position.game.turns) == turns


def test_the_classic_combat_example_has_its_strengths():
    position = read_scenario("yalu-classic/campaign").position
    every = [*position.units.values(), *(unit for arrival in position.state.schedule for unit in arrival.units)]
    cf = {unit.id: unit.cf for unit in every}
    groups = ("ROK10 ROK11 ROK12", "148", "5C/1C 7C/1C", "125", "US2", "29", "112 113 149", "150", "29 44 45 124")
    assert [sum(cf[id_] for id_ in group.split()) for group in groups] == [12, 4, 6, 4, 10, 5, 12, 4, 19]
