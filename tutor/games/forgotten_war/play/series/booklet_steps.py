"""Where a game's booklet, and its options, add to the sequence of play. The series itself adds nothing here."""

from collections.abc import Callable
from typing import TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Steps
from tutor.engine.rules import part
from tutor.games.forgotten_war.model.state import Pos
from tutor.kit.menu import Menu

Step: TypeAlias = Callable[[Pos], Steps[Pos]]
Actions: TypeAlias = Callable[[Pos, str], Menu]


@part
def performed(position: Pos, act: Step) -> Steps[Pos]:
    """An action, as its players are told of it."""
    return act(position)


@part
def weather_segment(position: Pos) -> Steps[Pos]:
    """The Weather Determination Segment."""
    yield from ()
    return position


@part
def phase_begins(position: Pos) -> Steps[Pos]:
    """Once, before anything else in each phase of a player-turn."""
    yield from ()
    return position


@part
def pending_step(position: Pos) -> Steps[Pos] | None:
    """An action that must be played before the phase goes on. It is asked for again until there is none."""
    return None


@part
def further_actions(position: Pos, side: Side) -> Menu:
    """More that the acting side may do in this phase and segment."""
    return ()


@part
def unfinished_step(position: Pos) -> Steps[Pos] | None:
    """What is played in place of the segment's end, when a side asks for that with something left open."""
    return None


@part
def after_action(position: Pos, before: Pos) -> Steps[Pos]:
    """After every action, for what holds however the counters came to be where they are."""
    yield from ()
    return position


@part
def phase_ends(position: Pos) -> Steps[Pos]:
    yield from ()
    return position


@part
def status_tracks(position: Pos) -> tuple[tuple[str, str], ...]:
    return ()


@part
def view_for(position: Pos, side: Side) -> Pos:
    """A Drop Plan is secret until the drop is made."""
    own = ids(position.of(side)) if position.state.drops else ()
    known = tuple(plan for plan in position.state.drops if plan.made or plan.unit in own)
    return position if known == position.state.drops else position.with_state(drops=known)


@part
def after_entering(position: Pos, before: Pos, units: tuple[str, ...], path: tuple[Hex, ...]) -> Steps[Pos]:
    """After counters have gone along a path by any means on the ground, and control has passed."""
    yield from ()
    return position
