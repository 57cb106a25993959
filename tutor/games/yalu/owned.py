"""Where an owner's counter values go, and what the rulebook fixes of the map."""

from tutor.engine.components import CounterValues, MapFact
from tutor.games.yalu.components import Card, Unit

_TERRAIN = {
    "clear": "0319",
    "rough": "0316 0515 0614 0714 0813 1109 1211 1212 1410",
    "mountain": "0814 0913 1012 1013 1113 1409 1502",
}


def _get(counter: Unit | Card, name: str) -> int | None:
    """A ship's counter has no movement allowance, and the rules fix a guerrilla's and a garrison's."""
    if isinstance(counter, Unit) and (
        counter.is_guerrilla or (name == "ma" and (counter.is_ship or counter.is_garrison))
    ):
        return None
    return int(getattr(counter, name))


COUNTERS = CounterValues(("cf", "ma"), _get, off_map=(Card,))

MAP_FACTS = (
    *(MapFact("yalu", h, "terrain", kind, "Deluxe 24") for kind, hexes in _TERRAIN.items() for h in hexes.split()),
    MapFact("yalu", "0813", "river", "0814", "Deluxe 24"),
    MapFact("yalu", "1409", "river", "1410", "Deluxe 24"),
    *(MapFact("yalu", h, "places", "to-pusan", "Deluxe 9.3.8") for h in ("2718", "2731")),
)
