"""Rules as replaceable parts. Editions, options, other readings and misreadings are overlays on them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial, update_wrapper
from typing import TYPE_CHECKING, Any, Concatenate, Generic, Literal, ParamSpec, TypeVar, get_args

if TYPE_CHECKING:
    from tutor.engine.position import AnyPosition

P = ParamSpec("P")
R = TypeVar("R")
Pos = TypeVar("Pos", bound="AnyPosition")

Kind = Literal["edition", "option", "reading", "misreading"]


class Part(Generic[Pos, P, R]):
    """A rule function that dispatches through `position.rules`, so that an overlay can change it."""

    def __init__(self, printed: Callable[Concatenate[Pos, P], R]) -> None:
        self.printed = printed
        self.name = printed.__name__
        update_wrapper(self, printed)

    def __call__(self, position: Pos, /, *args: P.args, **kwargs: P.kwargs) -> R:
        result: R = position.rules.changed.get(self, self.printed)(position, *args, **kwargs)
        return result


part = Part


class Overlay:
    """A named set of changes to parts."""

    def __init__(self, name: str, title: str, kind: Kind) -> None:
        self.name, self.title, self.kind = name, title, kind
        self.replacements: dict[Part[Any, ..., Any], Callable[..., Any]] = {}
        self.amendments: dict[Part[Any, ..., Any], Callable[..., Any]] = {}

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name}>"

    def replaces(self, target: Part[Pos, P, R]) -> Callable[[Callable[Concatenate[Pos, P], R]], None]:
        """Decorates a function that stands in for the part."""
        return partial(self.replacements.__setitem__, target)

    def amends(self, target: Part[Any, ..., R]) -> Callable[[Callable[..., R]], None]:
        """Decorates a function that gets the part as it stood, then the part's own arguments."""
        return partial(self.amendments.__setitem__, target)


class Rules:
    """A game's printed rules under some overlays."""

    def __init__(self, overlays: Iterable[Overlay] = ()) -> None:
        self.overlays = tuple(sorted(dict.fromkeys(overlays), key=lambda overlay: get_args(Kind).index(overlay.kind)))
        self.changed: dict[Part[Any, ..., Any], Callable[..., Any]] = {}
        for overlay in self.overlays:
            for target, function in overlay.replacements.items():
                if target in self.changed:
                    raise ValueError(f"{overlay.name} replaces {target.name}, which another overlay has changed")
                self.changed[target] = function
            for target, function in overlay.amendments.items():
                self.changed[target] = partial(function, self.changed.get(target, target.printed))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.overlays == other.overlays

    def __hash__(self) -> int:
        return hash(self.overlays)
