"""The usual shapes of action, by what the player picks.

Each takes two of the game's functions, `judge` and `perform`, and calls both with the position and then what was picked.
An action for counters is left out of the menu while it has none, unless `when` says otherwise.
"""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import replace
from typing import Any, Literal, TypeAlias, TypedDict, TypeVar, Unpack

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition, Counter, Position, S, U
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.sketches import tinted
from tutor.engine.worksheet import Worksheet
from tutor.kit.menu import Action, Result, nothing

T = TypeVar("T")

Judgement: TypeAlias = Ruling[bool] | Iterable[Reason]
"""Reasons alone mean legal, unless one is a fault."""


class Details(TypedDict, total=False):
    """Fields of `Action` that a game may set for any shape, in place of what the shape would give."""

    when: bool
    group: Literal["none", "fixed", "one", "stack", "any"]
    picked: tuple[str, ...]
    shape: Literal["none", "path", "hex", "hexes", "hexside"]
    length: int
    route: Callable[[Pick, Hex], tuple[Hex, ...]]
    guide: Callable[[Pick], Marks]
    candidates: Callable[[], Iterable[Pick]]
    preview: Callable[[Pick], Worksheet | None]
    most: int
    number_label: str
    aim: Callable[[str], Hex | None]


def judged(judgement: Judgement) -> Ruling[bool]:
    return judgement if isinstance(judgement, Ruling) else verdict(judgement)


def names_of(units: Iterable[Counter | str]) -> tuple[str, ...]:
    return tuple(unit if isinstance(unit, str) else unit.id for unit in units)


def no_guide(_: Pick) -> Marks:
    return Marks()


def straight_there(_: Pick, to: Hex) -> tuple[Hex, ...]:
    """The route of a counter that is lifted. With `shape="path"`, the click on the hex needs no button after it."""
    return (to,)


def only(allowed: Container[str], refusal: Reason, *remarks: Reason) -> Callable[[AnyPosition, Any], Judgement]:
    """A judge that passes these counters or hexes, with the remarks, and refuses any other."""

    def judge(_: AnyPosition, picked: Counter | Hex) -> Judgement:
        return remarks if names_of([picked])[0] in allowed else [refusal]

    return judge


def shaped(
    verb: str,
    label: str,
    how: str,
    read: Callable[[Pick], tuple[Any, ...]],
    judge: Callable[..., Judgement],
    perform: Callable[..., Result],
    **fields: Any,
) -> Action:
    """What every shape is made with. `read` turns a pick into the arguments of `judge` and `perform`."""
    return Action(
        verb=verb,
        label=label,
        how=how,
        check=lambda pick: judged(judge(*read(pick))),
        perform=lambda pick: perform(*read(pick)),
        **fields,
    )


def for_units(verb: str, units: Iterable[Counter | str], group: str, details: Details) -> dict[str, Any]:
    """The fields of an action for counters: each is worth trying alone, unless the game says otherwise."""
    ready = names_of(units)
    usual = {"units": ready, "when": bool(ready), "candidates": lambda: (Pick(verb, (name,)) for name in ready)}
    return {**usual, "group": group, **details}


def button(
    verb: str,
    label: str,
    perform: Callable[[], Result] = nothing,
    reasons: Judgement | Callable[[], Judgement] = (),
    **details: Unpack[Details],
) -> Action:
    """Nothing is picked. The reasons are logged when it is pressed, and a fault among them refuses it."""
    if callable(reasons):
        return shaped(verb, label, "", lambda _: (), reasons, perform, **details)
    ruling = judged(reasons)
    return shaped(verb, label, "", lambda _: (), lambda: ruling, perform, **details)


def unit_action(
    position: Position[U, S],
    verb: str,
    label: str,
    how: str,
    units: Iterable[U | str],
    judge: Callable[[Position[U, S], U], Judgement],
    perform: Callable[[Position[U, S], U], Result] = nothing,
    **details: Unpack[Details],
) -> Action:
    """One counter is picked."""
    fields = for_units(verb, units, "one", details)
    return shaped(verb, label, how, lambda pick: (position, position.units[pick.units[0]]), judge, perform, **fields)


def units_action(
    position: Position[U, S],
    verb: str,
    label: str,
    how: str,
    units: Iterable[U | str],
    judge: Callable[[Position[U, S], tuple[U, ...]], Judgement],
    perform: Callable[[Position[U, S], tuple[U, ...]], Result] = nothing,
    *,
    if_none: Reason | None = None,
    **details: Unpack[Details],
) -> Action:
    """Several counters are picked: anywhere, or in one hex with `group="stack"`. `if_none` refuses a pick of none."""

    def judge_some(position: Position[U, S], picked: tuple[U, ...]) -> Judgement:
        return [if_none] if if_none and not picked else judge(position, picked)

    fields = for_units(verb, units, "any", details)
    return shaped(verb, label, how, lambda pick: (position, position.named(pick.units)), judge_some, perform, **fields)


