"""2.7a North Koreans who cross into China."""

from collections.abc import Callable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.geography import boxed, in_china
from tutor.games.forgotten_war.model.counters import COMMUNIST, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.kit.menu import told


@part
def border_is_open(position: Pos) -> bool:
    """May North Koreans cross into China and back?"""
    return position.state.china == "intervened"


def intern_north_koreans(
    series: Callable[[Pos, Pos, tuple[str, ...], tuple[Hex, ...]], Steps[Pos]],
    position: Pos,
    before: Pos,
    units: tuple[str, ...],
    path: tuple[Hex, ...],
) -> Steps[Pos]:
    """Until China intervenes, North Koreans who cross into it join the Intervention Force."""
    position = yield from series(position, before, units, path)
    if border_is_open(position) or not any(in_china(position, h) for h in path):
        return position

    def crossed(unit: Unit) -> bool:
        way = [in_china(position, h) for h in (before.units.get(unit.id, unit).hex, *path)]
        return False in way and True in way[way.index(False) :]

    return (yield from _intern(position, [u for u in position.named(units) if u.nationality == "nk" and crossed(u)]))


def intern_arrivals(position: Pos, before: Pos) -> Steps[Pos]:
    """The same for those that are lifted over the border, by air or by displacement."""
    china = () if border_is_open(position) else position.board.place("china")
    there = (u for u in position.of(COMMUNIST) if u.hex in china and u.nationality == "nk" and u.is_ashore)
    ground = (u for u in there if u.is_combat or u.is_transport)
    return _intern(position, [u for u in ground if before.units.get(u.id, u).hex not in china])


def _intern(position: Pos, gone: Sequence[Unit]) -> Steps[Pos]:
    if gone:
        position = position.with_units(boxed(position, unit, "intervention") for unit in gone)
        position = position.with_state(moving=tuple(id_ for id_ in position.state.moving if id_ not in ids(gone)))
        text = f"China is not yet in the war, so {listed(ids(gone))} must wait there with the Intervention Force."
        yield from told(position, Reason("2.7aA", text, (gone[0].hex,), ids(gone)), pause=True)
    return position
