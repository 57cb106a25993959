"""2.7a North Koreans who cross into China."""

from collections.abc import Callable

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.geography import boxed, in_china
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.kit.menu import told


def intern_north_koreans(
    series: Callable[[Pos, Pos, tuple[str, ...], tuple[Hex, ...]], Steps[Pos]],
    position: Pos,
    before: Pos,
    units: tuple[str, ...],
    path: tuple[Hex, ...],
) -> Steps[Pos]:
    """Until China intervenes, North Koreans who cross into it join the Intervention Force."""
    position = yield from series(position, before, units, path)
    if position.state.china == "intervened" or not any(in_china(position, h) for h in path):
        return position

    def crossed(unit: Unit) -> bool:
        way = [in_china(position, h) for h in (before.units.get(unit.id, unit).hex, *path)]
        return False in way and True in way[way.index(False) :]

    if gone := [unit for unit in position.named(units) if unit.nationality == "nk" and crossed(unit)]:
        position = position.with_units(boxed(position, unit, "intervention") for unit in gone)
        position = position.with_state(moving=tuple(id_ for id_ in position.state.moving if id_ not in ids(gone)))
        text = f"China is not yet in the war, so {listed(ids(gone))} must wait there with the Intervention Force."
        yield from told(position, Reason("2.7aA", text, path[-1:], ids(gone)), pause=True)
    return position
