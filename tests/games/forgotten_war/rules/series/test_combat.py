"""OCS 8-10: attacks, overruns, results, retreats, captures and barrages."""

from fractions import Fraction

import pytest

from tests.games.forgotten_war.table import LANE, Play, ask, cited, red, table, tokens, un, verbs
from tutor.games.forgotten_war.model.series.charts import parse_result
from tutor.games.forgotten_war.rules.series.losses import lose_step

A, X = un("a", "B03.02", strength=6, steps=3, ar=4), red("x", "B03.03", strength=3, steps=3, ar=4)


def combat(*units, **keys):
    return Play(table(*units, **{"phase": "combat", "segment": "combat", **keys}), phases=1)


def fought(*units, attackers="a", verb="attack", **keys):
    """Up to the result, with nobody surprised."""
    play = combat(*units, **keys).do(verb, attackers, "B03.03")
    while "default" in {offer.verb for offer in getattr(play.pending, "offers", ())}:
        play.do("default")
    return play.throw(7).throw(7)


def attack(position, attackers="a", **keys):
    return ask(position, "attack", attackers=tuple(attackers), targets=("B03.03",), **keys)


def test_every_cell_of_the_combat_table_reads_back_and_the_disputed_four_are_as_documented():
    rows = table().charts["combat"].rows
    assert all(parse_result(str(cell.value)) == cell.value for row in rows.values() for cell in row.values())
    disputed = [str(rows[str(r)][f"column {c}"].value) for r, c in ((4, 9), (4, 10), (13, 10), (14, 1))]
    assert disputed == ["Ao1 Do1", "Ao1 DL1o1", "Ae2 DL2o3 DG", "Ao1 DL1o1"]


def test_the_chances_are_those_of_trying_every_throw():
    position, ways, counted = table(A, X), {n: 6 - abs(n - 7) for n in range(2, 13)}, {}
    for surprise, roll in ((s, r) for s in (5, 7, 10) for r in ways):
        for shift in range(1, 7):
            result = attack(position, surprise=surprise, shift=shift, roll=roll)["result"]
            counted[result] = counted.get(result, 0) + {5: 10, 7: 20, 10: 6}[surprise] * ways[roll]
    assert attack(position)["chances"] == {result: str(Fraction(n, 6**5)) for result, n in counted.items()}


def test_the_defender_sets_terrain_or_a_hexside_against_each_stack_never_both():
    tanks = un("a", "B03.02", "tank", strength=8), un("b", "B03.04", "tank", strength=8)
    answer = attack(table(*tanks, X, terrain={"low-hills": "B03.03"}, hexsides={"minor-river": "B03.02/B03.03"}), "ab")
    assert (answer["attack"], answer["line"], answer.cites("OCS 9.4b")) == (4 + 16, "close", True)


def test_a_city_in_the_open_is_the_defenders_choice():
    position = table(A, red("x", "B03.03", "tank", strength=4), places={"minor-city": "B03.03"})
    assert [attack(position, terrain=t)["defence"] for t in ("open", "minor-city")] == [4, 2]
    assert attack(position).cites("1.1a")
    assert not attack(position, terrain="hills")["legal"]


def test_tanks_attack_a_mountain_only_by_road_and_never_overrun_it():
    keys = {"terrain": {"mountain": "B03.03"}}
    units = un("a", "B03.02", "tank", strength=6, fuelled=True), X
    assert attack(table(*units, **keys)).cites("OCS 9.1f")
    position = table(*units, routes={"road": [["B03.02", "B03.03"]]}, **keys)
    assert (attack(position)["attack"], attack(position, overrun=True)["legal"]) == (2, False)


def test_supply_states_and_hedgehogs():
    starved = red("x", "B03.03", strength=8, ar=4, oos=True, stocks="exhausted")
    answer = attack(table(A, starved, markers={"hedgehog-2": "B03.03"}), surprise=10)
    assert (answer["defence"], answer["drm"], answer["surprise"]) == (2, -2, "nobody")
    assert attack(table({**A, "stocks": "exhausted"}, X)).cites("OCS 9.5")
    assert attack(table(A, {**X, "marker": "strat"}))["column"] == "13:1"


def test_both_sides_pay_and_each_hex_is_attacked_once():
    dumps = un("d", "B03.01", "supply", sp=2), red("e", "B03.04", "supply", sp=2)
    play = fought(A, un("b", "B02.02"), X, *dumps, result="AL1")
    assert (tokens(play), tokens(play, "Communist"), play["a"].lost) == (5, 6, 1)
    assert play.refuses("attack", "b", "B03.03") == {"OCS 9.1"}


def test_the_lead_unit_loses_first_and_nobody_twice_before_all_once():
    play = fought(A, un("b", "B03.02", steps=2), un("c", "B03.02", steps=2), X, attackers="a b c", result="AL2")
    assert (play["a"].lost, play.refuses("lose", "a")) == (1, {"OCS 9.11c"})


def test_an_attacker_that_retreats_frees_the_defender_and_earns_nothing():
    play = fought(A, X, result="Ao1 e4 Do1").do("retreat-1")
    assert play.refuses("retreat", "a", "B02.02") == {"OCS 9.12c"}
    play.do("retreat", "a", "B03.01").do("ignore")
    assert (play["a"].marker, play["x"].hex, play["x"].lost) == (None, "B03.03", 0)
    assert {"OCS 9.10c", "OCS 9.10d"} <= cited(play)


