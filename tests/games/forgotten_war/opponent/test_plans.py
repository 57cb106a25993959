"""The practice opponent's plan, for counters with no fighting worth."""

from tests.games.forgotten_war.table import LANE, red, table, un
from tutor.games.forgotten_war.advice import ADVICE
from tutor.teaching.opponent.plan import Plan


def test_a_truck_would_rather_not_stand_alone_beside_the_enemy():
    position = table(un("t", "B01.01", "truck"), red("x", "B01.05"), corners=LANE)
    plan, truck = Plan(position, "UN", ADVICE), position.units["t"]
    assert plan.score(position, truck, "B01.04") < plan.score(position, truck, "B01.03")
