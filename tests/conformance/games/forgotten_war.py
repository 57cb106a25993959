"""The Forgotten War's place in the conformance suite."""

from tutor.conformance import Contest, Entrant, Match
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.state import held_by
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.stacking import overstacked
from tutor.games.forgotten_war.rules.series.turn import deciding_hexes


def invariants(before, after):
    if shared := held_by(after, UN) & held_by(after, COMMUNIST):
        yield f"both sides are in {sorted(shared)} (OCS 4.8c)"
    for unit in after.units.values():
        if unit is before.units.get(unit.id):
            continue
        if unit.hex not in after.board:
            yield f"{unit.id} is off the map"
        elif unit.is_ashore and not is_land(after, unit.hex):
            yield f"{unit.id} is in the sea"
        elif unit.is_ashore and unit.side == UN and unit.hex in after.board.place("china"):
            yield f"{unit.id} is in China (2.7a)"
        if unit.steps_left < 1 or unit.sp < 0 or (unit.is_transport and unit.sp > unit.points):
            yield f"{unit.id} has impossible steps or supply"
        if unit.aboard and unit.aboard not in after.units:
            yield f"{unit.id} is aboard a ship that has gone"
    ended = before.phase in ("movement", "reaction", "combat", "exploitation") and after.phase != before.phase
    if ended and (crowded := overstacked(after)):
        yield f"the phase ended with {crowded} overstacked (OCS 4.8)"


def communist_losses(position):
    """The objectives that the UN holds, then the units that it has destroyed."""
    taken = sum(controller(position, hex_) == UN for hex_, _ in deciding_hexes(position, UN))
    return 10 * taken + sum(unit.side == COMMUNIST for unit in position.state.dead)


NAKTONG, INCHON, CHOSIN = (f"forgotten-war/{number}" for number in ("5.3", "5.5", "5.7"))
ENTRANT = Entrant(
    scenarios=(NAKTONG, INCHON, CHOSIN),
    ci=(
        Match(NAKTONG, 1),
        Match(INCHON, 2, players=("practice", "random")),
        Match(CHOSIN, 3, players=("random", "practice")),
    ),
    contests=(Contest(INCHON, UN, communist_losses),),
    invariants=invariants,
)
