"""Inchon's place in the conformance suite."""

from tests.conformance.kit import Contest, Entrant, Match
from tutor.games.inchon.components import NKPA, UN, held_by
from tutor.games.inchon.stacking import overstacked
from tutor.games.inchon.terrain import is_sea
from tutor.games.inchon.victory import is_over, victory_points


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


CAMPAIGN = "inchon/campaign"
ENTRANT = Entrant(
    scenarios=(CAMPAIGN,),
    ci=(Match(CAMPAIGN, 1),),
    contests=(Contest(CAMPAIGN, UN, lambda position: victory_points(position).value),),
    invariants=invariants,
)
