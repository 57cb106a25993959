"""Misreadings of how many dice a force throws."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec, TypeVar

from tutor.engine.coursework import Misreading
from tutor.engine.rules import Amendment
from tutor.engine.words import spelled
from tutor.games.macarthur.model.counters import Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.rules.battles import MOST_DICE, capped, earned_dice, mustered, takes_part

P = ParamSpec("P")
R = TypeVar("R")

_TOPICS = ("battles",)


def outside_new_guinea(count: Callable[P, R]) -> Amendment[Pos, P, R]:
    """A change to a general rule, which leaves New Guinea's exception alone."""

    def amended(usual: Callable[Concatenate[Pos, P], R], position: Pos, /, *args: P.args, **kwargs: P.kwargs) -> R:
        return usual(position, *args, **kwargs) if position.state.campaign == "new-guinea" else count(*args, **kwargs)

    return amended


def _by_road(units: Sequence[Unit]) -> list[Force]:
    return [Force.of(unit for unit in units if unit.hex == home) for home in sorted({unit.hex for unit in units})]


def _paired_by_road(usual: Callable[..., Force], position: Pos, units: Sequence[Unit]) -> Force:
    stacks = _by_road(units)
    if position.state.campaign == "new-guinea" or not stacks[1:]:
        return usual(position, units)
    return usual(position, units)._replace(small=sum(stack.small // 2 * 2 for stack in stacks))


MISREADINGS = (
    Misreading(
        "die-for-every-unit",
        "Every unit throws a die",
        "battles",
        _TOPICS,
        "You gave every unit a die, as only the New Guinea campaign does.",
        "A Large unit throws one die. It takes two Small units to throw one.",
        earned_dice.amended(lambda usual, p, force: force.total),
    ),
    Misreading(
        "odd-small-rounds-up",
        "An odd Small unit earns a die",
        "battles",
        _TOPICS,
        "You gave a die to a Small unit that has no partner.",
        "Only a pair of Small units throws a die. One left over adds nothing, even if it defends alone.",
        earned_dice.amended(outside_new_guinea(lambda force: force.large + (force.small + 1) // 2)),
    ),
    Misreading(
        "large-throws-two",
        "A Large unit throws two dice",
        "battles",
        _TOPICS,
        "You gave two dice to each Large unit.",
        "A Large unit is worth two Small ones. That is one die, since two Small units throw one.",
        earned_dice.amended(lambda usual, p, force: usual(p, force) + force.large),
    ),
    Misreading(
        "no-limit-on-dice",
        f"A big force throws more than {spelled(MOST_DICE)} dice",
        "battles",
        _TOPICS,
        f"You let a force throw more than {spelled(MOST_DICE)} dice.",
        f"Nobody ever throws more than {spelled(MOST_DICE)}. Further units only stand ready to take casualties.",
        capped.amended(lambda usual, p, count: count),
    ),
    Misreading(
        "one-road-fights",
        "Each road's stack attacks by itself",
        "battles",
        _TOPICS,
        "You counted only the strongest of the attacking stacks.",
        "Stacks that reach a town by different roads are one force. Add them all together, and throw once.",
        mustered.amended(
            lambda usual, p, units: max(_by_road(units), key=lambda f: 2 * f.large + f.small, default=Force())
        ),
    ),
    Misreading(
        "pairs-by-road",
        "Small units pair up only on their own road",
        "battles",
        _TOPICS,
        "You counted each road's dice separately, and dropped its odd Small unit.",
        "Add up the units on all the roads before counting dice. Two odd Small units on different roads make a pair.",
        mustered.amended(_paired_by_road),
    ),
    Misreading(
        "fugitives-fight",
        "Units that retreated into a town defend it",
        "retreating",
        ("battles", "casualties"),
        "You counted units that had just retreated into the town.",
        "Units that retreat into a town still under attack add no dice there. Nor can they cover its casualties.",
        takes_part.amended(lambda usual, p, unit: True),
    ),
)
