"""Actions that take counters along a path: moves, retreats, advances and the like."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import TypeAlias, Unpack

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Position, S, U
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Reason
from tutor.engine.sketches import reach_marks, tinted
from tutor.kit.actions import Details, Judgement, names_of, shaped
from tutor.kit.menu import Action, Result, nothing

Path: TypeAlias = tuple[Hex, ...]
"""The hexes entered, in order."""


def move_action(
    position: Position[U, S],
    units: Iterable[U | str],
    *,
    judge: Callable[[Position[U, S], tuple[U, ...], Path], Judgement],
    perform: Callable[[Position[U, S], tuple[U, ...], Path], Result],
    reach: Callable[[Position[U, S], tuple[U, ...]], Mapping[Hex, Fraction | int]],
    way: Callable[[Position[U, S], tuple[U, ...], Hex], Path],
    permit: Callable[[Position[U, S], tuple[U, ...]], Iterable[Reason]] = lambda _position, _stack: (),
    marks: Callable[[Position[U, S], tuple[U, ...]], Marks] | None = None,
    stops: Callable[[Position[U, S], tuple[U, ...]], Container[Hex]] = lambda _position, _stack: (),
    movers: Callable[[Position[U, S], tuple[U, ...]], Iterable[U]] = lambda _position, stack: stack,
    verb: str = "move",
    label: str = "Move",
    how: str = "Click a counter, then a hex. Click further hexes to go on.",
    **details: Unpack[Details],
) -> Action:
    """A stack's move, or one leg of it. It stays in the menu with no `units`, so that a refusal can say why.

    `permit` gives the faults that keep a stack from setting out; only without any is its path judged.
    `reach` gives the cost to each hex where the stack can end, and `way` the best path to a hex, legal if any is.
    The reach is shown with its costs, and the hexes that `stops` gives as ending the move, unless `marks` draws it.
    `movers` says who is meant by the counters picked, where a click on cargo means its ship.
    """

    def stack_of(pick: Pick) -> tuple[U, ...]:
        return tuple(movers(position, position.named(pick.units)))

    def judge_permitted(position: Position[U, S], stack: tuple[U, ...], path: Path) -> Judgement:
        return list(permit(position, stack)) or judge(position, stack, path)

    def guide(pick: Pick) -> Marks:
        stack = stack_of(pick)
        if not stack or any(permit(position, stack)):
            return Marks()
        return marks(position, stack) if marks else reach_marks(reach(position, stack), stops(position, stack))

    def candidates() -> Iterator[Pick]:
        for unit in position.named(ready):
            yield from (Pick(verb, (unit.id,), way(position, (unit,), to)) for to in reach(position, (unit,)))

    def read(pick: Pick) -> tuple[Position[U, S], tuple[U, ...], Path]:
        return position, stack_of(pick), pick.hexes

    ready = names_of(units)
    details.setdefault("group", "stack")
    details.setdefault("shape", "path")
    details.setdefault("guide", guide)
    details.setdefault("route", lambda pick, to: way(position, stack_of(pick), to))
    details.setdefault("candidates", candidates)
    return shaped(verb, label, how, read, judge_permitted, perform, units=ready, **details)


def path_action(
    position: Position[U, S],
    verb: str,
    label: str,
    how: str,
    units: Iterable[U | str],
    paths: Callable[[Position[U, S], tuple[U, ...]], Iterable[Path]],
    judge: Callable[[Position[U, S], tuple[U, ...], Path], Judgement],
    perform: Callable[[Position[U, S], tuple[U, ...], Path], Result] = nothing,
    *,
    stacks: Callable[[], Iterable[Iterable[U | str]]] | None = None,
    **details: Unpack[Details],
) -> Action:
    """A retreat, an advance or any other move whose legal `paths` can be listed. Their ends are tinted.

    A click means the first of them that goes on from the hexes clicked so far and ends there, or else a straight line.
    `stacks` gives the groups of counters worth trying; by default, each of `units` alone.
    """

    def paths_for(pick: Pick) -> Iterable[Path]:
        stack = position.named(pick.units)
        return paths(position, stack) if stack else ()

    def route(pick: Pick, to: Hex) -> Path:
        for path in paths_for(pick):
            if path[-1] == to and path[: len(pick.hexes)] == pick.hexes:
                return path
        last = pick.hexes[-1] if pick.hexes else position.units[pick.units[0]].hex
        return pick.hexes + position.board.line(last, to)

    def candidates() -> Iterator[Pick]:
        for stack in stacks() if stacks else ([name] for name in ready):
            names = names_of(stack)
            yield from (Pick(verb, names, path) for path in paths_for(Pick(verb, names)))

    def read(pick: Pick) -> tuple[Position[U, S], tuple[U, ...], Path]:
        return position, position.named(pick.units), pick.hexes

    ready = names_of(units)
    details.setdefault("when", bool(ready))
    details.setdefault("group", "stack")
    details.setdefault("shape", "path")
    details.setdefault("guide", lambda pick: tinted(dict.fromkeys(path[-1] for path in paths_for(pick))))
    details.setdefault("route", route)
    details.setdefault("candidates", candidates)
    return shaped(verb, label, how, read, judge, perform, units=ready, **details)
