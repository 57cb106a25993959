"""OCS 20: shedding a regiment."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.deeds import Deed
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Offer, Pick, Steps
from tutor.engine.ruling import Ruling, verdict
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, spare_id
from tutor.games.forgotten_war.rules.series.breakdowns import shedding_faults, spare_for
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.movers import movers

_SHARED = ("hex", "mode", "marker", "oos", "untraced", "stocks", "released", "fought")


def shed(position: Pos, id_: str) -> Steps[tuple[Pos, str]]:
    """Gives the new regiment's id too."""
    parent = position.units[id_]
    spare = spare_for(position, parent)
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


def detach_actions(position: Pos) -> tuple[Deed, ...]:
    def detach(pick: Pick) -> Steps[Pos]:
        return (yield from shed(position, pick.units[0]))[0]

    return tuple(Deed(offer, detach) for offer in shed_offer(position, [u for u in movers(position) if not u.spent]))
