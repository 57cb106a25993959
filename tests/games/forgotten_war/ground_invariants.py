"""The limits on the ground that hold on every route, worked out from the positions on each side of an action.

Actions that ask nothing run on together, so the two positions may be several phases apart.
"""

from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, enemy_of
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.state import combat_units, held_by, level_of, troops
from tutor.games.forgotten_war.rules.series.rail_transport import rail_cap
from tutor.games.forgotten_war.rules.series.stacking import overstacked

STOCKS = ("exhausted", "low", "full")


def ground_invariants(before, after):
    if shared := held_by(after, UN) & held_by(after, COMMUNIST):
        yield f"both sides are in {sorted(shared)} (OCS 4.8c)"
    for unit in after.units.values():
        if unit is not (was := before.units.get(unit.id)):
            yield from _counter_faults(after, unit)
            if was and unit.is_combat and after.phase == before.phase and not before.state.setting_up:
                yield from _change_faults(before, was, unit)
    if after.markers is not before.markers:
        dug = {hex_ for kind, hexes in after.markers.items() if kind.startswith("hedgehog") for hex_ in hexes}
        if any(level_of(after, "hedgehog", h) > level_of(before, "hedgehog", h) + 1 for h in dug):
            yield "a hedgehog rose two levels at once (OCS 16.0b)"
    if before.state.rail_used < after.state.rail_used > rail_cap(before, before.side).value:
        yield "the Rail Cap was exceeded (OCS 13.3b)"
    if after.phase != before.phase:
        yield from _faults_as_a_phase_ends(before.phase, before.side, after)


def _counter_faults(position, unit):
    if unit.hex not in position.board:
        yield f"{unit.id} is off the map"
    elif unit.is_ashore and not is_land(position, unit.hex):
        yield f"{unit.id} is in the sea"
    if unit.steps_left < 1 or unit.sp < 0 or (unit.is_transport and unit.sp > unit.points):
        yield f"{unit.id} has impossible steps or supply"
    if unit.aboard and unit.aboard not in position.units:
        yield f"{unit.id} is aboard a ship that has gone"
    if unit.is_transport and unit.marker and not (unit.formation and unit.marker == "reserve"):
        yield f"{unit.id} is transport, and in {unit.marker} mode (OCS 13.2d)"


def _change_faults(before, was, unit):
    own_phase = before.phase if before.side == unit.side else ""
    if unit.marker != was.marker and unit.marker in ("reserve", "strat") and own_phase != "movement":
        yield f"{unit.id} chose a mode outside its Movement Phase (OCS 5.4)"
    if was.marker == "dg" and unit.marker != "dg" and own_phase != "clean-up":
        yield f"{unit.id} shook off DG before its Clean Up (OCS 5.10)"
    if STOCKS.index(unit.stocks) > STOCKS.index(was.stocks) and own_phase != "supply":
        yield f"{unit.id} refilled its stocks outside its Supply Phase (OCS 12.10e)"
    if was.oos and not unit.oos and own_phase != "supply":
        yield f"{unit.id} came back into supply outside its Supply Phase (OCS 12.8a)"
    if unit.marker == "strat" and unit.is_ashore and unit.hex != was.hex:
        near = (u for h in before.board.neighbours[unit.hex] for u in troops(before, h, enemy_of(unit.side)))
        if any(u.is_attack_type and not (u.in_move_mode or u.oos or u.marker) for u in near):
            yield f"{unit.id} entered an enemy zone in Strat Mode (OCS 5.8a)"


def _faults_as_a_phase_ends(phase, side, position):
    if phase in ("movement", "reaction", "combat", "exploitation") and (crowded := overstacked(position)):
        yield f"the phase ended with {crowded} overstacked (OCS 4.8)"
    if phase == "movement":
        reserves = {unit.hex for unit in combat_units(position, side) if unit.marker == "reserve"}
        if len(reserves) > position.state.reserve_markers.get(side, len(reserves)):
            yield f"the {side} side has more Reserve stacks than markers (OCS 5.4a)"
        if any(level_of(position, "hedgehog", hex_) for hex_ in reserves):
            yield "a reserve ended its movement in a hedgehog (OCS 5.7g)"
