"""OCS 14.1c, 14.2a and 9.14f: landing at another base, standing planes down, and fleeing a base that falls."""

from collections.abc import Sequence

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import at_target, choosing
from tutor.games.forgotten_war.play.choices import one_hex, one_unit
from tutor.games.forgotten_war.rules.series.air import ONE_WAY
from tutor.games.forgotten_war.rules.series.airfields import (
    active_ashore,
    active_limit_words,
    escape_roll,
    judge_landing_elsewhere,
    must_stand_down,
    other_landings,
    rebase,
    refuges_for,
)
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.losses import eliminate, lose_step
from tutor.kit.actions import pick_action
from tutor.kit.menu import Action, told


def _land_elsewhere(position: Pos, planes: Sequence[Unit], hex_: Hex) -> Pos:
    waiting = tuple(flight for flight in position.state.homing if flight.plane not in ids(planes))
    return rebase(position, planes, hex_).with_state(homing=waiting)


def landing_action(position: Pos) -> Action:
    """Planes come back where they set out. This, as the very next action, takes them to another base."""
    planes = position.named(flight.plane for flight in position.state.homing)
    picks = [Pick("land-at", (plane.id,), (h,)) for plane in planes for h in other_landings(position, plane)]
    return pick_action(
        position,
        "land-at",
        "Land at another base",
        "Click planes that have just flown and a tinted base, then the button.",
        dict.fromkeys(pick.units[0] for pick in picks),
        at_target(judge_landing_elsewhere),
        at_target(_land_elsewhere),
        shape="hex",
        candidates=picks.copy,
        guide=choosing(dict.fromkeys(pick.hexes[0] for pick in picks)),
    )


def stand_down(position: Pos, base: Hex) -> Steps[Pos]:
    """A base that has lost a level may have too many Active planes."""

    def refusal(id_: str) -> Reason:
        return bars("14.2a", f"{id_} is not an Active plane in {base}.", units=[id_])

    while must_stand_down(position, base):
        limit, able = active_limit_words(position, base), ids(active_ashore(position, base))
        id_ = yield from one_unit(
            position, f"{limit} Pick one to turn Inactive.", "14.2a", "lose", "Turn Inactive", able, refusal
        )
        position = position.updating([id_], active=False)
        yield from told(position, says("14.2a", f"{id_} turns Inactive. {limit}", [base], [id_]))
    return position


def _displace(position: Pos, plane: Unit) -> Steps[Pos]:
    fields = {field.hex: field for field in refuges_for(position, plane)}
    if not fields:
        text = f"{plane.id} has no base within {counted(plane.range * ONE_WAY, 'hex')}, twice its range, and is lost."
        return (yield from told(eliminate(position, [plane.id]), says("9.14f", text, [plane.hex])))
    prompt = f"Rebase {plane.id} within twice its range."
    to = yield from one_hex(position, plane.side, prompt, "9.14f", "displace", list(fields))
    text = f"{plane.id} flees to {fields[to].name}, Inactive."
    return (yield from told(rebase(position, [plane], to), says("9.14f", text, [to], [plane.id])))


def flee(position: Pos, planes: Sequence[Unit], advancing: bool) -> Steps[Pos]:
    """From a base that has been captured, in any weather: by an advance after combat, if `advancing`."""
    for plane in planes:
        needed = escape_roll(plane, advancing)
        yield from told(position, *needed.reasons)
        prompt = f"Roll two dice for {plane.id}: {needed.value} or more gets it away whole."
        roll = yield Roll(position, plane.side, prompt, "OCS 9.14f", (plane.id,), TWO_DICE)
        if roll.number < needed.value:
            position = lose_step(position, plane.id)
            fate = "loses a step" if plane.id in position.units else "is destroyed"
            yield from told(position, says("9.14f", f"{plane.id} {fate} on the ground.", [plane.hex]))
    for plane in position.named(ids(planes)):
        position = yield from _displace(position, plane)
    return position
