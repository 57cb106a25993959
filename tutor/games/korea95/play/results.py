"""7.5 and 13.2: carrying out a combat result."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import Unit, enemy_of
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import named
from tutor.games.korea95.play.advance import offer_advances
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.play.retreat import retreat_units
from tutor.games.korea95.rules.advance import WonCombat, victory_in
from tutor.games.korea95.rules.attack import Battle, defenders
from tutor.games.korea95.rules.militia import militia, remove_militia
from tutor.games.korea95.rules.results import judge_losses, losses_due, printed_total, ways_to_pay
from tutor.games.korea95.rules.retreat import SHORT_RETREAT, retreat_length
from tutor.kit.actions import units_action
from tutor.kit.menu import act, told


def _lose(position: Pos, units: Sequence[Unit]) -> Steps[Pos]:
    return eliminate(position, units, [Reason("7.5", f"Eliminated: {listed(ids(units))}.")])


def _pay(position: Pos, among: Sequence[Unit], due: int) -> Steps[Pos]:
    if not due or not among:
        return told(position)
    if all(printed_total(position, (u for u in among if u is not spared)) < due for spared in among):
        return _lose(position, among)
    lose = units_action(
        position,
        "lose",
        "Eliminate",
        "Click the units to lose.",
        among,
        lambda p, units: judge_losses(p, among, due, ids(units)),
        _lose,
        candidates=lambda: (Pick("lose", names) for names in ways_to_pay(position, among, due)),
    )
    return act(position, among[0].side, f"Lose units whose printed values total {due} or more.", "7.5", lose)


def _lose_militia(position: Pos, target: Hex, side: Side) -> Steps[Pos]:
    if not militia(position, target, side):
        return told(position)
    text = f"The militia of {named(position, target)} is eliminated."
    return told(remove_militia(position, target), Reason("13.2", text, (target,)))


def settle_result(position: Pos, battle: Battle, result: str) -> Steps[tuple[Pos, Ruling[WonCombat | None]]]:
    """The losses and retreats, and then who may advance."""
    before, side, target = position, battle.side(position), battle.target
    other, cost = enemy_of(side), losses_due(position, battle, result)
    fighting, present = ids(defenders(position, target, other)), ids(troops(position, target, other))
    position = position.updating(present, defended=True).with_state(fought_for=(*position.state.fought_for, target))
    yield from told(position, *cost.reasons)

    if cost.value.wipes_out_defence and present:
        why = [Reason("7.5", f"Eliminated: {listed(present)}.", (target,))]
        if bystanders := [name for name in present if name not in fighting]:
            why.append(Reason("7.71", f"That includes {listed(bystanders)}, for having retreated into {target}."))
        position = yield from eliminate(position, position.named(present), why)
    position = yield from _pay(position, position.named(battle.attackers), cost.value.attacker)
    if not cost.value.wipes_out_defence:
        position = yield from _pay(position, position.named(fighting), cost.value.defender)
    if result == "AX" or result[0] == "D" or (result == "EX" and not position.named(fighting)):
        position = yield from _lose_militia(position, target, other)
        if result == "EX" and (left := position.named(present)):
            why = [Reason("7.71", f"With all the defenders goes whoever had retreated there: {listed(ids(left))}.")]
            position = yield from eliminate(position, left, why)
        near = tuple(sorted({unit.hex for unit in position.named(battle.attackers)}))
        position = yield from retreat_units(position, other, present, retreat_length(result), near)
    if result == "AR":
        if drowned := [unit for unit in position.named(battle.attackers) if unit.landing]:
            text = f"Marines cannot retreat from an opposed landing. Eliminated: {listed(ids(drowned))}."
            position = yield from eliminate(position, drowned, [Reason("11.352", text)])
        position = yield from retreat_units(position, side, battle.attackers, SHORT_RETREAT, (target,), repulsed=True)

    return position, victory_in(before, position, battle, result)


def apply_result(position: Pos, battle: Battle, result: str) -> Steps[Pos]:
    position, won = yield from settle_result(position, battle, result)
    return (yield from offer_advances(position, won.value)) if won.value else position
