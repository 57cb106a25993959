"""Misreadings of action ratings, and of the surprise roll."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.rules import Changes
from tutor.engine.ruling import Ruling
from tutor.games.forgotten_war.model.state import Pos, level_of
from tutor.games.forgotten_war.rules.series.action_ratings import DG_RATING_LOSS, action_rating, lead_fault
from tutor.games.forgotten_war.rules.series.attack import Battle
from tutor.games.forgotten_war.rules.series.combat_roll import read_shift
from tutor.games.forgotten_war.rules.series.odds import HEDGEHOG_ON_SURPRISE, roll_modifiers
from tutor.games.forgotten_war.rules.series.surprise import OVERRUN_NEEDS, REGULAR_NEEDS, surprise
from tutor.games.forgotten_war.teaching.misreadings.modes import ignoring

_TOPICS = ("surprise",)
_Modifiers = Callable[[Pos, Battle], Ruling[tuple[int, int]]]


def _adding(added: Callable[[int, int], tuple[int, int]]) -> Changes:
    """`added` takes the rating differential and the hedgehog's level, and gives what is added to each roll."""

    def amended(usual: _Modifiers, position: Pos, battle: Battle) -> Ruling[tuple[int, int]]:
        ruling, level = usual(position, battle), level_of(position, "hedgehog", battle.target)
        ours, theirs = (action_rating(position, position.units[id_]) for id_ in (battle.lead, battle.defence_lead))
        (combat, ambush), (more_combat, more_ambush) = ruling.value, added(ours - theirs, level)
        return replace(ruling, value=(combat + more_combat, ambush + more_ambush))

    return roll_modifiers.amended(amended)


MISREADINGS = (
    Misreading(
        "surprise-is-unmodified",
        "Action ratings do not touch the surprise roll",
        "OCS 9.8",
        _TOPICS,
        "You left the action ratings out of the surprise roll.",
        "The difference in ratings is added to both rolls. That is why good troops so often gain surprise.",
        _adding(lambda differential, level: (0, -differential)),
    ),
    Misreading(
        "overruns-surprise-alike",
        "Surprise needs the same rolls in an overrun",
        "OCS 9.8",
        _TOPICS,
        "You used a regular attack's surprise numbers for an overrun.",
        f"In an overrun the attacker has surprise on {OVERRUN_NEEDS.attacker} or more, "
        f"and the defender on {OVERRUN_NEEDS.defender} or less. "
        f"A regular attack needs {REGULAR_NEEDS.attacker} and {REGULAR_NEEDS.defender}.",
        surprise.amended(lambda usual, p, total, overrun: usual(p, total, False)),
    ),
    Misreading(
        "only-attackers-surprise",
        "Only the attacker can gain surprise",
        "OCS 9.8",
        _TOPICS,
        "You took a low surprise roll to mean that nothing happens.",
        "A low total gives the defender surprise. The column then shifts left, by one die.",
        surprise.amended(lambda usual, p, total, overrun: max(usual(p, total, overrun), 0)),
    ),
    Misreading(
        "surprise-shifts-one",
        "Surprise is worth one column",
        "OCS 9.8",
        _TOPICS,
        "You shifted a single column for surprise.",
        "Surprise shifts as many columns as one die shows. It stops only at the table's edge.",
        read_shift.amended(lambda usual, p, found, shift: usual(p, found, (shift > 0) - (shift < 0))),
    ),
    Misreading(
        "hedgehog-level-on-surprise",
        "A hedgehog's level comes off the surprise roll",
        "OCS 9.8",
        _TOPICS,
        "You took the hedgehog's whole level off the surprise roll.",
        f"Any hedgehog takes just {HEDGEHOG_ON_SURPRISE} off the surprise roll. Its level comes off the combat roll.",
        _adding(lambda differential, level: (0, min(level, HEDGEHOG_ON_SURPRISE) - level)),
    ),
    Misreading(
        "hedgehog-is-minus-one",
        "Any hedgehog takes 1 off the combat roll",
        "OCS 9.9",
        _TOPICS,
        "You took only 1 off the combat roll for a bigger hedgehog.",
        f"The combat roll loses the hedgehog's whole level. It is the surprise roll that loses just {HEDGEHOG_ON_SURPRISE}.",
        _adding(lambda differential, level: (level - min(level, 1), 0)),
    ),
    Misreading(
        "dg-keeps-its-rating",
        "DG leaves the action rating alone",
        "OCS 5.10",
        _TOPICS,
        "You used a disorganized unit's printed action rating.",
        f"DG takes {DG_RATING_LOSS} off a unit's action rating. That counts on the surprise roll and on the combat roll.",
        ignoring("dg", action_rating),
    ),
    Misreading(
        "best-rating-in-mixed-stack",
        "A US unit may lead a stack with ROK troops",
        "3.4a",
        _TOPICS,
        "You took the best action rating from a stack of ROK and other UN units.",
        "Where ROK troops share a hex with others, the rating must be a ROK unit's. Keep good US units in a stack of their own.",
        lead_fault.amended(lambda usual, p, unit, stack: None),
    ),
)
