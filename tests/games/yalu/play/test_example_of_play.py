"""Section 24, played through the real sequence. Every expected value is the example's own."""

import pytest

from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import NEXT, Roll
from tutor.files.reading import read_scenario
from tutor.games.yalu.rules.retreat import open_paths
from tutor.teaching.controllers.watch import ScriptPlayer


@pytest.fixture(scope="module")
def replay():
    """The units as movement ends, each fire, the result of each, and the playthrough at the end."""
    scenario = read_scenario("yalu/example-of-play")
    run, moved, fires, results, surprised = Playthrough(scenario.position, phases=scenario.phases), None, [], [], set()
    paths, infiltrations, before = [], [], {}
    for beat in scenario.script:
        for pick in (pick for pick in beat.play if pick != NEXT):
            run.read_on()
            stop = run.pending
            moved = stop.position.units if stop.position.phase == "movement" else moved
            surprised |= {unit.id for unit in stop.position.units.values() if unit.surprised}
            assert run.answer(pick).value != beat.refused, beat.say
            if not beat.refused and pick.verb in ("move", "retreat"):
                paths.append((pick.verb, " ".join(pick.units), " ".join(pick.hexes)))
            if isinstance(stop, Roll) and stop.rule == "9.2.3.2":
                infiltrations.append((*stop.units, stop.sheet.sums[0].total, pick.number))
            if isinstance(stop, Roll) and stop.rule == "10.2.2":
                before[len(fires)] = stop.position
                fires.append((*(each.total for each in stop.sheet.sums), pick.number))
                results.append(run.position.charts["combat"].rows[run.pending.sheet.rows[0]][stop.sheet.column].value)
    run.read_on()
    seen = {"moved": moved, "fires": fires, "results": results, "surprised": surprised, "run": run}
    return seen | {"paths": paths, "infiltrations": infiltrations, "before": before}


# The hex reached, and the MP where the example states them.
MOVES = {
    "NK24": ("1502", 6), "81 90": ("1109", 4), "80": ("1409", 6), "79": ("1308", 0), "118": ("0814", 5),
    "119 120": ("0813", None), "115 116 117": ("0614", 4), "112 113 114": ("0913", 3), "124 125 126": ("1212", 4),
    "196 197 198": ("0515", 4), "89 60": ("1013", 6), "58 59": ("1012", None), "NK5": ("1013", None),
    "NK12": ("1116", None), "NK17": ("0319", 2), "NK32": ("0217", None), "NK47": ("0217", 5),
    "NK31 148": ("0316", None), "149": ("0416", None), "150": ("0216", None), "G1": ("1118", 0),
}  # fmt: skip


def test_every_move_ends_where_the_example_says_and_costs_what_it_says(replay):
    for ids, (hex_, cost) in MOVES.items():
        for unit in (replay["moved"][id_] for id_ in ids.split()):
            assert (unit.hex, cost is None or unit.spent == cost) == (hex_, True), unit


def test_each_infiltration_needs_and_rolls_what_the_example_says(replay):
    needs = {"118 119 120": 1, "89 60 58 59": 3, "NK31 148 149": 2}
    rolls = iter((1, 3, 4, 2, 3, 4, 6, 4, 5, 1))
    expected = [(id_, f"{most} or less", next(rolls)) for ids, most in needs.items() for id_ in ids.split()]
    assert replay["infiltrations"] == expected


def test_the_retreats_take_the_examples_paths(replay):
    nk5, battalions, marines = (path[1:] for path in replay["paths"] if path[0] == "retreat")
    assert (nk5, battalions) == (("NK5", "1012 1011"), ("3/31/7 1/32/7", "1209 1210"))
    assert (marines[0], marines[1].split()[-1]) == ("41RMC", "1512")


def test_no_other_retreat_is_open_where_the_example_says_so(replay):
    def ways(position, *ids):
        return set(open_paths(position, position.named(ids)))

    before = replay["before"]
    assert {path[0] for path in ways(before[1], "NK5")} == {"1012"}
    assert not ways(before[1].updating(["ROK8"], nation="US"), "NK5")
    assert ways(before[2], "3/31/7", "1/32/7") == {("1209", "1210")}
    assert not ways(before[5], "ROK7")
    assert not ways(before[6], "US2")


def test_the_same_units_are_surprised(replay):
    assert replay["surprised"] == {"3/31/7", "1/32/7", "ROK7", "ROK1"}


def test_every_fire_has_the_examples_factors_column_modifier_and_result(replay):
    assert replay["fires"] == [
        ("1", "4", "1:4", "0", 4),
        ("4", "2", "2:1", "+1", 5),
        ("12", "2", "6:1", "0", 10),
        ("4", "1", "4:1", "+1", 7),
        ("31", "4", "6:1", "+2", 4),
        ("15", "4", "3:1", "0", 7),
        ("60", "10", "6:1", "−1", 11),
        ("18", "5", "3:1", "0", 8),
    ]
    assert replay["results"] == ["none", "NR", "NR", "NR", "D", "NR", "NR", "none"]


def test_the_turn_ends_as_in_the_example(replay):
    position = replay["run"].position
    assert (position.turn, position.side, position.phase) == (1, "UN", "bombardment")
    neutralized = {unit.id: unit.hex for unit in position.units.values() if unit.neutralized}
    assert neutralized == {"NK5": "1011", "3/31/7": "1210", "1/32/7": "1210", "41RMC": "1512"}
    held = {h: {unit.id for unit in position.at(h)} for h in ("1208", "1410", "1113", "0914", "0714", "0317")}
    empty = {h: set() for h in ("1208", "1410", "0714")}
    assert held == {**empty, "1113": {"58", "59"}, "0914": {"112", "113", "114"}, "0317": {"ROK1"}}


def test_the_dead_pile_holds_the_wave_nine_us_battalions_and_six_rok_regiments(replay):
    dead = [unit for unit in replay["run"].position.state.dead if unit.lost == 1]
    assert {unit.id for unit in dead if unit.nation == "PVA"} == {"115", "116", "117", "118", "119", "120"}
    assert (
        sorted((u.nation, u.size) for u in dead if u.side == "UN")
        == [("ROK", "regiment")] * 6 + [("US", "battalion")] * 9
    )


def test_two_asp_remain_after_spending_and_the_two_captures_add_two(replay):
    position = replay["run"].position
    assert position.state.asp == 12 - 6 - 4 + 2
    assert dict(position.game.tracks(position))["UN air"] == "2"


def test_the_script_plays_as_a_demonstration():
    scenario = read_scenario("yalu/example-of-play")
    assert ScriptPlayer(scenario).after(len(scenario.script)).position.side == "UN"
