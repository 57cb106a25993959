"""Rules 7.12-7.14 in play: a side spends its replacement points."""

from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import counted
from tutor.games.inchon.model.counters import UN, Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.replacements import judge_replacement, points_in_hand
from tutor.kit.actions import Judgement, button, unit_action
from tutor.kit.menu import ask


def _judge(position: Pos, unit: Unit) -> Judgement:
    if unit.side != position.side:
        return [fault("7.12A", f"The {position.side} rebuilds only its own units.", units=[unit.id])]
    return judge_replacement(position, unit)


def take_replacements(position: Pos) -> Steps[Pos]:
    side = position.side
    points = 0 if position.state.replacements is None else points_in_hand(position, side).value
    keep = Reason("7.14A", "The UN keeps its points.") if side == UN else Reason("7.14B", "The unspent point is lost.")
    while points and (able := [u for u in position.of(side) if u.reduced and judge_replacement(position, u).value]):
        rebuild = unit_action(position, "replace", "Rebuild", "Click a reduced counter.", able, _judge)
        prompt = f"You have {counted(points, 'replacement point')}. Each restores one reduced infantry unit."
        done = button("done", "No more replacements", reasons=[keep])
        pick = yield from ask(position, side, prompt, "7.12A", rebuild, done)
        if pick.verb == "done":
            break
        points -= 1
        position = position.with_units([position.units[pick.units[0]].flipped()])
        if side == UN:
            position = position.with_state(replacements=points)
    return position
