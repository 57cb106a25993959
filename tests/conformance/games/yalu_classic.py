"""Classic Yalu's place in the conformance suite."""

from pathlib import Path

from tests.conformance.games.yalu import conceded, invariants
from tests.games.yalu.questions.pairings import agreement
from tutor.conformance import Contest, Entrant, Match
from tutor.games.yalu.model.counters import COMMUNIST

CAMPAIGN = "yalu-classic/campaign"
CASES = Path(__file__).parents[2] / "cases/yalu-classic"
RARE = tuple(
    str(CASES / f"{name}.yaml")
    for name in ("regroup-in-a-crowded-hex", "surprise-on-the-first-turn", "misreadings-sea")
)
ENTRANT = Entrant(
    scenarios=(CAMPAIGN,),
    ci=(Match(CAMPAIGN, 1, ("32",), turns=10), Match(CAMPAIGN, 2, players=("practice", "random"), turns=3)),
    contests=(Contest(CAMPAIGN, COMMUNIST, conceded),),
    invariants=invariants,
    agreement=agreement("20", "9", "31", "30", scenarios=RARE),
)
