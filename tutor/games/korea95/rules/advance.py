"""7.8: advances after combat, by the victors and their second echelon."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, sound, verdict
from tutor.engine.words import counted, listed
from tutor.games.korea95.model.counters import Party, Unit, enemy_of
from tutor.games.korea95.model.stacks import troops, whole_party
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path, is_sea, long_bridge, unbridged_river
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.costs import movement_class, price
from tutor.games.korea95.rules.militia import enemy_occupied, occupants
from tutor.games.korea95.rules.movement import held_in_reserve
from tutor.games.korea95.rules.retreat import retreat_length
from tutor.games.korea95.rules.stacking import arrival_stack_faults, goes_as_one

ADVANCE_AFTER_DE, DEFENDERS_ADVANCE = 3, 1
"""In hexes."""


@dataclass(frozen=True)
class WonCombat:
    side: Side
    victors: tuple[str, ...]
    origins: tuple[Hex, ...]
    """Where the attackers fought from; empty when the defenders won."""
    target: Hex
    vacated: tuple[Hex, ...]
    length: int


@part
def advance_length(position: Pos, result: str) -> int:
    """However far the losers really went."""
    return ADVANCE_AFTER_DE if result == "DE" else retreat_length(result)


def won_by_attackers(position: Pos, attackers: Sequence[str], target: Hex, result: str) -> WonCombat:
    units = position.named(attackers)
    origins = tuple(sorted({unit.hex for unit in units if not unit.infiltrating}))
    return WonCombat(units[0].side, ids(units), origins, target, (target,), advance_length(position, result))


@part
def defenders_may_follow(position: Pos, result: str) -> bool:
    """The text gives no advance for an AE, even one that empties the attackers' hex."""
    return result in ("AR", "EX")


def victory_in(before: Pos, after: Pos, battle: Battle, result: str) -> Ruling[WonCombat | None]:
    """Who may advance once the result has been carried out. None, with the fault, if no one may."""
    side, target = battle.side(before), battle.target
    other, survivors = enemy_of(side), after.named(battle.attackers)
    if target not in enemy_occupied(after, side):
        if result in ("AE", "AR") or not survivors:
            return Ruling(
                None, (fault("7.8", f"After this {result}, no attacker is left next to {target} to advance."),)
            )
        return Ruling(won_by_attackers(after, ids(survivors), target, result))
    left = {unit.hex for unit in before.named(battle.attackers)} - enemy_occupied(after, other) - {target}
    if not (vacated := tuple(h for h in sorted(left) if not is_sea(after, h))):
        return Ruling(None, (fault("7.8", f"The {other} still holds {target}, and no hex is vacated.", [target]),))
    if not defenders_may_follow(after, result):
        text = f"An {result} gives the defenders no advance, even into a hex that it empties."
        return Ruling(None, (fault("7.5", text, vacated, caveat="our reading"),))
    return Ruling(WonCombat(other, ids(troops(before, target, other)), (), target, vacated, DEFENDERS_ADVANCE))


@part
def advancing_party(position: Pos, unit: Unit) -> Party:
    """Those that go when this unit advances."""
    return whole_party(position, unit)


def took_part(won: WonCombat, party: Party) -> bool:
    return any(unit.id in won.victors for unit in party)


@part
def in_second_echelon(position: Pos, won: WonCombat, party: Party) -> bool:
    return any(position.board.distance(party[0].hex, h) <= 1 for h in won.origins)


@part
def cannot_advance(position: Pos, won: WonCombat, party: Party) -> Iterable[Reason]:
    lead = party[0]
    if lead.side != won.side or lead.is_naval:
        yield fault("7.8", f"{lead.id} is not among the victorious side's ground units.", units=[lead.id])
    elif not took_part(won, party) and won.target not in won.vacated:
        yield fault("7.81", "When the defenders advance, only units in the defending hex may go.", units=[lead.id])
    elif not took_part(won, party) and not in_second_echelon(position, won, party):
        yield fault("7.81", f"{lead.id} is neither stacked with the victors nor next to them.", units=[lead.id])
    for unit in party:
        if unit.infiltrating:
            yield fault("7.8", f"{unit.id} infiltrated its hex, and infiltrators never advance.", units=[unit.id])
        elif unit.advanced:
            yield fault("7.81", f"{unit.id} has already advanced in this phase.", units=[unit.id])
        elif unit.attacked and unit.id not in won.victors:
            yield fault("7.81", f"{unit.id} has made a different attack in this phase.", units=[unit.id])
        elif unit.idle:
            yield fault("11.41", f"{unit.id} is just back from an evacuation, and does no more.", units=[unit.id])


