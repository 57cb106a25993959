"""The limits that hold on every route, worked out from the rulebook and not by the rules' own judges."""

from collections import Counter

from tutor.engine.position import ids
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.terrain import roads, towns
from tutor.games.korea95.model.validation import flaws

EXCLUSIVE = {
    ("air-transport", "assault"): "10.22",
    ("raid", "uw-evacuation"): "11.42",
    ("landing", "marine-evacuation"): "11.42",
    ("sea-transport", "landing"): "11.5",
    ("sea-transport", "raid"): "11.5",
    ("seaborne", "follow-up"): "12.32",
}
NOT_ON_TURN_ONE = {"air-supply", "air-transport", "assault", "raid", "landing"}


def counters(position):
    return {*position.units, *(arrival.unit.id for arrival in position.state.waiting)}


def survivors(before, after):
    """Each unit as it was and as it is."""
    return [(before.units[name], unit) for name, unit in after.units.items() if name in before.units]


def too_many(units):
    """For one side's counters in a hex."""
    corps = [unit for unit in units if unit.is_corps]
    ground = [unit for unit in units if not (unit.is_corps or unit.is_helicopter or unit.is_naval)]
    divisions = sum(unit.is_division for unit in ground)
    if corps:
        return len(corps) > 1 or len(ground) > 5 or divisions > 2 or not all(unit.corps for unit in ground)
    if sum(unit.is_helicopter for unit in units) > 1:
        return True
    most_divisions = 2 if units[0].side == NORTH else 1
    return divisions > most_divisions or len(ground) > (2 if divisions else 3)


def stacking(before, after):
    if before.phase == "movement" != after.phase:
        judged = after.of(before.side)
    elif before.phase == "combat":
        judged = [now for was, now in survivors(before, after) if was.hex != now.hex and not now.is_naval]
    else:
        judged = []
    for hex_, side in {(unit.hex, unit.side) for unit in judged if not unit.landing}:
        if too_many([unit for unit in after.at(hex_) if unit.side == side]):
            yield f"{hex_} is left overstacked (5)"


def ground(before, after):
    for unit in after.units.values():
        if unit.is_naval and unit.id in ids(before.at(unit.hex)):
            continue  # It holds no town (6.2), so militia may return where it lies.
        terrain = after.board.terrain[unit.hex]
        if unit.type == "armor" and terrain in ("rugged", "mountain") and unit.hex not in roads(after):
            yield f"{unit.id} is armor in {terrain} terrain, off the roads (4.3)"
        manned = unit.hex in towns(after) and unit.hex not in after.marked("no-militia")
        if manned and towns(after)[unit.hex] != unit.side and not (unit.infiltrating or unit.trying):
            yield f"{unit.id} stands on enemy militia (13.1)"


def conduct(before, after):
    for was, now in survivors(before, after):
        went = was.hex != now.hex
        if now.reserve and before.turn == 1 and (now.attacked or (went and before.phase == "movement")):
            yield f"{now.id} is a reserve, and acted on turn 1 (14.5)"
        if now.attacked and now.supported:
            yield f"{now.id} both supported and attacked (7.64)"
        if was.advanced and now.attacked and not was.attacked:
            yield f"{now.id} attacked after advancing (7.82)"
        if was.infiltrating and now.advanced:
            yield f"{now.id} advanced from a hex that it infiltrated (7.8)"
        if was.jumped and now.journey == "assault" != was.journey:
            yield f"{now.id} made a second airborne assault (10.22)"
        if went and before.phase == "reaction" and not now.is_helicopter and now.journey != "helicopter":
            yield f"{now.id} moved by itself in the Reaction Phase (3)"
        if now.spent > was.spent and not now.is_corps:
            yield from allowance(was, now)


def allowance(was, now):
    most = now.ma * 2 if now.carried else now.ma
    if now.limit is not None and now.spent > now.limit:
        yield f"{now.id} spent {now.spent} MP after its journey, and had {now.limit}"
    elif was.spent and now.spent > most:
        yield f"{now.id} spent {now.spent} MP of {most} (4, 9.3)"


def operations(after):
    state, used = after.state, set(after.state.used)
    for pair, rule in EXCLUSIVE.items():
        if used.issuperset(pair):
            yield f"one turn had both of {pair} ({rule})"
    if after.turn == 1 and used & NOT_ON_TURN_ONE:
        yield f"turn 1 had {sorted(used & NOT_ON_TURN_ONE)} (6.41, 17.22)"
    journeys = Counter(unit.journey for unit in after.of(SOUTH))
    if journeys["air-transport"] + journeys["assault"] > 1 or journeys["raid"] > 1:
        yield "two units flew or raided in one turn (10, 11.2)"
    ships = max(({"9-meb": 1, "3-marine": 3, "5-meb": 4}[name] for name in state.arrived), default=0)
    for load in (state.embarked, state.ashore, state.evacuated):
        if len(load) > ships or ("division" in load and (len(load) > 1 or ships == 1)):
            yield f"the shipping took {load} (11.3)"


def air(before, after):
    state = after.state
    limit = 3 if state.scenario in (1, 3) or after.turn == 1 else 4
    if max(Counter(state.struck).values(), default=0) > limit:
        yield f"more than {limit} air points struck one hex (8.21)"
    if before.phase != "air-points" and state.air_points > before.state.air_points:
        yield "air points came back (8)"
    if before.phase == "combat" == after.phase and before.state.air_points - state.air_points > limit:
        yield f"more than {limit} air points joined one combat (8.21)"
    if not 0 <= (state.interdiction or 0) <= state.air_points:
        yield "air points were overspent (8)"


def invariants(before, after):
    yield from (flaw.text for flaw in flaws(after))
    if new := counters(after) - counters(before):
        yield f"{sorted(new)} came from nowhere"
    for arrival in after.state.waiting:
        was = before.units.get(arrival.unit.id)
        if was and arrival.by == "replacement" and (was.replacement or was.service != "rok" or not was.is_division):
            yield f"{was.id} may not be replaced (15)"
    if before.phase == "combat" != after.phase and any(u.infiltrating or u.landing for u in after.units.values()):
        yield "an infiltration or a landing outlasted combat (12.134, 11.352)"
    if not set(before.marked("tunnel")) <= set(after.marked("tunnel")):
        yield "a tunnel can be used again (12.14)"
    yield from (*stacking(before, after), *ground(before, after), *conduct(before, after))
    yield from (*operations(after), *air(before, after))
