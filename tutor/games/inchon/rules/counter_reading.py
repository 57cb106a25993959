"""Section 2: reading a counter."""

from collections.abc import Iterable

from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted
from tutor.games.inchon.model.counters import SHIP_CLASSES, SIZE_MARKS, UN, Unit
from tutor.games.inchon.model.state import Pos

SERVICES = {
    "us-marines": "White on dark green is the US Marines",
    "us-army": "Black on khaki is the US Army",
    "navy": "White on blue is a UN ship",
    "rok": "Red on gold is South Korea",
    "nkpa": "Gold on red is North Korea",
}


@part
def read_counter(position: Pos, unit: Unit) -> Ruling[dict[str, object]]:
    """What is printed on the side that is face up."""
    values: dict[str, object] = {"side": unit.side, "service": unit.nationality, "type": unit.type}
    values |= {"cf": unit.cf, "range": unit.range}
    if not unit.is_ship:
        values |= {"size": unit.size, "mechanized": unit.is_mechanized, "pr": unit.pr, "ma": unit.ma}
        values["steps"] = unit.steps_left
    return Ruling(values, tuple(_describe(unit)))


def _describe(unit: Unit) -> Iterable[Reason]:
    me = (unit.id,)
    yield Reason("2.4", f"{SERVICES[unit.nationality]}.", units=me)
    yield Reason("3.1B" if unit.side == UN else "3.1C", f"The {unit.side} player commands {unit.id}.")
    if unit.is_ship:
        yield Reason("2.3D", "A ship's counter gives only a combat factor and a range.")
        yield Reason("2.5B", f"{unit.type.upper()} stands for {SHIP_CLASSES[unit.type]}.")
    else:
        yield Reason("2.3B", "The bottom line runs combat factor, proficiency rating, movement allowance.")
        yield Reason("2.6", f"{SIZE_MARKS[unit.size]} along the top marks a {unit.size}.")
        rule, kind = ("2.7.1", "mechanized") if unit.is_mechanized else ("2.7.2", "non-mechanized")
        yield Reason(rule, f"Its type, {unit.type.replace('-', ' ')}, is {kind}.")
    yield Reason("2.8", f"It fights with a combat factor of {unit.cf}.", caveat=unit.caveat("cf"))
    if unit.is_gun:
        text = f"The raised figure is its range: {counted(unit.range, 'hex')}."
        yield Reason("2.9", text, caveat=unit.caveat("range"))
    if not unit.is_ship:
        yield Reason("2.10", f"Its proficiency rating, or quality, is {unit.pr}.", caveat=unit.caveat("pr"))
        yield Reason("2.11", f"It has {unit.ma} MP to spend in a Movement Phase.", caveat=unit.caveat("ma"))
        flips = unit.steps_left == 2
        yield Reason("2.12B" if flips else "2.12C", f"Its next loss {'flips' if flips else 'eliminates'} it.")
