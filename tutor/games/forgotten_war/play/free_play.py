"""Moving either side's counters about, outside the sequence of play, to see what the rules say."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.play.series.movement import move_stack
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.control import take
from tutor.games.forgotten_war.rules.series.modes import MODES, judge_modes, turn_over
from tutor.games.forgotten_war.rules.series.movers import stack_faults
from tutor.games.forgotten_war.rules.series.turn import reset_movement
from tutor.kit.actions import units_action
from tutor.kit.free_play import free_choice, fresh_move, put_anywhere
from tutor.kit.menu import Action


def _put_faults(position: Pos, stack: Sequence[Unit], hex_: Hex) -> Iterator[Reason]:
    for unit in stack:
        if unit.box or unit.aboard:
            yield bars("6.1", f"{unit.id} is not on the map by itself.", units=[unit.id])
        elif is_land(position, hex_) == unit.is_ship:
            yield bars("6.2c", f"{unit.id} belongs {'at sea' if unit.is_ship else 'on land'}.", [hex_], [unit.id])
        elif troops(position, hex_, enemy_of(unit.side)):
            yield bars("4.8c", f"The enemy holds {hex_}.", [hex_])


def _put(position: Pos, stack: Sequence[Unit], hex_: Hex) -> Pos:
    cargo = (unit.id for unit in position.units.values() if unit.aboard in ids(stack))
    position = reset_movement(position).updating((*ids(stack), *cargo), hex=hex_)
    return take(position, stack[0].side, [hex_] if stack[0].is_combat else ())


def free_play(position: Pos) -> Steps[Pos]:
    """Fuel is taken as paid."""
    resting = (unit.id for unit in position.units.values() if unit.moved and unit.id not in position.state.moving)
    position = position.updating(resting, moved=False, halted=False, spent=Fraction(0), start="")
    fresh, loose = reset_movement(position), [unit for unit in position.units.values() if not (unit.box or unit.aboard)]
    fighters = [unit for unit in loose if unit.is_combat]

    def change_to(mode: str) -> Action:
        judge, change = partial(judge_modes, mode=mode), partial(turn_over, mode=mode)
        return units_action(
            fresh, mode, MODES[mode][0], "Click counters.", fighters, judge, change, group="stack", when=True
        )

    move = move_stack(position, [u for u in loose if not (u.is_dump or u.is_plane)], stack_faults, fuel=False)
    rest = fresh_move(lambda: fresh, when=bool(position.state.moving))
    return free_choice(
        position, "OCS 6.1", move, put_anywhere(position, _put_faults, _put, loose), map(change_to, MODES), rest
    )
