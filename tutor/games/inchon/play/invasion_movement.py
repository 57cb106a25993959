"""Rule 14.3 in play: the NKPA rolls for each unit that is to move on the Invasion Turn."""

from tutor.engine.look import Marks
from tutor.engine.procedure import Choice, Note, Offer, Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.games.inchon.model.counters import NKPA, Unit
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.play.movement_phase import make_move, move_offer
from tutor.games.inchon.play.offers import button
from tutor.games.inchon.rules.invasion_movement import judge_attempt, roll_to_move, stunned_faults


def _attempt(position: Pos, unit: Unit) -> Steps[Pos]:
    me, most = (unit.id,), roll_to_move(position, unit)
    prompt = f"{unit.id} moves on {most} or less."
    roll = (yield Roll(position, NKPA, prompt, "14.3", me, marks=Marks(halos={unit.id: "lit"}))).number
    position = position.updating(me, checked=True).with_state(moving=me if roll <= most else ())
    fate = "it may move, and must do so before the next unit rolls" if roll <= most else "it stays where it is"
    yield Note(position, (Reason("14.3", f"{unit.id} rolls {roll} against {most}: {fate}.", units=me),))
    return position


def react_once(position: Pos) -> Steps[Pos | None]:
    """One roll to move, or one leg of a move. None when the NKPA has finished."""
    able = tuple(unit.id for unit in ground_units(position, NKPA) if judge_attempt(position, unit).value)
    attempt = Offer(
        verb="attempt",
        label="Roll to move",
        how="Click the counter that is to try.",
        group="one",
        units=able,
        check=lambda pick: judge_attempt(position, position.units[pick.units[0]]),
        candidates=lambda: (Pick("attempt", (id_,)) for id_ in able),
    )
    move = move_offer(position, stunned_faults)
    offers = (*((move, attempt) if move.units else (attempt, move)), button("done", "End movement"))
    spent = (u.id for u in position.of(NKPA) if (u.checked or u.moved) and u.id not in position.state.moving)
    prompt = "The garrison is stunned. Roll for one unit at a time, and move it if it passes."
    pick = yield Choice(position, NKPA, prompt, offers, "14.3", Marks(halos=dict.fromkeys(spent, "spent")))
    if pick.verb == "attempt":
        return (yield from _attempt(position, position.units[pick.units[0]]))
    return (yield from make_move(position, pick)) if pick.verb == "move" else None
