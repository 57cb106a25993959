"""Section 7: stacking."""

from collections.abc import Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import counted
from tutor.games.yalu.model.counters import BATTALIONS, COMMUNIST, DIVISION, REGIMENTS_IN_DIVISION, UN, Unit, names
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.model.words import ordinal

UN_LIMIT, ROK_LIMIT, COMMUNIST_LIMIT = 2, 3, 3
"""In divisions."""
_FRACTIONS = (
    f"a regiment or brigade is a {ordinal(REGIMENTS_IN_DIVISION)} of a division, and a battalion a {ordinal(DIVISION)}"
)


@part
def stacks_freely(position: Pos, unit: Unit) -> bool:
    return not unit.is_combat or unit.is_conscript or unit.is_garrison


@part
def divisions(position: Pos, stack: Sequence[Unit]) -> Fraction:
    return Fraction(sum(BATTALIONS[u.size] for u in stack if not stacks_freely(position, u)), DIVISION)


@part
def limit(position: Pos, counting: Sequence[Unit]) -> tuple[int | None, str, str]:
    """The most divisions allowed with these units, the rule, and the kind of stack in words."""
    if counting[0].side == UN:
        if all(unit.nation == "ROK" for unit in counting):
            return ROK_LIMIT, "7.2.2", "an all-ROK stack"
        return UN_LIMIT, "7.2.1", "a UN stack"
    if counting[0].army and all((u.nation, u.army) == ("PVA", counting[0].army) for u in counting):
        return None, "7.1.1", "one Chinese army"
    return COMMUNIST_LIMIT, "7.1.1", "a Communist stack not all of one army"


def within_limit(position: Pos, stack: Sequence[Unit]) -> bool:
    if len(stack) == 1:
        return True
    counting = [unit for unit in stack if not stacks_freely(position, unit)]
    most = limit(position, counting)[0] if counting else None
    return most is None or divisions(position, counting) <= most


def joined(position: Pos, hex_: Hex, stack: Sequence[Unit]) -> list[Unit]:
    moving = ids(stack)
    return [*(u for u in troops(position, hex_, stack[0].side) if u.id not in moving), *stack]


def fits(position: Pos, hex_: Hex, stack: Sequence[Unit]) -> bool:
    return within_limit(position, joined(position, hex_, stack))


def count(position: Pos, hex_: Hex, stack: Sequence[Unit]) -> Reason | None:
    """The stack against its limit: a fault if it is over."""
    if not (counting := [unit for unit in stack if not stacks_freely(position, unit)]):
        return None
    most, rule, kind = limit(position, counting)
    allowed = f"the limit for {kind} is {most}" if most else f"all of {kind} may stack together"
    text = f"{counted(divisions(position, counting), 'division')} in {hex_}: {allowed}."
    return Reason(rule, text, (hex_,), ids(counting), fault=not within_limit(position, counting))


def crowding(position: Pos, hex_: Hex, stack: Sequence[Unit]) -> list[Reason]:
    """The fault, if these units would overstack a hex."""
    reason = None if fits(position, hex_, stack) else count(position, hex_, joined(position, hex_, stack))
    return [reason] if reason else []


def _free_stacking_rule(unit: Unit) -> str:
    if unit.side == COMMUNIST:
        return "7.1.1"
    return "7.2.5" if unit.is_ship else "7.2.4"


def judge_stack(position: Pos, hex_: Hex) -> Ruling[bool]:
    reasons = []
    for side in (COMMUNIST, UN):
        stack = [unit for unit in position.at(hex_) if unit.side == side]
        if small := [u for u in stack if u.size != "division" and not stacks_freely(position, u)]:
            text = f"{names(small)}: {_FRACTIONS}."
            reasons.append(Reason("7.2.3", text, units=ids(small)))
        if free := [unit for unit in stack if stacks_freely(position, unit)]:
            reasons.append(
                Reason(_free_stacking_rule(free[0]), f"Not counted for stacking: {names(free)}.", units=ids(free))
            )
        if total := count(position, hex_, stack):
            reasons.append(total)
    return verdict(reasons or [Reason("7.1", f"{hex_} is empty.", (hex_,))])
