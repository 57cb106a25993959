"""The charts and the campaign agree with what the rulebook fixes, and bad files are refused."""

import pytest

from tests.games.yalu.table import ask, gun, red, table, un
from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario, read_scenario
from tutor.games.yalu.charts import COLUMNS
from tutor.games.yalu.supply import in_supply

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


@pytest.mark.parametrize(
    ("units", "keys", "cause"),
    [
        ([un("a", "0202"), red("b", "0202")], {}, "cannot share 0202"),
        ([un("a", "0202")], {"terrain": {"sea": ["0202"]}}, "open sea"),
        ([gun("a", "0202", "bb")], {}, "full sea hex"),
        ([un("a", "0202", "PVA")], {}, "not on the UN side"),
        ([red("a", "0202", type="tank")], {}, "no tank units"),
        ([red("a", "0202")], {"dead": [red("a", "0202")]}, "given twice"),
        ([], {"schedule": [{"by": "capture"}]}, "has a 'city'"),
        ([], {"breakdown": [{"id": "x", "size": "regiment", "cf": 1, "parent": "x"}]}, "part of itself"),
        ([un("a", "0202")], {"attacks": [{"hexes": ["0203"], "units": ["a"]}]}, "whose turn it is"),
        ([], {"weather": "drizzle"}, "drizzle"),
        ([], {"game": "yalu-classic", "phase": "morale"}, "no Communist Morale Phase"),
        ([un("a", "0202", regrouping=True)], {}, "must be neutralized too"),
        ([gun("a", "0202", neutralized=True)], {}, "cannot be neutralized"),
        ([red("a", "0202", surprised=True)], {}, "only UN units are surprised"),
        ([un("a", "0202", neutralized=True, regrouping=True)], {"game": "yalu-classic"}, "regroups at once"),
        (
            [red("a", "0202")],
            {"game": "yalu-classic", "attacks": [{"hexes": ["0203"], "units": ["a"], "artillery": 2}]},
            "no Communist artillery",
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(units, keys, cause):
    with pytest.raises(BadInput, match=cause):
        table(*units, **keys)


@EDITIONS
def test_every_fault_of_a_file_is_given_by_its_line(game):
    text = f"game: {game}\nunits:\n  - {{id: a, side: UN, hex: 0202, nation: PVA}}\n  - {{id: b, side: UN, hex: 0203, size: corps}}"
    with pytest.raises(BadInput, match=r"(?s)line 3: a is PVA.*line 4: 'corps' is not a known size"):
        parse_scenario(text, "mine.yaml")


def test_in_classic_a_support_unit_may_be_neutralized():
    assert ask(table(gun("a", "0202", neutralized=True), game="yalu-classic"), "unit", unit="a")["neutralized"]


@pytest.mark.parametrize(("game", "factors"), [("yalu", "G-2"), ("yalu-classic", "G-4")])
def test_a_guerrillas_counter_shows_its_pace(game, factors):
    position = table(red("g", "0202", type="guerrilla"), game=game)
    assert position.game.legend.face(position, position.units["g"]).factors == factors
