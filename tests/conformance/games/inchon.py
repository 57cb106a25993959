"""Inchon's place in the conformance suite."""

from dataclasses import replace

from tutor.conformance import Contest, Entrant, Match
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.state import held_by
from tutor.games.inchon.model.terrain import is_sea
from tutor.games.inchon.rules.stacking import overstacked
from tutor.games.inchon.rules.victory import is_over, victory_points


def invariants(before, after):
    if shared := held_by(after, UN) & held_by(after, NKPA):
        yield f"both sides are in {sorted(shared)} (9.3)"
    for unit in after.units.values():
        if unit.hex not in after.board:
            yield f"{unit.id} is off the map"
        elif not unit.is_ship and is_sea(after, unit.hex) and "landing" not in after.phase:
            yield f"{unit.id} is in the sea"
    if len(after.marked("un-ferry")) > 2:
        yield "the UN has more than two ferries (9.8)"
    if before.state.station_lost and not after.state.station_lost:
        yield "Seoul station got its stock back (6.3.2)"
    ended = before.phase in ("movement", "combat") and after.phase != before.phase
    if ended and not is_over(after) and (crowded := overstacked(after)):
        yield f"the phase ended with {crowded} overstacked (8.3)"


def disguise(position, side, random):
    """Other values on the counters that the side cannot see, and its unseen mines somewhere else."""
    seen = position.game.view(position, side)
    for unit in [unit for unit in position.units.values() if unit.id not in seen.units]:
        type_ = random.choice(["infantry", "armor", "anti-aircraft", "anti-tank"])
        position = position.with_units([replace(unit, type=type_, cf=random.randint(1, 9), pr=random.randint(1, 5))])
    if mines := set(position.marked("mines")) - set(seen.marked("mines")):
        position = position.with_markers("mines", random.sample(sorted(position.board.links("road")), len(mines)))
    return position


CAMPAIGN = "inchon/campaign"
ENTRANT = Entrant(
    scenarios=(CAMPAIGN,),
    ci=(
        Match(CAMPAIGN, 1),
        Match(CAMPAIGN, 2, ("16.2", "16.4", "16.5", "16.6", "17.2", "17.3", "17.7")),
        Match(CAMPAIGN, 3, ("16.7", "16.8", "17.4", "17.5", "17.6"), ("practice", "random")),
        Match(CAMPAIGN, 4, ("16.3", "16.7", "16.8", "17.8"), ("random", "practice"), turns=8),
    ),
    contests=(Contest(CAMPAIGN, UN, lambda position: victory_points(position).value, ci_seeds=(0, 1)),),
    invariants=invariants,
    disguise=disguise,
)
