"""19.1: surprise."""

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.yalu.model.charts import cell, chart_row
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.state import WAVES, Pos
from tutor.games.yalu.rules.fire import exposed

SURPRISE_TURNS = 5


@part
def surprise_lasts(position: Pos) -> int:
    """In turns."""
    return SURPRISE_TURNS


@part
def checked_for_surprise(position: Pos, hex_: Hex) -> tuple[Unit, ...]:
    return exposed(position, hex_, UN)


@part
def surprise_number(position: Pos, unit: Unit) -> Ruling[int]:
    """The highest roll that surprises a unit."""
    if position.turn > surprise_lasts(position) or unit.side != UN:
        return Ruling(0, (Reason("19.1.1", "Only UN units are surprised, and only at the start of the campaign."),))
    if any(attack.kind in WAVES and unit.hex in attack.hexes for attack in position.state.attacks):
        return Ruling(0, (Reason("19.1.4", f"Nobody in {unit.hex} is surprised by a human wave.", (unit.hex,)),))
    if unit not in checked_for_surprise(position, unit.hex):
        text = f"{unit.id} cannot be attacked where it is, so it does not roll for surprise."
        return Ruling(0, (Reason("19.1.2", text, units=(unit.id,), caveat="our reading"),))
    found = cell(position, "surprise", chart_row(unit), "division" if unit.is_division else "smaller")
    late = position.turn - 1
    text = f"The table surprises {unit.id} on {found.value} or less."
    reasons = [Reason("19.1.2", text, units=(unit.id,), caveat=found.caveat)]
    if late:
        reasons.append(Reason("19.1.3", f"By now {late} is added to the die."))
    return Ruling(max(found.value - late, 0), tuple(reasons))
