"""Why a position, as a file gives it, cannot be on the table."""

from collections.abc import Container, Iterable

from tutor.engine.game import Flaw
from tutor.engine.position import ids
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.landmarks import afloat, storming
from tutor.games.inchon.model.occupancy import enemy_in, misplaced
from tutor.games.inchon.model.phases import LANDING_PHASES
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.model.terrain import FERRY, FERRY_MARKERS


def _paratroops(position: Pos) -> set[str]:
    """Files of format 1 may list them under `held`."""
    return {*position.state.dropped, *position.state.held}.intersection(ids(position.of(UN)))


def _on_its_way_in(position: Pos, unit: Unit) -> bool:
    """The landing force lies at sea (14.2), and a paratrooper may come down on the enemy (16.2C)."""
    if unit.side == UN and afloat(position, unit):
        return position.phase in LANDING_PHASES or (position.turn == 1 and bool(storming(position, unit)))
    return unit.id in _paratroops(position)


def _schedule_flaws(position: Pos) -> Iterable[str]:
    known = set(position.units)
    for arrival in position.state.schedule:
        side = NKPA if arrival.by in ("edge", "roll") else UN
        if not arrival.units:
            yield f"{arrival.name} has no units"
        for unit in arrival.units:
            if unit.id in known:
                yield f"the unit '{unit.id}' is repeated: it is in {arrival.name}, and elsewhere too"
            known.add(unit.id)
            if unit.side != side or unit.is_ship != (arrival.by in ("set-up", "sea")):
                what = "ships" if arrival.by in ("set-up", "sea") else "ground units"
                yield f"{unit.id} cannot come by '{arrival.by}', which is for {side} {what}"
            elif (arrival.by == "set-up" or side == NKPA) and (
                why := misplaced(position.but(units={}), unit, unit.hex)
            ):
                yield f"{unit.id} cannot come on there: {why.text} ({why.rule})"


def _standing_flaws(position: Pos, unit: Unit, earlier: Container[str]) -> Iterable[Flaw]:
    """Enemies in one hex are reported once, at whichever the file gives later."""
    reason = None if _on_its_way_in(position, unit) else misplaced(position, unit, unit.hex)
    if not reason or _paratroops(position).intersection(reason.units):
        return
    if reason != enemy_in(position, unit, unit.hex):
        yield Flaw(f"{unit.id} cannot stand there: {reason.text} ({reason.rule})", unit.id)
    elif enemies := [id_ for id_ in reason.units if id_ in earlier]:
        yield Flaw(f"enemies share hex {unit.hex}: {unit.id} and {enemies[0]} (9.3A)", unit.id)


def flaws(position: Pos) -> Iterable[Flaw]:
    yield from (Flaw(text, key="schedule") for text in _schedule_flaws(position))
    earlier = set[str]()
    for unit in position.units.values():
        yield from _standing_flaws(position, unit, earlier)
        earlier.add(unit.id)
        if unit.is_ship and unit.side != UN:
            yield Flaw(f"{unit.id} is a ship, and only the UN has ships (3.1B)", unit.id)
        if unit.reduced and unit.steps == 1:
            yield Flaw(f"{unit.id} has one step, so it has no reduced side (2.12C)", unit.id)
    if len(position.board.hexsides.get(FERRY[UN], ())) + len(position.marked(FERRY[UN])) > FERRY_MARKERS:
        yield Flaw(f"the UN has only {FERRY_MARKERS} ferry markers (9.8A)", key="map")
