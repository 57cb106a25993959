"""Rules as replaceable parts. Editions, options, other readings and misreadings are overlays on them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial, update_wrapper
from typing import TYPE_CHECKING, Any, Concatenate, Generic, Literal, ParamSpec, TypeAlias, TypeVar, get_args

if TYPE_CHECKING:
    from tutor.engine.position import AnyPosition

P = ParamSpec("P")
R = TypeVar("R")
Pos = TypeVar("Pos", bound="AnyPosition")

Kind = Literal["edition", "option", "reading", "house rule", "misreading"]
Amendment: TypeAlias = Callable[Concatenate[Callable[Concatenate[Pos, P], R], Pos, P], R]


class Part(Generic[Pos, P, R]):
    """A rule function that dispatches through `position.rules`, so that an overlay can change it."""

    def __init__(self, printed: Callable[Concatenate[Pos, P], R]) -> None:
        self.printed = printed
        self.name = printed.__name__
        update_wrapper(self, printed)

    def __call__(self, position: Pos, /, *args: P.args, **kwargs: P.kwargs) -> R:
        result: R = position.rules.changed.get(self, self.printed)(position, *args, **kwargs)
        return result

    def amended(self, function: Amendment[Pos, P, R]) -> Changes:
        """A change to this part. The function gets the part as it stood, then the part's own arguments."""
        return Changes({self: function})

    def replaced(self, function: Callable[Concatenate[Pos, P], R]) -> Changes:
        """A change by which the function stands in for this part."""
        return Changes({self: Replacement(function)})


part = Part


@dataclass(frozen=True)
class Replacement:
    function: Callable[..., Any]


Change: TypeAlias = Callable[..., Any] | Replacement


def _applied(change: Change, before: Callable[..., Any]) -> Callable[..., Any]:
    return change.function if isinstance(change, Replacement) else partial(change, before)


def _in_turn(first: Change, second: Callable[..., Any]) -> Change:
    if isinstance(first, Replacement):
        return Replacement(partial(second, first.function))
    return lambda before, /, *args, **kwargs: second(partial(first, before), *args, **kwargs)


class Changes(Mapping[Part[Any, ..., Any], Change]):
    """Changes to parts, made by `Part.amended` and `Part.replaced`, which check their types, and joined by `|`."""

    def __init__(self, *groups: Mapping[Part[Any, ..., Any], Change]) -> None:
        """A later amendment of a part gets that part as the earlier changes left it."""
        self._changes: dict[Part[Any, ..., Any], Change] = {}
        for group in groups:
            for target, change in group.items():
                if target not in self._changes:
                    self._changes[target] = change
                elif isinstance(change, Replacement):
                    raise ValueError(f"{target.name} is changed already, and replacing it would undo that")
                else:
                    self._changes[target] = _in_turn(self._changes[target], change)

    def __or__(self, other: Changes) -> Changes:
        return Changes(self, other)

    def __getitem__(self, target: Part[Any, ..., Any]) -> Change:
        return self._changes[target]

    def __iter__(self) -> Iterator[Part[Any, ..., Any]]:
        return iter(self._changes)

    def __len__(self) -> int:
        return len(self._changes)


class Overlay:
    """A named set of changes to parts."""

    def __init__(self, name: str, title: str, kind: Kind, *changes: Changes) -> None:
        self.name, self.title, self.kind = name, title, kind
        self.changes = Changes(*changes)

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name}>"

    def add(self, changes: Changes) -> None:
        self.changes |= changes

    def replaces(self, target: Part[Pos, P, R]) -> Callable[[Callable[Concatenate[Pos, P], R]], None]:
        """Decorates a function that stands in for the part."""
        return lambda function: self.add(target.replaced(function))

    def amends(self, target: Part[Pos, P, R]) -> Callable[[Amendment[Pos, P, R]], None]:
        """Decorates a function that gets the part as it stood, then the part's own arguments."""
        return lambda function: self.add(target.amended(function))


class Rules:
    """A game's printed rules under some overlays."""

    def __init__(self, overlays: Iterable[Overlay] = ()) -> None:
        self.overlays = tuple(sorted(dict.fromkeys(overlays), key=lambda overlay: get_args(Kind).index(overlay.kind)))
        self.changed: dict[Part[Any, ..., Any], Callable[..., Any]] = {}
        for overlay in self.overlays:
            for target, change in overlay.changes.items():
                if isinstance(change, Replacement) and target in self.changed:
                    raise ValueError(f"{overlay.name} replaces {target.name}, which another overlay has changed")
                self.changed[target] = _applied(change, self.changed.get(target, target.printed))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.overlays == other.overlays

    def __hash__(self) -> int:
        return hash(self.overlays)
