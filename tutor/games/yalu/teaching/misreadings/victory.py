"""Misreadings of the victory conditions."""

from tutor.engine.coursework import Misreading
from tutor.games.yalu.rules.victory import WITH_SEOUL, WITHOUT_SEOUL, counting_hexes, counts, holds_seoul

_TOPICS = ("victory",)

MISREADINGS = (
    Misreading(
        "red-dots-count",
        "The red-dot hexes count for victory",
        "20.2",
        _TOPICS,
        "You counted a unit on a red-dot hex.",
        "The red-dot hexes lie south of the Parallel. For victory they are left out all the same.",
        counting_hexes.amended(lambda usual, p: usual(p) | p.board.place("red-dot")),
    ),
    Misreading(
        "the-parallel-counts",
        "A unit on the Parallel counts for victory",
        "20.1",
        _TOPICS,
        "You counted a unit that stands on the 38th Parallel itself.",
        "Only units south of the Parallel count. The hexes that it runs through do not.",
        counting_hexes.amended(lambda usual, p: usual(p) | frozenset(p.board.links("parallel"))),
    ),
    Misreading(
        "isolated-count-for-victory",
        "Isolated units count for victory",
        "20.2",
        _TOPICS,
        "You counted a unit that has no supply line.",
        "Every unit in the count must be in supply. One that is cut off adds nothing, not even half.",
        counts.amended(lambda usual, p, unit: True),
    ),
    Misreading(
        "neutralized-do-not-count",
        "Neutralized units do not count for victory",
        "20.1",
        _TOPICS,
        "You left a neutralized unit out of the count.",
        "The count asks only where a unit is, and whether it is supplied. A neutralized one counts in full.",
        counts.amended(lambda usual, p, unit: usual(p, unit) and not unit.neutralized),
    ),
    Misreading(
        "one-division-holds-seoul",
        "One division in Seoul is enough",
        "20.1",
        _TOPICS,
        "You let a single division in Seoul lower the Communists' target.",
        f"It takes two divisions in Seoul to win with {WITH_SEOUL} factors. With fewer there, they need {WITHOUT_SEOUL}.",
        holds_seoul.amended(lambda usual, p, divisions: divisions > 0),
    ),
)
