"""15.3 and section 16: bringing units on, and rolling for when they come."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import SOUTH
from tutor.games.korea95.model.state import LAST_TURN, Arrival, Pos, using
from tutor.games.korea95.model.terrain import named
from tutor.games.korea95.play.actions import LIT_HEX
from tutor.games.korea95.play.air_transport import jump
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.play.naval import land
from tutor.games.korea95.rules.naval import MP_ASHORE
from tutor.games.korea95.rules.refusals import allowed
from tutor.games.korea95.rules.reinforcements import (
    DEPOTS,
    ENTRIES,
    OPTIONAL,
    WAYS_ON,
    arrival_roll_words,
    drop_hexes,
    due,
    entry_hexes,
    landing_hexes,
    off_the_track,
    third_marines_turn,
    usual_hex,
    variable_delay,
    with_the_ninth,
)
from tutor.kit.actions import button, hex_action
from tutor.kit.menu import Action, Result, told

_WHERE = dict.fromkeys(("marines", "sea", "evacuated"), " at a port")
_WHERE |= dict.fromkeys(("air-base", "airborne"), " at an air base")


def bring_on(position: Pos, arrival: Arrival, to: Hex) -> Steps[Pos]:
    position, unit = off_the_track(position, arrival), replace(arrival.unit, moved=True)
    if arrival.by == "sea":
        position = using(position, "sea-transport").with_state(ashore=(*position.state.ashore, unit.size))
        unit = replace(unit, limit=MP_ASHORE)
    elif arrival.by == "evacuated":
        unit = replace(unit, idle=True, limit=Fraction(0))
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
    if arrival.by != "held":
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


def _dated(position: Pos, late: Callable[[Arrival], bool], turn: int) -> Pos:
    return position.with_state(waiting=tuple(replace(a, turn=turn) if late(a) else a for a in position.state.waiting))


def before_south_moves(position: Pos) -> Steps[Pos]:
    """Rolls for variable reinforcements, and notes the shipping that has come."""
    for arrival in (a for a in due(position, SOUTH) if a.by == "prepositioned" and not entry_hexes(position, a)):
        late = replace(arrival, by="marines", turn=third_marines_turn(position))
        position = position.with_state(waiting=tuple(late if a == arrival else a for a in position.state.waiting))
        text = f"Neither {listed(DEPOTS, 'nor')} has a friendly air base, so {late.unit.id} comes with the 3rd Marine Division."
        yield from told(position, Reason("16.1", text))
    if any(with_the_ninth(a) and not a.turn for a in position.state.waiting):
        roll = yield Roll(position, SOUTH, "Roll for the 9th MEB and the naval unit.", "16.21")
        position = _dated(position, with_the_ninth, variable_delay(roll.number))
        text = f"{arrival_roll_words(roll.number)}: the 9th MEB and the naval unit arrive on turn {variable_delay(roll.number)}."
        yield from told(position, Reason("17.24", "The first variable roll is made on turn 1."), Reason("16.21", text))
    come = {a.unit.formation for a in due(position, SOUTH) if a.by == "marines"}
    if "9-meb" in come and any(not a.turn for a in position.state.waiting):
        roll = yield Roll(position, SOUTH, "Roll for the 3rd Marine Division.", "16.22")
        turn = position.turn + variable_delay(roll.number)
        position = _dated(position, lambda a: not a.turn, turn)
        text = f"{arrival_roll_words(roll.number)}: the 3rd Marine Division arrives in {variable_delay(roll.number)} turns, on turn {turn}"
        yield from told(position, Reason("16.22", text + (": too late." if turn > LAST_TURN else ".")))
    arrived = position.state.arrived
    return position.with_state(
        arrived=(*arrived, *(f for f in ("9-meb", "3-marine", "5-meb") if f in come - set(arrived)))
    )


def after_movement(position: Pos, side: Side) -> Steps[Pos]:
    """Of those that have not come on, paratroops and replacements wait, and other reinforcements are forfeited."""
    left, reasons = due(position, side), []
    held = [a for a in left if a.by == "airborne"]
    lost = [a for a in left if a.by not in (*OPTIONAL, "replacement")]
    for arrivals, rule, text in (
        (held, "10.2", "Held in the At Sea box for a later airborne assault"),
        (lost, "16", "Forfeited, with no hex to enter at"),
        ([a for a in left if a.by == "replacement"], "15.3", "Delayed until there is a hex to enter at"),
    ):
        reasons += [Reason(rule, f"{text}: {listed(a.unit.id for a in arrivals)}.")] * bool(arrivals)
    waiting = (replace(a, by="held") if a in held else a for a in position.state.waiting if a not in lost)
    return told(position.with_state(waiting=tuple(waiting)), *reasons)
