"""OCS 20: a division sheds regiments, and takes them back."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.procedure import Pick
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.components import Pos, Unit, spare_id, troops
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.hooks import Extra
from tutor.games.forgotten_war.series.losses import eliminate
from tutor.games.forgotten_war.series.moving import movers, turn_faults
from tutor.games.forgotten_war.series.offering import offered, told


def _spare_for(position: Pos, parent: Unit) -> Unit | None:
    pool = (u for u in position.state.breakdowns if (u.side, u.nationality) == (parent.side, parent.nationality))
    return max((unit for unit in pool if unit.ar <= parent.ar), key=lambda unit: unit.ar, default=None)


def _status(unit: Unit) -> tuple[object, ...]:
    return unit.nationality, unit.mode, unit.marker, unit.oos, unit.stocks


def judge_detaching(position: Pos, parent: Unit) -> Iterator[Reason]:
    yield from turn_faults(position, [parent])
    if not parent.is_combat or parent.steps_left < 2 or parent.combat_class != "other":
        yield bars(
            "20.0",
            f"Only a unit of the Other class with a step to spare breaks down: not {parent.id}.",
            units=[parent.id],
        )
    elif parent.spent:
        yield bars("20.0a", f"{parent.id} can shed a step only as it starts to move.", units=[parent.id])
    elif not _spare_for(position, parent):
        yield bars(
            "20.0b", f"No spare breakdown regiment has an action rating of {parent.ar} or less.", units=[parent.id]
        )


def _detach(position: Pos, pick: Pick) -> Ruling[Pos]:
    parent = position.units[pick.units[0]]
    spare = _spare_for(position, parent)
    assert spare
    shared = {
        name: getattr(parent, name) for name in ("hex", "mode", "marker", "oos", "untraced", "stocks", "released")
    }
    child = replace(spare, id=spare_id(position, spare.id), breakdown=True, **shared)
    position = position.with_state(breakdowns=tuple(unit for unit in position.state.breakdowns if unit is not spare))
    position = position.with_units([replace(parent, lost=parent.lost + 1), child])
    text = f"{parent.id} marks a step lost and sheds {child.id}, a one-step regiment in the same mode."
    return Ruling(position, (says("20.0", text, units=[parent.id, child.id]),))


def detach_offer(position: Pos) -> tuple[Extra, ...]:
    able = [u for u in movers(position) if u.is_combat and u.steps_left > 1 and not u.spent and _spare_for(position, u)]
    return offered(
        position,
        "detach",
        "Break down",
        "Click a division to shed one regiment.",
        able,
        lambda pick: judge_detaching(position, position.units[pick.units[0]]),
        lambda pick: told(_detach(position, pick)),
        group="one",
    )


def reabsorb(position: Pos) -> Ruling[Pos]:
    reasons = []
    for child in [unit for unit in position.units.values() if unit.breakdown and unit.is_ashore]:
        parents = (u for u in troops(position, child.hex, child.side) if u.lost and u.combat_class == "other")
        if parent := next((u for u in parents if u.ar <= child.ar and _status(u) == _status(child)), None):
            position = eliminate(position, [child.id]).updating([parent.id], lost=parent.lost - 1)
            reasons.append(says("20.0d", f"{parent.id} takes {child.id} back, and regains a step.", units=[parent.id]))
    return Ruling(position, tuple(reasons))
