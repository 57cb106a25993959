"""2.4 and 3.3: the Reinforcement Phase, with its arrivals and its rolls for supply and Repls."""

from tutor.engine.dice import TWO_DICE
from tutor.engine.procedure import Note, Roll, Steps
from tutor.engine.rules import part
from tutor.games.forgotten_war.model.booklet.geography import boxed
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.booklet.intervention import decide_entry
from tutor.games.forgotten_war.play.booklet.upgrades import last_rebuilds
from tutor.games.forgotten_war.rules.booklet.repls import new_repls, repl_rule, repl_sheet, repls_for
from tutor.games.forgotten_war.rules.booklet.schedule import receive, take_due
from tutor.games.forgotten_war.rules.booklet.supply_table import fixed_supply, interdicting, supply_for, supply_sheet
from tutor.games.forgotten_war.rules.series.sources import supply_sources


def _queued(position: Pos, *units: Unit) -> Pos:
    return position.with_state(arriving=(*position.state.arriving, *units))


def _rolls(position: Pos) -> bool:
    state = position.state
    return state.rolls and (state.scenario != "none" or bool(supply_sources(position, position.side)))


def _supply(position: Pos) -> Steps[Pos]:
    side = position.side
    if fixed := fixed_supply(position, side):
        sp = fixed.value
        yield Note(position, fixed.reasons)
    elif side == COMMUNIST and _rolls(position):
        barrage = interdicting(position)
        sheet = supply_sheet(position, barrage)
        roll = (yield Roll(position, side, "Roll for supply.", "2.2", outcomes=TWO_DICE, sheet=sheet)).number
        sp, sheet = supply_for(position, roll, barrage), supply_sheet(position, barrage, roll)
        yield Note(position, sheet.reasons, sheet=sheet)
    else:
        return position
    return _queued(position, Unit(id="New supply", side=side, type="supply", sp=sp)) if sp else position


def _repls(position: Pos) -> Steps[Pos]:
    if not (terms(position).repls and _rolls(position)):
        return position
    side, sheet = position.side, repl_sheet(position, position.side)
    roll = (yield Roll(position, side, "Roll for Repls.", repl_rule(side), outcomes=TWO_DICE, sheet=sheet)).number
    sheet = repl_sheet(position, side, roll)
    reasons = sheet.reasons
    for pool, repls in repls_for(position, side, roll).items():
        units, limits = new_repls(position, pool, repls)
        reasons += limits
        position = (
            position.with_units(boxed(position, u, "japan") for u in units)
            if pool == "un"
            else _queued(position, *units)
        )
    yield Note(position, reasons, sheet=sheet)
    return position


def bring_on(position: Pos, side: str) -> Steps[Pos]:
    """Whatever the schedules have due for a side."""
    position, due = take_due(position, side)
    position, reasons = receive((yield from last_rebuilds(position, due)), due)
    if reasons:
        yield Note(position, tuple(reasons), pause=True)
    return position


@part
def reinforce(position: Pos) -> Steps[Pos]:
    side, late = position.side, position.state.held_up
    position = _queued(position, *(unit for unit in late if unit.side == side))
    position = yield from bring_on(position.with_state(held_up=tuple(unit for unit in late if unit.side != side)), side)
    if side == COMMUNIST:
        position = yield from decide_entry(position)
    position = yield from _supply(position)
    return (yield from _repls(position))
