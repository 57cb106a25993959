"""What the coach warns of before a phase is ended."""

from collections.abc import Iterator

from tutor.engine.position import Side, ids
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.sources import supply_sources
from tutor.games.forgotten_war.rules.series.stacking import overstacked
from tutor.games.forgotten_war.rules.series.trace import has_trace


def at_stake(position: Pos, side: Side) -> Iterator[Reason]:
    for hex_, owner in overstacked(position):
        if owner == side and position.phase != "reinforcement":
            yield says("4.8", f"{hex_} is overstacked, and the excess will be eliminated.", [hex_])
    if (position.phase, position.state.segment) == ("movement", None) and supply_sources(position, side):
        if cut := ids(unit for unit in combat_units(position, side) if not (unit.oos or has_trace(position, unit))):
            yield says(
                "12.6", f"{listed(cut)} cannot trace supply, so must eat off the map or roll for attrition.", units=cut
            )
    elif position.phase == "supply" and (cut := ids(unit for unit in combat_units(position, side) if unit.oos)):
        yield says("12.8a", f"Left unfed, {listed(cut)} will roll for attrition.", units=cut)
