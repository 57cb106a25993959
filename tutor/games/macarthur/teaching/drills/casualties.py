"""Drills on reading a throw, and on paying for casualties."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.words import dice
from tutor.games.macarthur.model.counters import Force
from tutor.games.macarthur.model.words import casualty_count
from tutor.games.macarthur.rules.battles import MOST_DICE
from tutor.games.macarthur.teaching.drills.battles import GENERAL, assault, fugitives
from tutor.games.macarthur.teaching.drills.country import Country


def throw(country: Country, count: int) -> tuple[int, ...]:
    return tuple(country.random.randint(1, 6) for _ in range(count))


@maker(
    "throw",
    "casualties",
    "sixes-always-hit lone-die-never-hits each-matching-die-hits triple-is-a-double best-group-only",
    "One die alone hits on a 6. With more, look only for equal numbers.",
    "Each group of equal dice inflicts one less than its size.",
    tries=40,
)
def read_the_dice(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    first, town = brief.aim[0].name, country.crossroads(2)
    least = {"triple-is-a-double": 3, "best-group-only": 4}.get(first, 2)
    count = 1 if first == "lone-die-never-hits" else country.random.randint(least, max(least, 2 + country.level))
    pairs = country.random.randint(0, min(count, MOST_DICE - count))
    country.put(country.foe, town, country.force(4, 5))
    _, words = assault(country, town, [Force(count - pairs, 2 * pairs)])
    country.bystanders()
    position = country.position("battles")
    for thrown in (throw(country, count) for _ in range(8)):
        yield position, {"dice": thrown}, f"{words} It throws {dice(thrown)}. How many casualties does that inflict?"


@maker(
    "losses",
    "large",
    "unit-for-each-casualty large-shrugs-off-one large-units-go-first fugitives-fight",
    "Only units that fought can be lost. Small ones go first, one for each casualty.",
    "Then a Large unit covers two casualties, or a last odd one.",
)
def pay_the_toll(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    town, force = country.crossroads(2), Force(country.random.randint(1, 3), country.random.randint(0, country.level))
    country.put(country.foe, town, force)
    late = fugitives(country, town)
    assault(country, town, [Force(5, 0)] if country.chance(0.5) else [Force(2, 2), Force(1, 2)])
    country.bystanders()
    position = country.position("battles")
    for count in country.shuffled(range(1, 5)):
        if not force.small or count <= force.small:  # beyond that, tables differ on what goes first
            prompt = (
                f"{GENERAL} {country.foe} defends {town} with {force}.{late} It suffers {casualty_count(count)}. "
                "How many Large units does it lose?"
            )
            yield position, {"hex": town, "casualties": count}, prompt


TOPIC = Topic("casualties", "Casualties", (read_the_dice, pay_the_toll))
