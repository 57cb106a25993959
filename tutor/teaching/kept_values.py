"""Where a scenario keeps a value of ours in place of an owner's, marks the figures that rest on it."""

import re
from collections.abc import Sequence
from typing import Any

from tutor.engine.position import AnyPosition
from tutor.files.declared import counter_values
from tutor.files.figures import FIGURE, OURS, as_written, reworded, shown_as
from tutor.files.forms import units_of
from tutor.files.scenario import Scenario
from tutor.teaching.figures import printed_value


def differences(ours: AnyPosition, theirs: AnyPosition) -> set[str]:
    """The names of the charts, and of the values on its counters, in which a position differs with an owner's put in."""
    values = counter_values(ours.game)
    charts = {name for name, chart in ours.charts.items() if chart.values() != theirs.charts[name].values()}
    mine, yours = _counters(ours), _counters(theirs)
    return charts | {
        name
        for id_, unit in mine.items()
        for name in values.names
        if values.get(unit, name) != values.get(yours.get(id_, unit), name)
    }


def _counters(position: AnyPosition) -> dict[str, Any]:
    return {unit.id: unit for unit in units_of(position)} | dict(position.units)


def marked(scenario: Scenario, owners: Sequence[AnyPosition]) -> Scenario:
    """`owners` is its position with each component that was left out."""
    position = scenario.position
    kept = {name for theirs in owners for name in differences(position, theirs)}
    if not kept:
        return scenario
    keeps_a_table = any(chart.spec.rows is None for name, chart in position.charts.items() if name in kept)

    def figure(found: re.Match[str]) -> str:
        if found["result"]:
            is_ours = keeps_a_table
        elif found["sources"]:
            is_ours = not kept.isdisjoint(found["sources"].split())
        else:
            is_ours = any(printed_value(found, theirs) not in (None, found["value"]) for theirs in owners)
        return found["value"] + (OURS if is_ours else "")

    def with_marks(text: str) -> str:
        return shown_as(FIGURE.sub(figure, as_written(text)), as_written(text))

    result: Scenario = reworded(scenario, with_marks)
    return result
