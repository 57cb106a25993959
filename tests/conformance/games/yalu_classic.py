"""Classic Yalu's place in the conformance suite."""

from tests.conformance.games.yalu import conceded, invariants
from tutor.conformance import Contest, Entrant, Match
from tutor.games.yalu.model.counters import COMMUNIST

CAMPAIGN = "yalu-classic/campaign"
ENTRANT = Entrant(
    scenarios=(CAMPAIGN,),
    ci=(Match(CAMPAIGN, 1, ("32",), turns=10), Match(CAMPAIGN, 2, players=("practice", "random"), turns=3)),
    contests=(Contest(CAMPAIGN, COMMUNIST, conceded),),
    invariants=invariants,
)
