"""Reading and setting the values that an owner copies from a counter."""

from dataclasses import replace
from fractions import Fraction
from typing import Any, cast, get_args

from tutor.games.forgotten_war.model.counters import Unit, Value

VALUE_NAMES = ("strength", "ar", "ma", "move-strength", "move-ma", "range", "throw", "move-throw", "air", "protection")


def value_of(unit: Unit, name: str) -> int | None:
    fires = unit.type == "sag" or (unit.is_plane and unit.role != "transport")
    troops, two_sided = unit.is_combat and not unit.is_hq, unit.is_combat and not unit.is_repl
    moving = replace(unit, mode="move")
    values: dict[str, tuple[bool, Fraction | int]] = {
        "strength": (troops or fires, unit.strength),
        "ar": (troops, unit.ar),
        "ma": (unit.is_combat or unit.is_transport, unit.combat_side_ma),
        "move-strength": (troops and two_sided, moving.face_strength),
        "move-ma": (two_sided, unit.move_side_ma),
        "range": (unit.is_artillery or unit.is_plane or fires, unit.range),
        "throw": (unit.is_hq, unit.throw),
        "move-throw": (unit.is_hq, moving.face_throw),
        "air": (unit.is_plane, unit.air),
        "protection": (unit.type in ("sag", "carrier"), unit.protection),
    }
    has, value = values[name]
    return int(value) if has else None


def with_value(unit: Unit, name: str, value: int) -> Unit:
    """One mark covers the Move side, and it goes with that side's MP."""
    marks = [] if name.startswith("move-") else [name]
    if name == "move-ma":
        marks.append("move-side")
    changes: dict[str, Any] = {name.replace("-", "_"): Fraction(value) if name.endswith("strength") else value}
    if unit.origin == "stand-in":
        changes["printed"] = tuple(dict.fromkeys((*unit.printed, *marks)))
    return replace(unit, **changes)


def as_stand_in(unit: Unit, name: str) -> Unit:
    mark = "move-side" if name.startswith("move-") else name
    printed = get_args(Value) if unit.origin == "printed" else unit.printed
    return replace(unit, origin="stand-in", printed=tuple(value for value in printed if value != mark))


def is_in_booklet(unit: Unit, name: str) -> bool:
    """It prints no Move side."""
    return not name.startswith("move-") and not replace(unit, mode="combat", marker=None).caveat(cast(Value, name))
