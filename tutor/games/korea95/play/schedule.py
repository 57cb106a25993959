"""16.1 and 16.2: when reinforcements come, and what becomes of those that do not."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.position import Side
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import SOUTH
from tutor.games.korea95.model.state import LAST_TURN, Arrival, Pos
from tutor.games.korea95.rules.reinforcements import (
    DEPOTS,
    OPTIONAL,
    arrival_roll_words,
    due,
    entry_hexes,
    holding_back,
    mebs_with_the_third,
    third_marines_turn,
    variable_delay,
    with_the_ninth,
)
from tutor.kit.menu import logged, told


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
        position = yield from logged(mebs_with_the_third(position, turn))
    arrived = position.state.arrived
    return position.with_state(
        arrived=(*arrived, *(f for f in ("9-meb", "3-marine", "5-meb") if f in come - set(arrived)))
    )


def after_movement(position: Pos, side: Side) -> Steps[Pos]:
    """Of those that have not come on, paratroops and replacements wait, and other reinforcements are forfeited."""
    left = due(position, side)
    held = [a for a in left if a.by == "airborne"]
    lost = [a for a in left if a.by not in (*OPTIONAL, "replacement")]
    reasons = [holding_back(position, held)] if held else []
    for arrivals, rule, text in (
        (lost, "16", "Forfeited, with no hex to enter at"),
        ([a for a in left if a.by == "replacement"], "15.3", "Delayed until there is a hex to enter at"),
    ):
        if arrivals:
            reasons.append(Reason(rule, f"{text}: {listed(a.unit.id for a in arrivals)}."))
    waiting = (replace(a, by="held") if a in held else a for a in position.state.waiting if a not in lost)
    return told(position.with_state(waiting=tuple(waiting)), *reasons)
