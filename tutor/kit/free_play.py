"""Moving either side's counters about, outside the sequence of play, to see what the rules say."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Pos, Position, S, U, ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, Ruling, as_remarks
from tutor.kit.actions import Judgement, button, no_guide, stack_to_hex_action
from tutor.kit.menu import Action, Menu, Result, act


def free_choice(position: Pos, rule: str, *menu: Menu) -> Steps[Pos]:
    """One action by either side."""
    return act(position, "", "", rule, *menu)


def put_anywhere(
    position: Position[U, S],
    judge: Callable[[Position[U, S], tuple[U, ...], Hex], Judgement],
    perform: Callable[[Position[U, S], tuple[U, ...], Hex], Result],
    units: Iterable[U | str] | None = None,
) -> Action:
    """Lifts any of these counters, by default all, to a hex that passes `judge`."""
    return stack_to_hex_action(
        position,
        "put",
        "Put anywhere",
        "Click a counter, then any hex. It is lifted there, with no MP spent.",
        position.units if units is None else units,
        lambda position, _: position.board.terrain,
        judge,
        perform,
        shape="path",
        guide=no_guide,
        when=True,
    )


def may_stand(
    misplaced: Callable[[Position[U, S], U, Hex], Reason | None],
    judge_stack: Callable[[Position[U, S], Hex], Ruling[object]],
    ending: str = "",
) -> Callable[[Position[U, S], tuple[U, ...], Hex], Judgement]:
    """The usual judge for `put_anywhere`: a counter must be able to stand there, and overstacking is only remarked on.

    `ending` finishes a sentence of `misplaced` that has no full stop.
    """

    def judge(position: Position[U, S], stack: tuple[U, ...], to: Hex) -> Judgement:
        after = position.updating(ids(stack), hex=to)
        found = (misplaced(after, unit, to) for unit in after.named(ids(stack)))
        faults = [replace(reason, text=reason.text + ending) for reason in found if reason]
        return faults or as_remarks(judge_stack(after, to).reasons)

    return judge


def fresh_move(perform: Callable[[], Result], *reasons: Reason, when: bool) -> Action:
    """Gives every counter its movement back."""
    return button("rest", "Start a fresh move", perform, reasons, when=when)
