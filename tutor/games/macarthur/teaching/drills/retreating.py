"""Drills on who retreats, where to, and how many surrender."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.engine.words import dice, spelled
from tutor.games.macarthur.model.counters import Force
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.questions.battles import Dice
from tutor.games.macarthur.rules.battles import Edge, dice_thrown
from tutor.games.macarthur.rules.movement import MOST_ON_ROAD
from tutor.games.macarthur.teaching.drills.battles import GENERAL, assault
from tutor.games.macarthur.teaching.drills.casualties import throw
from tutor.games.macarthur.teaching.drills.country import Country

_ROADS = (
    "retreat-past-attackers only-attackers-block retreat-needs-good-road no-retreat-into-battle zones-block-retreat"
)
_HINTS = (
    "Rule out each road that attackers stand on, and each that leads to an enemy town.",
    f"Any other road will do, of whatever kind. Each takes {spelled(MOST_ON_ROAD)} units.",
)


@maker(
    "attack",
    "retreats",
    "bloodier-side-retreats defender-wins-ties dead-side-still-wins",
    "Take off the casualties first. If a side is wiped out, nobody retreats.",
    "Otherwise only the totals matter: the lower one retreats, and equal ones are a tie.",
    tries=40,
)
def who_gives_way(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    town, frail = country.crossroads(2), brief.wants("dead-side-still-wins")
    forces = [country.force(2, 2 + country.level, 0.6) for _ in range(2)]
    if frail:
        forces = country.shuffled([Force(country.pick((1, 2)), 0), Force(2, country.pick((1, 2)))])
    country.put(country.foe, town, forces[1])
    arguments, words = assault(country, town, forces[:1])
    country.bystanders()
    position = country.position("battles")
    for _ in range(20):
        ours, theirs = (throw(country, dice_thrown(position, force, Edge())) for force in forces)
        prompt = (
            f"{GENERAL} {words} It throws {dice(ours)}. {country.foe} defends with {forces[1]}, and throws {dice(theirs)}. "
            "Who must retreat?"
        )
        yield position, arguments | {"dice": Dice(ours, theirs)}, prompt


def beset(country: Country, town: Hex) -> str:
    """Fills the towns round a battle as the drill calls for. Tells of a second battle, if there is one."""
    story = ""
    if country.needs("no-retreat-into-battle", otherwise=0.15):
        other = country.pick(country.empty(country.near(town)))
        country.put(country.foe, other, country.force(1, 3))
        home = country.pick(t for t in country.empty(country.near(other)) if t not in country.near(town))
        country.put(country.side, home, country.force(2, 3), attacking=other)
        story = f" The battle for {other} is still to come."
    if country.needs("only-attackers-block", otherwise=0.3):
        country.put(country.side, country.pick(country.empty(country.near(town))), country.force(1, 2))
    if country.needs("zones-block-retreat", otherwise=0.2):
        beyond = (t for near in country.empty(country.near(town)) for t in country.near(near))
        country.put(
            country.side,
            country.pick(t for t in country.empty(beyond) if t not in country.near(town)),
            country.force(1, 2),
        )
    return story


def _beaten(country: Country, force: Force, ways_out: int = 6) -> tuple[Pos, Hex, tuple[str, ...], str]:
    town = country.crossroads(3 + (country.level > 1))
    stack = country.put(country.foe, town, force)
    assault(country, town, [country.force(3, 4, 0.7) for _ in range(1 + country.needs(otherwise=0.3))])
    story = f"{country.foe} has lost the battle for {town}, and has {force} left there.{beset(country, town)}"
    for other in country.shuffled(country.empty(country.near(town)))[ways_out:]:
        country.put(country.side, other, country.force(1, 2))
    return country.position("battles"), town, stack, f"{story} The optional rule is not in force."


@maker("retreats", "hexes", _ROADS, *_HINTS, tries=8)
def where_to(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    position, _, stack, story = _beaten(country, country.force(1, 4))
    yield position, {"unit": stack[0]}, f"{story} Pick every town that it may retreat to, or none."


@maker("retreat", "legal", f"{_ROADS} everyone-gets-away", *_HINTS, tries=8)
def this_road(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    force = country.force(6, 7) if brief.aim[0].name == "everyone-gets-away" else country.force(2, 5)
    position, town, stack, story = _beaten(country, force)
    for to in country.shuffled(country.near(town)):
        yield position, {"unit": stack[0], "path": (to,), "with_": stack[1:]}, f"{story} May they all retreat to {to}?"


@maker("retreats", "surrender", f"{_ROADS} everyone-gets-away retreat-by-one-road", *_HINTS, tries=8)
def how_many_surrender(brief: Brief) -> Iterator[Draft]:
    country = Country(brief)
    position, _, stack, story = _beaten(country, country.force(6, 9, 0.2), country.pick((0, 1, 1, 2)))
    yield position, {"unit": stack[0]}, f"{story} If it saves all that it can, how many units surrender?"


TOPIC = Topic("retreating", "Retreating", (who_gives_way, where_to, this_road, how_many_surrender))
