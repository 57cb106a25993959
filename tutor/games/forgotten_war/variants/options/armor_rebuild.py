"""4.5 North Korean tanks may be rebuilt."""

from collections.abc import Callable

from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import COMMUNIST, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.rebuilds import is_irreplaceable
from tutor.games.forgotten_war.rules.series.rebuilds import Price, rebuild_price

ARMOR_REBUILD = Overlay("4.5", "North Korean armor rebuild", "option")


def rebuilds_tanks(before: Callable[[Pos, Unit], bool], position: Pos, unit: Unit) -> bool:
    return before(position, unit) and not (unit.side == COMMUNIST and unit.type == "tank")


ARMOR_REBUILD.amends(is_irreplaceable)(rebuilds_tanks)


@ARMOR_REBUILD.amends(rebuild_price)
def _tank_price(before: Callable[[Pos, Unit], Ruling[Price | None]], position: Pos, unit: Unit) -> Ruling[Price | None]:
    price = before(position, unit)
    if unit.no_rebuild and price.value:
        return Ruling(
            price.value, (Reason("4.5", f"{unit.id} may be rebuilt, whatever its counter says."), *price.reasons)
        )
    return price
