"""Drills on action ratings and surprise."""

from collections.abc import Iterator
from typing import Any

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.games.forgotten_war.model.counters import UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.action_ratings import DG_RATING_LOSS
from tutor.games.forgotten_war.rules.series.attack import Battle
from tutor.games.forgotten_war.rules.series.combat_roll import reckon
from tutor.games.forgotten_war.rules.series.odds import HEDGEHOG_ON_SURPRISE, heading
from tutor.games.forgotten_war.rules.series.surprise import OVERRUN_NEEDS, REGULAR_NEEDS
from tutor.games.forgotten_war.teaching.drills.odds import assault, battlefield, line_extract

_RATINGS = f"Take the defender's action rating, the middle number, from the attacker's. DG lowers a rating by {DG_RATING_LOSS}."
_NUMBERS = (
    f"The attacker needs {REGULAR_NEEDS.attacker} or more and the defender {REGULAR_NEEDS.defender} or less; "
    f"in an overrun, {OVERRUN_NEEDS.attacker} and {OVERRUN_NEEDS.defender}."
)


def _encounter(brief: Brief) -> tuple[Pos, dict[str, Any], str]:
    mixed = brief.wants("best-rating-in-mixed-stack")
    sector, target, base = battlefield(brief, "open", "low-hills", side=UN if mixed else "")
    overrun = not mixed and sector.needs("overruns-surprise-alike", otherwise=0.2)
    if overrun:
        attackers = [sector.tanks(sector.side, base, fuelled=True, ar=sector.number(2, 5))]
    else:
        attackers = [sector.regiment(sector.side, base, ar=sector.number(4 if mixed else 1, 5))]
    if mixed:
        attackers.append(sector.regiment(UN, base, nation="rok", ar=sector.number(1, 3)))
    sector.regiment(sector.foe, target, marker="dg" if sector.needs("dg-keeps-its-rating", otherwise=0.2) else None)
    dug = ""
    if sector.needs("hedgehog-level-on-surprise", "hedgehog-is-minus-one", otherwise=0.2):
        sector.hedgehog(target, level := sector.number(2, 3))
        dug = f", which has a level {level} hedgehog"
    sector.bystanders(target)
    arguments, words = assault(attackers, target)
    words = f"{attackers[0].id} overruns {target}" if overrun else words
    return sector.position("movement" if overrun else "combat"), arguments | {"overrun": overrun}, f"{words}{dug}."


@maker(
    "attack",
    "surprise",
    "surprise-is-unmodified overruns-surprise-alike only-attackers-surprise hedgehog-level-on-surprise "
    "dg-keeps-its-rating",
    f"{_RATINGS} Add that to the roll, and take off {HEDGEHOG_ON_SURPRISE} for any hedgehog.",
    _NUMBERS,
    tries=12,
)
def who_surprises(brief: Brief) -> Iterator[Draft]:
    position, arguments, words = _encounter(brief)
    for roll in brief.random.sample(range(3, 12), 9):
        yield position, arguments | {"surprise": roll}, f"{words} The surprise dice show {roll}. Who has surprise?"


@maker(
    "attack",
    "column",
    "surprise-shifts-one only-attackers-surprise",
    f"{_RATINGS} {_NUMBERS}",
    "Shift as many columns as the die shows: right for the attacker, left for the defender.",
    tries=6,
)
def shifted_column(brief: Brief) -> Iterator[Draft]:
    position, arguments, words = _encounter(brief)
    found = reckon(position, Battle(arguments["attackers"], arguments["targets"][0]))
    start = f"It starts on the {heading(position, found.line, found.column)} column."
    for roll in brief.random.sample((2, 3, 4, 10, 11, 12), 6):
        die = brief.random.randint(2, 5)
        rolls = f"The surprise dice show {roll}, and the shift die {die}."
        prompt = f"{words} {start} {rolls} Which column is used? {line_extract(position, found.line)}"
        yield position, arguments | {"surprise": roll, "shift": die}, prompt


@maker(
    "attack",
    "drm",
    "hedgehog-is-minus-one dg-keeps-its-rating best-rating-in-mixed-stack",
    _RATINGS,
    "A stack with ROK troops in it must use a ROK rating. Then take off the level of any hedgehog.",
    tries=3,
)
def modifier(brief: Brief) -> Iterator[Draft]:
    position, arguments, words = _encounter(brief)
    yield (
        position,
        arguments,
        f"{words} Each side leads with the best rating that it may. What is added to the combat roll?",
    )


TOPIC = Topic("surprise", "Ratings and surprise", (who_surprises, shifted_column, modifier))
