"""The Forgotten War's place in the conformance suite."""

from tests.games.forgotten_war.air_invariants import air_invariants
from tests.games.forgotten_war.ground_invariants import ground_invariants
from tests.games.forgotten_war.questions import air_pairings, pairings, sea_pairings
from tests.games.forgotten_war.sea_invariants import sea_invariants
from tutor.conformance import Agreement, Contest, Entrant, Match
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.turn import deciding_hexes


def invariants(before, after):
    yield from ground_invariants(before, after)
    yield from air_invariants(before, after)
    yield from sea_invariants(before, after)


def communist_losses(position):
    """The objectives that the UN holds, then the units that it has destroyed."""
    taken = sum(controller(position, hex_) == UN for hex_, _ in deciding_hexes(position, UN))
    return 10 * taken + sum(unit.side == COMMUNIST for unit in position.state.dead)


NAKTONG, INCHON, CHOSIN = (f"forgotten-war/{number}" for number in ("5.3", "5.5", "5.7"))
ENTRANT = Entrant(
    scenarios=(NAKTONG, INCHON, CHOSIN),
    ci=(
        Match(NAKTONG, 1),
        Match(INCHON, 2, players=("practice", "random")),
        Match(CHOSIN, 3, players=("random", "practice")),
    ),
    contests=(Contest(INCHON, UN, communist_losses),),
    agreement=Agreement(
        pairings={**pairings.PAIRINGS, **air_pairings.PAIRINGS, **sea_pairings.PAIRINGS},
        no_action={**pairings.NO_ACTION, **sea_pairings.NO_ACTION},
        scenarios=(*pairings.SCENARIOS, *air_pairings.SCENARIOS, *sea_pairings.SCENARIOS),
    ),
    invariants=invariants,
)
