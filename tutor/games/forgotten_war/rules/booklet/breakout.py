"""2.4 and 3.3: a unit that has broken out comes back as its nation's reinforcements do."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.games.forgotten_war.model.booklet.geography import box_hex, boxed
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.entry import site_for
from tutor.games.forgotten_war.rules.booklet.schedule import arrives_in_japan


def _by_way_of_japan(position: Pos, unit: Unit) -> bool:
    return terms(position).scheduled and arrives_in_japan(unit)


def entry_return_hexes(series: Callable[[Pos, Unit], tuple[Hex, ...]], position: Pos, unit: Unit) -> tuple[Hex, ...]:
    """A scenario with no schedule may lack the usual entry hexes, and then any supply source serves."""
    if _by_way_of_japan(position, unit):
        return (box_hex(position, "japan"),)
    hexes = tuple(site_for(position, replace(unit, hex="")).hexes)
    return hexes if hexes or terms(position).scheduled else series(position, unit)


def returned_to_japan(series: Callable[[Pos, Unit, Hex], Unit], position: Pos, unit: Unit, hex_: Hex) -> Unit:
    return boxed(position, unit, "japan") if _by_way_of_japan(position, unit) else series(position, unit, hex_)
