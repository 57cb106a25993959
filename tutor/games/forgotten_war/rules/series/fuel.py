"""OCS 12.5: fuel, by the unit, the formation or the HQ."""

from collections.abc import Sequence

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import TOKENS, Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.paying import one_provider, pay, taps
from tutor.games.forgotten_war.rules.series.supply_paths import throws_to

UNIT_FUEL, GROUP_FUEL = 1, TOKENS
"""In tokens: for one unit's phase, and for a formation or an HQ until Clean Up."""


@part
def burns_fuel(position: Pos, unit: Unit) -> bool:
    return unit.is_combat and unit.face_mobility != "leg"


def _fuelling_hq(position: Pos, unit: Unit, moving: tuple[str, ...]) -> Unit | None:
    posts = position.state.fuel_posts
    hqs = (hq for hq, _ in throws_to(position, unit, moving) if hq.fuelled and posts.get(hq.id, hq.hex) == hq.hex)
    return next(hqs, None) if unit.is_independent else None


def fuel_up(position: Pos, stack: Sequence[Unit]) -> Ruling[Pos]:
    """Fuel for units about to spend MP: what is paid for already, else a fuelled HQ's, else each unit's own."""
    after, reasons, moving = position, list[Reason](), ids(stack)
    for unit in stack:
        if not burns_fuel(position, unit) or unit.fuelled or unit.has_fuel:
            continue
        if hq := _fuelling_hq(position, unit, moving):
            after = after.with_state(fuel_posts={**after.state.fuel_posts, hq.id: hq.hex})
            reasons.append(
                says("12.5e", f"{unit.id} starts within throw range of {hq.id}, which is fuelled.", units=[hq.id])
            )
        elif (
            paid := pay(
                after, taps(position, unit, moving), UNIT_FUEL, "12.5c", f"to fuel {unit.id} for this phase", moving
            )
        ).reasons:
            after, reasons = paid.value, [*reasons, *paid.reasons]
        else:
            text = f"{unit.id} moves by {unit.face_mobility}, and can reach no supply for its {UNIT_FUEL}T of fuel."
            reasons.append(bars("12.5", text, units=[unit.id]))
        after = after.updating([unit.id], has_fuel=True)
    return Ruling(after, tuple(reasons))


def fuel_many(position: Pos, unit: Unit) -> Ruling[Pos]:
    """Fuel for an HQ and its independents, or for all of the unit's formation that shares its dump or HQ."""
    if unit.fuelled or not (unit.is_combat and unit.is_ashore and (unit.formation or unit.is_hq)):
        cause = (
            "is fuelled already"
            if unit.fuelled
            else f"is no HQ, nor part of a formation: it pays {UNIT_FUEL}T when it moves"
        )
        return Ruling(position, (bars("12.5c", f"{unit.id} {cause}.", units=[unit.id]),))
    if not one_provider(position, [unit], GROUP_FUEL):
        return Ruling(
            position,
            (
                bars(
                    "12.5c",
                    f"{unit.id} cannot reach {sp_words(GROUP_FUEL)} in one dump or through one HQ.",
                    units=[unit.id],
                ),
            ),
        )
    served = [unit]
    for other in combat_units(position, unit.side):
        is_comrade = unit.formation and other.formation == unit.formation and other is not unit
        if is_comrade and one_provider(position, [*served, other], GROUP_FUEL):
            served.append(other)
    whom = listed(ids(served)) if unit.formation else f"{unit.id} and the independent units in its range"
    paid = pay(
        position, one_provider(position, served, GROUP_FUEL), GROUP_FUEL, "12.5c", f"to fuel {whom} until Clean Up"
    )
    return Ruling(paid.value.updating(ids(served), fuelled=True), paid.reasons)
