"""Section 3: the sequence of play."""

from collections.abc import Callable, Mapping

from tutor.engine.procedure import Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.dates import date
from tutor.games.yalu.model.markers import rest_units
from tutor.games.yalu.model.phases import phase_after
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.assault_phase import assault_once, end_assaults
from tutor.games.yalu.play.bombardment_phase import bombard_once
from tutor.games.yalu.play.bug_out_phase import bug_out_once, follow_up
from tutor.games.yalu.play.conscription import remove_excess, remove_strays
from tutor.games.yalu.play.defensive_fire_phase import defend_once
from tutor.games.yalu.play.designation_phase import check_surprise, designate_once
from tutor.games.yalu.play.morale_phase import morale_phase
from tutor.games.yalu.play.movement_phase import end_movement, move_once
from tutor.games.yalu.play.reinforcement_phase import reinforce_once
from tutor.games.yalu.play.set_up_phase import laid_out, set_up_once
from tutor.games.yalu.play.supply_phase import mark_isolated
from tutor.games.yalu.play.weather_phase import weather_phase
from tutor.games.yalu.rules.victory import standing
from tutor.kit.menu import told

_ACTIONS: Mapping[str, Callable[[Pos], Steps[Pos | None]]] = {
    "un-set-up": set_up_once,
    "communist-set-up": set_up_once,
    "bombardment": bombard_once,
    "reinforcement": reinforce_once,
    "movement": move_once,
    "bug-out": bug_out_once,
    "designation": designate_once,
    "defensive-fire": defend_once,
    "assault": assault_once,
}
"""Each does one thing, and gives None when the phase has no more."""
_REMINDERS = {
    "defensive-fire": ("10.0.2", "The defenders fire before any attack is resolved."),
    "assault": ("10.4.1", "With all defensive fire over, the surviving attackers assault."),
}


def next_action(position: Pos) -> Steps[Pos] | None:
    return None if position.state.over else _act(position)


def _act(position: Pos) -> Steps[Pos]:
    if position.phase in _ACTIONS and (after := (yield from _ACTIONS[position.phase](position))):
        return after
    return (yield from _move_on(reset_movement((yield from _close(position)))))


@part
def supply_phase(position: Pos) -> Steps[Pos]:
    if position.turn == 1:
        return told(
            position, Reason("21.5", "Every unit starts the game in supply, so play opens with reinforcements.")
        )
    return mark_isolated(position, COMMUNIST)


@part
def repaired(position: Pos) -> tuple[str, ...]:
    """The markers that come off when the Communists have moved."""
    return "interdiction", "rail-break", "damaged-bridge"


def _end_movement(position: Pos) -> Steps[Pos]:
    position = yield from end_movement(position)
    if position.side == UN:
        return position
    if kinds := [kind for kind in repaired(position) if position.marked(kind)]:
        position = position.but(markers={kind: where for kind, where in position.markers.items() if kind not in kinds})
        yield from told(position, Reason("13.7.3", "The Communists have moved, so the interdiction is lifted."))
    return (yield from remove_strays(position))


def _close(position: Pos) -> Steps[Pos]:
    """What a phase does last, which for some is all that they do."""
    match position.phase:
        case "communist-set-up":
            return laid_out(position)
        case "weather":
            return weather_phase(position)
        case "supply":
            return supply_phase(position)
        case "reinforcement" if position.side == COMMUNIST:
            return remove_excess(position)
        case "movement":
            return _end_movement(position)
        case "bug-out":
            return follow_up(position)
        case "designation":
            return check_surprise(position)
        case "assault":
            return end_assaults(position)
        case "morale":
            return morale_phase(position)
    return told(position)


def reset_movement(position: Pos) -> Pos:
    """Forgets who has done what in this phase."""
    position = rest_units(position, position.units.values())
    return position.with_state(begun=False, claims=(), moving=(), railed=0, shelled=(), bug_outs={})


@part
def dawn(position: Pos) -> Steps[Pos]:
    """What comes first in every turn after the first."""
    return told(position, Reason("3.1", f"{date(position)} begins."))


def _move_on(position: Pos) -> Steps[Pos]:
    side, phase = phase_after(position)
    if position.state.attacks and phase in _REMINDERS:
        yield from told(position, Reason(*_REMINDERS[phase]))
    if side == position.side or position.phase == "un-set-up":
        return position.but(side=side, phase=phase)
    position = position.updating([u.id for u in position.units.values() if u.dropped], dropped=False)
    position = position.with_state(air=None, port_use=())
    if side == UN:
        air = Reason("3.2", "The Communist player-turn is over, and the UN's air allowance starts afresh.")
        yield from told(position, air, Reason("3.1", "The UN player-turn opens with bombardment."))
        return position.but(side=side, phase=phase)
    if position.turn == position.game.turns[-1]:
        return (yield from told(position.with_state(over=True), *standing(position).reasons))
    return (yield from dawn(position.but(turn=position.turn + 1, side=side, phase=phase)))
