"""Korea '95's place in the conformance suite."""

from tests.games.korea95.invariants import invariants
from tests.games.korea95.questions.pairings import AGREEMENT
from tutor.conformance import Contest, Entrant, Match
from tutor.games.korea95.model.counters import NORTH
from tutor.games.korea95.rules.victory import standing

SCENARIOS = tuple(f"korea95/{number}" for number in range(1, 6))
ENTRANT = Entrant(
    scenarios=SCENARIOS,
    ci=(
        Match(SCENARIOS[0], 1, players=("practice", "random"), turns=1),
        Match(SCENARIOS[1], 2, turns=2),
        Match(SCENARIOS[2], 3, turns=2),
        Match(SCENARIOS[3], 4, players=("random", "practice"), turns=2),
        Match(SCENARIOS[4], 5),
    ),
    contests=(Contest(SCENARIOS[0], NORTH, lambda position: -standing(position).value.points),),
    agreement=AGREEMENT,
    invariants=invariants,
)
