"""The turn checklist: OCS 2.2 and 2.3, with the booklet's own steps."""

from collections.abc import Iterator, Mapping

from tutor.engine.calculator import OneOf
from tutor.engine.checklist import Step
from tutor.games.forgotten_war.model.booklet.calendar import spoken, today
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, enemy_of
from tutor.games.forgotten_war.model.phases import PHASES, WEATHER
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.intervention import FIRST_CHANCE
from tutor.games.forgotten_war.rules.booklet.weather import frozen_in_winter

CHOICES = (OneOf("first", "Plays first", {COMMUNIST: COMMUNIST, UN: UN}),)
ENDING = "Judge the game by the Victory Lines (1.5b)."
_REMINDERS = {
    "refit": ["Pay to make planes Active (OCS 15.1)."],
    "reinforcement": ["Place the units due (OCS 13.6).", "Rebuild (OCS 13.5) and consolidate (OCS 13.9)."],
    "movement": [
        "Roll for any breakouts first (OCS 12.8e).",
        "Choose each unit's mode (OCS 5.4), pay for fuel (OCS 12.5), then move and overrun (OCS 8.0).",
        "Last, barrage with planes (OCS 14.7) and ships (OCS 18.3).",
    ],
    "supply": ["Trace (OCS 12.6), or roll for attrition (OCS 12.8).", "Refill internal stocks (OCS 12.10)."],
    "reaction": ["The other side releases reserves to move, overrun and barrage (OCS 7.0)."],
    "combat": ["Barrage with artillery (OCS 10.1).", "Then attack, paying combat supply (OCS 12.4)."],
    "exploitation": ["Released reserves and Exploit units move, barrage and attack (OCS 11.0)."],
    "clean-up": ["Remove your DG, Exploit and fuel markers, and the enemy's Trainbusting (OCS 2.3)."],
}


def date(position: Pos) -> str:
    return spoken(today(position))


def _opening(position: Pos) -> Iterator[str]:
    yield "Roll for the weather (1.2). A side with all eight lines wins now (1.5a)."
    if frozen_in_winter(position):
        yield "Rivers and lakes are frozen (1.2a)."
    yield "Roll for the initiative (OCS 2.2), with any Communist bonus (2.6), and set who plays first above."


def _of_one_side(position: Pos, side: str, phase: str) -> Iterator[str]:
    if (side, phase) == (UN, "reinforcement"):
        yield "Roll for Repls (3.3a)."
    if (side, phase) == (UN, "movement"):
        yield "Spend the turn's Shipping Points, or lose them (3.7b)."
    if (side, phase) == (COMMUNIST, "reinforcement"):
        yield "Roll for supply, and for Repls (2.4a)."
        if today(position) >= FIRST_CHANCE:
            yield "If China is not yet in the war, bring it in or wait (2.5b)."
    if (side, phase) == (COMMUNIST, "supply") and today(position) < FIRST_CHANCE:
        yield "From 5 August, check the Pusan Perimeter Zone (1.10)."


def steps(position: Pos, chosen: Mapping[str, str]) -> list[Step]:
    player_turns = [
        Step(side, phase.title, [*_of_one_side(position, side, phase.name), *_REMINDERS[phase.name]])
        for side in (chosen["first"], enemy_of(chosen["first"]))
        for phase in PHASES
    ]
    return [Step("", WEATHER.title, list(_opening(position))), *player_turns]
