"""OCS 5: changing mode, and releasing reserves."""

from collections.abc import Iterable, Sequence
from functools import partial

from tutor.engine.position import ids
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.rules.series.modes import MODES, can_take_mode, change_mode, judge_modes, judge_release
from tutor.games.forgotten_war.rules.series.movers import movers, turn_faults
from tutor.kit.actions import units_action
from tutor.kit.menu import Action, Menu


def _change_mode(position: Pos, mode: str) -> Action:
    def judge(position: Pos, stack: Sequence[Unit]) -> Iterable[Reason]:
        return list(turn_faults(position, stack)) or judge_modes(position, stack, mode)

    change = partial(change_mode, mode=mode)
    able = [unit for unit in movers(position) if not unit.spent and can_take_mode(unit, mode)]
    how = "Click counters in one hex. A change of mode begins their move, so move them next."
    when = bool(able or combat_units(position, acting(position)))
    return units_action(position, mode, MODES[mode][0], how, able, judge, change, group="stack", when=when)


def mode_actions(position: Pos) -> Menu:
    has_markers = position.state.reserve_markers.get(acting(position), 1)
    return [_change_mode(position, mode) for mode in MODES if mode != "reserve" or has_markers]


def _release(position: Pos, units: Sequence[Unit]) -> Pos:
    return position.updating(ids(units), marker=None, released=True)


def release_action(position: Pos) -> Action:
    held = [unit for unit in position.of(acting(position)) if unit.marker == "reserve"]
    how = "Click reserves to take off their marker."
    return units_action(position, "release", "Release", how, held, judge_release, _release)
