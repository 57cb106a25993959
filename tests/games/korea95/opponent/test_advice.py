"""What the practice opponent holds on to, and what the coach warns of."""

import pytest

from tests.games.korea95.table import north, pick, south, table
from tutor.conformance import start_of
from tutor.engine.playthrough import Playthrough
from tutor.games.korea95.advice import ADVICE
from tutor.teaching.opponent.coach import warnings
from tutor.teaching.opponent.practice import Practice


def test_the_practice_south_stays_on_an_unbroken_mdl():
    position = start_of("korea95/1").but(side="South", phase="movement")
    line = {unit.id: unit.hex for unit in position.of("South") if unit.set_up == "a"}
    position = position.but(units={u.id: u for u in position.units.values() if u.side == "North" or u.id in line})
    run = Playthrough(position.with_state(begun=True))
    assert len(line) == 19  # 17.11
    assert Practice(ADVICE).decide(run.pending).pick == pick("done")


@pytest.mark.parametrize(("enemy", "holds"), [(5118, True), (5017, False)])
def test_a_division_gives_up_the_mdl_once_the_north_is_round_it(enemy, holds):
    position = table("South", "movement", south("x", 5018), north("a", enemy)).position
    assert ("5018" in {objective.hex for objective in ADVICE.objectives(position, "South")}) == holds


@pytest.mark.parametrize(("turn", "rule"), [(1, "12.11"), (2, "5")])
def test_the_coach_lists_overstacked_hexes_in_one_line(turn, rule):
    units = (north(f"{name}{h}", h) for h in (5217, 5218) for name in "abc")
    run = table("North", "movement", *units, keys=f"turn: {turn}")
    run.read_on()
    assert [(r.rule, r.hexes) for r in warnings(run.pending, pick("done"))] == [(rule, ("5217", "5218"))]


@pytest.mark.parametrize(("guns", "verb"), [((), "attack"), ((north("g", 4820, type="artillery", cf=40),), "done")])
def test_the_south_does_not_attack_into_heavy_artillery(guns, verb):
    run = table(
        "South", "combat", south("x", 4818, cf=20), north("a", 4819, cf=4), *guns, keys="turn: 2\nair-points: 0"
    )
    run.read_on()
    assert Practice(ADVICE).decide(run.pending).pick.verb == verb
