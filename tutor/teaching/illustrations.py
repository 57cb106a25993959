"""A picture of a rule at work, taken from the step of a demonstration where the engine cites it."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Reason
from tutor.files.rule_index import rule_index
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.controller import lit
from tutor.teaching.controllers.watch import ScriptPlayer


@dataclass(frozen=True)
class Illustration:
    position: AnyPosition
    marks: Marks
    reason: Reason


def illustrations(scenario: Scenario) -> dict[str, Illustration]:
    """For each rule that points at something on the map, the first moment at which it does."""
    index, found = rule_index(scenario.position.game.name), dict[str, Illustration]()
    for each in _moments(scenario):
        reason, position = each.reason, each.position
        if (reason.path or reason.hexes) and position.units and reason.rule in index:
            found.setdefault(index[reason.rule].rule, each)
    return found


def _moments(scenario: Scenario) -> Iterator[Illustration]:
    player = ScriptPlayer(scenario)
    for beats in range(1, len(scenario.script) + 1):
        frame = player.after(beats)
        for reason in frame.reasons:
            yield Illustration(frame.position, frame.marks | lit([reason]), reason)
