"""Drills on how far a train can go."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.games.yalu.model.counters import COMMUNIST, UN, enemy_of
from tutor.games.yalu.rules.weather import effect, weather_name
from tutor.games.yalu.teaching.drills.front import Front, who

_UN = "un-trains-run-twelve guerrillas-stop-trains"
_COMMUNIST = "trains-cross-breaks communists-march-to-trains"
_NO_ZONE = ("only-zones-stop-trains", "any-neighbour-stops-trains")
_COLUMNS, _ROW = 14, 2


def _hindrances(front: Front, side: str, line: tuple[Hex, ...]) -> list[str]:
    """Puts what may stop the train along the line, and gives each in words."""
    spots, facts = front.shuffled(range(3, 8, 2)), []

    def beside_the_line() -> Hex:
        return front.at(front.column(line[spots.pop()]), front.pick((_ROW - 1, _ROW + 1)))

    if front.needs(*_NO_ZONE, otherwise=0.1):
        facts.append(f"{who(front.regular(enemy_of(side), beside_the_line(), neutralized=True))} is beside the line.")
    elif front.needs("trains-pass-the-enemy", otherwise=0.1):
        facts.append(f"{who(front.regular(enemy_of(side), beside_the_line()))} is beside the line.")
    if side == UN and front.needs("guerrillas-stop-trains", otherwise=0.2):
        facts.append(f"{who(front.put('guerrilla', beside_the_line()))} is beside the line.")
    if side == COMMUNIST and front.needs("trains-cross-breaks", otherwise=0.1):
        front.markers["rail-break"] = (broken := line[spots.pop()],)
        facts.append(f"There is a Rail Break in {broken}.")
    return facts


@maker(
    "rides",
    "furthest",
    f"trains-ignore-weather trains-pass-the-enemy {' '.join(_NO_ZONE)} {_UN} {_COMMUNIST}",
    "First ask whether the unit may board. Then find its side's run, less the weather's toll.",
    "Follow the line until that is used up, or the next hex is closed.",
    tries=6,
)
def length_of_a_ride(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, _COLUMNS, 3)
    side, line = front.side(_UN, _COMMUNIST), tuple(front.at(column, _ROW) for column in range(1, _COLUMNS + 1))
    line = line[::-1] if side == UN else line
    front.routes["rail"] = (line,)
    front.hills(2)
    marched = brief.aim[0].name == "communists-march-to-trains" or (side == UN and front.chance(0.3))
    rider = front.regular(side, line[0], moved=marched, spent=Fraction(2 if marched else 0))
    facts = _hindrances(front, side, line)
    weather = front.pick(("sunny", "subfreezing-snow", "flood", "blizzard"))
    position = front.position(side, "movement", weather=weather, moving=(rider.id,) if marched else ())
    lost = effect(position, f"{side.lower()}-rail-lost").value
    start = "has spent 2 MP marching to" if marched else "begins the phase in"
    prompt = (
        f"{who(rider)} {start} {rider.hex}. {weather_name(weather)} weather takes {lost} hexes off a {side} train's run. "
        f"{' '.join([*facts, 'How many hexes can it ride?'])}"
    )
    yield position, {"unit": rider.id}, prompt


MAKERS = (length_of_a_ride,)
