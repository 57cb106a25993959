"""Drills on where a retreat may go, and what it costs."""

from collections.abc import Iterator, Sequence

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.grid import Hex
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.teaching.drills.sector import Sector, depleted

_ZONES = "Only an enemy in Combat Mode has a zone, and no friend cancels it for a retreat."


class _Rout(Sector):
    """A division that has lost a combat to the enemy next to it."""

    def __init__(self, brief: Brief, dg: bool = False) -> None:
        super().__init__(brief, 7, 7)
        start = self.spot((3, 5), (3, 5))
        self.hills(2)
        self.runner = self.division(self.side, start, marker="dg" if dg else None)
        self.victor = self.regiment(self.foe, self.pick(self.around(start)))

    def way_back(self, length: int) -> tuple[Hex, ...]:
        path = [self.runner.hex]
        for gap in range(1, length + 1):
            onward = (h for h in self.around(path[-1]) if self.grid.distance(h, self.victor.hex) == gap + 1)
            path.append(self.pick(onward))
        return tuple(path[1:])

    def ambush(self, path: Sequence[Hex], hex_: Hex, zoned: bool = True) -> Unit:
        """An enemy beside a hex of the way. In Move Mode it has no zone."""
        post = self.pick(h for h in self.empty(self.around(hex_)) if h not in path)
        return self.regiment(self.foe, post, mode="combat" if zoned else "move")

    def draft(self, path: tuple[Hex, ...], asked: str) -> Draft:
        runner = self.runner
        who = f"{runner.id}, which is DG," if runner.marker else runner.id
        words = f"{who} has lost to {self.victor.id}, and is to retreat {route_words((runner.hex, *path))}."
        arguments = {"unit": runner.id, "path": path, "foes": (self.victor.hex,)}
        return self.position("combat", self.foe), arguments, f"{words}{depleted([runner])} {asked}"


@maker(
    "retreat",
    "dg",
    "friends-shelter-a-retreat every-retreat-disorganizes long-retreats-keep-order",
    "A retreat's second hex disorganizes, and so does an enemy zone.",
    _ZONES,
    tries=2,
)
def shaken(brief: Brief) -> Iterator[Draft]:
    rout, first = _Rout(brief), brief.aim[0].name
    path = rout.way_back(2 if first == "long-retreats-keep-order" else 1)
    if first == "friends-shelter-a-retreat":
        rout.ambush(path, path[0])
        rout.regiment(rout.side, path[0])
    elif rout.chance(0.6):
        rout.ambush(path, path[0], zoned=False)
        if rout.chance(0.5):
            rout.regiment(rout.side, path[0])
    yield rout.draft(path, "Does it end the retreat DG?")


@maker(
    "retreat",
    "steps",
    "zones-always-cost-a-step zones-never-cost-a-step",
    "Go hex by hex. A zone costs a step only if the unit is DG before it enters.",
    _ZONES,
    tries=4,
)
def losses(brief: Brief) -> Iterator[Draft]:
    paying = brief.aim[0].name == "zones-never-cost-a-step"
    rout = _Rout(brief, dg=paying and brief.random.random() < 0.6)
    path = rout.way_back(rout.number(1, 2) if paying else 1)
    # Zones on every side, so that no other way back is cheaper than this one.
    for hex_ in rout.empty(rout.around(rout.runner.hex)):
        if hex_ != path[0] and rout.grid.distance(hex_, rout.victor.hex) > 1:
            rout.regiment(rout.foe, hex_)
    if rout.chance(0.5):
        rout.ambush(path, path[-1])
    position, arguments, words = rout.draft(path, "How many steps does the retreat cost it?")
    if position.game.questions["retreat"].answer(position, **arguments)["legal"]:
        yield position, arguments, words


@maker(
    "retreat",
    "legal",
    "retreats-go-any-way zones-bar-retreats",
    "Does it end farther from the enemy that it fought?",
    "An enemy zone may be entered. Only enemy units and prohibited terrain may not.",
    tries=2,
)
def direction(brief: Brief) -> Iterator[Draft]:
    rout = _Rout(brief)
    if brief.aim[0].name == "retreats-go-any-way":
        path: tuple[Hex, ...] = (
            rout.pick(h for h in rout.around(rout.runner.hex) if h in rout.around(rout.victor.hex)),
        )
    else:
        path = rout.way_back(1)
        rout.ambush(path, path[0])
    yield rout.draft(path, "May it go that way?")


TOPIC = Topic("retreats", "Retreats", (shaken, losses, direction))
