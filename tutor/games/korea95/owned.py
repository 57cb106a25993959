"""Where an owner's counter values go, and what the rulebook fixes of the map."""

from tutor.engine.components import CounterValues, MapFact
from tutor.games.korea95.model.printed_values import NAVAL_VALUES, as_stand_in, get_value, in_rulebook, put_value

COUNTERS = CounterValues(
    ("cf", "ma", "replacement-cf", *NAVAL_VALUES), get_value, put_value, in_rulebook, as_stand_in=as_stand_in
)

MAP_FACTS = (
    MapFact("korea95", "5712", "places", "north-korea", "17.11"),
    *(
        MapFact("korea95", hex_, "places", "north-korea", "17.12")
        for hex_ in ("5312", "5506", "6108", "6308", "6406", "6522", "6709")
    ),
)
