"""OCS 20: shedding a regiment."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, spare_id
from tutor.games.forgotten_war.rules.series.breakdowns import shedding_faults, spare_for
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.kit.actions import unit_action
from tutor.kit.menu import Action, told

_SHARED = ("hex", "mode", "marker", "oos", "untraced", "stocks", "released", "fought")


def shed(position: Pos, parent: Unit) -> Steps[tuple[Pos, str]]:
    """Gives the new regiment's id too."""
    spare = spare_for(position, parent)
    assert spare
    shared = {name: getattr(parent, name) for name in _SHARED}
    child = replace(spare, id=spare_id(position, spare.id), breakdown=True, **shared)
    position = position.with_state(breakdowns=tuple(unit for unit in position.state.breakdowns if unit is not spare))
    position = position.with_units([replace(parent, lost=parent.lost + 1), child])
    text = f"{parent.id} marks a step lost and sheds {child.id}, a one-step regiment in the same mode."
    yield from told(position, says("20.0", text, units=[parent.id, child.id]))
    return position, child.id


def shed_action(position: Pos, starting: Sequence[Unit]) -> Action:
    """For units that are about to start a move, an advance or a retreat."""

    def judge(position: Pos, unit: Unit) -> Iterable[Reason]:
        late = bars("20.0a", f"{unit.id} sheds a step only as it starts to move, advance or retreat.", units=[unit.id])
        return shedding_faults(position, unit) if unit in starting else [late]

    def perform(position: Pos, unit: Unit) -> Steps[Pos]:
        return (yield from shed(position, unit))[0]

    able = [unit for unit in starting if unit.steps > 1 and not any(shedding_faults(position, unit))]
    return unit_action(position, "detach", "Break down", "Click a division to shed one regiment.", able, judge, perform)
