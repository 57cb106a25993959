"""OCS 9.6: action ratings, and which unit leads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.position import by_hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, troops

DG_RATING_LOSS = 1


@part
def action_rating(position: Pos, unit: Unit) -> int:
    if unit.marker == "strat":
        return 0
    rating = 0 if unit.is_hq else unit.ar
    return rating - DG_RATING_LOSS if unit.marker == "dg" else rating


@part
def lead_fault(position: Pos, unit: Unit, stack: Sequence[Unit]) -> Reason | None:
    """Why a unit may not give its action rating for those in its hex."""
    return None


@part
def rating_giver(position: Pos, lead: Unit) -> Ruling[Unit]:
    """A lead that friends in its hex would bar from leading can do no better than they, though they take no part."""
    stack = troops(position, lead.hex, lead.side)
    if refusal := lead_fault(position, lead, stack):
        able = (unit for unit in stack if not lead_fault(position, unit, stack))
        best = max(able, key=partial(action_rating, position), default=lead)
        if action_rating(position, best) < action_rating(position, lead):
            return Ruling(best, (replace(refusal, fault=False, caveat="our reading"),))
    return Ruling(lead)


def lead_rating(position: Pos, lead: Unit) -> int:
    return action_rating(position, rating_giver(position, lead).value)


def leaders(position: Pos, units: Sequence[Unit]) -> list[Unit]:
    """Those that may give their action rating, the best first."""
    stacks = by_hex(units)
    able = [unit for unit in units if not lead_fault(position, unit, stacks[unit.hex])] or list(units)
    return sorted(able, key=lambda unit: (-lead_rating(position, unit), unit.is_hq, -unit.steps_left))
