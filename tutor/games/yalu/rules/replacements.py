"""6.2: which destroyed units may be rebuilt."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.games.yalu.model.control import communists_hold
from tutor.games.yalu.model.counters import COMMUNIST, Unit
from tutor.games.yalu.model.dates import since, week
from tutor.games.yalu.model.state import Claim, Pos
from tutor.games.yalu.rules import reinforcements
from tutor.games.yalu.rules.breakdown import card_of, counter, smallest_parts

ONCE_ONLY: tuple[Claim, ...] = ("usmc", "uk")
ONCE_ONLY_WAIT = 8
"""The turns that a Marine regiment or a British brigade must first spend in the dead pile."""
CLAIMS: Mapping[Claim, tuple[str, str, Callable[[Unit], bool]]] = {
    "pva": ("6.2.1.1", "a Chinese division", lambda u: u.nation == "PVA" and u.is_division),
    "nkpa": ("6.2.1.2", "a North Korean division", lambda u: u.nation == "NKPA" and u.is_division),
    "nkpa-pyongyang": (
        "6.2.1.2",
        "a North Korean division in Pyongyang",
        lambda u: u.nation == "NKPA" and u.is_division,
    ),
    "rok": ("6.2.2.1", "a ROK regiment or battalion", lambda u: u.nation == "ROK" and u.size != "division"),
    "rok-seoul": (
        "6.2.2.1.a",
        "a ROK regiment or battalion in Seoul",
        lambda u: u.nation == "ROK" and u.size != "division",
    ),
    "rok-division": ("6.2.2.1", "a ROK division", lambda u: u.nation == "ROK" and u.is_division),
    "us": (
        "6.2.2.2",
        "a US infantry battalion",
        lambda u: (u.nation, u.type, u.size) == ("US", "infantry", "battalion"),
    ),
    "usmc": ("6.2.2.3", "a Marine regiment", lambda u: (u.nation, u.type, u.size) == ("US", "marine", "regiment")),
    "uk": ("6.2.2.4", "a British brigade", lambda u: (u.nation, u.size) == ("UK", "brigade")),
}


@part
def communist_claims(position: Pos) -> list[Claim]:
    claims: list[Claim] = ["pva", "nkpa"] if week(position) == 1 else []
    extra = since(position, "dec") and week(position) == 3 and communists_hold(position, "pyongyang")
    return [*claims, "nkpa-pyongyang"] if extra else claims


@part
def un_claims(position: Pos) -> list[Claim]:
    counts: Mapping[Claim, int] = {
        "rok": since(position, "jan") + since(position, "feb"),
        "rok-seoul": since(position, "apr"),
        "us": 1 + since(position, "feb") + since(position, "apr"),
    }
    return [claim for claim, number in counts.items() for _ in range(number)]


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
    fit = (u for u in _remains(position) if u.is_combat and not u.is_garrison and CLAIMS[claim][2](u))
    due = (u for u in fit if claim not in ONCE_ONLY or position.turn - u.lost >= ONCE_ONLY_WAIT)
    placeable = (
        u for u in due if reinforcements.may_delay(position, claim, u) or reinforcements.room_for(position, claim, u)
    )
    return sorted(placeable, key=lambda unit: -unit.cf)
