"""Where an owner's counter values go, and what the rulebook fixes of the map."""

from dataclasses import replace
from typing import Any

from tutor.engine.components import CounterValues, MapFact
from tutor.games.korea95.components import Unit

_NAVAL = ("range", "far-cf", "far-range")


def _field(unit: Unit, name: str) -> str:
    """A replacement's `cf` is the value on its back."""
    return "cf" if unit.replacement and name == "replacement-cf" else name.replace("-", "_")


def _get(unit: Unit, name: str) -> int | None:
    if (
        (name in _NAVAL and not unit.is_naval)
        or (name == "ma" and unit.is_naval)
        or (name == "cf" and unit.replacement)
    ):
        return None
    value: int | None = getattr(unit, _field(unit, name))
    return value


def _put(unit: Unit, name: str, value: int) -> Unit:
    """`origin` speaks of the combat values, front and back."""
    changes: dict[str, Any] = {_field(unit, name): value}
    if name == "cf" and unit.origin == "stand-in":
        changes["origin"] = "printed" if unit.replacement_cf is None else "front-printed"
    elif name == "replacement-cf" and (unit.replacement or unit.origin == "front-printed"):
        changes["origin"] = "printed"
    return replace(unit, **changes)


def _in_rulebook(unit: Unit, name: str) -> bool:
    radius = name == "ma" and unit.is_helicopter and unit.service == "rok"  # 9.1
    return radius or (name in ("cf", "ma") and unit.origin != "stand-in")


COUNTERS = CounterValues(("cf", "ma", "replacement-cf", *_NAVAL), _get, _put, _in_rulebook)

MAP_FACTS = (
    MapFact("korea95", "5712", "places", "north-korea", "17.11"),
    *(
        MapFact("korea95", hex_, "places", "north-korea", "17.12")
        for hex_ in ("5312", "5506", "6108", "6308", "6406", "6522", "6709")
    ),
)
