"""Finishes an action that release 0.1 saved half-way, where the steps of that action have changed since.

That release rolled for each landing at once, offered no voluntary aborts, let sweeps be intercepted, rolled a loss die for
each plane that aborted, and let the owner pick flak's victim. Today's rules take over with the next action.
"""

from collections.abc import Callable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Steps
from tutor.engine.rules import Changes
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.booklet.landings import halt_all_craft
from tutor.games.forgotten_war.play.choices import one_unit
from tutor.games.forgotten_war.play.series.booklet_steps import after_action
from tutor.games.forgotten_war.play.series.flights import may_abort, pick_flak_victim, roll_for_loss
from tutor.games.forgotten_war.rules.booklet.waves import all_craft_are_in
from tutor.games.forgotten_war.rules.series.air import Mission
from tutor.games.forgotten_war.rules.series.air_combat import patrolling
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.flak import interceptors
from tutor.kit.menu import told


def as_first_released(position: Pos) -> Pos:
    return position.with_state(older_save=True)


def _no_waiting(usual: Callable[[Pos], bool], position: Pos) -> bool:
    return position.state.older_save or usual(position)


def _other_craft_go_on(usual: Callable[[Pos], Pos], position: Pos) -> Pos:
    return position if position.state.older_save else usual(position)


def _all_stay(
    usual: Callable[[Pos, Sequence[Unit], int, str, str], Steps[Pos]],
    position: Pos,
    planes: Sequence[Unit],
    must_stay: int,
    prompt: str,
    label: str,
) -> Steps[Pos]:
    return told(position) if position.state.older_save else usual(position, planes, must_stay, prompt, label)


def _sweeps_too(
    usual: Callable[[Pos, Side, Mission, Hex], list[Unit]], position: Pos, side: Side, mission: Mission, target: Hex
) -> list[Unit]:
    return patrolling(position, side, target) if position.state.older_save else usual(position, side, mission, target)


def _a_die_each(
    usual: Callable[[Pos, tuple[str, ...]], Steps[Pos]], position: Pos, leaving: tuple[str, ...]
) -> Steps[Pos]:
    for planes in [(plane,) for plane in leaving] if position.state.older_save else [leaving]:
        position = yield from usual(position, planes)
    return position


def _owners_choice(
    usual: Callable[[Pos, Sequence[Unit]], Steps[str]], position: Pos, planes: Sequence[Unit]
) -> Steps[str]:
    if not position.state.older_save:
        return usual(position, planes)
    refusal = bars("14.4f", "Only a plane of the mission can take this loss.")
    prompt = "Pick the plane that loses a step."
    return one_unit(position, prompt, "14.4f", "lose", "Lose a step", ids(planes), lambda _: refusal)


def _back_to_today(usual: Callable[[Pos, Pos], Steps[Pos]], position: Pos, before: Pos) -> Steps[Pos]:
    return usual(position.with_state(older_save=False) if position.state.older_save else position, before)


OLDER_SAVES = Changes(
    all_craft_are_in.amended(_no_waiting),
    halt_all_craft.amended(_other_craft_go_on),
    may_abort.amended(_all_stay),
    interceptors.amended(_sweeps_too),
    roll_for_loss.amended(_a_die_each),
    pick_flak_victim.amended(_owners_choice),
    after_action.amended(_back_to_today),
)
