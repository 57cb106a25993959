"""Section 5: the warning when a move overstacks, and the loss of the excess as the phase ends."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.ruling import Ruling, fault, verdict
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.rules.stacking import (
    excess_rule,
    judge_stack,
    lost_as_excess,
    overstack_warnings,
    overstacked,
    stack_faults,
)


def warning_of_overstacks(position: Pos, orders: Iterable[Deed]) -> list[Deed]:
    """The same orders, each followed at once by a word on any hex that it overstacks."""

    def minded(order: Deed) -> Deed:
        def perform(pick: Pick) -> Steps[Pos]:
            after = yield from carry_out([order], pick)
            if reasons := overstack_warnings(position, after):
                yield Note(after, reasons)
            return after

        return Deed(order.offer, perform)

    return [minded(order) for order in orders]


def eliminate_excess(position: Pos, side: Side) -> Steps[Pos]:
    """The owner eliminates units until each of his hexes is within the limits."""
    rule = excess_rule(position, side)
    for hex_ in overstacked(position, side):
        while faults := stack_faults(position, hex_, troops(position, hex_, side)):
            blamed = tuple(dict.fromkeys(name for reason in faults for name in reason.units))
            pick = yield _excess_choice(position, side, hex_, blamed, rule)
            why = lost_as_excess(position, position.units[pick.units[0]])
            position = yield from eliminate(position, position.named(pick.units), [why])
    return position


def _excess_choice(position: Pos, side: Side, hex_: Hex, blamed: tuple[str, ...], rule: str) -> Choice:
    def check(pick: Pick) -> Ruling[bool]:
        if pick.units[0] not in blamed:
            return verdict([fault("5", f"Pick one of the units that overstack {hex_}.", [hex_], blamed)])
        return verdict(replace(reason, fault=False) for reason in judge_stack(position, hex_).faults)

    offer = Offer(
        verb="eliminate",
        label="Eliminate",
        how="Click the unit to lose.",
        group="one",
        units=blamed,
        check=check,
        candidates=lambda: (Pick("eliminate", (name,)) for name in blamed),
    )
    return Choice(
        position, side, f"{hex_} is overstacked: eliminate a unit.", (offer,), rule, Marks(((hex_, "fault"),))
    )
