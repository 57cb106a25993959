"""Where an owner's counter values go, and what the rulebook fixes of the map."""

from tutor.engine.components import CounterValues, MapFact
from tutor.games.yalu.model.counters import Card
from tutor.games.yalu.model.printed import EXAMPLE_TERRAIN, printed_value

COUNTERS = CounterValues(("cf", "ma"), printed_value, off_map=(Card,))
MAP_FACTS = (
    *(
        MapFact("yalu", h, "terrain", kind, "Deluxe 24")
        for kind, hexes in EXAMPLE_TERRAIN.items()
        for h in hexes.split()
    ),
    MapFact("yalu", "0813", "river", "0814", "Deluxe 24"),
    MapFact("yalu", "1409", "river", "1410", "Deluxe 24"),
    *(MapFact("yalu", h, "places", "to-pusan", "Deluxe 9.3.8") for h in ("2718", "2731")),
)
