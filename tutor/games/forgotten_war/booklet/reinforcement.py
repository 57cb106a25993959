"""2.4 and 3.3: the Reinforcement Phase, with its arrivals and its rolls for supply and Repls."""

from fractions import Fraction

from tutor.engine.procedure import TWO_DICE, Note, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.booklet import schedule
from tutor.games.forgotten_war.booklet.charts import Repls
from tutor.games.forgotten_war.booklet.geography import boxed
from tutor.games.forgotten_war.booklet.intervention import decide_entry
from tutor.games.forgotten_war.booklet.roster import newcomers
from tutor.games.forgotten_war.booklet.tables import repl_sheet, repls_for, supply_for, supply_sheet
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.booklet.upgrades import last_rebuilds
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit
from tutor.games.forgotten_war.counters import Nation
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.strength import barrage_strength

ROK_PAX = 8
"""A stand-in for the countermix, which the booklet does not list."""
_POOLS: dict[str, tuple[str, Nation, str]] = {
    "communist": (COMMUNIST, "nk", "Red"),
    "rok": (UN, "rok", "ROK"),
    "un": (UN, "us", "UN"),
}


def interdicting(position: Pos) -> int:
    """The barrage strength in the Interdiction Box."""
    return int(
        sum(
            barrage_strength(position, unit)
            for unit in position.of(UN)
            if unit.box == "interdiction" and unit.type != "carrier"
        )
    )


def new_repls(position: Pos, pool: str, repls: Repls) -> tuple[tuple[Unit, ...], tuple[Reason, ...]]:
    side, nation, name = _POOLS[pool]
    pax, reasons = repls.pax, list[Reason]()
    if pool == "rok":
        there = (*position.units.values(), *position.state.arriving, *position.state.held_up)
        spare = max(ROK_PAX - sum(unit.is_repl and unit.nationality == "rok" for unit in there), 0)
        if pax > spare:
            pax = spare
            reasons.append(
                Reason("3.3a", f"There are only {ROK_PAX} ROK Repl counters, and no more can come.", caveat="stand-in")
            )
    units = [Unit(id=f"{name} Pax", side=side, nation=nation, type="pax", ar=0, mode="move", origin="stand-in")] * pax
    units += [
        Unit(id=f"{name} Eq", side=side, nation=nation, type="eq", ar=0, mode="move", origin="stand-in")
    ] * repls.eq
    return newcomers(position, units), tuple(reasons)


def _queued(position: Pos, *units: Unit) -> Pos:
    return position.with_state(arriving=(*position.state.arriving, *units))


def _rolls(position: Pos) -> bool:
    state = position.state
    return state.rolls and (state.scenario != "none" or bool(hooks.sources(position, position.side)))


def _supply(position: Pos) -> Steps[Pos]:
    side = position.side
    if side in terms(position).supply:
        sp = Fraction(terms(position).supply[side])
        reasons: tuple[Reason, ...] = (Reason(position.state.scenario, f"The {side} side gets {sp} SP each turn."),)
        yield Note(position, reasons)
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
    roll = (yield Roll(position, side, "Roll for Repls.", sheet.reasons[0].rule, outcomes=TWO_DICE, sheet=sheet)).number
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
    position, due = schedule.take_due(position, side)
    position, reasons = schedule.receive((yield from last_rebuilds(position, due)), due)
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
