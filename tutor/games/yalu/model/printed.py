"""What is printed on the counters, and what the rulebook fixes of the map."""

from tutor.games.yalu.model.counters import Card, Unit

EXAMPLE_TERRAIN = {
    "clear": "0319",
    "rough": "0316 0515 0614 0714 0813 1109 1211 1212 1410",
    "mountain": "0814 0913 1012 1013 1113 1409 1502",
}


def printed_value(counter: Unit | Card, name: str) -> int | None:
    """A ship's counter has no movement allowance, and the rules fix a guerrilla's and a garrison's."""
    if isinstance(counter, Unit) and (
        counter.is_guerrilla or (name == "ma" and (counter.is_ship or counter.is_garrison))
    ):
        return None
    return int(getattr(counter, name))
