"""OCS 20: a division sheds regiments, and takes them back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.deeds import Deed
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.games.forgotten_war.components import Pos, Unit, spare_id, troops
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.losses import eliminate
from tutor.games.forgotten_war.series.moving import movers

_SHARED = ("hex", "mode", "marker", "oos", "untraced", "stocks", "released", "fought")


def _spare_for(position: Pos, parent: Unit) -> Unit | None:
    pool = (u for u in position.state.breakdowns if (u.side, u.nationality) == (parent.side, parent.nationality))
    return max((unit for unit in pool if unit.ar <= parent.ar), key=lambda unit: unit.ar, default=None)


def _status(unit: Unit) -> tuple[object, ...]:
    return unit.nationality, unit.mode, unit.marker, unit.oos, unit.stocks


def shedding_faults(position: Pos, parent: Unit) -> Iterator[Reason]:
    if not parent.is_combat or parent.steps_left < 2 or parent.combat_class != "other":
        text = f"Only a unit of the Other class with a step to spare breaks down: not {parent.id}."
        yield bars("20.0", text, units=[parent.id])
    elif not _spare_for(position, parent):
        text = f"No spare breakdown regiment has an action rating of {parent.ar} or less."
        yield bars("20.0b", text, units=[parent.id])


def shed(position: Pos, id_: str) -> Steps[tuple[Pos, str]]:
    """Gives the new regiment's id too."""
    parent = position.units[id_]
    spare = _spare_for(position, parent)
    assert spare
    shared = {name: getattr(parent, name) for name in _SHARED}
    child = replace(spare, id=spare_id(position, spare.id), breakdown=True, **shared)
    position = position.with_state(breakdowns=tuple(unit for unit in position.state.breakdowns if unit is not spare))
    position = position.with_units([replace(parent, lost=parent.lost + 1), child])
    text = f"{parent.id} marks a step lost and sheds {child.id}, a one-step regiment in the same mode."
    yield Note(position, (says("20.0", text, units=[parent.id, child.id]),))
    return position, child.id


def shed_offer(position: Pos, starting: Sequence[Unit]) -> tuple[Offer, ...]:
    """To units that are about to start a move, an advance or a retreat."""
    able = ids(unit for unit in starting if unit.steps > 1 and not any(shedding_faults(position, unit)))

    def check(pick: Pick) -> Ruling[bool]:
        unit = position.units[pick.units[0]]
        late = bars("20.0a", f"{unit.id} sheds a step only as it starts to move, advance or retreat.", units=[unit.id])
        return verdict(shedding_faults(position, unit) if unit in starting else [late])

    offer = Offer(
        verb="detach",
        label="Break down",
        how="Click a division to shed one regiment.",
        group="one",
        units=able,
        check=check,
        candidates=lambda: (Pick("detach", (id_,)) for id_ in able),
    )
    return (offer,) if able else ()


def detach_offer(position: Pos) -> tuple[Deed, ...]:
    def detach(pick: Pick) -> Steps[Pos]:
        return (yield from shed(position, pick.units[0]))[0]

    return tuple(Deed(offer, detach) for offer in shed_offer(position, [u for u in movers(position) if not u.spent]))


def reabsorb(position: Pos) -> Ruling[Pos]:
    reasons = []
    for child in [unit for unit in position.units.values() if unit.breakdown and unit.is_ashore]:
        parents = (u for u in troops(position, child.hex, child.side) if u.lost and u.combat_class == "other")
        if parent := next((u for u in parents if u.ar <= child.ar and _status(u) == _status(child)), None):
            position = eliminate(position, [child.id]).updating([parent.id], lost=parent.lost - 1)
            reasons.append(says("20.0d", f"{parent.id} takes {child.id} back, and regains a step.", units=[parent.id]))
    return Ruling(position, tuple(reasons))
