"""Section 8: rolling for air points, allocating them, and flying interdiction."""

from tutor.engine.deeds import Deed, choose
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Offer, Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.play.orders import at_once, button, passed
from tutor.games.korea95.rules.air_points import (
    JOINT_TEAM_ROLLS,
    air_allowance,
    air_left,
    air_limit,
    bases_held,
    judge_allocation,
    judge_strike,
    spend,
    strike_result,
    strike_sheet,
    strikes_left,
)


def determine(position: Pos) -> Steps[Pos]:
    roll = yield Roll(position, SOUTH, "Roll for this turn's air points.", "8.12")
    found = air_allowance(position, roll.number, bases_held(position))
    position = position.with_state(air_roll=roll.number, air_points=found.value, interdiction=None)
    reasons = [*found.reasons, Reason("8.1", "Each point flies once, and none is saved for a later turn.")]
    if roll.number in JOINT_TEAM_ROLLS:
        text = f"On a {listed(JOINT_TEAM_ROLLS, 'or')}, US Army helicopters and air points form joint teams this turn."
        reasons.append(Reason("8.23", text))
    yield Note(position, tuple(reasons))
    return position


def allocation(position: Pos) -> Deed:
    total = air_left(position)

    offer = Offer(
        verb="allocate",
        label="Allocate",
        how="The rest go to close air support.",
        most=total,
        number_label="Points for interdiction",
        check=lambda pick: judge_allocation(position, pick.number),
        candidates=lambda: (Pick("allocate", number=number) for number in range(total + 1)),
    )
    return Deed(offer, lambda pick: at_once(position.with_state(air_points=total, interdiction=pick.number)))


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
    yield Note(position, hit.reasons)
    return position


def interdiction(position: Pos) -> Deed:
    most, targets = min(strikes_left(position), air_limit(position)), position.of(NORTH)

    def preview(pick: Pick) -> Worksheet | None:
        return next((strike_sheet(position, unit, pick.number) for unit in position.named(pick.units)), None)

    offer = Offer(
        verb="interdict",
        label="Interdict",
        how="Click one North counter, and set the air points.",
        group="one",
        units=ids(targets),
        most=most,
        number_label="Air points",
        check=lambda pick: judge_strike(position, position.units[pick.units[0]], pick.number),
        candidates=lambda: (Pick("interdict", (u.id,), number=n) for n in range(most, 0, -1) for u in targets),
        preview=preview,
    )
    return Deed(offer, lambda pick: _strike(position, pick))


def fly_once(position: Pos) -> Steps[Pos | None]:
    if position.phase == "air-allocation" and position.state.interdiction is None and air_left(position):
        prompt = "Split this turn's air points between interdiction and close air support."
        done = button("done", "All to close support")
        return choose(position, SOUTH, prompt, "8.2", [allocation(position)], done)
    if not strikes_left(position) or not position.of(NORTH):
        more = " more" * bool(position.state.struck)
        return passed(position, "8.24", f"The South has no{more} interdiction to fly.")
    done = button("done", "End interdiction")
    return choose(position, SOUTH, "Strike any North units, or none.", "8.24", [interdiction(position)], done)
