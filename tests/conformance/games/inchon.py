"""Inchon's place in the conformance suite."""

from dataclasses import replace

from tests.games.inchon.questions.pairings import AGREEMENT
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
    yield from what_never_comes_back(before, after)
    yield from limits_on_units(before, after)


def counters(position):
    return {*position.units, *(unit.id for group in position.state.schedule for unit in group.units)}


def what_never_comes_back(before, after):
    if new := counters(after) - counters(before):
        yield f"{sorted(new)} came from nowhere (2.12C)"
    if not set(after.marked("nkpa-ferry")) <= set(before.marked("nkpa-ferry")):
        yield "an NKPA ferry came back (9.7B)"
    if not 0 <= after.state.replacements <= before.state.replacements:
        yield "the UN's replacement points rose, or were overspent (7.14A)"
    if after.turn == before.turn and not 0 <= after.state.air_points <= before.state.air_points:
        yield "air points came back within a turn, or were overspent (12.3D)"
    if "set-up" not in before.phase and not set(after.marked("mines")) <= set(before.marked("mines")):
        yield "mines were laid in play (16.7A)"


def limits_on_units(before, after):
    if "set-up" in before.phase:
        return
    for unit in after.named(before.units):
        was = before.units[unit.id]
        if was.reduced and not unit.reduced and (before.phase != "new-units" or was.oos):
            yield f"{unit.id} was rebuilt out of its phase, or out of supply (7.12A, 7.13A)"
        if was.fired and not unit.fired and after.turn == before.turn > 1:
            yield f"{unit.id} may fire twice in a turn (11.1)"
        if unit.hex == was.hex:
            continue
        if unit.type == "coastal-artillery" or (unit.is_ship and before.turn == 1):
            yield f"{unit.id} cannot move, but has (10.8B, 14.9G)"
        if before.phase == "movement" and unit.id in (*before.state.held, *before.state.dropped):
            yield f"{unit.id} had given up its move (16.2E, 17.6B)"
        if unit.digging:
            yield f"{unit.id} has moved, and still digs (13.3D)"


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
    agreement=AGREEMENT,
    invariants=invariants,
    disguise=disguise,
)
