"""Where an owner's counter values go, and what the rulebook fixes of the map."""

from tutor.engine.components import CounterValues, MapFact
from tutor.games.inchon.model.printed_values import as_stand_in, in_rulebook, printed_value, with_printed_value

COUNTERS = CounterValues(
    ("cf", "back-cf", "pr", "ma", "range"), printed_value, with_printed_value, in_rulebook, as_stand_in=as_stand_in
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
