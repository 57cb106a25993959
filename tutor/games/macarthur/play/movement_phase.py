"""A side's moves, landings and drops, in any order, all before its first battle."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted
from tutor.games.macarthur.model.counters import Size, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import held_by
from tutor.games.macarthur.play.arrivals import arrival_offers, land
from tutor.games.macarthur.play.marks import attack_marks
from tutor.games.macarthur.rules import bataan, landings, movement
from tutor.games.macarthur.rules.battles import battle_for, can_be_fought
from tutor.games.macarthur.rules.positioning import judge_stack

TurnOf = Callable[[Side], Pos | None]
"""The position in which a side would move; None if it may not."""


def _remarks(after: Pos, town: Hex) -> Iterable[Reason]:
    """What must be put right before the turn's movement ends."""
    battle = battle_for(after, town)
    if not battle.attackers:
        yield from (replace(reason, fault=False, caveat="our reading") for reason in judge_stack(after, town).faults)
    elif faults := can_be_fought(after, battle).faults:
        yield replace(faults[0], fault=False, text=f"{faults[0].text} Send more, or it will be called off.")


def move_offer(position: Pos, turn_of: TurnOf) -> Offer:
    turns = {side: turn_of(side) for side in position.game.sides}
    ready = [unit for unit in position.units.values() if turns[unit.side] and not movement.stays_put(position, unit)]

    def check(pick: Pick) -> Ruling[bool]:
        side = position.units[pick.units[0]].side
        if not (now := turns[side]):
            return verdict(
                [fault("movement", f"{position.side}'s turn is not over, so {side} stays put.", (), pick.units)]
            )
        stack = now.named(pick.units)
        if not (ruling := movement.judge_move(now, stack, pick.hexes)).value:
            return ruling
        after = movement.moved(now, stack, pick.hexes)
        return verdict([movement.summary(now, stack, pick.hexes), *ruling.reasons, *_remarks(after, pick.hexes[-1])])

    def guide(pick: Pick) -> Marks:
        if not pick.units or not (now := turns[side := position.units[pick.units[0]].side]):
            return Marks()
        costs, foes = movement.reach(now, now.named(pick.units)), held_by(now, enemy(side))
        return Marks(tuple((t, "stop" if t in foes else "reach") for t in costs), {t: str(n) for t, n in costs.items()})

    def route(pick: Pick, to: Hex) -> tuple[Hex, ...]:
        now = turns[position.units[pick.units[0]].side] or position
        return movement.route(now, now.named(pick.units), to)

    def candidates() -> Iterable[Pick]:
        for unit in ready:
            pick = Pick("move", (unit.id,))
            yield from (replace(pick, hexes=route(pick, to)) for to in guide(pick).notes)

    return Offer(
        verb="move",
        label="Move",
        how="Click the units to move, or their town for all of them. Then click where they go, or the town to attack.",
        group="stack",
        units=ids(ready),
        shape="path",
        check=check,
        guide=guide,
        route=route,
        candidates=candidates,
    )


def perform(position: Pos, pick: Pick) -> Steps[Pos]:
    if pick.verb == "move":
        return movement.moved(position, position.named(pick.units), pick.hexes)
    if pick.verb == "drop":
        return landings.drop(position, pick.hexes[0])
    size: Size = "large" if pick.verb == "land-large" else "small"
    return (yield from land(position, size, landings.area_meant(position, position.side, size, pick.hexes[0])))


def points_in_words(position: Pos) -> str:
    if (left := movement.points_left(position)) is None:
        return f"{position.side} has spent {counted(position.state.spent + position.state.spent_on_bataan, 'Movement Point')}."
    second = f", and {left.bataan} for Bataan" * bataan.second_allowance(position).value
    return f"{position.side} has {counted(left.main, 'Movement Point')} left{second}."


def move_once(position: Pos) -> Steps[Pos | None]:
    """None when the side has finished."""
    offers = (
        move_offer(position, lambda side: position if side == position.side else None),
        *arrival_offers(position),
        Offer(verb="done", label="End movement"),
    )
    prompt = "Spend your Movement Points as you like. Battles come afterwards."
    pick = yield Choice(position, position.side, prompt, offers, "movement", attack_marks(position))
    return None if pick.verb == "done" else (yield from perform(position, pick))
