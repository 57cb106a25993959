"""Where an owner's counter values go, and what the booklet fixes of the map."""

from tutor.engine.components import CounterValues, MapFact
from tutor.games.forgotten_war.model.booklet.roster import counter_name, stocked
from tutor.games.forgotten_war.model.counter_values import VALUE_NAMES, as_stand_in, is_in_booklet, value_of, with_value

COUNTERS = CounterValues(
    VALUE_NAMES, value_of, with_value, is_in_booklet, row=counter_name, stock=stocked, as_stand_in=as_stand_in
)

MAP_FACTS = tuple(
    MapFact("forgotten-war", hex_, "places", place, rule)
    for hex_, place, rule in (
        ("C59.23", "port-1sp", "1.1"),
        ("B17.27", "pyongyang", "1.1b"),
        ("B29.08", "seoul", "1.1b"),
        ("C56.12", "pusan", "1.1b"),
        ("C52.10", "aep", "1.1d"),
        *((hex_, "china", "4.2b") for hex_ in ("A02.07", "A07.12", "A23.20", "A31.28")),
    )
)
