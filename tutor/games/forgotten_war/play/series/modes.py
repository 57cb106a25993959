"""OCS 5: changing mode, and releasing reserves."""

from collections.abc import Iterator
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.play.actions import offered, told
from tutor.games.forgotten_war.rules.series.modes import MODES, can_take_mode, in_mode, judge_modes, judge_release
from tutor.games.forgotten_war.rules.series.movers import begin_move, movers, turn_faults


def mode_actions(position: Pos) -> tuple[Deed, ...]:
    fresh = [unit for unit in movers(position) if not unit.spent]

    def judge(pick: Pick) -> Iterator[Reason]:
        stack = position.named(pick.units)
        yield from list(turn_faults(position, stack)) or judge_modes(position, stack, pick.verb)

    def after(pick: Pick) -> Ruling[Pos]:
        return Ruling(
            begin_move(position.with_units(in_mode(u, pick.verb) for u in position.named(pick.units)), pick.units)
        )

    always = bool(combat_units(position, acting(position)))
    offer = partial(offered, position, judge=judge, perform=lambda pick: told(after(pick)), always=always)
    how = "Click counters in one hex. A change of mode begins their move, so move them next."
    verbs = [v for v in MODES if v != "reserve" or position.state.reserve_markers.get(acting(position), 1)]
    return tuple(e for v in verbs for e in offer(v, MODES[v][0], how, [u for u in fresh if can_take_mode(u, v)]))


def release_actions(position: Pos) -> tuple[Deed, ...]:
    def judge(pick: Pick) -> Iterator[Reason]:
        return judge_release(position, position.named(pick.units))

    held = [unit for unit in position.of(acting(position)) if unit.marker == "reserve"]
    return offered(
        position,
        "release",
        "Release",
        "Click reserves to take off their marker.",
        held,
        judge,
        lambda pick: told(Ruling(position.updating(pick.units, marker=None, released=True))),
        group="any",
    )