@part
def first_steps(position: Pos, won: WonCombat, party: Party) -> list[tuple[Hex, ...]]:
    """The hexes that each of the first steps must be among."""
    direct = took_part(won, party) or party[0].hex in won.origins
    return [won.vacated] if direct else [won.origins, won.vacated]


@part
def obstacle(position: Pos, won: WonCombat, party: Party, a: Hex, b: Hex) -> str:
    lead = party[0]
    if b not in position.board.neighbours[a]:
        return f"it is not next to {a}"
    if b in enemy_occupied(position, lead.side):
        return f"it is held by {occupants(position, b, lead.side)}"
    if is_sea(position, b):
        return "it is all sea"
    if lead.landing == b and a == lead.hex:
        return ""
    if long_bridge(position, a, b):
        return "no advance crosses a long bridge"
    if unbridged_river(position, a, b) and b != won.target:
        return "an advance crosses an unbridged river only into the defending hex"
    paid = price(position, movement_class(position, party), a, b)
    return paid.what if paid.cost is None else ""


@part
def hexes_allowed(position: Pos, won: WonCombat, party: Party) -> int:
    """The second echelon has as many as the victors."""
    return won.length


@part
def stacked_echelon_remarks(position: Pos, won: WonCombat, party: Party) -> list[Reason]:
    if party[0].hex not in won.origins:
        return []
    return [
        Reason("7.83", "It is in a victor's hex already, so it starts with the defending hex.", caveat="our reading")
    ]


def a_victor_has_advanced(position: Pos, won: WonCombat) -> bool:
    return any(unit.advanced for unit in position.named(won.victors))


def _echelon_remarks(position: Pos, won: WonCombat, party: Party) -> Iterable[Reason]:
    yield Reason("7.81", f"{party[0].id} follows as the second echelon, and may not attack afterwards.")
    yield from stacked_echelon_remarks(position, won, party)
    if not a_victor_has_advanced(position, won):
        yield Reason("7.81", "It need not wait for an attacker to advance.", caveat="our reading")
    if any(held_in_reserve(position, unit) for unit in party):
        yield Reason("14.5", "An advance is not movement, so a reserve may make one on turn 1.", caveat="our reading")


def judge_advance(position: Pos, won: WonCombat, party: Party, path: Sequence[Hex]) -> Ruling[bool]:
    lead, reasons = party[0], list(cannot_advance(position, won, party))
    if not path:
        reasons.append(fault("7.83", "An advance is at least one hex."))
    if reasons:
        return verdict(reasons)
    length = hexes_allowed(position, won, party)
    if len(path) > length:
        text = f"This result allows {lead.id} an advance of {counted(length, 'hex')}, not {len(path)}."
        reasons.append(fault("7.82", text, path[length:], [lead.id]))
    for nth, hex_, allowed in zip(("first", "second"), path, first_steps(position, won, party), strict=False):
        if hex_ not in allowed:
            what = "the hex that the enemy left" if allowed == won.vacated else "a hex that the victors attacked from"
            text = f"The {nth} hex of {lead.id}'s advance must be {what}: {listed(allowed, 'or')}."
            reasons.append(fault("7.83", text, [hex_], [lead.id]))
    for a, b in pairwise((lead.hex, *path)):
        if why := obstacle(position, won, party, a, b):
            reasons.append(fault("7.83", f"{lead.id} cannot advance into {b}: {why}.", [b], [lead.id]))
    if full := arrival_stack_faults(position, path[-1], party):
        reasons += [*full, fault("7.83", "The stacking limits apply where an advance ends.", path[-1:])]
    if sound(reasons):
        text = f"{lead.id} advances {counted(len(path), 'hex')} of the {length} allowed, spending no MP."
        reasons += [Reason("7.82", text, units=(lead.id,), path=(lead.hex, *path))]
        if (forced := tuple(path[: len(first_steps(position, won, party))])) and path[1:]:
            reasons.append(Reason("7.83", f"It goes first to {listed(forced, 'and then')}, as it must.", forced))
        reasons += goes_as_one(party)
        if not took_part(won, party):
            reasons += _echelon_remarks(position, won, party)
    return verdict(reasons)


def advances(position: Pos, won: WonCombat, party: Party) -> dict[Hex, Path]:
    """The shortest legal path to each hex where the party may end."""
    if not sound(cannot_advance(position, won, party)):
        return {}
    start, fixed = party[0].hex, first_steps(position, won, party)
    found: dict[Hex, Path] = {}
    front: dict[Hex, Path] = {start: ()}
    for number in range(hexes_allowed(position, won, party)):
        front = {
            b: (*path, b)
            for a, path in front.items()
            for b in (fixed[number] if number < len(fixed) else position.board.neighbours[a])
            if not obstacle(position, won, party, a, b)
        }
        found = front | found
    return {h: path for h, path in found.items() if h != start and not arrival_stack_faults(position, h, party)}
