"""Shows the shared rules' reasons under their Classic numbers, wherever a ruling leaves the game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar

from tutor.engine.position import Side
from tutor.engine.procedure import Choice, Note, Offer, Procedure, Steps, Stop
from tutor.engine.question import Answer, QuestionKind
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu.model.counters import enemy_of
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu_classic.model.numbering import number

T = TypeVar("T")


def reasons(found: Iterable[Reason], side: Side) -> tuple[Reason, ...]:
    return tuple(dict.fromkeys(replace(reason, rule=number(reason.rule, side)) for reason in found))


def ruling(found: Ruling[T], side: Side) -> Ruling[T]:
    return Ruling(found.value, reasons(found.reasons, side))


def sheet(found: Worksheet | None, side: Side) -> Worksheet | None:
    return found and replace(found, sums=tuple(replace(each, lines=reasons(each.lines, side)) for each in found.sums))


def _offer(offer: Offer, side: Side) -> Offer:
    return replace(
        offer, check=lambda pick: ruling(offer.check(pick), side), preview=lambda pick: sheet(offer.preview(pick), side)
    )


def _stop(stop: Stop) -> Stop:
    side = stop.position.side
    if isinstance(stop, Note):
        return replace(stop, reasons=reasons(stop.reasons, side), sheet=sheet(stop.sheet, side))
    if isinstance(stop, Choice):
        stop = replace(stop, offers=tuple(_offer(offer, side) for offer in stop.offers))
    return replace(stop, rule=number(stop.rule, side), sheet=sheet(stop.sheet, side))


def _steps(action: Steps[Pos]) -> Steps[Pos]:
    try:
        stop = next(action)
        while True:
            stop = action.send((yield _stop(stop)))
    except StopIteration as end:
        position: Pos = end.value
    return position


def procedure(deluxe: Procedure) -> Procedure:
    def classic(position: Pos) -> Steps[Pos] | None:
        action = deluxe(position)
        return _steps(action) if action else None

    return classic


def _player_turn(position: Pos, arguments: Mapping[str, Any]) -> Side:
    """Whose player-turn a question is about."""
    if not (firers := position.named(arguments.get("attackers", ()))):
        return position.side
    return enemy_of(firers[0].side) if arguments.get("kind") == "defensive-fire" else firers[0].side


def question(deluxe: QuestionKind) -> QuestionKind:
    @wraps(deluxe.answer)
    def answer(position: Pos, **arguments: Any) -> Answer:
        found, side = deluxe.answer(position, **arguments), _player_turn(position, arguments)
        return replace(found, reasons=reasons(found.reasons, side), sheet=sheet(found.sheet, side))

    return replace(deluxe, answer=answer)


def verdict_of(deluxe: Callable[[Pos], Ruling[T] | None]) -> Callable[[Pos], Ruling[T] | None]:
    def classic(position: Pos) -> Ruling[T] | None:
        found = deluxe(position)
        return ruling(found, position.side) if found else None

    return classic
