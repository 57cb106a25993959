"""A control for any value that a scenario file can hold, chosen by its type hint and read as the file would be."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass
from fractions import Fraction
from functools import partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from tutor.engine.position import AnyPosition
from tutor.files.faults import BadInput
from tutor.files.nodes import Node, parse_yaml
from tutor.files.reader import Reader
from tutor.files.text import Source, decode
from tutor.files.writing import write_value
from tutor.teaching.controllers.screen import Button, Setting
from tutor.teaching.wording import spaced


def _required(hint: Any) -> Any:
    """The hint without its `| None`."""
    others = [part for part in get_args(hint) if part is not NoneType]
    return others[0] if get_origin(hint) in (Union, UnionType) and len(others) == 1 else hint


def base(hint: Any) -> Any:
    hint = _required(hint)
    return base(get_args(hint)[0]) if get_origin(hint) is Annotated else hint


def item_of(hint: Any) -> Any:
    """What a list holds; None for anything else."""
    origin, parts = get_origin(base(hint)), get_args(base(hint))
    return parts[0] if origin in (frozenset, list, set) or (origin is tuple and parts[-1] is Ellipsis) else None


def role(hint: Any) -> str:
    """`unit`, `hex` or `side` for a value that names one, `units` or `hexes` for a list of them, or nothing."""
    if item := item_of(hint):
        return {"unit": "units", "hex": "hexes"}.get(role(item), "")
    hint = _required(hint)
    marks = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    return next((name for name in ("unit", "hex", "side") if name in marks), "")


def words_of(hint: Any, position: AnyPosition) -> tuple[Any, ...]:
    """Every value that it can have, where those are a few words."""
    if role(hint) == "side":
        return position.game.sides
    return get_args(base(hint)) if get_origin(base(hint)) is Literal else ()


def typed(text: str, hint: Any, position: AnyPosition, name: str) -> Any:
    text, reader = decode(text, "").strip(), Reader.on(position)
    if item_of(hint) and not text.startswith("["):
        text = f"[{text}]"
    nested = item_of(hint) or is_dataclass(base(hint)) or get_origin(base(hint)) in (tuple, dict, Mapping)
    value = reader.value(parse_yaml(text, Source()) if nested else Node(Source(), 0, text), hint, name)
    reader.finish()
    return value


class Form:
    """Makes controls. `put` gets a name and its new value, or None where a box was emptied."""

    def __init__(
        self, prefix: str, position: AnyPosition, put: Callable[[str, Any], object], refuse: Callable[[BadInput], None]
    ) -> None:
        self._prefix, self._position, self._put, self._refuse = prefix, position, put, refuse

    def _enter(self, name: str, label: str, hint: Any, text: str) -> None:
        try:
            value = typed(text, hint, self._position, label) if text.strip() else None
        except BadInput as error:
            self._refuse(error)
        else:
            self._put(name, value)

    def control(self, name: str, spelled: str, hint: Any, value: Any) -> Button | Setting:
        key, label = (
            f"{self._prefix} {spelled}",
            spelled.upper() if len(spelled) < 3 and spelled != "id" else spaced(spelled),
        )
        if base(hint) is bool:
            return Button(key, label, partial(self._put, name, not value), "chip", on=bool(value))
        enter = partial(self._enter, name, spelled, hint)
        text = "" if value is None or (isinstance(value, Iterable) and not value) else write_value(value)
        if words := words_of(hint, self._position):
            blank = [("", "–")] if value is None or _required(hint) is not hint else []
            return Setting(key, label, enter, text, (*blank, *((str(w), spaced(str(w))) for w in words)))
        if base(hint) in (int, Fraction, float):
            return Setting(key, label, enter, text, width="short")
        return Setting(key, label, enter, text, width="line" if get_origin(base(hint)) else "word")
