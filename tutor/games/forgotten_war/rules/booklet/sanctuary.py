"""2.7 Sanctuary: China is closed to the UN, and Communist planes there keep out of the war."""

from collections.abc import Callable

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.forgotten_war.model.booklet.geography import in_china, printed_hexes
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.state import Pos, level_of
from tutor.games.forgotten_war.rules.series.air import Mission
from tutor.games.forgotten_war.rules.series.control import Closure

MIG_ALLEY = 15


@part
def air_sanctuary(position: Pos) -> bool:
    return not position.state.sanctuary_broken


def closed_to_the_un(
    series: Callable[[Pos, str], tuple[Closure, ...]], position: Pos, side: str
) -> tuple[Closure, ...]:
    found = series(position, side)
    if side == UN and (china := position.board.place("china")):
        found += (Closure(china, "2.7a", "No UN unit may enter, attack or barrage a hex of China."),)
    if side == UN and (barred := printed_hexes(position, terms(position).barred)):
        text = "The UN may not occupy the Communist supply sources of this scenario."
        found += (Closure(frozenset(barred), position.state.scenario, text, to_fire=False),)
    return found


def sanctuary_fault(position: Pos, plane: Unit, mission: Mission, target: Hex) -> Reason | None:
    if plane.side == UN and in_china(position, target):
        if air_sanctuary(position):
            return fault("2.7b", f"{target} is in China, which UN planes may not enter.", [target], [plane.id])
        if mission not in ("sweep", "interception") and (
            mission not in ("facility", "hip-shoot") or not level_of(position, "air-base", target)
        ):
            return fault("2.7a", f"In China only air bases may be attacked, so not this in {target}.", [target])
    based = plane.side == COMMUNIST and in_china(position, plane.hex)
    if based and air_sanctuary(position) and mission != "interception":
        return fault(
            "2.7b", f"While the sanctuary lasts, {plane.id} flies from China only to intercept.", units=[plane.id]
        )
    return None


def mig_alley_range(series: Callable[[Pos, Hex], int], position: Pos, base: Hex) -> int:
    return MIG_ALLEY if air_sanctuary(position) and in_china(position, base) else series(position, base)
