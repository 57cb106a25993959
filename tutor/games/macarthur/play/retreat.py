"""A beaten defender leaves its town, a road at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import tinted
from tutor.games.macarthur.model.counters import Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import attackers_of, garrison, towns_next_to
from tutor.games.macarthur.play.marks import attack_marks
from tutor.games.macarthur.rules.retreating import (
    judge_leaving,
    judge_retreat,
    may_break_out,
    retreat_limit,
    room_to_leave,
)
from tutor.kit.actions import button, pick_action, straight_there
from tutor.kit.menu import Action, act, played, told


def _way_out(position: Pos, units: Sequence[Unit], may_fight: bool, breakout: bool) -> Action:
    """A retreat or a breakout by some of the units, after which the rest give way in their turn."""
    town, near = units[0].hex, towns_next_to(position, units[0].hex)
    verb, label = ("breakout", "Break out") if breakout else ("retreat", "Retreat")

    def judge(position: Pos, pick: Pick) -> Ruling[bool]:
        return judge_leaving(position, town, position.named(pick.units), pick.hexes, breakout)

    def perform(position: Pos, pick: Pick) -> Steps[Pos]:
        to = pick.hexes[0]
        if breakout:
            position = position.updating(pick.units, attacking=to, sheltering=False)
        else:
            position = position.updating(pick.units, hex=to, sheltering=bool(attackers_of(position, to)))
        sent = {**position.state.retreated, to: position.state.retreated.get(to, 0) + len(pick.units)}
        return give_way(position.with_state(retreated=sent), town, may_fight)

    room = {to: room_to_leave(position, town, [to]) for to in near}
    tries = (Pick(verb, ids(units[: room[to]]), (to,)) for to in near if room[to] > 0)
    picks = [pick for pick in tries if judge(position, pick).value]
    how = "Click the next town. To split up, first click off the units that stay for another road."
    return replace(
        pick_action(position, verb, label, how, units, judge, perform, group="stack", shape="path", when=bool(picks)),
        picked=max((pick.units for pick in picks), key=len, default=()),
        route=straight_there,
        guide=lambda _: tinted((pick.hexes[0] for pick in picks), "target" if breakout else "reach"),
        candidates=picks.copy,
    )


def _surrender(position: Pos, units: Sequence[Unit]) -> Steps[Pos]:
    town = units[0].hex
    closed = (judge_retreat(position, units[:1], to).faults for to in towns_next_to(position, town))
    why = [Reason(r.rule, r.text, r.hexes) for faults in closed for r in faults]
    text = f"No road out of {town} is both clear and has room, so {units[0].side} surrenders {Force.of(units)}."
    return told(position.without(ids(units)).with_state(retreated={}), *why, Reason("retreating", text, (town,)))


def give_way(position: Pos, town: Hex, may_fight: bool) -> Steps[Pos]:
    """Empties the town. Units that break out are left on the road, attacking."""
    if not (units := sorted(garrison(position, town), key=lambda unit: unit.size)):
        return position.with_state(retreated={})
    menu = [_way_out(position, units, may_fight, breakout=False)]
    if may_fight and may_break_out(position):
        menu.append(_way_out(position, units, may_fight, breakout=True))
    retreat, picks = menu[0], [pick for action in menu for pick in action.options()]
    if not picks:
        return (yield from _surrender(position, units))
    prompt = f"Retreat {Force.of(units)} from {town}, at most {retreat_limit(position)} by each road."
    if not retreat.when:
        menu.append(button("surrender", "Surrender", partial(_surrender, position, units)))
        prompt = (
            f"No clear road out of {town} has room. Break out through an enemy town, or surrender {Force.of(units)}."
        )
    elif len(picks) == 1 and (len(picks[0].units) == len(units) or units[0].size == units[-1].size):
        yield Note(position, retreat.check(picks[0]).reasons)
        return (yield from played(retreat.perform(picks[0]))) or position
    return (yield from act(position, units[0].side, prompt, "retreating", menu, marks=attack_marks(position, town)))
