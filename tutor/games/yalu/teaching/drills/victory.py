"""Drills on the count at the end of the game."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker
from tutor.engine.words import listed
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.stacking import COMMUNIST_LIMIT
from tutor.games.yalu.rules.victory import SEOUL_DIVISIONS, WITH_SEOUL
from tutor.games.yalu.teaching.drills.front import Front, who

_PARALLEL = 2
_SCENE = f"The game has ended. The 38th Parallel runs along row {_PARALLEL:02}."


def _south(brief: Brief) -> Front:
    front = Front(brief, 8, 6)
    front.line_across("parallel", _PARALLEL)
    front.hills(2)
    return front


def _at_the_end(front: Front) -> Pos:
    return front.position(UN, "morale", front.brief.blank.game.turns[-1])


def _pocket(front: Front) -> Unit:
    """A division in the south-east, shut in by UN zones or by the units themselves."""
    if front.chance(0.3):
        pocket, ring = front.at(7, 5), [front.at(7, 4), front.at(7, 6)]
    else:
        pocket = front.at(8, 6)
        ring = front.around(pocket)
    for hex_ in ring:
        front.regular(UN, hex_)
    return front.regular(COMMUNIST, pocket, isolated=True)


@maker(
    "victory",
    "points",
    "red-dots-count the-parallel-counts isolated-count-for-victory neutralized-do-not-count",
    "Take the units one at a time. Where is each, and has it a supply line?",
    "A unit counts in full or not at all.",
    tries=3,
)
def factors_that_count(brief: Brief) -> Iterator[Draft]:
    front, facts = _south(brief), [_SCENE]
    for _ in range(front.level):
        front.regular(COMMUNIST, front.pick(front.empty(front.at(c, r) for c in (3, 4) for r in (3, 4, 5))))
    if front.needs("red-dots-count", otherwise=0.3):
        dots = [front.at(1, row) for row in (3, 4, 5)]
        front.places["red-dot"] = frozenset(dots)
        front.regular(COMMUNIST, front.pick(dots))
        facts.append(f"{listed(dots)} have red dots.")
    if front.needs("the-parallel-counts", otherwise=0.3):
        front.regular(COMMUNIST, front.spot((2, 5), (_PARALLEL, _PARALLEL)))
    if front.needs("isolated-count-for-victory", otherwise=0.3):
        facts.append(f"{_pocket(front).id} has no supply line.")
    if front.needs("neutralized-do-not-count", otherwise=0.3):
        facts.append(f"{front.regular(COMMUNIST, front.spot((2, 2), (3, 5)), neutralized=True).id} is neutralized.")
    yield _at_the_end(front), {}, f"{' '.join(facts)} How many Communist factors count toward victory?"


@maker(
    "victory",
    "winner",
    "one-division-holds-seoul neutralized-do-not-count",
    "How many divisions are in Seoul? That sets the factors needed.",
    tries=3,
)
def who_has_won(brief: Brief) -> Iterator[Draft]:
    front = _south(brief)
    front.name(seoul := front.spot((4, 5), (4, 4)), "Seoul", "seoul")
    too_few = brief.aim[0].name == "one-division-holds-seoul"
    garrison = [front.put("pva", seoul) for _ in range(SEOUL_DIVISIONS - 1 if too_few else SEOUL_DIVISIONS)]
    places = front.shuffled([front.at(c, r) for c in (2, 3, 6) for r in (3, 5)] * COMMUNIST_LIMIT)
    shaken = front.put("pva", places.pop(), neutralized=not too_few)
    while (total := sum(unit.cf for unit in front.units.values())) < WITH_SEOUL and places:
        front.put("pva", places.pop())
    marked = f" {shaken.id} is neutralized." if shaken.neutralized else ""
    prompt = (
        f"{_SCENE} South of it are {total} Communist factors, all in supply. Seoul holds {who(*garrison)}.{marked} "
        "Who has won?"
    )
    yield _at_the_end(front), {}, prompt


MAKERS = (factors_that_count, who_has_won)
