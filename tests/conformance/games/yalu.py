"""Deluxe Yalu's place in the conformance suite."""

from collections import Counter

from tutor.conformance import Contest, Entrant, Match
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.geography import is_sea
from tutor.games.yalu.model.state import held_by, troops
from tutor.games.yalu.rules.breakdown import smallest_parts
from tutor.games.yalu.rules.conscripts import strays
from tutor.games.yalu.rules.stacking import within_limit
from tutor.games.yalu.rules.victory import standing


def counters(position):
    """The smallest parts of every lasting unit, wherever it is."""
    state = position.state
    units = (*position.units.values(), *state.dead, *(unit for arrival in state.schedule for unit in arrival.units))
    lasting = (u for u in units if not (u.is_guerrilla or u.is_conscript or u.is_garrison))
    return Counter(part.id for unit in lasting for part in smallest_parts(position, unit))


def invariants(before, after):
    if shared := held_by(after, UN) & held_by(after, COMMUNIST):
        yield f"both sides are in {sorted(shared)}"
    for unit in (unit for unit in after.units.values() if before.units.get(unit.id) is not unit):
        if unit.is_ship != is_sea(after, unit.hex):
            yield f"{unit.id} is in the wrong element"
        if unit.side == COMMUNIST and not within_limit(after, troops(after, unit.hex, COMMUNIST)):
            yield f"the Communists are overstacked in {unit.hex}"
    if after.phase == before.phase:
        return
    if strays(after):
        yield "a conscript is alone"
    if after.state.attacks and after.phase not in ("defensive-fire", "assault"):
        yield "an attack outlasted its Combat Phase"
    if after.turn != before.turn and (twice := [id_ for id_, count in counters(after).items() if count > 1]):
        yield f"{twice} are in two places"


def conceded(position):
    return standing(position).value.points


CAMPAIGN = "yalu/campaign"
ENTRANT = Entrant(
    scenarios=(CAMPAIGN,),
    ci=(
        Match(CAMPAIGN, 1, ("22.1", "22.2", "22.3", "22.4"), turns=12),
        Match(CAMPAIGN, 2, players=("practice", "random"), turns=3),
    ),
    contests=(Contest(CAMPAIGN, COMMUNIST, conceded),),
    invariants=invariants,
)
