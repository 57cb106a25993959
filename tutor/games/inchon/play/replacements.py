"""Rules 7.12-7.14 in play: a side spends its replacement points."""

from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.offers import button
from tutor.games.inchon.rules.replacements import judge_replacement, points_in_hand


def _who_is_rebuilt(position: Pos, points: int) -> Choice | None:
    side = position.side
    able = tuple(u.id for u in position.of(side) if u.reduced and judge_replacement(position, u).value)
    if not able:
        return None

    def check(pick: Pick) -> Ruling[bool]:
        if (unit := position.units[pick.units[0]]).side != side:
            return verdict([fault("7.12A", f"The {side} rebuilds only its own units.", units=pick.units)])
        return judge_replacement(position, unit)

    offer = Offer(
        verb="replace",
        label="Rebuild",
        how="Click a reduced counter.",
        group="one",
        units=able,
        check=check,
        candidates=lambda: (Pick("replace", (id_,)) for id_ in able),
    )
    keep = Reason("7.14A", "The UN keeps its points.") if side == UN else Reason("7.14B", "The unspent point is lost.")
    prompt = f"You have {counted(points, 'replacement point')}. Each restores one reduced infantry unit."
    return Choice(position, side, prompt, (offer, button("done", "No more replacements", keep)), "7.12A")


def take_replacements(position: Pos) -> Steps[Pos]:
    points = 0 if position.state.replacements is None else points_in_hand(position, position.side).value
    while points and (choice := _who_is_rebuilt(position, points)):
        pick = yield choice
        if pick.verb == "done":
            break
        points -= 1
        position = position.with_units([position.units[pick.units[0]].flipped()])
        if position.side == UN:
            position = position.with_state(replacements=points)
    return position
