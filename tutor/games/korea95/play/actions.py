"""The two shapes that most special rules take: something done to a counter, or a counter lifted to a hex."""

from collections.abc import Callable, Iterable

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, sound
from tutor.games.korea95.model.counters import Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.refusals import allowed
from tutor.games.korea95.rules.transfers import Transfer
from tutor.kit.actions import unit_action, unit_to_hex_action
from tutor.kit.menu import Action, Result, told

LIT_HEX = "Click a lit hex."


def counter_action(
    position: Pos,
    verb: str,
    label: str,
    units: Iterable[Unit],
    judge: Callable[[Pos, Unit], Iterable[Reason]],
    perform: Callable[[Pos, Unit], Result],
) -> Action:
    how = "Click a counter, then the button."
    return unit_action(position, verb, label, how, units, lambda p, unit: allowed(judge(p, unit)), perform)


def transfer_action(position: Pos, way: Transfer, perform: Callable[[Pos, Unit, Hex], Result]) -> Action:
    """Offered to a side that has the right kind of unit, so that a refusal can say what else is wanting."""
    suited = [unit for unit in position.of(way.side) if way.suits(unit)]
    ready = [unit for unit in suited if sound(way.hindered(position, unit))]
    how = "Click a counter, then the hex that it goes to."
    return unit_to_hex_action(
        position, way.verb, way.label, how, ready, way.hexes, way.ruling, perform, when=bool(suited)
    )


def pass_phase(position: Pos, rule: str, text: str) -> Steps[None]:
    """Says why a phase has nothing to choose."""
    yield from told(position, Reason(rule, text))
