"""Drills on how many dice each side throws."""

from collections.abc import Iterator, Sequence
from typing import Any

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.engine.words import listed, spelled
from tutor.games.macarthur.model.counters import Force
from tutor.games.macarthur.rules.battles import MOST_DICE
from tutor.games.macarthur.teaching.drills.country import Country

_DICE = "die-for-every-unit odd-small-rounds-up large-throws-two no-limit-on-dice"
_HINT = f"One die for each Large unit, and one for each whole pair of Small ones, up to {spelled(MOST_DICE)}."
GENERAL = "General rules."


def assault(country: Country, town: Hex, stacks: Sequence[Force]) -> tuple[dict[str, Any], str]:
    """Puts each stack on a road to the town. Gives the arguments of `attack`, and the attack in words."""
    attackers: tuple[str, ...] = ()
    words = []
    for force in stacks:
        home = country.pick(country.empty(country.near(town)))
        attackers += country.put(country.side, home, force, attacking=town)
        words.append(f"{force} from {home}")
    return {"attackers": attackers, "targets": (town,)}, f"{country.side} attacks {town} with {listed(words)}."


def fugitives(country: Country, town: Hex) -> str:
    """Units from a battle just lost, where the drill calls for them."""
    if not country.needs("fugitives-fight", otherwise=0.15):
        return ""
    force = country.force(2, 3, 0.25)
    country.put(country.foe, town, force, sheltering=True)
    return f" Another {force} have just retreated into it from an earlier battle."


@maker("attack", "attack", f"{_DICE} one-road-fights pairs-by-road", "Add the stacks on all the roads together.", _HINT)
def attackers_dice(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    town, big = country.crossroads(3), country.needs("no-limit-on-dice", otherwise=0.1)
    roads = 1 + (big or country.needs("one-road-fights", "pairs-by-road", otherwise=0.4))
    roads += roads > 1 and country.level == 3 and country.chance(0.5)
    country.put(country.foe, town, country.force(1, 4))
    most = 3 if roads > 1 else 5
    stacks = [country.force(4, 5, 0.6) if big else country.force(2, most, 0.3) for _ in range(roads)]
    arguments, words = assault(country, town, stacks)
    country.bystanders()
    yield country.position("battles"), arguments, f"{GENERAL} {words} How many dice does {country.side} throw?"


@maker(
    "attack",
    "defence",
    f"{_DICE} fugitives-fight",
    "Only the units that held the town when the battles began count.",
    _HINT,
)
def defenders_dice(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    town, big = country.crossroads(3), country.needs("no-limit-on-dice", otherwise=0.1)
    force = country.force(7, 7, 0.7) if big else country.force(1, 3 + country.level, 0.3)
    country.put(country.foe, town, force)
    late = fugitives(country, town)
    arguments, _ = assault(country, town, [country.force(2, 4)])
    country.bystanders()
    prompt = f"{GENERAL} {country.foe} defends {town} with {force}.{late} How many dice does {country.foe} throw?"
    yield country.position("battles"), arguments, prompt


TOPIC = Topic("battles", "Battles", (attackers_dice, defenders_dice))
