"""Section 3: optional rules."""

from collections.abc import Callable

from tutor.engine.rules import Overlay

from ...model.counters import Company
from ...model.state import Pos
from ...rules.movement import allowance


@allowance.amended
def _one_more(usual: Callable[[Pos, Company], int], position: Pos, unit: Company) -> int:
    return usual(position, unit) + 1


FORCED_MARCH = Overlay("3.1", "Forced march", "option", _one_more)
OPTIONS = {FORCED_MARCH.name: FORCED_MARCH}
