"""Section 4: which phase follows which, and what the end of one wipes clean."""

from fractions import Fraction

from tutor.engine.game import Phase
from tutor.engine.rules import part
from tutor.engine.ruling import Ruling
from tutor.games.inchon.model.phases import COASTAL_FIRE, INVASION, OWNERS, PHASES, SET_UP
from tutor.games.inchon.model.state import Pos


@part
def before_the_invasion(position: Pos) -> tuple[Phase, ...]:
    return SET_UP


def phases_of(position: Pos) -> tuple[Phase, ...]:
    sequences = (PHASES, INVASION, before_the_invasion(position), (*SET_UP, COASTAL_FIRE))
    return next(found for found in sequences if any(phase.name == position.phase for phase in found))


@part
def phase_after(position: Pos) -> Ruling[str | None]:
    """None when a player-turn or the Invasion Turn is over."""
    names = [phase.name for phase in phases_of(position)]
    later = names[names.index(position.phase) + 1 :]
    if names[0] == SET_UP[0].name:
        later.append(INVASION[0].name)
    return Ruling(later[0] if later else None)


def reset_phase(position: Pos) -> Pos:
    """Forgets who has done what in this phase."""
    busy = (u.id for u in position.units.values() if u.checked or u.moved or u.fought)
    position = position.updating(busy, checked=False, moved=False, spent=Fraction(0), fought=False)
    return position.with_state(moving=(), ferries_placed=(), ferry_attacks=(), landings=(), seen=())


@part
def reloading(position: Pos) -> tuple[str, ...]:
    """Who may fire again after this phase: the fleet on the Invasion Turn (14.9B), and guns that fired before it."""
    fired = (unit for unit in position.units.values() if unit.fired)
    return tuple(u.id for u in fired if position.phase == "coastal-fire" or (u.is_ship and position.phase in OWNERS))
