"""2.4a and 3.3a: the Repl tables, and the counters that they bring."""

from collections.abc import Mapping
from fractions import Fraction

from tutor.engine.dice import TWO_DICE, chances_of
from tutor.engine.position import AnyPosition
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.booklet.calendar import today
from tutor.games.forgotten_war.model.booklet.charts import Repls, row_for
from tutor.games.forgotten_war.model.booklet.roster import newcomers
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Nation, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.modifiers import modifier, reachable_rows

ROK_PAX = 8
"""A stand-in for the countermix, which the booklet does not list."""
_POOLS: dict[str, tuple[str, Nation, str]] = {
    "communist": (COMMUNIST, "nk", "Red"),
    "rok": (UN, "rok", "ROK"),
    "un": (UN, "us", "UN"),
}
LATE_WAR_BONUS = 1


def repl_rule(side: str) -> str:
    return "3.3a" if side == UN else "2.4a"


@part
def repl_modifiers(position: AnyPosition, side: str) -> Ruling[int]:
    if today(position).year == 1951:
        return modifier(repl_rule(side), f"In 1951 the roll for Repls is raised by {LATE_WAR_BONUS}.", LATE_WAR_BONUS)
    return modifier(repl_rule(side), "In 1950 the roll for Repls stands as it is.", 0)


def repls_for(position: AnyPosition, side: str, roll: int) -> dict[str, Repls]:
    """By column: `communist`, or `rok` and `un`."""
    if not terms(position).repls:
        return {}
    chart = position.charts[f"{side.lower()}-repls"]
    row = chart.rows[row_for(chart, roll + repl_modifiers(position, side).value)]
    return {column: cell.value for column, cell in row.items()}


def _in_words(repls: Mapping[str, Repls]) -> str:
    named = (str(some) if pool == "communist" else f"{pool.upper()} {some}" for pool, some in repls.items() if some)
    return ", ".join(named) or "none"


def repl_sheet(position: AnyPosition, side: str, roll: int | None = None) -> Worksheet:
    if not terms(position).repls:
        none = Reason(position.state.scenario, "Nobody rolls for Repls in this scenario.")
        return Worksheet((Sum("Repls", "none", (none,)),), {"none": Fraction(1)}, "Repls received")
    drm, chart = repl_modifiers(position, side), f"{side.lower()}-repls"
    sums = [Sum("Modifier", signed(drm.value), drm.reasons)]
    if roll:
        got = _in_words(repls_for(position, side, roll))
        sums.append(Sum("Repls", got, (Reason(repl_rule(side), f"A roll of {roll} gives {got}."),)))
    chances = chances_of(lambda r: _in_words(repls_for(position, side, r)), TWO_DICE)
    rows = reachable_rows(position, chart, drm.value, roll)
    return Worksheet(tuple(sums), chances, "Repls received", "", chart, "" if side == UN else "communist", rows)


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
    one_pax = Unit(id=f"{name} Pax", side=side, nation=nation, type="pax", ar=0, mode="move", origin="stand-in")
    one_eq = Unit(id=f"{name} Eq", side=side, nation=nation, type="eq", ar=0, mode="move", origin="stand-in")
    units = [one_pax] * pax + [one_eq] * repls.eq
    return newcomers(position, units), tuple(reasons)
