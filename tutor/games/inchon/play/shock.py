"""Rules 11.4-11.7 in play: bombarding, rolling for shock, and recovering from it."""

from collections.abc import Iterable

from tutor.engine.position import Side, ids
from tutor.engine.procedure import Note, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.sketches import haloed
from tutor.engine.words import listed, signed
from tutor.engine.worksheet import Worksheet
from tutor.games.inchon.model.counters import enemy_of
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.rules.artillery import mark_fired
from tutor.games.inchon.rules.factors import proficiency
from tutor.games.inchon.rules.knowledge import reveal
from tutor.games.inchon.rules.shock import (
    Bombardment,
    enough_to_shock,
    no_shock_check,
    recovering,
    shock_chance,
    shocks,
    work_out_barrage,
)
from tutor.kit.menu import told


def bombard(position: Pos, plan: Bombardment) -> Steps[Pos]:
    side, barrage = plan.side(position), work_out_barrage(position, plan)
    targets = ids(troops(position, plan.target, enemy_of(side)))
    position = reveal(mark_fired(position, plan.guns, plan.air), (*plan.guns, *targets))
    if not enough_to_shock(position, barrage.factors):
        text = f"Only {barrage.factors} factors get through: too few to shock."
        yield Note(position, (*barrage.sheet.reasons, Reason("11.6", text, (plan.target,))), True, barrage.sheet)
        return position
    return (yield from roll_for_shock(position, side, targets, barrage.drm, barrage.sheet))


def roll_for_shock(
    position: Pos, side: Side, targets: Iterable[str], drm: int, sheet: Worksheet | None = None
) -> Steps[Pos]:
    """`side` rolls one die for each of the targets (11.5A)."""
    for unit in position.named(targets):
        me, chance = (unit.id,), shock_chance(position, unit, drm)
        if no_shock_check(position, unit):
            yield Note(position, chance.reasons)
            continue
        modified = f" at {signed(drm)}" if drm else ""
        prompt = f"Shock check{modified}. {chance.reasons[0].text}"
        roll = (yield Roll(position, side, prompt, "11.5A", me, marks=haloed(me), sheet=sheet)).number
        total = f"{roll} {signed(drm)[0]} {abs(drm)} = {roll + drm}" if drm else str(roll)
        text = f"{unit.id}: {total} against PR {proficiency(position, unit, True).value}"
        if shocks(position, unit, roll + drm):
            position = position.updating(me, shocked=True)
            yield Note(position, (Reason("11.5C", f"{text}, so it is shocked.", units=me),))
        else:
            yield Note(position, (Reason("11.5B", f"{text}, so it is unharmed.", units=me),))
    return position


def remove_shock(position: Pos) -> Steps[Pos]:
    units, later = recovering(position), ids(position.named(position.state.newly_shocked))
    position = position.updating(units, shocked=False).with_state(newly_shocked=())
    text = (
        f"Shock markers come off {listed(units)}." if units else f"The {position.side} has no shock marker to remove."
    )
    reasons = [Reason("11.7E", text, units=units)]
    if later:
        text = f"Shock from this player-turn lasts to the end of the next: {listed(later)}."
        reasons.append(Reason("11.7E", text, units=later))
    return told(position, *reasons, pause=True)
