"""10.8 and 9.4.9: advancing into an emptied hex."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.yalu.model.counters import Unit, names
from tutor.games.yalu.model.editions import deluxe_doubt
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.fire import attack_by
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


@part
def took_part(position: Pos, unit: Unit, hex_: Hex) -> bool:
    """Did a unit that was designated against the hex attack it? A file may leave out where it fired."""
    return unit.fired and (hex_ in unit.fired_at or not unit.fired_at)


def victors(position: Pos, hex_: Hex) -> list[Unit]:
    """Those who may advance into a hex that an assault has emptied."""
    designated = (u for attack in position.state.attacks if hex_ in attack.hexes for u in position.named(attack.units))
    return [unit for unit in designated if took_part(position, unit, hex_) and not unit.moved]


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
        if unit not in entitled and unit.moved:
            yield fault(terms.rule, f"{unit.id} has advanced once already.", units=[unit.id])
        elif unit not in entitled:
            caveat = deluxe_doubt(position) if attack_by(position, unit) and not unit.fired else ""
            yield fault(terms.rule, f"{unit.id} cannot advance: only {terms.who} may.", (), [unit.id], caveat)
        elif why := cannot_advance(position, unit, hex_):
            yield why
    yield from crowding(position, hex_, units)
    yield Reason(terms.rule, f"Advancing into {hex_}: {names(units)}.", (hex_,), ids(units))
    yield Reason("10.8.3", "An advance costs no MP, and zones do not hinder it.")
