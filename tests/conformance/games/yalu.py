"""Deluxe Yalu's place in the conformance suite."""

from collections import Counter
from pathlib import Path

from tests.games.yalu.questions.pairings import agreement
from tutor.conformance import Contest, Entrant, Match
from tutor.games.yalu.model.counters import COMMUNIST, DIVISION, REGIMENT, UN
from tutor.games.yalu.model.geography import is_sea
from tutor.games.yalu.model.state import held_by, troops
from tutor.games.yalu.rules.attack_supply import asp_left
from tutor.games.yalu.rules.breakdown import smallest_parts
from tutor.games.yalu.rules.conscripts import COUNTER_MIX, ceiling, fielded, strays
from tutor.games.yalu.rules.movement import allowance
from tutor.games.yalu.rules.rail import RAIL_DIVISIONS
from tutor.games.yalu.rules.stacking import within_limit
from tutor.games.yalu.rules.victory import standing
from tutor.games.yalu.rules.weather import air_allowance, air_left

RARE = (str(Path(__file__).parents[2] / "cases" / "yalu" / "misreadings-sea.yaml"),)


def counters(position):
    """The smallest parts of every lasting unit, wherever it is."""
    state = position.state
    units = (*position.units.values(), *state.dead, *(unit for arrival in state.schedule for unit in arrival.units))
    lasting = (u for u in units if not (u.is_guerrilla or u.is_conscript or u.is_garrison))
    return Counter(part.id for unit in lasting for part in smallest_parts(position, unit))


def _stacking(before, after, changed):
    """7.1.2 and 7.2.6: at all times, but for the UN in its own Movement Phase. A stack that paid the price may stay."""
    for unit in changed:
        if unit.hex == getattr(before.units.get(unit.id), "hex", "") or (unit.side, before.phase) == (UN, "movement"):
            continue
        if not within_limit(after, troops(after, unit.hex, unit.side)):
            yield f"{unit.id} has overstacked {unit.hex}"
    if (before.side, before.phase) == (UN, "movement") and after.phase != "movement":
        for hex_ in held_by(after, UN):
            stack = troops(after, hex_, UN)
            if not within_limit(after, stack) and any(u.is_combat and not u.neutralized for u in stack):
                yield f"{hex_} is overstacked, and not neutralized"


def _movers(before, after, changed):
    for unit in changed:
        was = before.units.get(unit.id)
        if unit.is_ship != is_sea(after, unit.hex):
            yield f"{unit.id} is in the wrong element"
        if was is None or was.hex == unit.hex or before.phase != "movement":
            continue
        if was.is_garrison or was.regrouping or was.halted:
            yield f"{unit.id} moved, though it had to stay"
        if unit.spent > allowance(after, unit).value and (was.moved or after.board.distance(was.hex, unit.hex) > 1):
            yield f"{unit.id} has spent {unit.spent} MP"


def _stocks(before, after):
    state = after.state
    if state.railed > RAIL_DIVISIONS * DIVISION:
        yield "too much has gone by rail"
    if not 0 <= air_left(after) <= air_allowance(after, after.side).value or asp_left(after) < 0:
        yield "the air or the ASP is out of bounds"
    if len(fielded(after)) + state.conscripts > COUNTER_MIX:
        yield "there are more conscripts than counters"
    if len(fielded(after)) > max(len(fielded(before)), ceiling(after).value):
        yield "a conscript was fielded beyond the limit"
    if len(set(state.replaced)) < len(state.replaced):
        yield "a once-only replacement was taken twice"
    if any(state.port_use.count(h) > REGIMENT for port in ("iwon", "chinampo") for h in after.board.place(port)):
        yield "a small port has handled more than a regiment"
    waited = {unit.id for a in before.state.schedule if a.rebuilt and a.turn <= before.turn for unit in a.units}
    if any(a.turn > after.turn and a.units[0].id in waited for a in state.schedule if a.rebuilt):
        yield "a replacement is delayed by more than a turn"


def invariants(before, after):
    changed = [unit for unit in after.units.values() if before.units.get(unit.id) is not unit]
    if shared := held_by(after, UN) & held_by(after, COMMUNIST):
        yield f"both sides are in {sorted(shared)}"
    yield from _stacking(before, after, changed)
    yield from _movers(before, after, changed)
    yield from _stocks(before, after)
    if (after.side, after.phase) != (COMMUNIST, "movement") and strays(after):
        yield "a conscript is alone"
    if after.phase == before.phase:
        return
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
    agreement=agreement("4.1.1", "10.2.2", "19.1.2", "15.5.3", "15.6.2", scenarios=RARE),
)
