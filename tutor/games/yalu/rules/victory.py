"""Section 20: how to win."""

from collections.abc import Sequence

from tutor.engine.game import Outcome
from tutor.engine.grid import Hex
from tutor.engine.position import ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, names
from tutor.games.yalu.model.state import Pos, forces, troops
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.rules.supply import in_supply

WITH_SEOUL, WITHOUT_SEOUL = 36, 72
"""The factors that the Communists need south of the 38th Parallel."""
SEOUL_DIVISIONS = 2
LEVELS = {COMMUNIST: "Communist victory", UN: "UN victory"}


@part
def counting_hexes(position: Pos) -> frozenset[Hex]:
    return position.board.place("south-of-parallel") - position.board.place("red-dot")


@part
def counts(position: Pos, unit: Unit) -> bool:
    return in_supply(position, unit)


@part
def factors_of(position: Pos, units: Sequence[Unit]) -> int:
    """The printed factors, even of a unit that still bears an Isolated marker."""
    return sum(unit.cf for unit in units)


@part
def holds_seoul(position: Pos, divisions: int) -> bool:
    return divisions >= SEOUL_DIVISIONS


def _divisions_in_seoul(position: Pos) -> int:
    there = (unit for h in position.board.place("seoul") for unit in troops(position, h, COMMUNIST))
    return sum(unit.is_division and counts(position, unit) for unit in there)


@remembered
def standing(position: Pos) -> Ruling[Outcome]:
    """Who would win if the game ended now. The points are the Communist factors that count."""
    board, hexes = position.board, counting_hexes(position)
    south = [u for u in forces(position, COMMUNIST) if u.hex in hexes or u.hex in board.place("south-of-parallel")]
    good = [unit for unit in south if unit.hex in hexes and counts(position, unit)]
    factors, in_seoul = factors_of(position, good), _divisions_in_seoul(position)
    text = (
        f"The Communists have {counted(factors, 'factor')} south of the 38th Parallel, "
        f"and {counted(in_seoul, 'division')} in Seoul. "
        f"They need {WITH_SEOUL} with {in_words(SEOUL_DIVISIONS, 'division')} in Seoul, or {WITHOUT_SEOUL}."
    )
    reasons = [Reason("20.1", text, units=ids(good))]
    if left_out := [unit for unit in south if unit not in good]:
        text = f"Out of supply or on a red dot, and so not counted: {names(left_out)}."
        reasons.append(Reason("20.2", text, units=ids(left_out)))
    if stale := [unit for unit in south if unit.isolated == counts(position, unit)]:
        text = f"Supply is traced afresh for the count, whatever the markers say of {names(stale)}."
        reasons.append(Reason("20.2", text, units=ids(stale), caveat="our reading"))
    needed = WITH_SEOUL if holds_seoul(position, in_seoul) else WITHOUT_SEOUL
    if factors >= needed:
        winner, last = COMMUNIST, Reason("20.1", "That is a Communist victory.")
    else:
        winner, last = UN, Reason("20.3", "They fall short: a UN victory.")
    return Ruling(Outcome(winner, LEVELS[winner], factors), (*reasons, last))


def outcome(position: Pos) -> Ruling[Outcome] | None:
    return standing(position) if position.state.over else None
