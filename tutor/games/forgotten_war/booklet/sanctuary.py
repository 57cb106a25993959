"""2.7 Sanctuary: China is closed to the UN, and Communist planes there keep out of the war."""

from collections.abc import Callable

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import listed
from tutor.games.forgotten_war.booklet.geography import boxed, in_china, printed_hexes
from tutor.games.forgotten_war.booklet.overlay import BOOKLET
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit, level_of
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.hooks import Closure, Mission

MIG_ALLEY = 15


@part
def air_sanctuary(position: Pos) -> bool:
    return not position.state.sanctuary_broken


@BOOKLET.amends(hooks.closures)
def _closures(series: Callable[..., tuple[Closure, ...]], position: Pos, side: str) -> tuple[Closure, ...]:
    found = series(position, side)
    if side == UN and (china := position.board.place("china")):
        found += (Closure(china, "2.7a", "No UN unit may enter, attack or barrage a hex of China."),)
    if side == UN and (barred := printed_hexes(position, terms(position).barred)):
        text = "The UN may not occupy the Communist supply sources of this scenario."
        found += (Closure(frozenset(barred), position.state.scenario, text, to_fire=False),)
    return found


@BOOKLET.amends(hooks.entered)
def _entered(
    series: Callable[..., Steps[Pos]], position: Pos, before: Pos, units: tuple[str, ...], path: tuple[Hex, ...]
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
        yield Note(position, (Reason("2.7aA", text, path[-1:], ids(gone)),), pause=True)
    return position


def sanctuary_fault(position: Pos, plane: Unit, mission: Mission, target: Hex) -> Reason | None:
    if plane.side == UN and in_china(position, target):
        if air_sanctuary(position):
            return fault("2.7b", f"{target} is in China, which UN planes may not enter.", [target], [plane.id])
        if mission not in ("sweep", "interception") and (
            mission != "facility" or not level_of(position, "air-base", target)
        ):
            return fault("2.7a", f"In China only air bases may be attacked, so not this in {target}.", [target])
    based = plane.side == COMMUNIST and in_china(position, plane.hex)
    if based and air_sanctuary(position) and mission != "interception":
        return fault(
            "2.7b", f"While the sanctuary lasts, {plane.id} flies from China only to intercept.", units=[plane.id]
        )
    return None


@BOOKLET.amends(hooks.patrol_range)
def _patrol_range(series: Callable[..., int], position: Pos, base: Hex) -> int:
    return MIG_ALLEY if air_sanctuary(position) and in_china(position, base) else series(position, base)
