"""The three campaigns."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.engine.position import Side
from tutor.games.macarthur.model.counters import BLUE, RED
from tutor.games.macarthur.model.state import Pos


class Campaign(NamedTuple):
    title: str
    packs: Mapping[Side, int]
    """The cards dealt to each side."""
    turns: int
    objectives: tuple[str, str]
    armies: Mapping[Side, str]
    kinds: Mapping[Side, tuple[str, str]]
    """What Large and Small stand for."""


CAMPAIGNS: Mapping[str, Campaign] = {
    "korea": Campaign(
        "Korea",
        {BLUE: 15, RED: 8},
        15,
        ("Seoul", "Pusan"),
        {BLUE: "United Nations", RED: "North Korean"},
        {BLUE: ("armor", "infantry"), RED: ("armor", "infantry")},
    ),
    "new-guinea": Campaign(
        "New Guinea",
        {BLUE: 10, RED: 13},
        20,
        ("Gona", "Buna"),
        {BLUE: "Allied", RED: "Japanese"},
        {BLUE: ("airborne infantry", "infantry"), RED: ("infantry", "infantry")},
    ),
    "bataan": Campaign(
        "Bataan",
        {BLUE: 12, RED: 11},
        36,
        ("Manila", "Mariveles"),
        {BLUE: "Allied", RED: "Japanese"},
        {BLUE: ("American", "Filipino"), RED: ("experienced", "inexperienced")},
    ),
}


def campaign(position: Pos) -> Campaign:
    return CAMPAIGNS[position.state.campaign]
