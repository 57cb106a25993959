"""The checks that every game passes: whole games, undo, saves, citations, and the practice opponent."""

from tutor.conformance import Contest, Entrant, Match, OpponentChecks, PlayChecks

CAMPAIGN = "starter-game/campaign"


def invariants(before, after):
    """What would be wrong with an action."""
    if len(after.stacks) != len(before.units):
        yield "a company has gone, or two share a hex"


class TestConformance(PlayChecks, OpponentChecks):
    entrants = (
        Entrant(
            scenarios=(CAMPAIGN,),
            ci=(Match(CAMPAIGN, seed=1), Match(CAMPAIGN, seed=2, options=("3.1",), players=("practice", "random"))),
            contests=(Contest(CAMPAIGN, attacker="Blue", ci_seeds=(0, 1, 2, 3, 4)),),
            invariants=invariants,
        ),
    )
