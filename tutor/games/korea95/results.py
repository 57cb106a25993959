"""7.5 and 13.2: what each combat result does."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault, verdict
from tutor.engine.words import counted, listed
from tutor.games.korea95.advance import Victory, advance_length, attackers_victory, press_on
from tutor.games.korea95.attack import Battle, defenders, defending_militia
from tutor.games.korea95.components import Pos, Unit, enemy_of, troops
from tutor.games.korea95.militia import disband, enemy_occupied, militia
from tutor.games.korea95.replacements import eliminate
from tutor.games.korea95.retreating import fall_back
from tutor.games.korea95.terrain import is_sea, named


@dataclass(frozen=True)
class Toll:
    """What a result costs each side, in printed values."""

    attacker: int = 0
    defender: int = 0
    wipes_out_defence: bool = False


@part
def printed(position: Pos, units: Iterable[Unit]) -> int:
    """Never halved, and without support."""
    return sum(unit.cf for unit in units)


@part
def toll(position: Pos, battle: Battle, result: str) -> Ruling[Toll]:
    side = enemy_of(battle.side(position))
    ours = printed(position, position.named(battle.attackers))
    units = printed(position, defenders(position, battle.target, side))
    town = defending_militia(position, battle.target, side)
    theirs = units + town
    defence = f"the defenders' printed {theirs}" + f" ({town} of it militia)" * bool(town)
    if result in ("AE", "AX"):
        then = "Then the defenders retreat one hex." if result == "AX" else "The defenders are unharmed."
        caveat: Caveat = "our reading" if town and result == "AE" else ""
        short = f" Its own {ours} is less, so all its attackers go." * (ours < theirs)
        text = f"{result}: the attacker loses units worth at least {defence}.{short} {then}"
        return Ruling(Toll(min(ours, theirs)), (Reason("7.5", text, caveat=caveat),))
    if result == "EX":
        text = f"EX: the attackers' printed {ours} against {defence}. The smaller side is eliminated, "
        text += "and the other loses at least as much."
        return Ruling(Toll(min(ours, theirs), min(ours, units), ours >= units), (Reason("7.5", text),))
    if result == "DE":
        return Ruling(Toll(0, units, True), (Reason("7.5", f"DE: all that defends {battle.target} is eliminated."),))
    who = "attackers" if result == "AR" else "defenders"
    text = f"{result}: the {who} retreat {counted(advance_length(position, result), 'hex')}."
    return Ruling(Toll(), (Reason("7.5", text),))


@part
def judge_losses(position: Pos, among: Sequence[Unit], due: int, names: Sequence[str]) -> Ruling[bool]:
    if strangers := [unit for unit in position.named(names) if unit not in among]:
        rule = "7.63" if all(unit.is_artillery or unit.is_naval for unit in strangers) else "7.5"
        text = f"Losses come only from those that fought, never from their support: not {listed(ids(strangers))}."
        return verdict([fault(rule, text, units=ids(strangers))])
    total, due = printed(position, position.named(names)), min(due, printed(position, among))
    text = f"Those units' printed values come to {total}, and at least {due} must go."
    return verdict([Reason("7.5", text, units=tuple(names), fault=total < due)])


def ways_to_pay(position: Pos, among: Sequence[Unit], due: int) -> list[tuple[str, ...]]:
    """One way to reach each total that is enough, the least first."""
    ways: dict[int, tuple[str, ...]] = {0: ()}
    for unit in sorted(among, key=lambda unit: unit.is_corps):
        value = printed(position, [unit])
        ways = {total + value: (*names, unit.id) for total, names in ways.items() if total < due} | ways
    return [ways[total] for total in sorted(ways) if total >= due]


def _pay(position: Pos, among: Sequence[Unit], due: int) -> Steps[Pos]:
    if not due or not among:
        return position
    if any(due <= printed(position, (u for u in among if u is not spared)) for spared in among):
        offer = Offer(
            verb="lose",
            label="Eliminate",
            how="Click the units to lose.",
            group="any",
            units=ids(among),
            check=lambda pick: judge_losses(position, among, due, pick.units),
            candidates=lambda: (Pick("lose", names) for names in ways_to_pay(position, among, due)),
        )
        pick = yield Choice(
            position, among[0].side, f"Lose units whose printed values total {due} or more.", (offer,), "7.5"
        )
        among = position.named(pick.units)
    return (yield from eliminate(position, among, [Reason("7.5", f"Eliminated: {listed(ids(among))}.")]))


def _lose_militia(position: Pos, battle: Battle, side: str) -> Steps[Pos]:
    if militia(position, battle.target, side):
        position = disband(position, battle.target)
        text = f"The militia of {named(position, battle.target)} is eliminated."
        yield Note(position, (Reason("13.2", text, (battle.target,)),))
    return position


def apply_result(position: Pos, battle: Battle, result: str) -> Steps[Pos]:
    side, target = battle.side(position), battle.target
    other, attackers = enemy_of(side), position.named(battle.attackers)
    cost, won = toll(position, battle, result), attackers_victory(position, battle.attackers, target, result)
    fighting, present = ids(defenders(position, target, other)), ids(troops(position, target, other))
    position = position.updating(present, defended=True).with_state(fought_for=(*position.state.fought_for, target))
    yield Note(position, cost.reasons)

    if cost.value.wipes_out_defence and present:
        why = [Reason("7.5", f"Eliminated: {listed(present)}.", (target,))]
        if bystanders := [name for name in present if name not in fighting]:
            why.append(Reason("7.71", f"That includes {listed(bystanders)}, for having retreated into {target}."))
        position = yield from eliminate(position, position.named(present), why)
    position = yield from _pay(position, position.named(battle.attackers), cost.value.attacker)
    if not cost.value.wipes_out_defence:
        position = yield from _pay(position, position.named(fighting), cost.value.defender)
    if result == "AX" or result[0] == "D" or (result == "EX" and not position.named(fighting)):
        position = yield from _lose_militia(position, battle, other)
        if result == "EX" and (left := position.named(present)):
            why = [Reason("7.71", f"With all the defenders goes whoever had retreated there: {listed(ids(left))}.")]
            position = yield from eliminate(position, left, why)
        near = tuple(sorted({unit.hex for unit in position.named(battle.attackers)}))
        position = yield from fall_back(position, other, present, won.length, near)
    if result == "AR":
        if drowned := [unit for unit in position.named(battle.attackers) if unit.landing]:
            text = f"Marines cannot retreat from an opposed landing. Eliminated: {listed(ids(drowned))}."
            position = yield from eliminate(position, drowned, [Reason("11.352", text)])
        position = yield from fall_back(position, side, battle.attackers, 1, (target,))

    if target not in enemy_occupied(position, side):
        origins = tuple(sorted({u.hex for u in position.named(battle.attackers) if not u.infiltrating}))
        return (yield from press_on(position, replace(won, origins=origins))) if origins else position
    left_empty = {unit.hex for unit in attackers} - enemy_occupied(position, other) - {target}
    if result in ("AR", "EX") and (vacated := tuple(h for h in sorted(left_empty) if not is_sea(position, h))):
        position = yield from press_on(position, Victory(other, present, (), target, vacated, 1))
    return position
