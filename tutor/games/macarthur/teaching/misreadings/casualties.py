"""Misreadings of what a throw inflicts, and of which units pay."""

from collections import Counter
from collections.abc import Callable

from tutor.engine.coursework import Misreading
from tutor.games.macarthur.model.counters import Force
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.rules.casualties import inflicted, units_lost
from tutor.games.macarthur.teaching.misreadings.battles import outside_new_guinea

_TOPICS = ("casualties",)


def _by_groups(count: Callable[[list[int]], int]) -> Callable[..., int]:
    """Reads a throw of several dice from the sizes of its groups of equals."""

    def amended(usual: Callable[..., int], position: Pos, throw: tuple[int, ...]) -> int:
        groups = [size for size in Counter(throw).values() if size > 1]
        return count(groups) if groups else usual(position, throw)

    return amended


def smalls_then(force: Force, casualties: int, larges: Callable[[int], int]) -> Force:
    small = min(casualties, force.small)
    return Force(min(larges(casualties - small), force.large), small)


def _large_first(force: Force, casualties: int) -> Force:
    large = min((casualties + 1) // 2, force.large)
    return Force(large, min(max(casualties - 2 * large, 0), force.small))


MISREADINGS = (
    Misreading(
        "sixes-always-hit",
        "Every 6 is a casualty",
        "casualties",
        _TOPICS,
        "You counted a 6 as a casualty in a throw of several dice.",
        "A 6 hits only when it is the one die thrown. With two or more dice, only equal numbers do.",
        inflicted.amended(lambda usual, p, throw: usual(p, throw) + (throw.count(6) if throw[1:] else 0)),
    ),
    Misreading(
        "lone-die-never-hits",
        "One die can inflict nothing",
        "casualties",
        _TOPICS,
        "You let a lone 6 do no harm.",
        "One die cannot make a double, so it has a rule of its own. It inflicts a casualty on a 6.",
        inflicted.amended(lambda usual, p, throw: usual(p, throw) if throw[1:] else 0),
    ),
    Misreading(
        "each-matching-die-hits",
        "Each die of a double is a casualty",
        "casualties",
        _TOPICS,
        "You counted a casualty for every die that matched.",
        "A double inflicts one casualty, and three alike inflict two. A group always inflicts one less than its size.",
        inflicted.amended(_by_groups(sum)),
    ),
    Misreading(
        "triple-is-a-double",
        "Three alike are only a double",
        "casualties",
        _TOPICS,
        "You counted only whole pairs among the equal dice.",
        "Three alike inflict two casualties, four inflict three, and five inflict four. Each further match adds one.",
        inflicted.amended(_by_groups(lambda groups: sum(size // 2 for size in groups))),
    ),
    Misreading(
        "best-group-only",
        "Only one double counts",
        "casualties",
        _TOPICS,
        "You counted only one group of equal dice.",
        "Every double in a throw inflicts a casualty. Two different doubles inflict two.",
        inflicted.amended(_by_groups(lambda groups: max(groups) - 1)),
    ),
    Misreading(
        "unit-for-each-casualty",
        "A Large unit covers one casualty",
        "casualties",
        _TOPICS,
        "You removed a Large unit for each casualty, as only the New Guinea campaign does.",
        "A Small unit covers one casualty. A Large one covers two.",
        units_lost.amended(
            outside_new_guinea(lambda force, casualties: smalls_then(force, casualties, lambda rest: rest))
        ),
    ),
    Misreading(
        "large-shrugs-off-one",
        "One casualty cannot remove a Large unit",
        "casualties",
        _TOPICS,
        "You let a Large unit survive an odd casualty.",
        "With no Small unit to give up, a single casualty costs a whole Large one. There is no change.",
        units_lost.amended(
            outside_new_guinea(lambda force, casualties: smalls_then(force, casualties, lambda rest: rest // 2))
        ),
    ),
    Misreading(
        "large-units-go-first",
        "Large units take the first casualties",
        "casualties",
        _TOPICS,
        "You gave up a Large unit while there were Small ones to pay.",
        "Each casualty takes a Small unit. Large ones go only when the Small ones are too few.",
        units_lost.amended(outside_new_guinea(_large_first)),
    ),
)
