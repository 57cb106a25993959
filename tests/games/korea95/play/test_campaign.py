"""The five scenarios: order of battle, set-up, sequence, arrivals and victory."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tests.games.korea95.table import ask, north, play, refused, south, table
from tutor.engine.playthrough import Playthrough
from tutor.files.reading import read_scenario
from tutor.games.korea95.rules.set_up import area_faults, set_up_stack_faults


@cache
def start(number=1):
    return read_scenario(f"korea95/{number}").position


def counters(position):
    return [*position.units.values(), *(arrival.unit for arrival in position.state.waiting)]


def emptied(side, turn, *units):
    """Scenario 1's Movement Phase, with only its waiting units and these."""
    return Playthrough(start().but(units={unit.id: unit for unit in units}, side=side, phase="movement", turn=turn))


def test_the_order_of_battle_is_the_rulebooks():
    units = counters(start(5))
    assert len(units) + 1 == 200  # with the air points marker
    assert Counter((u.set_up, u.cf, u.ma) for u in units if u.set_up in ("a", "b")) == {
        ("a", 11, 12): 19,
        ("b", 8, 12): 13,
    }
    assert sum(u.reserve and u.side == "North" for u in units) == 26
    assert sum(a.by == "north-edge" for a in start().state.waiting) == 17
    assert sum(u.is_helicopter for u in units) == 4
    assert [start().units[name].hex for name in ("A/2", "1/2", "2/2", "3/2", "1 Avn")] == [
        *["5217"] * 3,
        "5016",
        "5023",
    ]


def test_the_usual_set_up_is_legal():
    position = start()
    reasons = [
        r
        for u in position.units.values()
        for r in (*area_faults(position, u, u.hex), *set_up_stack_faults(position, u.hex, u.side))
    ]
    assert len(position.units) > 50 and reasons == []


@pytest.mark.parametrize(("number", "at_start", "later"), [(1, 1, 1), (2, 0, 1), (3, 0, 0), (4, 1, 1), (5, 1, 1)])
def test_each_scenario_has_its_share_of_us_units(number, at_start, later):
    position = start(number)
    assert any(unit.service != "rok" for unit in position.units.values()) == at_start
    assert any(arrival.unit.side == "South" for arrival in position.state.waiting) == later
    assert Playthrough(position).log[0].reasons[0].rule == f"17.4{number}"


def test_set_up_keeps_to_its_areas_and_one_a_hex():
    run = Playthrough(start())
    assert refused(run, "place 1 ROK@4816") == refused(run, "place 1 Arm@5216") == {"17.11"}
    assert refused(run, "place 1 Avn@4816") == refused(run, "place 1 Arm@4528") == {"17.1"}
    assert play(run, "place 1 ROK@5216").units["2 ROK"].hex == "5115"
    play(run, "done")
    assert refused(run, "place 1 Inf@4816") == {"17.12"}
    assert refused(run, "place 1 Inf@6709") == {"5.1"}


def test_a_turn_runs_in_the_order_of_section_3():
    run = table("North", "air-points", keys="turn: 1")
    position = play(run, 6, *["done"] * 4)
    seen = [phase for side, phase in dict.fromkeys((entry.side, entry.phase) for entry in run.log)]
    assert seen == [
        *("air-points", "unconventional-warfare", "movement", "air-allocation", "reaction", "adjustment", "combat"),
        *("movement", "interdiction", "adjustment", "combat", "readjustment"),
    ]
    assert position.turn == 2


def test_supply_for_movement_is_judged_as_the_phase_begins():
    run = table("South", "movement", south("a", 4521, ma=12), south("b", 4819, ma=12))
    position = play(run, "move b@4820 4821 4822")
    assert [ask(position, f"{{ask: allowance, unit: {name}}}")["mp"] for name in "ab"] == [6, 12 - 3 * 2]
    assert ask(play(run, "air-supply@4521"), "{ask: allowance, unit: a}")["mp"] == 12


def test_units_join_and_leave_a_corps_and_excess_is_lost():
    run = table("North", "movement", north("k", 5217, type="corps"), *(north(name, 5218) for name in "abc"))
    position = play(run, "move a,b,c@5217")
    assert [position.units[name].corps for name in "abc"] == ["k", "k", None]
    assert set(play(run, "leave a", "join c", "done", "eliminate a").units) == {"k", "b", "c"}


def test_the_top_unit_can_be_changed():
    run = table("North", "adjustment", north("i", 5217), north("t", 5217, type="armor", size="brigade"))
    assert ask(play(run, "top t"), "{ask: stack, hex: 5217}")["top"] == "t"


def test_the_variable_reinforcements_of_the_example_in_16_2():
    position = play(emptied("South", 1), 2)
    assert [ask(position, f"{{ask: unit, unit: {name}}}")["turn"] for name in ("9 MEB", "Navy", "4/3")] == [3, 3, 0]
    run = Playthrough(position.but(turn=3).with_state(begun=False))
    assert ask(play(run, 4), "{ask: unit, unit: 4/3}")["turn"] == 8
    assert refused(run, "done") == {"16"}
    assert set(play(run, "default").units) == {"9 MEB", "Navy"}


def test_a_brigade_with_no_depot_comes_with_the_third_marine_division():
    position = start().but(units={}, side="South", phase="movement", turn=6, control={"2028": "North", "3011": "North"})
    assert ask(play(Playthrough(position), 5, 2), "{ask: unit, unit: 1 MEB}")["turn"] == 9


def test_a_blocked_north_division_enters_at_the_nearest_free_edge_hex():
    run = emptied("North", 2, replace(start().units["1 SF"], hex="7009"))
    assert refused(run, "enter@7011") == {"16.3"}
    assert play(run, "enter@7010").at("7010")


@pytest.mark.parametrize(
    ("taken", "level"),
    [([], "South tactical"), (["4816"], "South marginal"), (["4816", "4716"], "North marginal")],
)
def test_victory_counts_the_souths_urban_hexes(taken, level):
    units = {h: replace(start().units["1R"], id=h, hex=h) for h in taken}
    run = Playthrough(start().but(units=units, turn=15, side="South", phase="readjustment"))
    assert run.position.game.outcome(run.position).value.level == level


def test_an_urban_hex_with_no_line_to_a_port_does_not_count():
    assert ask(table("North", "combat").position, "victory")["points"] == 1
    assert ask(table("North", "combat", north("a", 4811)).position, "victory")["points"] == 0
