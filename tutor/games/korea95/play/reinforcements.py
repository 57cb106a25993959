"""15.3 and section 16: the actions that bring a unit onto the map."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.korea95.model.state import Arrival, Pos, using
from tutor.games.korea95.model.terrain import named
from tutor.games.korea95.play.actions import LIT_HEX
from tutor.games.korea95.play.air_transport import jump
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.play.naval import land
from tutor.games.korea95.rules.naval import MP_ASHORE
from tutor.games.korea95.rules.refusals import allowed
from tutor.games.korea95.rules.reinforcements import (
    ENTRIES,
    WAYS_ON,
    drop_hexes,
    due,
    entry_hexes,
    landing_hexes,
    off_the_track,
    usual_hex,
    way_in,
)
from tutor.kit.actions import button, hex_action
from tutor.kit.menu import Action, Result, told

_WHERE = dict.fromkeys(("marines", "sea", "evacuated"), " at a port")
_WHERE |= dict.fromkeys(("air-base", "airborne"), " at an air base")


def bring_on(position: Pos, arrival: Arrival, to: Hex) -> Steps[Pos]:
    position, unit = off_the_track(position, arrival), replace(arrival.unit, moved=True)
    if way_in(position, arrival) == "sea":
        position = using(position, "sea-transport").with_state(ashore=(*position.state.ashore, unit.size))
        unit = replace(unit, limit=MP_ASHORE, journey="sea-transport")
    elif arrival.by == "evacuated":
        unit = replace(unit, idle=True, limit=Fraction(0), journey="evacuation")
    return relocate(position, [unit], [to], fed=True)


def _usual(position: Pos, side: Side) -> list[Arrival]:
    return [a for a in due(position, side) if a.by not in ("held", "sea") and entry_hexes(position, a)]


def _enter_all(position: Pos, side: Side) -> Steps[Pos]:
    for arrival in _usual(position, side):
        if to := usual_hex(position, arrival):
            position = yield from bring_on(position, arrival, to)
            text = f"{arrival.unit.id} enters at {named(position, to)}."
            yield from told(position, Reason(ENTRIES[arrival.by][0], text, (to,), (arrival.unit.id,)))
    return position


def _ways_on(position: Pos, arrival: Arrival) -> Iterator[Action]:
    def way(verb: str, label: str, hexes: Callable[[], Iterable[Hex]], perform: Callable[[Pos, Hex], Result]) -> Action:
        return hex_action(
            position, verb, label, LIT_HEX, hexes, lambda p, to: allowed(WAYS_ON[verb](p, arrival, to)), perform
        )

    unit = arrival.unit
    if way_in(position, arrival) != "held":
        label, hexes = f"Bring on {unit.id}{_WHERE.get(arrival.by, '')}", partial(entry_hexes, position, arrival)
        yield way("enter", label, hexes, lambda p, to: bring_on(p, arrival, to))
    if unit.is_marine and arrival.by in ("marines", "sea"):
        label, hexes = f"Land {unit.id} by assault", partial(landing_hexes, position, arrival)
        yield way("land", label, hexes, lambda p, to: land(off_the_track(p, arrival), unit, to))
    if arrival.by in ("airborne", "held"):
        label, hexes = f"Drop {unit.id}", partial(drop_hexes, position, arrival)
        yield way("drop", label, hexes, lambda p, to: jump(off_the_track(p, arrival), unit, to))


def arrival_actions(position: Pos, side: Side) -> Iterator[Action]:
    """For the first unit that is due; `skip` turns to the next."""
    if not (queue := due(position, side)):
        return
    yield from _ways_on(position, queue[0])
    if queue[1:]:
        turned = (*(a for a in position.state.waiting if a != queue[0]), queue[0])
        yield button("skip", f"Turn to {queue[1].unit.id}", lambda: position.with_state(waiting=turned))
    if any(entry_hexes(position, a) for a in queue if a.by not in ("held", "sea")):
        yield button("default", "Bring all on as usual", lambda: _enter_all(position, side))
