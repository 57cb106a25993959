"""Rule 16.4: the Army and the Marines do not get on."""

from collections.abc import Callable, Sequence

from tutor.engine.position import ids
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import signed
from tutor.games.inchon.model.counters import UN, Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.attack import Battle
from tutor.games.inchon.rules.odds import die_modifier

RIVALRY = Overlay("16.4", "US inter-service rivalry", "option")
RIVALRY_DRM = 2
MARINES, ARMY = "1-marine", "7-infantry"


@part
def division(position: Pos, unit: Unit) -> str:
    """ROK marines count with the Marine division, and the Capital Division's battalions with the 7th (16.4C)."""
    if unit.nationality == "rok" and unit.formation not in (MARINES, ARMY):
        return MARINES if unit.type == "marine" else ARMY
    return unit.formation if unit.side == UN else ""


@part
def at_odds(position: Pos, units: Sequence[Unit]) -> bool:
    return {MARINES, ARMY} <= {division(position, unit) for unit in units}


@RIVALRY.amends(die_modifier)
def _friction(usual: Callable[[Pos, Battle], Ruling[int]], position: Pos, battle: Battle) -> Ruling[int]:
    drm, attacking = usual(position, battle), battle.side(position) == UN
    units = battle.assault(position) if attacking else battle.defenders(position)
    guns = battle.guns(position) if attacking else position.named(battle.defence_support)
    if not at_odds(position, units):
        support = Reason("16.4D", "Fire support from the other division causes no friction.", units=ids(guns))
        return Ruling(drm.value, (*drm.reasons, support)) if at_odds(position, (*units, *guns)) else drm
    step = RIVALRY_DRM if attacking else -RIVALRY_DRM
    text = f"The 1st Marine and 7th Infantry Divisions {'attack' if attacking else 'defend'} together."
    reasons = [Reason("16.4B", text, units=ids(units), amount=signed(step))]
    if not at_odds(position, [unit for unit in units if not unit.is_gun]):
        text = "Artillery in the hex is defending it, not giving support, so its division counts."
        reasons.append(Reason("16.4D", text, caveat="our reading"))
    if koreans := ids(unit for unit in units if unit.nationality == "rok"):
        reasons.append(Reason("16.4C", "ROK marines count as Marines, and ROK infantry as the 7th.", units=koreans))
    return Ruling(drm.value + step, (*drm.reasons, *reasons))
