"""Drills on leaving by sea."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker
from tutor.games.yalu.model.counters import UN
from tutor.games.yalu.rules.weather import read_weather, weather_name
from tutor.games.yalu.teaching.drills.front import Front, who

_NORTH = "This coast is north of the Weather Line."
_HINTS = ("Ask first whether it may try at all.", "Set each face against the weather roll: higher, equal or lower.")


def _beach(brief: Brief, wanted: str) -> Draft:
    front = Front(brief, 5, 4)
    unit = front.regular(UN, front.pick(front.coast()))
    front.put("pva", front.beside(unit.hex))
    front.hills(1)
    position, roll = front.position(UN, "movement"), front.random.randint(1, 6)
    weather = read_weather(position, roll).value
    prompt = (
        f"The weather roll was {roll}, for {weather_name(weather)}. {_NORTH} The UN wants to evacuate {who(unit)}. "
        f"On how many of the die's six faces does it get away {wanted}?"
    )
    return position.with_state(weather=weather, weather_roll=roll), {"unit": unit.id}, prompt


@maker("evacuate", "survives", "a-tie-sinks low-rolls-evacuate boats-in-a-blizzard", *_HINTS, tries=6)
def faces_that_survive(brief: Brief) -> Iterator[Draft]:
    yield _beach(brief, "alive")


@maker("evacuate", "unharmed", "a-tie-is-safe low-rolls-evacuate", *_HINTS, tries=6)
def faces_that_are_safe(brief: Brief) -> Iterator[Draft]:
    yield _beach(brief, "unharmed")


@maker(
    "embark",
    "legal",
    "any-coast-is-a-port small-ports-take-any-load garrisons-cannot-sail blizzards-close-ports",
    "Is the hex a port, and which?",
    "Then look at the kind of unit, its size and the weather.",
)
def may_it_embark(brief: Brief) -> Iterator[Draft]:
    front, first = Front(brief, 5, 4), brief.aim[0].name
    quay, beach = front.shuffled(front.coast())[:2]
    name = front.pick(("Iwon", "Chinampo") if first == "small-ports-take-any-load" else ("Hungnam", "Wonsan"))
    front.name(quay, name, "port", name.lower())
    front.control[quay] = UN
    hex_ = beach if first == "any-coast-is-a-port" else quay
    unit = front.put("garrison", hex_) if first == "garrisons-cannot-sail" else front.regular(UN, hex_)
    front.hills(1)
    weather = "blizzard" if first == "blizzards-close-ports" else front.pick(("sunny", "overcast", "subfreezing-clear"))
    prompt = (
        f"The weather is {weather_name(weather)}, and the UN holds the port of {name}, in {quay}. {_NORTH} "
        f"May {who(unit)} embark for a sea transfer where it stands?"
    )
    yield front.position(UN, "movement", weather=weather), {"unit": unit.id}, prompt


MAKERS = (faces_that_survive, faces_that_are_safe, may_it_embark)
