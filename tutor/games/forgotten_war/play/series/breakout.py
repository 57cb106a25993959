"""OCS 12.8e: rolling to break out, and coming back."""

from dataclasses import replace
from fractions import Fraction

from tutor.engine.procedure import Roll, Steps
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.booklet.geography import is_excerpt
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.descriptions import BOX_TITLES
from tutor.games.forgotten_war.model.state import Pos, Returning, combat_units, spare_id
from tutor.games.forgotten_war.play.choices import one_hex
from tutor.games.forgotten_war.rules.series.breakout import (
    breakout_ban,
    breakout_faults,
    breakout_roll,
    is_newly_cut_off,
    open_return_hexes,
    returned,
)
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.losses import eliminate, unmarked
from tutor.games.forgotten_war.rules.series.sources import supply_sources
from tutor.games.forgotten_war.rules.series.trace import has_trace
from tutor.kit.actions import unit_action
from tutor.kit.menu import Menu, told


def _break_out(position: Pos, unit: Unit) -> Steps[Pos]:
    needed, when = (
        breakout_roll(position, unit),
        ", on its first turn cut off" if is_newly_cut_off(position, unit) else "",
    )
    if unit.points > 1:
        rest = replace(unit, points=unit.points - 1, sp=min(unit.sp, Fraction(unit.points - 1)))
        unit = replace(
            unit, id=spare_id(position, f"{unit.id[:40]} {position.turn}.{unit.points}"), points=1, sp=unit.sp - rest.sp
        )
        position = position.with_units([rest, unit])
    prompt = f"Roll for {unit.id} to break out: it needs {needed} or more{when}."
    if (yield Roll(position, unit.side, prompt, "OCS 12.8e", (unit.id,))).number < needed:
        position = eliminate(position, [unit.id])
        return (
            yield from told(position, says("12.8e", f"{unit.id} fails to break out, and is eliminated.", [unit.hex]))
        )
    turns = (yield Roll(position, unit.side, "Roll for the turns until it returns.", "OCS 12.8e", (unit.id,))).number
    due = Returning(turn=position.turn + turns, unit=replace(unmarked(unit), lost=unit.lost))
    position = position.without([unit.id]).with_state(returning=(*position.state.returning, due))
    return (
        yield from told(
            position, says("12.8e", f"{unit.id} breaks out, and returns in {counted(turns, 'turn')}.", [unit.hex])
        )
    )


def breakout_action(position: Pos) -> Menu:
    side = position.side
    may_leave_supply_out = position.state.scenario == "none" or is_excerpt(position)
    if may_leave_supply_out and not supply_sources(position, side):
        return ()
    able = [u for u in combat_units(position, side) if not (has_trace(position, u) or breakout_ban(position, u))]
    fresh = {unit.hex for unit in able if is_newly_cut_off(position, unit)}
    able += [unit for unit in position.of(side) if unit.is_transport and unit.is_ashore and unit.hex in fresh]
    how = "Click a unit that cannot trace. It leaves the map, and most often is lost."
    return unit_action(position, "breakout", "Break out", how, able, breakout_faults, _break_out)


def homecoming(position: Pos) -> Steps[Pos] | None:
    """The return of one unit that is due, if any."""
    due = (r for r in position.state.returning if r.unit.side == position.side and r.turn <= position.turn)
    return next((_come_back(position, r) for r in due if open_return_hexes(position, r.unit)), None)


def _come_back(position: Pos, due: Returning) -> Steps[Pos]:
    hex_ = yield from one_hex(
        position,
        position.side,
        f"{due.unit.id} returns as a reinforcement.",
        "13.6",
        "return-to",
        open_return_hexes(position, due.unit),
    )
    unit = returned(position, replace(due.unit, id=spare_id(position, due.unit.id)), hex_)
    where = f"the {BOX_TITLES[unit.box]} Box" if unit.box else hex_
    position = position.with_units([unit]).with_state(
        returning=tuple(r for r in position.state.returning if r is not due)
    )
    return (
        yield from told(position, says("12.8e", f"{unit.id}, which broke out, returns in {where}.", [hex_], [unit.id]))
    )
