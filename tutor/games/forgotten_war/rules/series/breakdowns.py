"""OCS 20: a division sheds regiments, and takes them back."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.position import remembered
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.losses import eliminate, unmarked


@remembered
def _regiments(position: Pos) -> tuple[Unit, ...]:
    """The spare ones, and then those in play, of which more may be made."""
    kinds = {(u.nationality, u.ar, u.strength): u for u in position.units.values() if u.breakdown}
    copies = (replace(unmarked(unit), id=unit.id.split(" (")[0]) for unit in kinds.values())
    return (*position.state.breakdowns, *copies)


def spare_for(position: Pos, parent: Unit) -> Unit | None:
    pool = (u for u in _regiments(position) if (u.side, u.nationality) == (parent.side, parent.nationality))
    return max((unit for unit in pool if unit.ar <= parent.ar), key=lambda unit: unit.ar, default=None)


def _status(unit: Unit) -> tuple[object, ...]:
    return unit.nationality, unit.mode, unit.marker, unit.oos, unit.stocks


def shedding_faults(position: Pos, parent: Unit) -> Iterator[Reason]:
    if not parent.is_combat or parent.steps_left < 2 or parent.combat_class != "other":
        text = f"Only a unit of the Other class with a step to spare breaks down: not {parent.id}."
        yield bars("20.0", text, units=[parent.id])
    elif not spare_for(position, parent):
        text = f"No breakdown regiment of its nation has an action rating of {parent.ar} or less."
        yield bars("20.0b", text, units=[parent.id])


def reabsorb(position: Pos) -> Ruling[Pos]:
    reasons = []
    for child in [unit for unit in position.units.values() if unit.breakdown and unit.is_ashore]:
        parents = (u for u in troops(position, child.hex, child.side) if u.lost and u.combat_class == "other")
        if parent := next((u for u in parents if u.ar <= child.ar and _status(u) == _status(child)), None):
            position = eliminate(position, [child.id]).updating([parent.id], lost=parent.lost - 1)
            reasons.append(says("20.0d", f"{parent.id} takes {child.id} back, and regains a step.", units=[parent.id]))
    return Ruling(position, tuple(reasons))
