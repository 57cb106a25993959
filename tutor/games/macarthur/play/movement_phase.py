"""A side's moves, landings and drops, in any order, all before its first battle."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted
from tutor.games.macarthur.model.counters import Unit, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import held_by, under_attack
from tutor.games.macarthur.play.arrivals import arrivals
from tutor.games.macarthur.play.marks import attack_marks
from tutor.games.macarthur.rules import bataan, movement
from tutor.games.macarthur.rules.battles import battle_for, can_be_fought
from tutor.games.macarthur.rules.positioning import judge_stack
from tutor.kit.actions import button
from tutor.kit.menu import Action, choose
from tutor.kit.moves import move_action

T = TypeVar("T")


def _remarks(after: Pos, town: Hex) -> Iterable[Reason]:
    """What must be put right before the turn's movement ends."""
    battle = battle_for(after, town)
    if not battle.attackers:
        yield from (replace(reason, fault=False, caveat="our reading") for reason in judge_stack(after, town).faults)
    elif faults := can_be_fought(after, battle).faults:
        yield replace(faults[0], fault=False, text=f"{faults[0].text} Send more, or it will be called off.")


def _judge(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Ruling[bool]:
    if not (ruling := movement.judge_move(position, stack, path)).value:
        return ruling
    after = movement.moved(position, stack, path)
    reasons = [movement.summary(position, stack, path), *ruling.reasons, *_remarks(after, path[-1])]
    if second := movement.price(position, stack, path).bataan:
        reasons.append(Reason("bataan.peninsula", f"Bataan's own allowance pays {second} of that."))
    return verdict(reasons)


def move(position: Pos, turns: Mapping[Side, Pos]) -> Action:
    """`turns` gives, for each side that may move, the position in which it would."""

    def in_its_turn(rule: Callable[..., T]) -> Callable[..., T]:
        def applied(position: Pos, stack: Sequence[Unit], *rest: object) -> T:
            now = turns.get(stack[0].side, position)
            return rule(now, now.named(ids(stack)), *rest)

        return applied

    def permit(position: Pos, stack: Sequence[Unit]) -> Iterable[Reason]:
        if (side := stack[0].side) not in turns:
            yield fault("movement", f"{position.side}'s turn is not over, so {side} stays put.", (), ids(stack))

    return move_action(
        position,
        (unit for unit in position.units.values() if unit.side in turns and not movement.stays_put(position, unit)),
        permit=permit,
        judge=in_its_turn(_judge),
        perform=in_its_turn(movement.moved),
        reach=in_its_turn(movement.reach),
        way=in_its_turn(movement.route),
        stops=lambda position, stack: held_by(position, enemy(stack[0].side)),
        how="Click the units to move, or their town for all of them. Then click where they go, or the town to attack.",
    )


def points_in_words(position: Pos) -> str:
    if (left := movement.points_left(position)) is None:
        return f"{position.side} has spent {counted(position.state.spent + position.state.spent_on_bataan, 'Movement Point')}."
    second = f", and {left.bataan} for Bataan" if bataan.second_allowance(position).value else ""
    return f"{position.side} has {counted(left.main, 'Movement Point')} left{second}."


def move_once(position: Pos) -> Steps[Pos | None]:
    """None when the side has finished."""
    last_call = Reason("battles", "All moves come before the first battle, so any points left are lost.")
    done = button("done", "End movement", reasons=[last_call] if under_attack(position, position.side) else [])
    menu = move(position, {position.side: position}), arrivals(position), done
    prompt = "Spend your Movement Points as you like. Battles come afterwards."
    return choose(position, position.side, prompt, "movement", menu, marks=attack_marks(position))
