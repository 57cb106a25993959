"""Korea '95's place in the conformance suite."""

from tests.games.korea95.questions.pairings import AGREEMENT
from tutor.conformance import Contest, Entrant, Match
from tutor.games.korea95.model.counters import NORTH
from tutor.games.korea95.model.validation import flaws
from tutor.games.korea95.rules.stacking import overstacked
from tutor.games.korea95.rules.victory import standing


def counters(position):
    return {*position.units, *(arrival.unit.id for arrival in position.state.waiting)}


def invariants(before, after):
    yield from (flaw.text for flaw in flaws(after))
    if new := counters(after) - counters(before):
        yield f"{sorted(new)} came from nowhere"
    if before.phase == "movement" != after.phase and (crowded := overstacked(after, before.side)):
        yield f"the phase ended with {crowded} overstacked (5)"
    if before.phase == "combat" != after.phase and any(u.infiltrating or u.landing for u in after.units.values()):
        yield "an infiltration or a landing outlasted combat (12.134, 11.352)"
    if not set(before.marked("tunnel")) <= set(after.marked("tunnel")):
        yield "a tunnel can be used again (12.14)"
    if before.phase != "air-points" and after.state.air_points > before.state.air_points:
        yield "air points came back (8)"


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
