"""A side rearranges its starting forces."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.sketches import tinted
from tutor.games.macarthur.model.counters import RED, Unit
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
from tutor.kit.actions import button, stack_to_hex_action
from tutor.kit.menu import Action, choose


def _place(position: Pos) -> Action:
    own, towns = position.of(position.side), [town for town in position.board.terrain if not is_sea(position, town)]

    def guide(pick: Pick) -> Marks:
        stack = position.named(pick.units)
        return tinted(town for town in towns if stack and judge_placing(position, stack, town).value)

    def targets(position: Pos, unit: Unit) -> Iterator[Hex]:
        """While the set-up is at fault, only what mends it."""
        amiss = amiss_count(position)
        return (t for t in towns if t != unit.hex and (not amiss or amiss_count(placed(position, [unit], t)) < amiss))

    unlike, how = {(unit.hex, unit.size): unit for unit in own}.values(), "Click units, then the town to put them in."
    place = stack_to_hex_action(position, "place", "Place", how, unlike, targets, judge_placing, placed, shape="path")
    return replace(place, units=ids(own), guide=guide, when=True)


def set_up_once(position: Pos) -> Steps[Pos | None]:
    """None when the side is content."""
    side, rule, place = position.side, f"{position.state.campaign}.setup", _place(position)

    def finished() -> Ruling[bool]:
        ruling = judge_set_up(position, side)
        if ruling.value or next(place.options(), None):
            return ruling
        return verdict([Reason(rule, f"{side} has too few units or towns here for the full set-up.")])

    prompt = "Keep this set-up, or rearrange your units inside the perimeter."
    if position.state.campaign == "bataan":
        prompt = (
            f"Keep this set-up, or rearrange it. Leave {COAST_GUARD.sizes} in the landing towns of each of Zones I, II "
            f"and III, {IN_MARIVELES.sizes} in Mariveles and {ON_BATAAN.sizes} on Bataan."
        )
    if side == RED:
        prompt = "Choose the towns for your Large units. Each changes places with a Small one."
    return choose(position, side, prompt, rule, place, button("done", "Finish set-up", reasons=finished))
