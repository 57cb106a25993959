"""Drills on supply lines, along a peninsula whose only friendly edge is at one end."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.words import spelled
from tutor.games.yalu.model.counters import UN, Unit, enemy_of
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.rules.supply import LINE_LENGTH
from tutor.games.yalu.rules.weather import weather_name
from tutor.games.yalu.teaching.drills.front import Front

_LENGTH = 2 * LINE_LENGTH + 1
_BEYOND_A_LINE = (LINE_LENGTH + 1, 2 * LINE_LENGTH)
_UN_ONLY = "guerrillas-cut-supply iwon-never-closes ports-give-supply"
_CUTS = ("zones-pass-supply", "empty-cities-pass-supply", "guerrillas-cut-supply")
_CATCHES = (
    "ten-hex-lines no-chains any-friend-supplies roads-count-as-hexes rail-carries-no-supply zones-pass-supply "
    f"zones-cut-through-friends empty-cities-pass-supply {_UN_ONLY}"
)
_HINTS = (
    "Start at the friendly edge, and follow any road or railroad for as long as it is open.",
    f"Supply spreads {in_words(LINE_LENGTH, 'hex')} from there, and {spelled(LINE_LENGTH)} more from each unit that it reaches.",
)


class Peninsula(Front):
    def __init__(self, brief: Brief, side: Side = "") -> None:
        super().__init__(brief, _LENGTH, 6)
        self.own = side or self.side(un=_UN_ONLY)
        self.land_rows = (1, 5) if self.own == UN else (2, 6)
        self.terrain |= {self.at(column, 6 if self.own == UN else 1): self.SEA for column in range(1, _LENGTH + 1)}

    def depth(self, hex_: Hex) -> int:
        """Hexes from the friendly edge."""
        return _LENGTH - self.column(hex_) if self.own == UN else self.column(hex_) - 1

    def deep(self, least: int, most: int) -> Hex:
        return self.pick(self.empty(h for h in self.terrain if self.is_land(h) and least <= self.depth(h) <= most))

    @property
    def edge(self) -> str:
        return "east" if self.own == UN else "west"


def _cut(front: Peninsula, way: tuple[Hex, ...]) -> str:
    """Puts what may break the road near the friendly edge. Gives what the map alone does not make plain."""
    foe, at = enemy_of(front.own), front.pick(h for h in way if 2 <= front.depth(h) <= 3)
    if front.needs("empty-cities-pass-supply"):
        front.name(at, "Sinmak", "city")
        front.control[at] = foe
        return f" {foe} troops were the last to pass through Sinmak."
    if front.own == UN and front.needs("guerrillas-cut-supply"):
        return f" {front.put('guerrilla', at).id} is a guerrilla."
    if front.needs("zones-pass-supply", "zones-cut-through-friends", otherwise=0.3):
        enemy = front.regular(foe, front.beside(at, way))
        if front.needs("zones-cut-through-friends", otherwise=0.2):
            for hex_ in (h for h in way if h in front.around(enemy.hex)):
                front.regular(front.own, hex_)
    return ""


def _lines(brief: Brief) -> tuple[Pos, list[Unit], str]:
    """A position, the units whose supply is in doubt, and its facts in words."""
    front, facts, weather = Peninsula(brief), "", "subfreezing-overcast"
    front.hills(2)
    routed = ("roads-count-as-hexes", "rail-carries-no-supply", "zones-cut-through-friends", *_CUTS)
    if front.needs(*routed, otherwise=0.2):
        kind = "rail" if front.needs("rail-carries-no-supply", otherwise=0.2) else "road"
        ends = front.deep(0, 0), front.deep(LINE_LENGTH - 1, LINE_LENGTH + 1)
        facts = _cut(front, front.way(kind, *ends))
    if front.own == UN and front.needs("iwon-never-closes", "ports-give-supply"):
        port = front.at(front.random.randint(1, 3), 5)
        name = "Iwon" if front.knows("iwon-never-closes") and front.chance(0.7) else "Wonsan"
        front.name(port, name, "port", name.lower())
        front.control[port], weather = UN, front.pick(("subfreezing-overcast", "subfreezing-snow", "sunny"))
        facts += f" The UN holds the port of {name}, and the weather is {weather_name(weather)}."
    doubtful = [front.regular(front.own, front.deep(*_BEYOND_A_LINE))]
    if front.needs("no-chains", otherwise=0.2):
        doubtful.append(front.regular(front.own, front.deep(LINE_LENGTH - 2, LINE_LENGTH + 1)))
    more = max(front.level - len(doubtful), 1 if front.needs("any-friend-supplies") else 0)
    doubtful += [front.regular(front.own, front.deep(*_BEYOND_A_LINE)) for _ in range(more)]
    position = front.position(front.own, "morale" if front.own == UN else "supply", weather=weather)
    return position, doubtful, f"The {front.edge} edge is friendly to the {front.own} side.{facts}"


@maker("supply", "supplied", _CATCHES, *_HINTS, tries=6)
def in_supply(brief: Brief) -> Iterator[Draft]:
    position, doubtful, facts = _lines(brief)
    for unit in doubtful[:2]:
        yield position, {"unit": unit.id}, f"{facts} Is {unit.id}, in {unit.hex}, in supply?"


@maker("cut-off", "hexes", _CATCHES, *_HINTS, tries=4)
def who_is_isolated(brief: Brief) -> Iterator[Draft]:
    position, (unit, *_), facts = _lines(brief)
    yield position, {"side": unit.side}, f"{facts} Pick the hex of every isolated {unit.side} unit, if there is any."


MAKERS = (in_supply, who_is_isolated)
