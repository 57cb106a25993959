"""How a controller keeps its screen through a reload: its place, and the details of what it was showing there."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.teaching.controllers.controller import Controller
from tutor.teaching.controllers.screen import Feedback

FORMAT = 2
"""A memento of format 1 is a bare place."""


def refuse_later(memento: Mapping[str, Any], latest: int) -> None:
    if memento["format"] > latest:
        raise ValueError("This was kept by a later version of the tutor")


class Resumable(Controller):
    @abstractmethod
    def place(self) -> Any:
        """How far the reader has got, as JSON: the step, the moves or the tries."""

    @abstractmethod
    def return_to(self, place: Any) -> None:
        """Takes a new controller to a place, or as near to it as still makes sense."""

    @abstractmethod
    def details(self) -> dict[str, Any]:
        """The rest of what is on the screen, as JSON: the feedback, and what is half picked."""

    @abstractmethod
    def restore(self, details: Mapping[str, Any]) -> None:
        """Puts the details back, after `return_to`."""

    def memento(self) -> Any:
        return {"format": FORMAT, "place": self.place(), "show": list(self.shown), **self.details()}

    def resume(self, memento: Any) -> None:
        if not (isinstance(memento, dict) and "format" in memento):
            self.return_to(memento)
            return
        refuse_later(memento, FORMAT)
        self.return_to(memento["place"])
        layers = self.screen().position.game.layers
        self.restore(memento)
        self.shown = [name for name in memento["show"] if name in layers]


def stored(value: Any) -> Any:
    """A record as JSON, less the fields that have their defaults."""
    if isinstance(value, str):
        return value
    if isinstance(value, tuple | list | frozenset):
        return [stored(item) for item in value]
    if isinstance(value, Mapping):
        return dict(value)
    if not is_dataclass(value):
        return value
    changed = {}
    for field in fields(value):
        default = field.default if field.default_factory is MISSING else field.default_factory()
        if getattr(value, field.name) != default:
            changed[field.name] = stored(getattr(value, field.name))
    return changed


_hints = cache(get_type_hints)


def _restored(given: Any, hint: Any) -> Any:
    if get_origin(hint) is tuple:
        parts = get_args(hint)
        return tuple(_restored(item, parts[0]) for item in given) if parts[-1] is Ellipsis else tuple(given)
    if isinstance(hint, type) and is_dataclass(hint):
        hints = _hints(hint)
        return hint(**{name: _restored(given[name], hints[name]) for name in given})
    return given


def restored_feedback(given: Any, position: AnyPosition) -> Feedback:
    """Nothing, if the lesson has since been moved to a map without the hexes that it lights up."""
    feedback: Feedback = _restored(given, Feedback)
    marks = feedback.marks
    hexes = [*(hex_ for hex_, _ in marks.tints), *marks.notes, *(hex_ for line in marks.lines for hex_ in line.hexes)]
    return feedback if all(hex_ in position.board for hex_ in hexes) else Feedback()


def stored_pick(pick: Pick) -> list[Any]:
    return [pick.verb, list(pick.units), list(pick.hexes), pick.number]


def restored_pick(given: Any) -> Pick:
    verb, units, hexes, number = given[:4]
    return Pick(str(verb), tuple(map(str, units)), tuple(map(str, hexes)), int(number))


def stored_picks(picks: Iterable[Pick]) -> list[list[Any]]:
    return [stored_pick(pick) for pick in picks]


def restored_picks(given: Any) -> list[Pick]:
    return [restored_pick(item) for item in given]