def test_an_attacker_that_stands_binds_the_defender_exploits_and_may_advance():
    play = fought(A, {**X, "marker": "reserve"}, result="Ao1 e4 Do2").do("stand")
    assert "ignore" not in verbs(play)
    play.do("retreat-2").do("retreat", "x", "B03.04 B03.05").do("advance", "a")
    assert (play["a"].hex, play["a"].marker, play["a"].lost, play["x"].marker) == ("B03.03", "exploit", 1, "dg")


def test_divisions_break_down_as_they_retreat_and_advance():
    pool = [{"id": id_, "side": side, "breakdown": True} for id_, side in (("r", "UN"), ("s", "Communist"))]
    play = fought(A, X, result="Do1", breakdowns=pool).do("retreat-1").do("detach", "x")
    play.do("retreat", "x", "B03.04").do("retreat", "s", "B04.03").do("detach", "a").do("advance", "r")
    assert [(play[id_].hex, play[id_].lost) for id_ in "arx"] == [("B03.02", 1), ("B03.03", 0), ("B03.04", 1)]


def test_a_wide_attack_earns_no_exploit():
    assert fought(A, un("b", "B03.04", ar=4), X, attackers="a b", result="Ae4 DL1")["a"].marker is None


@pytest.mark.parametrize(("result", "lost"), [("Do1", 0), ("Do1 DG", 1)])
def test_retreating_into_a_zone_disorganizes_and_costs_a_step_if_already_so(result, lost):
    play = (
        fought(A, un("b", "B03.05"), X, red("y", "B03.04"), result=result).do("retreat-1").do("retreat", "x", "B03.04")
    )
    assert (play["x"].marker, play["y"].marker, play["x"].lost) == ("dg", "dg", lost)


def test_a_unit_with_no_way_out_dies_if_it_retreats():
    play = fought(A, un("b", "B03.04"), X, corners=("B03.01", "B03.05"), result="Do1").do("perish-1")
    assert [unit.id for unit in play.position.state.dead] == ["x"]


def test_an_overrun_costs_three_enters_and_goes_on():
    keys = {"phase": "movement", "segment": None, "verb": "overrun", "result": "Ae2 DL3"}
    play = fought({**A, "ma": 4}, X, red("y", "B04.03"), **keys)
    assert (play["a"].hex, play["a"].spent, play["a"].marker) == ("B03.03", 3, None)
    assert play.refuses("overrun", "a", "B04.03") == {"OCS 8.1a"}
    assert play.do("move", "a", "B03.04")["a"].hex == "B03.04"


def test_entering_captures_supply_and_trucks_and_the_rest_flee():
    loot = red("d", "B01.02", "supply", sp=9), red("t", "B01.02", "truck", points=3, sp=3)
    play = (
        Play(table(un("a", "B01.01"), *loot, corners=LANE, phase="movement"))
        .do("move", "a", "B01.02")
        .throw(5)
        .throw(3)
    )
    assert play.refuses("displace", hexes="B01.13") == {"OCS 9.14c"}
    play.do("displace", hexes="B01.12")
    assert (tokens(play), play["Captured trucks"].points) == (18 + 3, 1)
    assert (play["t"].hex, play["t"].points, play["t"].tokens) == ("B01.12", 2, 8)
    assert tokens(play, "Communist") == 9


GUN = un("g", "B03.01", "artillery", strength=16, range=3)


def test_the_eighth_example_played_through():
    targets = [red(id_, "B03.03", steps=steps) for id_, steps in (("x", 3), ("y", 3), ("z", 2))]
    keys = {"terrain": {"hills": "B03.03"}, "markers": {"hedgehog-1": "B03.03"}, "segment": "barrage"}
    play = combat(GUN, {**GUN, "id": "h"}, A, un("d", "B03.01", "supply", sp=2), *targets, red("w", "B04.02"), **keys)
    play.do("barrage", "g", "B03.03").throw(8).throw(3)
    assert (tokens(play), {(play[id_].marker, play[id_].lost) for id_ in "xyz"}) == (5, {("dg", 0)})
    assert play.refuses("barrage", "h", "B03.03") == play.refuses("barrage", "g", "B04.02") == {"OCS 10.0e"}


def test_artillery_pays_from_one_dump_and_never_from_its_stocks():
    dumps = un("d", "B03.01", "supply", sp="1/2"), un("e", "B02.01", "supply", sp="1/2")
    assert not ask(table(GUN, X, *dumps), "barrage", units=("g",), target="B03.03")["legal"]
    assert ask(table(GUN, X, *dumps, un("hq", "B02.01", "hq", throw=3)), "barrage", units=("g",), target="B03.03")[
        "legal"
    ]


def test_a_ships_fire_is_weakened():
    position = table(un("s", "B03.01", "sag", strength=20, range=3), A, X, terrain={"sea": "B03.01"})
    results = [ask(position, "barrage", units=("s",), target="B03.03", roll=roll)["result"] for roll in (4, 9, 10, 12)]
    assert results == ["-", "DG", "DG", "1/2"]


def test_the_sixth_example_ends_with_the_third_loss():
    position = lose_step(table(un("a", "B01.01", strength=14, steps=3, lost=2)), "a")
    assert (list(position.units), [unit.id for unit in position.state.dead]) == ([], ["a"])
