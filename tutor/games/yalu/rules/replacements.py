"""6.2: which destroyed units may be rebuilt."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.games.yalu.model.control import communists_hold
from tutor.games.yalu.model.counters import COMMUNIST, Nation, Size, Unit, UnitType
from tutor.games.yalu.model.dates import since, week
from tutor.games.yalu.model.state import Claim, Pos
from tutor.games.yalu.rules import reinforcements
from tutor.games.yalu.rules.breakdown import card_of, counter, smallest_parts

_UN_RATES: tuple[tuple[Claim, str], ...] = (
    *(("rok", "jan"), ("rok", "feb"), ("rok-seoul", "apr")),
    *(("us", "nov"), ("us", "feb"), ("us", "apr")),
)
"""Each is one unit a turn, from that month on."""
ONCE_ONLY: tuple[Claim, ...] = ("usmc", "uk")
ONCE_ONLY_WAIT = 8
"""The turns that a Marine regiment or a British brigade must first spend in the dead pile."""


class ClaimTerms(NamedTuple):
    rule: str
    what: str
    fits: Callable[[Unit], bool]


def _division_of(nation: Nation) -> Callable[[Unit], bool]:
    return lambda unit: unit.nation == nation and unit.is_division


def _small_rok(unit: Unit) -> bool:
    return unit.nation == "ROK" and unit.size != "division"


def _american(type_: UnitType, size: Size) -> Callable[[Unit], bool]:
    return lambda unit: (unit.nation, unit.type, unit.size) == ("US", type_, size)


CLAIMS: Mapping[Claim, ClaimTerms] = {
    "pva": ClaimTerms("6.2.1.1", "a Chinese division", _division_of("PVA")),
    "nkpa": ClaimTerms("6.2.1.2", "a North Korean division", _division_of("NKPA")),
    "nkpa-pyongyang": ClaimTerms("6.2.1.2", "a North Korean division in Pyongyang", _division_of("NKPA")),
    "rok": ClaimTerms("6.2.2.1", "a ROK regiment or battalion", _small_rok),
    "rok-seoul": ClaimTerms("6.2.2.1.a", "a ROK regiment or battalion in Seoul", _small_rok),
    "rok-division": ClaimTerms("6.2.2.1", "a ROK division", _division_of("ROK")),
    "us": ClaimTerms("6.2.2.2", "a US infantry battalion", _american("infantry", "battalion")),
    "usmc": ClaimTerms("6.2.2.3", "a Marine regiment", _american("marine", "regiment")),
    "uk": ClaimTerms("6.2.2.4", "a British brigade", lambda unit: (unit.nation, unit.size) == ("UK", "brigade")),
}


@part
def communist_claims(position: Pos) -> list[Claim]:
    claims: list[Claim] = ["pva", "nkpa"] if week(position) == 1 else []
    mid_month = since(position, "dec") and week(position) == 3 and communists_hold(position, "pyongyang")
    return [*claims, "nkpa-pyongyang"] if mid_month else claims


@part
def un_claims(position: Pos) -> list[Claim]:
    return [claim for claim, first_month in _UN_RATES if since(position, first_month)]


def claims_due(position: Pos) -> list[Claim]:
    if position.side == COMMUNIST:
        return communist_claims(position)
    raised: list[Claim] = ["us" for turn in position.state.garrison_battalions if turn == position.turn]
    return [*un_claims(position), *raised, *(claim for claim in ONCE_ONLY if claim not in position.state.replaced)]


def _remains(position: Pos) -> list[Unit]:
    """The dead pile, and each larger unit of which every part is in it."""
    dead = {unit.id: unit for unit in position.state.dead}
    found = dict(dead)
    for unit in dead.values():
        card = card_of(position, unit.id)
        while card and (card := card_of(position, card.parent)) and card.id not in found:
            leaves = ids(smallest_parts(position, whole := counter(card, unit)))
            if all(leaf in dead for leaf in leaves):
                found[card.id] = replace(whole, lost=max(dead[leaf].lost for leaf in leaves))
    return list(found.values())


def rebuildable(position: Pos, claim: Claim) -> list[Unit]:
    """The strongest come first."""
    fit = (u for u in _remains(position) if u.is_combat and not u.is_garrison and CLAIMS[claim].fits(u))
    due = (u for u in fit if claim not in ONCE_ONLY or position.turn - u.lost >= ONCE_ONLY_WAIT)
    placeable = (
        u for u in due if reinforcements.may_delay(position, claim, u) or reinforcements.room_for(position, claim, u)
    )
    return sorted(placeable, key=lambda unit: -unit.cf)
