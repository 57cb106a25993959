"""7.31, 7.4 and 13.2: each side's total, with fractions kept."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling
from tutor.engine.words import counted, figure, listed
from tutor.games.korea95.model.counters import Unit, enemy_of
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import named
from tutor.games.korea95.rules.attack import Battle, defenders, defending_militia
from tutor.games.korea95.rules.supply import is_supplied, town_is_cut_off, trace
from tutor.games.korea95.rules.support import naval_value


class Halving(NamedTuple):
    rule: str
    why: str
    caveat: Caveat = ""
    for_supply: bool = False


LONE_ARTILLERY_DEFENCE = 1
Lines = Iterable[tuple[Fraction, Reason]]


@part
def halved(position: Pos, value: Fraction) -> Fraction:
    return value / 2


@part
def crossing_halvings(position: Pos, unit: Unit, target: Hex) -> list[Halving]:
    """A river on the MDL halves once, and a bridge is no help."""
    if unit.landing:
        return [Halving("7.311", "landing from the sea")]
    between = position.board.between(unit.hex, target)
    found = [words for kind, words in (("river", "a river"), ("mdl", "the MDL")) if kind in between]
    if not found:
        return []
    return [Halving("7.311", f"attacking across {listed(found)}", "our reading" if len(found) > 1 else "")]


@part
def supply_halvings(position: Pos, unit: Unit, defending: bool) -> list[Halving]:
    """Supply is traced at the instant of combat."""
    if is_supplied(position, unit):
        return []
    return [Halving("7.312" if defending else "7.311", "being unsupplied", for_supply=True)]


@part
def chemical_halvings(position: Pos, unit: Unit | None, battle: Battle) -> list[Halving]:
    """None stands for the militia."""
    if not battle.chemical or (unit and (unit.is_helicopter or unit.is_naval)):
        return []
    return [Halving("7.312", "chemicals", "" if unit else "our reading")]


@part
def attack_halvings(position: Pos, unit: Unit, target: Hex) -> list[Halving]:
    """They are cumulative."""
    return crossing_halvings(position, unit, target) + supply_halvings(position, unit, False)


@part
def support_halvings(position: Pos, gun: Unit, battle: Battle) -> list[Halving]:
    """No hexside and no chemical halves support, but want of supply does."""
    defending = gun.side != battle.side(position)
    if gun.is_naval:
        return chemical_halvings(position, gun, battle) if defending else []
    return [halving._replace(caveat="our reading") for halving in supply_halvings(position, gun, defending)]


@part
def militia_halvings(position: Pos, battle: Battle) -> list[Halving]:
    """Want of supply is not among them."""
    return chemical_halvings(position, None, battle)


@part
def defends_with_one(position: Pos, unit: Unit) -> bool:
    return unit.is_artillery and all(other.is_artillery for other in troops(position, unit.hex, unit.side))


def _line(position: Pos, unit: Unit, rule: str, does: str, value: int, halvings: Sequence[Halving]) -> Lines:
    total = Fraction(value)
    yield total, Reason(rule, f"{unit.id} {does} {value}.", units=(unit.id,), caveat=unit.caveat, amount=f"+{value}")
    for halving_rule, why, caveat, for_supply in halvings:
        total, before = halved(position, total), total
        text = f"{unit.id} is halved for {why}, to {figure(total)}."
        yield (
            total - before,
            Reason(halving_rule, text, units=(unit.id,), caveat=caveat, amount=f"−{figure(before - total)}"),
        )
        if for_supply:
            yield from _remarks(
                trace(position, unit).reasons[0], Reason("6.3", "Supply counts at the instant of combat.")
            )


def _remarks(*reasons: Reason) -> Lines:
    return ((Fraction(0), reason) for reason in reasons)


def _support_lines(position: Pos, guns: Sequence[str], air: int, battle: Battle) -> Lines:
    for gun in position.named(guns):
        rule, value = ("11.62", naval_value(position, gun, battle.target)) if gun.is_naval else ("7.6", gun.cf)
        yield from _line(position, gun, rule, "supports with", value, support_halvings(position, gun, battle))
    if air:
        text = f"Close air support adds {counted(air, 'point')}, which nothing halves."
        yield Fraction(air), Reason("8.22", text, amount=f"+{air}")


def _attack_lines(position: Pos, battle: Battle) -> Lines:
    for unit in position.named(battle.attackers):
        halvings = attack_halvings(position, unit, battle.target)
        yield from _line(position, unit, "7.62" if unit.is_artillery else "7.2", "attacks with", unit.cf, halvings)
        if unit.infiltrating:
            yield from _remarks(Reason("12.131", f"{unit.id} is inside the hex, so no hexside halves it."))
        elif unit.landing:
            yield from _remarks(Reason("11.352", "In an opposed landing, only those who come from the sea are halved."))
        elif "mdl" in position.board.between(unit.hex, battle.target):
            yield from _remarks(Reason("2.12", "The MDL is fortified along its whole length, against both sides."))
    yield from _support_lines(position, battle.support, battle.air, battle)


def _defence_rule(unit: Unit) -> str:
    if unit.is_corps:
        return "14.2"
    return "14.1" if unit.is_artillery else "7.2"


def _militia_line(position: Pos, battle: Battle, side: Side) -> Lines:
    if not (value := Fraction(defending_militia(position, battle.target, side))):
        return
    text = f"The militia of {named(position, battle.target)} adds {value}"
    caveat: Caveat = ""
    halvings = militia_halvings(position, battle)
    for halving in halvings:
        value, caveat = halved(position, value), caveat or halving.caveat
        text += f", halved for {halving.why}"
    yield value, Reason("13.2", f"{text}.", (battle.target,), caveat=caveat, amount=f"+{figure(value)}")
    if town_is_cut_off(position, battle.target, side) and not any(halving.for_supply for halving in halvings):
        yield from _remarks(Reason("6.3", "The town has no supply line, but militia needs none.", caveat="our reading"))


def _defence_lines(position: Pos, battle: Battle) -> Lines:
    side, target = enemy_of(battle.side(position)), battle.target
    fighting = defenders(position, target, side)
    if battle.chemical:
        text = f"{battle.chemical} launches its chemical attack, which does not halve artillery or air support."
        yield from _remarks(Reason("14.4", text, units=(battle.chemical,)))
        ships = (gun for gun in position.named(battle.defence_support) if gun.is_naval)
        if spared := ids(unit for unit in (*fighting, *ships) if not chemical_halvings(position, unit, battle)):
            text = f"Chemicals do not halve helicopters or the naval unit: {listed(spared)}."
            yield from _remarks(Reason("7.312", text, units=spared, caveat="our reading"))
    for unit in fighting:
        halvings = chemical_halvings(position, unit, battle) + supply_halvings(position, unit, True)
        if unit.displaced:
            halvings.append(Halving("7.72", "having been displaced"))
        rule = _defence_rule(unit)
        if defends_with_one(position, unit):
            yield from _line(position, unit, "7.4", "defends with only", LONE_ARTILLERY_DEFENCE, halvings)
            yield from _remarks(Reason(rule, f"{unit.id} needs another type of unit in its hex to use its {unit.cf}."))
            if defending_militia(position, target, side):
                yield from _remarks(Reason("7.4", "Militia does not serve as that other unit.", caveat="our reading"))
        else:
            yield from _line(position, unit, rule, "defends with", unit.cf, halvings)
    if idle := ids(unit for unit in troops(position, target, side) if unit not in fighting):
        yield from _remarks(Reason("7.71", f"Attacked once already, and adding nothing: {listed(idle)}.", units=idle))
    yield from _militia_line(position, battle, side)
    yield from _support_lines(position, battle.defence_support, battle.defence_air, battle)


def _total(lines: Lines) -> Ruling[Fraction]:
    found = list(lines)
    return Ruling(sum((value for value, _ in found if value), Fraction(0)), tuple(dict.fromkeys(r for _, r in found)))


def attack_strength(position: Pos, battle: Battle) -> Ruling[Fraction]:
    return _total(_attack_lines(position, battle))


def defence_strength(position: Pos, battle: Battle) -> Ruling[Fraction]:
    return _total(_defence_lines(position, battle))
