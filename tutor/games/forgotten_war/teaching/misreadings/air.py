"""Misreadings of air combat, flak and patrol zones."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import Changes
from tutor.engine.ruling import Ruling
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.sanctuary import MIG_ALLEY
from tutor.games.forgotten_war.rules.series.air import Mission
from tutor.games.forgotten_war.rules.series.air_combat import (
    BOTH_ABORT,
    PATROL_RANGE,
    aborts,
    air_edge,
    is_fighter,
    patrol_range,
)
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.flak import LARGE_FLIGHT, flak_modifier, flak_waiver

_TOPICS = ("air",)
Flak = Callable[[Pos, Sequence[str], Mission, Hex], Ruling[int]]


def _flak_as_if(view: Callable[[Pos, Sequence[str]], Pos]) -> Changes:
    """Works the modifier out on the position as the learner sees it, given the mission's planes."""
    return flak_modifier.amended(
        lambda usual, p, planes, mission, target: usual(view(p, planes), planes, mission, target)
    )


def _without_hqs(position: Pos, planes: Sequence[str]) -> Pos:
    return position.without(ids(unit for unit in position.units.values() if unit.is_hq))


def _unescorted(position: Pos, planes: Sequence[str]) -> Pos:
    return position.updating(planes, role="tactical")


def _all_active(position: Pos, planes: Sequence[str]) -> Pos:
    return position.updating(ids(unit for unit in position.units.values() if is_fighter(unit)), active=True)


def _as_a_small_flight(usual: Flak, position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Ruling[int]:
    found = usual(position, planes, mission, target)
    return replace(found, value=found.value - 1) if len(planes) >= LARGE_FLIGHT else found


MISREADINGS = (
    Misreading(
        "air-combat-is-unmodified",
        "Air combat takes no account of the ratings",
        "OCS 14.3",
        _TOPICS,
        "You read the air combat dice as they fell.",
        "Add the attacker's air rating to the dice. Then take off the defender's.",
        air_edge.amended(lambda usual, p, attacker, defender: 0),
    ),
    Misreading(
        "the-defender-wins-air-ties",
        "A 7 in air combat sends only the attacker home",
        "OCS 14.3",
        _TOPICS,
        f"You let the defender stay on a total of {BOTH_ABORT}.",
        f"On {BOTH_ABORT} both planes abort. Below that only the attacker does, and above it only the defender.",
        aborts.amended(lambda usual, p, total: (True, False) if total == BOTH_ABORT else usual(p, total)),
    ),
    Misreading(
        "large-flights-draw-no-flak",
        "Flak takes no account of a mission's size",
        "OCS 14.4e",
        _TOPICS,
        "You added nothing to the flak for a large mission.",
        f"A mission of {in_words(LARGE_FLIGHT)} or more planes adds 1. Escorts count among them.",
        flak_modifier.amended(_as_a_small_flight),
    ),
    Misreading(
        "hqs-add-no-flak",
        "An HQ adds nothing to flak",
        "OCS 14.4e",
        _TOPICS,
        "You added nothing to the flak for the HQ.",
        "An enemy HQ in the target hex adds 1. Other troops add nothing.",
        _flak_as_if(_without_hqs),
    ),
    Misreading(
        "escorts-do-not-soften-flak",
        "A patrol zone adds the same with or without an escort",
        "OCS 14.4e",
        _TOPICS,
        "You gave the mission nothing for having a fighter in it.",
        "A patrol zone adds 2 against a mission with no fighter. With one it adds only 1.",
        _flak_as_if(_unescorted),
    ),
    Misreading(
        "inactive-fighters-patrol",
        "Any fighter has a patrol zone",
        "OCS 14.5",
        _TOPICS,
        "You gave an Inactive fighter a patrol zone.",
        "A base patrols only while it has an Active fighter. An Inactive one does nothing until it is refitted.",
        _flak_as_if(_all_active),
    ),
    Misreading(
        "mig-alley-is-no-wider",
        "Bases in China patrol no farther than others",
        "2.7b",
        _TOPICS,
        f"You stopped a Chinese base's patrol zone at {PATROL_RANGE} hexes.",
        f"While the sanctuary lasts, a base in China patrols {MIG_ALLEY} hexes. Any other patrols {PATROL_RANGE}.",
        patrol_range.amended(lambda usual, p, base: PATROL_RANGE),
    ),
    Misreading(
        "every-flight-meets-flak",
        "Flak is rolled against every mission",
        "OCS 14.4a",
        _TOPICS,
        "You rolled flak against a mission that is spared it.",
        "Outside a patrol zone, a change of base or a cargo flight meets no flak. "
        "Nor does UN Trainbusting with no modifier (3.1a).",
        flak_waiver.amended(lambda usual, p, planes, mission, target: None),
    ),
    Misreading(
        "only-attacks-meet-flak",
        "A flight that attacks nothing never meets flak",
        "OCS 14.4a",
        _TOPICS,
        "You spared a peaceful flight its flak inside a patrol zone.",
        "In an enemy patrol zone, transfers, airlifts and drops all meet flak. Outside one they meet none.",
        flak_waiver.amended(
            lambda usual, p, planes, mission, target: (
                says("14.4a", "It attacks nothing.")
                if mission in ("transfer", "transport", "drop")
                else usual(p, planes, mission, target)
            )
        ),
    ),
)
