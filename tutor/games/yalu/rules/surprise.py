"""19.1: surprise."""

from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.yalu.model.charts import cell, chart_row
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.state import Pos

SURPRISE_TURNS = 5


@part
def surprise_lasts(position: Pos) -> int:
    """In turns."""
    return SURPRISE_TURNS


@part
def surprise_number(position: Pos, unit: Unit) -> Ruling[int]:
    """The highest roll that surprises a unit."""
    if position.turn > surprise_lasts(position) or unit.side != UN:
        return Ruling(0, (Reason("19.1.1", "Only UN units are surprised, and only at the start of the campaign."),))
    found = cell(position, "surprise", chart_row(unit), "division" if unit.is_division else "smaller")
    late = position.turn - 1
    text = f"The table surprises {unit.id} on {found.value} or less."
    reasons = [Reason("19.1.2", text, units=(unit.id,), caveat=found.caveat)]
    if late:
        reasons.append(Reason("19.1.3", f"By now {late} is added to the die."))
    return Ruling(max(found.value - late, 0), tuple(reasons))
