"""The phases of set-up, of the Invasion Turn and of every later player-turn (3.2, 3.3, 4.2, 14)."""

from tutor.engine.game import Phase
from tutor.games.inchon.model.counters import NKPA, UN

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
LANDING_PHASES = ("first-landing", "second-landing")

EVERY_PHASE = (*PHASES, *SET_UP, COASTAL_FIRE, *INVASION)
OWNERS = dict.fromkeys(("nkpa-set-up", "coastal-fire", "invasion-movement", "invasion-combat"), NKPA)
OWNERS |= dict.fromkeys(("un-set-up", "first-landing", "second-landing"), UN)
"""The phases that belong to one side."""
