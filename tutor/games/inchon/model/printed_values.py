"""Reading and replacing the numbers printed on a counter, for those who own the game."""

from dataclasses import replace
from typing import Any, get_args

from tutor.games.inchon.model.counters import Unit, Value


def _face_up(unit: Unit, name: str) -> Any:
    """An owner's `cf` is the full-strength side, and a unit's is the side that is up."""
    return {"cf": "back-cf", "back-cf": "cf"}.get(name, name) if unit.reduced else name


def printed_value(unit: Unit, name: str) -> int | None:
    if name == "back-cf" and unit.steps == 1:
        return None
    if (name == "range" and not unit.is_gun) or (name in ("pr", "ma", "back-cf") and unit.is_ship):
        return None
    side = _face_up(unit, name)
    return unit.flipped().cf if side == "back-cf" else int(getattr(unit, side))


def with_printed_value(unit: Unit, name: str, value: int) -> Unit:
    side = _face_up(unit, name)
    printed = unit.printed if unit.origin == "printed" else tuple(dict.fromkeys((*unit.printed, side)))
    changes: dict[str, Any] = {side.replace("-", "_"): value, "printed": printed}
    return replace(unit, **changes)


def as_stand_in(unit: Unit, name: str) -> Unit:
    printed = get_args(Value) if unit.origin == "printed" else unit.printed
    return replace(unit, origin="stand-in", printed=tuple(side for side in printed if side != _face_up(unit, name)))


def in_rulebook(unit: Unit, name: str) -> bool:
    return not unit.caveat(_face_up(unit, name))
