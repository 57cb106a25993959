"""Misreadings of sea transfer and evacuation."""

from collections.abc import Callable, Sequence

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.geography import harbours, is_coastal, land
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.transport import Fate, beach_closed, disbands, fate, port_faults

_TOPICS = ("sea",)
Faults = Callable[[Pos, Hex, Sequence[Unit]], list[Reason]]


def _tie_is(result: Fate) -> Callable[..., Fate]:
    return lambda usual, position, roll: result if roll == position.state.weather_roll else usual(position, roll)


def _low_is_safe(usual: Callable[[Pos, int], Fate], position: Pos, roll: int) -> Fate:
    found = usual(position, roll)
    opposites: dict[Fate, Fate] = {"safe": "destroyed", "destroyed": "safe"}
    return opposites.get(found, found)


def _any_coast(usual: Callable[[Pos], frozenset[Hex]], position: Pos) -> frozenset[Hex]:
    return usual(position) | {h for h in land(position, position.board.terrain) if is_coastal(position, h)}


def _any_load(usual: Faults, position: Pos, hex_: Hex, units: Sequence[Unit]) -> list[Reason]:
    return usual(position.with_state(port_use=()), hex_, ())


MISREADINGS = (
    Misreading(
        "a-tie-sinks",
        "An evacuation must beat the weather roll to survive",
        "9.3.6.1",
        _TOPICS,
        "You counted a roll equal to the weather's as a loss.",
        "On an equal roll the unit gets away, neutralized. Only a lower one destroys it.",
        fate.amended(_tie_is("destroyed")),
    ),
    Misreading(
        "a-tie-is-safe",
        "Matching the weather roll does no harm",
        "9.3.6.1",
        _TOPICS,
        "You counted a roll equal to the weather's as harmless.",
        "On an equal roll the unit is neutralized. It takes a higher one to get away unharmed.",
        fate.amended(_tie_is("safe")),
    ),
    Misreading(
        "low-rolls-evacuate",
        "A low roll is good for an evacuation",
        "9.3.6.1",
        _TOPICS,
        "You took the rolls under the weather's to be the safe ones.",
        "Low is good in most of this game, but not here. The die must be higher than the weather roll.",
        fate.amended(_low_is_safe),
    ),
    Misreading(
        "boats-in-a-blizzard",
        "A Blizzard does not stop an evacuation",
        "9.3.6.2",
        _TOPICS,
        "You let a unit be evacuated north of the Weather Line in a Blizzard.",
        "In a Blizzard nobody is taken off a northern beach. No die is rolled.",
        beach_closed.amended(lambda usual, p, hex_: False),
    ),
    Misreading(
        "any-coast-is-a-port",
        "Sea transfer works from any coast",
        "9.3.5.1",
        _TOPICS,
        "You let a unit embark for a sea transfer where there is no port.",
        "A sea transfer starts in a port. From an open beach there is only the risk of evacuation.",
        harbours.amended(_any_coast),
    ),
    Misreading(
        "small-ports-take-any-load",
        "Iwon and Chinampo can ship a division",
        "9.3.5.3",
        _TOPICS,
        "You shipped more than a regiment through a small port.",
        "Iwon and Chinampo each handle one regiment a turn. The other ports have no limit.",
        port_faults.amended(_any_load),
    ),
    Misreading(
        "garrisons-cannot-sail",
        "A garrison cannot embark",
        "9.3.5.2",
        _TOPICS,
        "You kept a US garrison ashore because it has no MP.",
        "A US garrison may embark without paying. It leaves the game, and comes back as replacements.",
        disbands.amended(lambda usual, p, unit: False),
    ),
)