def hex_action(
    position: Position[U, S],
    verb: str,
    label: str,
    how: str,
    hexes: Iterable[Hex] | Callable[[], Iterable[Hex]],
    judge: Callable[[Position[U, S], Hex], Judgement],
    perform: Callable[[Position[U, S], Hex], Result] = nothing,
    **details: Unpack[Details],
) -> Action:
    """One hex is picked. `hexes` are tinted, and are those worth trying; give a function if they are slow to find."""
    find = hexes if callable(hexes) else list(hexes).copy
    details.setdefault("shape", "hex")
    details.setdefault("guide", lambda _: tinted(find()))
    details.setdefault("candidates", lambda: (Pick(verb, hexes=(hex_,)) for hex_ in find()))
    return shaped(verb, label, how, lambda pick: (position, pick.hexes[-1]), judge, perform, **details)


def stack_to_hex_action(
    position: Position[U, S],
    verb: str,
    label: str,
    how: str,
    units: Iterable[U | str],
    targets: Callable[[Position[U, S], U], Iterable[Hex]],
    judge: Callable[[Position[U, S], tuple[U, ...], Hex], Judgement],
    perform: Callable[[Position[U, S], tuple[U, ...], Hex], Result] = nothing,
    **details: Unpack[Details],
) -> Action:
    """Counters in one hex are picked, then a hex. The first counter's `targets` are tinted."""

    def guide(pick: Pick) -> Marks:
        return tinted(hex_ for unit in position.named(pick.units[:1]) for hex_ in targets(position, unit))

    def candidates() -> Iterator[Pick]:
        for unit in position.named(ready):
            yield from (Pick(verb, (unit.id,), (hex_,)) for hex_ in targets(position, unit))

    def read(pick: Pick) -> tuple[Position[U, S], tuple[U, ...], Hex]:
        return position, position.named(pick.units), pick.hexes[-1]

    ready = names_of(units)
    details.setdefault("when", bool(ready))
    details.setdefault("group", "stack")
    details.setdefault("guide", guide)
    details.setdefault("candidates", candidates)
    if details.setdefault("shape", "hex") == "path":
        details.setdefault("route", straight_there)
    return shaped(verb, label, how, read, judge, perform, units=ready, **details)


def unit_to_hex_action(
    position: Position[U, S],
    verb: str,
    label: str,
    how: str,
    units: Iterable[U | str],
    targets: Callable[[Position[U, S], U], Iterable[Hex]],
    judge: Callable[[Position[U, S], U, Hex], Judgement],
    perform: Callable[[Position[U, S], U, Hex], Result] = nothing,
    **details: Unpack[Details],
) -> Action:
    """One counter is picked, then a hex. Its `targets` are tinted."""
    action = stack_to_hex_action(
        position,
        verb,
        label,
        how,
        units,
        targets,
        lambda position, stack, to: judge(position, stack[0], to),
        lambda position, stack, to: perform(position, stack[0], to),
        **details,
    )
    return replace(action, group="one")


def number_action(
    position: Position[U, S],
    verb: str,
    label: str,
    how: str,
    numbers: Iterable[int],
    judge: Callable[[Position[U, S], int], Judgement],
    perform: Callable[[Position[U, S], int], Result] = nothing,
    **details: Unpack[Details],
) -> Action:
    """A number is picked. `numbers` are those worth trying, and the largest is the most that can be entered."""
    tries = tuple(numbers)
    details.setdefault("most", max(tries, default=0))
    details.setdefault("candidates", lambda: (Pick(verb, number=number) for number in tries))
    return shaped(verb, label, how, lambda pick: (position, pick.number), judge, perform, **details)


def pick_action(
    position: Position[U, S],
    verb: str,
    label: str,
    how: str,
    units: Iterable[U | str],
    judge: Callable[[Position[U, S], Pick], Judgement],
    perform: Callable[[Position[U, S], Pick], Result] = nothing,
    **details: Unpack[Details],
) -> Action:
    """Counters are picked along with hexes or a number, as for an attack. `judge` and `perform` get the whole pick."""
    fields = for_units(verb, units, "any", details)
    return shaped(verb, label, how, lambda pick: (position, pick), judge, perform, **fields)
