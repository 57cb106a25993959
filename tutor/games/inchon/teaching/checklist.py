"""The turn checklist: 4.2, and on turn 1 section 14."""

from collections.abc import Iterator, Mapping

from tutor.engine.checklist import Step
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.phases import INVASION, OWNERS, PHASES
from tutor.games.inchon.model.state import Pos

ENDING = "Count the UN's points (15.4) and read the level of victory (15.6)."
_EVERY_TURN = {
    "first-landing": ["Land one Marine battalion on Wolmi-do (14.2).", "Bombard at any point in the phase (14.9)."],
    "invasion-movement": ["Roll for each unit before it moves (14.3)."],
    "invasion-combat": ["Attack and bombard, with no PR in the battles (14.4)."],
    "second-landing": [
        "Land at Red Beach and Blue Beach (14.5), and fight for any that is held (14.6).",
        "With no UN unit ashore at the end, the NKPA wins (14.12).",
    ],
    "supply": ["Trace a line for each ground unit (6.2).", "Check the worst off first, and change the markers (6.6)."],
    "new-units": [],
    "movement": [
        "Start or finish improved positions (13.3).",
        "Move, stopping in enemy zones (5.3).",
        "Check stacking on both sides (8.3).",
    ],
    "combat": [
        "Attack and bombard in any order (10.2, 11.4).",
        "A gun or ship fires once in the whole game turn (11.1).",
        "Check stacking on both sides (8.3).",
    ],
    "shock-removal": ["Remove your shock markers, but not those gained in this player-turn (11.7)."],
}


def _of_one_side(side: str, phase: str) -> Iterator[str]:
    if (side, phase) in ((UN, "supply"), (UN, "first-landing")):
        yield "Set this turn's air points (12.3)."
    if (side, phase) == (UN, "new-units"):
        yield "Place the units due at Inchon (7.3), and any due by the turn (7.10.1)."
        yield "Spend replacement points, if you wish (7.12)."
    if (side, phase) == (UN, "movement"):
        yield "Place or shift the ferries (9.8)."
    if (side, phase) == (NKPA, "new-units"):
        yield "Place the units due (7.11), and roll for the 105th once it may come (7.8)."
        yield "Spend the turn's replacement point, if one is due, or lose it (7.14)."


def steps(position: Pos, chosen: Mapping[str, str]) -> list[Step]:
    order = [(side, phase) for side in (UN, NKPA) for phase in PHASES]
    if position.turn == 1:
        order = [(OWNERS[phase.name], phase) for phase in INVASION]
    return [
        Step(side, phase.title, [*_of_one_side(side, phase.name), *_EVERY_TURN[phase.name]]) for side, phase in order
    ]
