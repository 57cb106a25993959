"""The turn checklist, for each campaign."""

from collections.abc import Iterator, Mapping

from tutor.engine.calculator import OneOf
from tutor.engine.checklist import Step
from tutor.games.macarthur.model.campaigns import CAMPAIGNS
from tutor.games.macarthur.model.counters import BLUE, RED
from tutor.games.macarthur.model.phases import TURN
from tutor.games.macarthur.model.state import Pos

CHOICES = (OneOf("campaign", "Campaign", {name: campaign.title for name, campaign in CAMPAIGNS.items()}),)
ENDING = "Game Ends comes up. See §korea.objective, §new-guinea.objective or §bataan.objective for who has won."
_REMINDERS = {
    "card": ["Turn your next card, and add your opponent's to it (§movement-deck)."],
    "movement": ["Spend your points, five units to a road at most (§movement).", "Land any reserves (§landings)."],
    "battles": ["Fight each battle in the order that you choose (§battles)."],
    "end": ["Lose any units over ten in a town (§positioning)."],
}
_AT_THE_END = {
    ("korea", BLUE): ["Throw a die for reserves (§korea.reserves)."],
    ("new-guinea", BLUE): ["Throw a die for reserves (§new-guinea.reserves)."],
    ("new-guinea", RED): [
        "Throw a die for reserves (§new-guinea.reserves).",
        "Blue wins if it has units in both Gona and Buna (§new-guinea.objective).",
    ],
    ("bataan", BLUE): ["Red wins if it has units in both Manila and Mariveles (§bataan.objective)."],
}


def last_turn(position: Pos, chosen: Mapping[str, str]) -> int:
    return CAMPAIGNS[chosen["campaign"]].turns


def _of_the_campaign(campaign: str, turn: int, side: str, phase: str) -> Iterator[str]:
    if phase == "end":
        yield from _AT_THE_END.get((campaign, side), ())
    if (campaign, side, phase) == ("bataan", BLUE, "movement"):
        yield "Starting in Olongapo or Layac gives your points again, for Bataan (§bataan.peninsula)."
    if (campaign, side, phase) == ("bataan", RED, "end") and turn > 2 * CAMPAIGNS[campaign].packs[BLUE]:
        yield "Throw a die for late reserves (§bataan.reserves)."


def steps(position: Pos, chosen: Mapping[str, str]) -> list[Step]:
    return [
        Step(
            side,
            phase.title,
            [*_REMINDERS[phase.name], *_of_the_campaign(chosen["campaign"], position.turn, side, phase.name)],
        )
        for side in (BLUE, RED)
        for phase in TURN
    ]
