"""Where an owner's counter values go, and what the rulebook fixes of the map."""

from dataclasses import replace
from typing import Any

from tutor.engine.components import CounterValues, MapFact
from tutor.games.inchon.components import Unit


def _face_up(unit: Unit, name: str) -> Any:
    """An owner's `cf` is the full-strength side, and a unit's is the side that is up."""
    return {"cf": "back-cf", "back-cf": "cf"}.get(name, name) if unit.reduced else name


def _get(unit: Unit, name: str) -> int | None:
    if name == "back-cf" and unit.steps == 1:
        return None
    if (name == "range" and not unit.is_gun) or (name in ("pr", "ma", "back-cf") and unit.is_ship):
        return None
    side = _face_up(unit, name)
    return unit.flipped().cf if side == "back-cf" else int(getattr(unit, side))


def _put(unit: Unit, name: str, value: int) -> Unit:
    side = _face_up(unit, name)
    printed = unit.printed if unit.origin == "printed" else tuple(dict.fromkeys((*unit.printed, side)))
    changes: dict[str, Any] = {side.replace("-", "_"): value, "printed": printed}
    return replace(unit, **changes)


COUNTERS = CounterValues(
    ("cf", "back-cf", "pr", "ma", "range"), _get, _put, lambda unit, name: not unit.caveat(_face_up(unit, name))
)

MAP_FACTS = tuple(
    MapFact("inchon", *fact)
    for fact in (
        ("1806", "terrain", "hill", "9.4"),
        ("1906", "terrain", "rural", "9.4"),
        ("3427", "places", "suwon", "3.2"),
        ("1510", "causeway", "1610", "10.19.9"),
        ("2603", "nkpa-ferry", "2702", "9.7A"),
        ("3007", "nkpa-ferry", "3106", "9.7A"),
        ("3407", "nkpa-ferry", "3408", "9.7A"),
        ("1610", "places", "inchon", "3.2"),
        ("2505", "places", "kimpo-airfield", "12.3A"),
        ("3327", "places", "suwon-airfield", "12.3B"),
        ("3104", "places", "capitol", "15.3"),
        ("3206", "places", "seoul-station", "6.3.2C"),
        ("1600", "places", "objective", "15.4"),
        ("2000", "places", "objective", "15.4"),
    )
)
