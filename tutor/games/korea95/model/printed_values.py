"""The values printed on a counter, as an owner of the game reads and replaces them."""

from dataclasses import replace
from typing import Any

from tutor.games.korea95.model.counters import Unit

NAVAL_VALUES = ("range", "far-cf", "far-range")


def _field(unit: Unit, name: str) -> str:
    """A replacement's `cf` is the value on its back."""
    return "cf" if unit.replacement and name == "replacement-cf" else name.replace("-", "_")


def get_value(unit: Unit, name: str) -> int | None:
    if (
        (name in NAVAL_VALUES and not unit.is_naval)
        or (name == "ma" and unit.is_naval)
        or (name == "cf" and unit.replacement)
    ):
        return None
    value: int | None = getattr(unit, _field(unit, name))
    return value


def put_value(unit: Unit, name: str, value: int) -> Unit:
    """`origin` speaks of the combat values, front and back."""
    changes: dict[str, Any] = {_field(unit, name): value}
    if name == "cf" and unit.origin == "stand-in":
        changes["origin"] = "printed" if unit.replacement_cf is None else "front-printed"
    elif name == "replacement-cf" and (unit.replacement or unit.origin == "front-printed"):
        changes["origin"] = "printed"
    return replace(unit, **changes)


def as_stand_in(unit: Unit, name: str) -> Unit:
    if name == "cf":
        return replace(unit, origin="stand-in")
    if name == "replacement-cf" and unit.origin == "printed":
        return replace(unit, origin="front-printed")
    return unit


def in_rulebook(unit: Unit, name: str) -> bool:
    radius = name == "ma" and unit.is_helicopter and unit.service == "rok"  # 9.1
    return radius or (name in ("cf", "ma") and unit.origin != "stand-in")
