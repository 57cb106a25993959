"""The turn checklist: 3.2, with the opening turns' rules of 19 and 21.5."""

from collections.abc import Collection, Iterator, Mapping

from tutor.engine.checklist import Step
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.dates import since
from tutor.games.yalu.model.phases import PHASES, player_turn
from tutor.games.yalu.model.state import Pos

ENDING = "Count the supplied Communist factors south of the 38th Parallel (20.1)."
_SKIPPED_AT_FIRST = ("weather", "supply", "bug-out")
_ASSAULT = ["Attackers that are left fire (10.7).", "Advance at once, or not at all (10.8.2)."]
_REMINDERS = {
    (COMMUNIST, "weather"): [
        "Roll, and mark both the number and the weather (4.1).",
        "Set out defensive air (12.3.1).",
    ],
    (COMMUNIST, "supply"): ["Trace for each unit, and change the Isolated markers (5.2.1)."],
    (COMMUNIST, "reinforcement"): [
        "Place reinforcements and any guerrilla (6.1.1), and replacements (6.2.1).",
        "Draft and field conscripts (17.2, 17.3).",
        "Take the turn's ASP (11.2).",
    ],
    (COMMUNIST, "movement"): [
        "Mark the units that will regroup (9.2.1).",
        "Move, by rail (9.2.2) and infiltration (9.2.3) too.",
        "Remove rail breaks, bridge damage and interdiction (13.7.3).",
    ],
    (COMMUNIST, "bug-out"): ["UN units in Communist zones may run, unless Ridgway commands (9.4.1)."],
    (COMMUNIST, "designation"): ["Declare every attack, and pay for supply and artillery (10.5.4)."],
    (COMMUNIST, "defensive-fire"): ["UN units under attack fire first, with support (10.6)."],
    (COMMUNIST, "assault"): _ASSAULT,
    (COMMUNIST, "morale"): ["Roll for regrouping units (15.1).", "The UN's unused air is lost (12.3.2)."],
    (UN, "bombardment"): [
        "Set out offensive air (12.3.1).",
        "Move ships (13.3), and bombard, raid or interdict (13.1).",
    ],
    (UN, "reinforcement"): ["Place reinforcements and units from the sea (6.1.2), and replacements (6.2.2)."],
    (UN, "movement"): [
        "Mark the units that will regroup (9.3.1).",
        "Move, then check stacking (7.2.6).",
        "Roll against guerrillas in your hexes (16.4).",
    ],
    (UN, "designation"): ["Declare every attack, and commit its support (10.5.6)."],
    (UN, "defensive-fire"): ["Communist units under attack fire first (10.6)."],
    (UN, "assault"): _ASSAULT,
    (UN, "morale"): ["Roll for regrouping units (15.2).", "Trace supply, and roll for each isolated unit (15.7)."],
}


def order_of(position: Pos, skipped_at_first: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each phase of this turn, with whose player-turn it is in."""
    for side in (COMMUNIST, UN):
        for name in player_turn(position, side):
            if position.turn > 1 or name not in skipped_at_first:
                yield side, name


def _by_the_date(position: Pos, side: str, name: str) -> Iterator[str]:
    if (side, name) == (COMMUNIST, "reinforcement") and position.turn == 1:
        yield "The weather is Subfreezing Overcast, with a roll of 3 (19.3)."
    if (side, name) == (COMMUNIST, "designation") and not since(position, "jan"):
        yield "Then roll for surprise (19.1.2)."
    if (side, name) == (UN, "reinforcement") and since(position, "dec", 3):
        yield "Roll for Ridgway, until he arrives (18.1)."


def steps(position: Pos, chosen: Mapping[str, str]) -> list[Step]:
    return [
        Step(
            "" if name == "weather" else side,
            PHASES[name].title,
            [*_REMINDERS[side, name], *_by_the_date(position, side, name)],
        )
        for side, name in order_of(position, _SKIPPED_AT_FIRST)
    ]
