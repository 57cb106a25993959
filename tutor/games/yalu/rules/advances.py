"""10.8 and 9.4.9: advancing into an emptied hex."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.yalu.model.counters import Unit, names
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.movement import step_faults
from tutor.games.yalu.rules.stacking import crowding


@part
def cannot_advance(position: Pos, unit: Unit, hex_: Hex) -> Reason | None:
    if unit.is_garrison:
        return fault("10.8.3", f"{unit.id} is a garrison, and does not advance.", units=[unit.id])
    if unit.regrouping:
        return fault("15.4.1", f"{unit.id} is regrouping, so it stays where it is.", units=[unit.id])
    return next(iter(step_faults(position, unit, unit.hex, hex_)), None)


class AdvanceTerms(NamedTuple):
    rule: str
    """The rule that allows the advance."""
    timing_rule: str
    """The rule that it is made now or never."""
    who: str


AFTER_ASSAULT = AdvanceTerms("10.8.1", "10.8.2", "units that fired on the hex")
AFTER_BUG_OUT = AdvanceTerms("9.4.9", "9.4.9", "Communist units next to the hex")


def judge_advance(
    position: Pos,
    terms: AdvanceTerms,
    hex_: Hex,
    entitled: Sequence[Unit],
    units: Sequence[Unit],
    path: tuple[Hex, ...],
) -> Iterable[Reason]:
    """The path may be left out, since there is only one."""
    if not units or path not in ((), (hex_,)):
        yield fault(terms.rule, f"Pick the units that advance. They go into {hex_}, and no further.", [hex_])
        return
    for unit in units:
        if unit not in entitled:
            yield fault(terms.rule, f"{unit.id} cannot advance: only {terms.who} may.", units=[unit.id])
        elif why := cannot_advance(position, unit, hex_):
            yield why
    yield from crowding(position, hex_, units)
    yield Reason(terms.rule, f"Advancing into {hex_}: {names(units)}.", (hex_,), ids(units))
    yield Reason("10.8.3", "An advance costs no MP, and zones do not hinder it.")
