"""Section 8: rolling for air points, allocating them, and flying interdiction."""

from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.actions import pass_phase
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.rules.air_points import (
    JOINT_TEAM_ROLLS,
    air_allowance,
    air_left,
    air_limit,
    bases_held,
    judge_allocation,
    spend,
    strikes_left,
)
from tutor.games.korea95.rules.interdiction import judge_strike, strike_result, strike_sheet
from tutor.kit.actions import button, number_action, pick_action
from tutor.kit.menu import Action, choose, told


def roll_air_points(position: Pos) -> Steps[Pos]:
    roll = yield Roll(position, SOUTH, "Roll for this turn's air points.", "8.12")
    found = air_allowance(position, roll.number, bases_held(position))
    position = position.with_state(air_roll=roll.number, air_points=found.value, interdiction=None)
    reasons = [*found.reasons, Reason("8.1", "Each point flies once, and none is saved for a later turn.")]
    if roll.number in JOINT_TEAM_ROLLS:
        text = f"On a {listed(JOINT_TEAM_ROLLS, 'or')}, US Army helicopters and air points form joint teams this turn."
        reasons.append(Reason("8.23", text))
    return (yield from told(position, *reasons))


def _allocate(position: Pos, interdiction: int) -> Pos:
    return position.with_state(air_points=air_left(position), interdiction=interdiction)


def allocation(position: Pos) -> Action:
    how, shares = "The rest go to close air support.", range(air_left(position) + 1)
    return number_action(
        position,
        "allocate",
        "Allocate",
        how,
        shares,
        judge_allocation,
        _allocate,
        number_label="Points for interdiction",
    )


def _strike(position: Pos, pick: Pick) -> Steps[Pos]:
    target, points, state = position.units[pick.units[0]], pick.number, position.state
    sheet, aside = strike_sheet(position, target, points), state.interdiction
    position = spend(position, points).with_state(
        interdiction=None if aside is None else aside - points, struck=(*state.struck, *[target.hex] * points)
    )
    roll = yield Roll(position, SOUTH, f"Roll for the strike on {target.id}.", "8.24", (target.id,), sheet=sheet)
    hit = strike_result(position, target, points, roll.number)
    if hit.value:
        return (yield from eliminate(position, [target], hit.reasons))
    return (yield from told(position, *hit.reasons))


def interdiction(position: Pos) -> Action:
    most, targets = min(strikes_left(position), air_limit(position)), position.of(NORTH)
    return pick_action(
        position,
        "interdict",
        "Interdict",
        "Click one North counter, and set the air points.",
        targets,
        lambda p, pick: judge_strike(p, p.units[pick.units[0]], pick.number),
        _strike,
        group="one",
        most=most,
        number_label="Air points",
        candidates=lambda: (Pick("interdict", (u.id,), number=n) for n in range(most, 0, -1) for u in targets),
        preview=lambda pick: strike_sheet(position, position.units[pick.units[0]], pick.number) if pick.units else None,
    )


def fly_once(position: Pos) -> Steps[Pos | None]:
    if position.phase == "air-allocation" and position.state.interdiction is None and air_left(position):
        prompt = "Split this turn's air points between interdiction and close air support."
        return choose(position, SOUTH, prompt, "8.2", allocation(position), button("done", "All to close support"))
    if not strikes_left(position) or not position.of(NORTH):
        more = " more" if position.state.struck else ""
        return pass_phase(position, "8.24", f"The South has no{more} interdiction to fly.")
    done = button("done", "End interdiction")
    return choose(position, SOUTH, "Strike any North units, or none.", "8.24", interdiction(position), done)
