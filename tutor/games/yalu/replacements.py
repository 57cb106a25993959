"""6.2: rebuilding destroyed units, and the Reinforcement and Replacement Phase that holds it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.yalu import attack_supply, conscripts, reinforcements
from tutor.games.yalu.breakdown import card_of, counter, smallest_parts
from tutor.games.yalu.components import COMMUNIST, UN, Arrival, Claim, Pos, Unit
from tutor.games.yalu.dates import since, week
from tutor.games.yalu.geography import communists_hold
from tutor.games.yalu.menu import button, told
from tutor.games.yalu.ridgway import roll_for_ridgway

_WAIT = 8
_CLAIMS: Mapping[Claim, tuple[str, str, Callable[[Unit], bool]]] = {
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
    once: tuple[Claim, ...] = ("usmc", "uk")
    return [*un_claims(position), *raised, *(claim for claim in once if claim not in position.state.replaced)]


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
    fit = (u for u in _remains(position) if u.is_combat and not u.is_garrison and _CLAIMS[claim][2](u))
    rested = (u for u in fit if claim not in ("usmc", "uk") or position.turn - u.lost >= _WAIT)
    placeable = (
        u for u in rested if reinforcements.may_delay(position, claim, u) or reinforcements.room_for(position, claim, u)
    )
    return sorted(placeable, key=lambda unit: -unit.cf)


def _field_conscript(position: Pos) -> Steps[Pos]:
    hosts = conscripts.hosts(position)
    offers = (button("default", "Field a conscript"), button("done", "Keep them in the box"))
    if (
        not hosts
        or (yield Choice(position, COMMUNIST, conscripts.intake(position).reasons[0].text, offers, "17.3")).verb
        == "done"
    ):
        return position.with_state(claims=tuple(claim for claim in position.state.claims if claim != "conscript"))
    arrival = Arrival(by="conscript", units=(conscripts.recruit(position, max(hosts, key=lambda h: (h[2:], h))),))
    return reinforcements.scheduled(position.with_state(conscripts=max(position.state.conscripts - 1, 0)), arrival)


def _spend(position: Pos, claim: Claim) -> Steps[Pos]:
    if claim == "conscript":
        return (yield from _field_conscript(position))
    (rule, what, _), units = _CLAIMS[claim], rebuildable(position, claim)
    if not units:
        lost = Reason("6.2", f"There is no way to rebuild {what} this turn, and the chance is forfeit.")
        return (yield from told(position, *[lost] * (claim not in ("usmc", "uk") and bool(position.state.dead))))
    verbs = {"rebuild-" + re.sub(r"[\s_]+", "-", unit.id.lower()): unit for unit in units}
    offers = (*(button(verb, f"Rebuild {unit.id}") for verb, unit in verbs.items()), button("done", "Rebuild none"))
    pick = yield Choice(position, position.side, f"You may rebuild {what} from the dead pile.", offers, rule)
    if pick.verb == "done":
        return position
    unit = verbs[pick.verb]
    leaves = (unit.id, *ids(smallest_parts(position, unit)))
    position = position.with_state(dead=tuple(each for each in position.state.dead if each.id not in leaves))
    if claim in ("usmc", "uk"):
        position = position.with_state(replaced=(*position.state.replaced, claim))
    position = reinforcements.scheduled(position, Arrival(by=claim, units=(unit,)))
    return (
        yield from told(
            position, Reason(rule, f"{unit.id} is rebuilt{', the one time allowed' * (claim in ('usmc', 'uk'))}.")
        )
    )


def _begin(position: Pos) -> Steps[Pos]:
    claims = claims_due(position)
    if position.side == UN:
        if raised := position.state.garrison_battalions.count(position.turn):
            yield from told(
                position, Reason("6.2.2.5", f"Garrisons shipped out two turns ago add {raised} to the US replacements.")
            )
        later = tuple(turn for turn in position.state.garrison_battalions if turn > position.turn)
        position = yield from roll_for_ridgway(position.with_state(garrison_battalions=later))
    else:
        position = yield from reinforcements.release_captures((yield from attack_supply.receive(position)))
        position = yield from conscripts.draft(reinforcements.raise_guerrillas(position))
        claims += ["conscript" for _ in range(conscripts.to_field(position))]
    if reinforcements.next_due(position):
        rule = "6.1.2.1" if position.side == UN else "6.1.1"
        yield from told(position, Reason(rule, f"The {position.side} side has new units to place."))
    return position.with_state(begun=True, claims=tuple(claims))


def reinforce_once(position: Pos) -> Steps[Pos | None]:
    if not position.state.begun:
        return (yield from _begin(position))
    if arrival := reinforcements.next_due(position):
        return (yield from reinforcements.place_next(position, arrival))
    if claims := position.state.claims:
        return (yield from _spend(position.with_state(claims=claims[1:]), claims[0]))
    return None
