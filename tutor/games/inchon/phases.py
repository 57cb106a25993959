"""The phases of set-up, of the Invasion Turn and of every later player-turn (3.2, 3.3, 4.2, 14)."""

from tutor.engine.game import Phase
from tutor.engine.rules import part
from tutor.engine.ruling import Ruling
from tutor.games.inchon.components import NKPA, UN, Pos

PHASES = (
    Phase("supply", "Supply"),
    Phase("new-units", "New Units"),
    Phase("movement", "Movement"),
    Phase("combat", "Combat"),
    Phase("shock-removal", "Shock Removal"),
)
SET_UP = (Phase("nkpa-set-up", "NKPA Set-Up"), Phase("un-set-up", "UN Set-Up"))
COASTAL_FIRE = Phase("coastal-fire", "Coastal Fire")
INVASION = (
    Phase("first-landing", "First Landing"),
    Phase("invasion-movement", "NKPA Movement"),
    Phase("invasion-combat", "NKPA Combat"),
    Phase("second-landing", "Second Landing"),
)
EVERY_PHASE = (*PHASES, *SET_UP, COASTAL_FIRE, *INVASION)
OWNERS = dict.fromkeys(("nkpa-set-up", "coastal-fire", "invasion-movement", "invasion-combat"), NKPA)
OWNERS |= dict.fromkeys(("un-set-up", "first-landing", "second-landing"), UN)
"""The phases that belong to one side."""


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
    later = names[names.index(position.phase) + 1 :] + [INVASION[0].name] * (names[0] == SET_UP[0].name)
    return Ruling(later[0] if later else None)
