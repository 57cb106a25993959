"""A side rearranges its starting forces."""

from collections.abc import Iterable

from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.games.macarthur.model.counters import RED
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import is_sea
from tutor.games.macarthur.rules.set_up import (
    COAST_GUARD,
    IN_MARIVELES,
    ON_BATAAN,
    amiss_count,
    judge_placing,
    judge_set_up,
    placed,
)


def set_up_once(position: Pos) -> Steps[Pos | None]:
    """None when the side is content."""
    side, rule = position.side, f"{position.state.campaign}.setup"
    towns = [town for town in position.board.terrain if not is_sea(position, town)]

    def check(pick: Pick) -> Ruling[bool]:
        return judge_placing(position, position.named(pick.units), pick.hexes[-1])

    def guide(pick: Pick) -> Marks:
        open_ = (town for town in towns if pick.units and check(Pick("place", pick.units, (town,))).value)
        return Marks(tuple((town, "reach") for town in open_))

    def candidates() -> Iterable[Pick]:
        """While the set-up is at fault, only what mends it."""
        amiss = amiss_count(position)
        for unit in {(unit.hex, unit.size): unit for unit in position.of(side)}.values():
            for town in towns:
                if town != unit.hex and (not amiss or amiss_count(placed(position, [unit], town)) < amiss):
                    yield Pick("place", (unit.id,), (town,))

    def finished(_: Pick) -> Ruling[bool]:
        ruling = judge_set_up(position, side)
        if ruling.value or next(place.options(), None):
            return ruling
        return verdict([Reason(rule, f"{side} has too few units or towns here for the full set-up.")])

    place = Offer(
        verb="place",
        label="Place",
        how="Click units, then the town to put them in.",
        group="stack",
        units=ids(position.of(side)),
        shape="path",
        route=lambda _, to: (to,),
        check=check,
        guide=guide,
        candidates=candidates,
    )
    prompt = "Keep this set-up, or rearrange your units inside the perimeter."
    if position.state.campaign == "bataan":
        prompt = (
            f"Keep this set-up, or rearrange it. Leave {COAST_GUARD.sizes} in the landing towns of each of Zones I, II "
            f"and III, {IN_MARIVELES.sizes} in Mariveles and {ON_BATAAN.sizes} on Bataan."
        )
    if side == RED:
        prompt = "Choose the towns for your Large units. Each changes places with a Small one."
    pick = yield Choice(
        position, side, prompt, (place, Offer(verb="done", label="Finish set-up", check=finished)), rule
    )
    return None if pick.verb == "done" else placed(position, position.named(pick.units), pick.hexes[-1])
