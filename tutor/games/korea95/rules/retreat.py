"""7.7 and 9.4: where a unit may retreat, by its five restrictions in order."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault, verdict
from tutor.engine.words import counted, figure, listed
from tutor.games.korea95.model.counters import SOUTH, Party, Unit
from tutor.games.korea95.model.stacks import whole_party
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path, long_bridge, unbridged_river
from tutor.games.korea95.rules.costs import movement_class, pace_setters, price
from tutor.games.korea95.rules.helicopters import air_defense_warning, cannot_set_down, cannot_stop
from tutor.games.korea95.rules.militia import enemy_occupied, occupants
from tutor.games.korea95.rules.stacking import arrival_stack_faults, goes_as_one
from tutor.games.korea95.rules.supply import has_line

SHORT_RETREAT, LONGEST_RETREAT = 1, 4
"""In hexes: for an AR, an AX or a displacement, and for a D4."""
EXTRA_FLIGHT_LISTED, LONGEST_FLIGHT_LISTED = 2, 8
"""How far a helicopter's longer flights are listed: beyond its retreat, and in all. Any in its radius is accepted."""


@dataclass(frozen=True)
class Retreat:
    party: Party
    length: int
    attackers: tuple[Hex, ...] = ()
    """The hexes of the enemy units that attacked it."""
    closed: tuple[Hex, ...] = ()
    """For a displaced unit, the hexes that room is being made in or from."""
    repulsed: bool = False
    """Its side made the attack, so `attackers` has the defenders' hex."""

    @property
    def start(self) -> Hex:
        return self.party[0].hex


@dataclass(frozen=True)
class Stage:
    """What one of the five restrictions does to the hexes where a retreat might end."""

    number: int
    struck: frozenset[Hex]
    left: frozenset[Hex]
    reason: Reason


def retreat_length(result: str) -> int:
    """For a result that makes anyone retreat."""
    return int(result[1]) if result[1].isdigit() else SHORT_RETREAT


@part
def pinned(position: Pos, party: Party, start: Hex) -> list[Reason]:
    inside = ids(unit for unit in position.at(start) if unit.infiltrating and party[0].side == SOUTH)
    text = f"{party[0].id} cannot retreat from {start} while {listed(inside)} has infiltrated it."
    by_tunnel = any(unit.infiltrating == "tunnel" for unit in position.named(inside))
    caveat: Caveat = "" if by_tunnel else "our reading"
    return [fault("12.132", text, [start], inside, caveat)] if inside else []


@part
def water_barrier(position: Pos, a: Hex, b: Hex) -> str:
    if unbridged_river(position, a, b):
        return "no retreat crosses an unbridged river"
    return "no retreat crosses a long bridge" if long_bridge(position, a, b) else ""


@part
def barrier(position: Pos, party: Party, a: Hex, b: Hex) -> str:
    """What restriction 1 has against a step, in words; nothing if it is open."""
    lead = party[0]
    if lead.is_helicopter:
        return ""
    if b in enemy_occupied(position, lead.side):
        return f"it is held by {occupants(position, b, lead.side)}"
    if water := water_barrier(position, a, b):
        return water
    paid = price(position, movement_class(position, party), a, b)
    return paid.what if paid.cost is None else ""


def can_step_back(position: Pos, unit: Unit, start: Hex) -> bool:
    exits = position.board.neighbours[start]
    return not pinned(position, (unit,), start) and any(not barrier(position, (unit,), start, h) for h in exits)


@part
def goes_far_enough(position: Pos, start: Hex, path: Path) -> bool:
    return position.board.distance(start, path[-1]) == len(path)


def _cannot_land(position: Pos, party: Party, hex_: Hex) -> list[Reason]:
    helicopter, *passengers = party
    stranded = [reason for unit in passengers for reason in cannot_set_down(position, unit, hex_)]
    return cannot_stop(position, helicopter, hex_, "9.4") or stranded


def _walks(position: Pos, retreat: Retreat, length: int, *, outward: bool = True) -> list[Path]:
    """The paths that restriction 1 allows, and with `outward` restriction 2 as well."""
    party, around = retreat.party, position.board.neighbours
    paths: list[Path] = [] if pinned(position, party, retreat.start) else [(retreat.start,)]
    for _ in range(length):
        steps = {(a, b) for a in {path[-1] for path in paths} for b in around[a] if not barrier(position, party, a, b)}
        paths = [(*p, b) for p in paths for b in around[p[-1]] if (p[-1], b) in steps and b not in retreat.closed]
        paths = [p for p in paths if not outward or goes_far_enough(position, p[0], p[1:])]
    return [p[1:] for p in paths if not (party[0].is_helicopter and _cannot_land(position, party, p[-1]))]


def last_hexes(position: Pos, retreat: Retreat) -> list[Hex]:
    """Where a unit that cannot finish its retreat is eliminated."""
    shorter = (_walks(position, retreat, length) for length in range(retreat.length - 1, 0, -1))
    return sorted({path[-1] for path in next(filter(None, shorter), [(retreat.start,)])})


@part
def beside_an_attacker(position: Pos, retreat: Retreat, path: Path) -> Fraction:
    return Fraction(any(h in retreat.attackers for h in position.board.neighbours[path[-1]]))


@part
def out_of_supply(position: Pos, retreat: Retreat, path: Path) -> Fraction:
    return Fraction(not all(has_line(position, unit, path[-1]) for unit in pace_setters(retreat.party)))


@part
def movement_cost(position: Pos, retreat: Retreat, path: Path) -> Fraction:
    way = movement_class(position, retreat.party)
    return Fraction(sum(price(position, way, a, b).cost or 0 for a, b in pairwise((retreat.start, *path))))


@part
def cost_caveat(position: Pos, retreat: Retreat) -> Caveat:
    """Restriction 5 could mean the last hex alone."""
    return "our reading" if retreat.length > 1 else "stand-in"


Measure: TypeAlias = Callable[[Pos, Retreat, Path], Fraction]


@part
def priorities(position: Pos) -> tuple[tuple[int, Measure, str], ...]:
    """Restrictions 3 to 5: each keeps the paths that it measures lowest."""
    return (
        (3, beside_an_attacker, "it must end away from the attackers if it can"),
        (4, out_of_supply, "it must end where it has a supply line if it can"),
        (5, movement_cost, "it must take the way that would cost the fewest MP"),
    )


def _sifted(position: Pos, retreat: Retreat, paths: list[Path]) -> list[list[Path]]:
    """The paths, then those left after each priority."""
    rounds = [paths]
    for _, measure, _ in priorities(position):
        scores = {path: measure(position, retreat, path) for path in rounds[-1]}
        least = min(scores.values(), default=0)
        rounds.append([path for path, score in scores.items() if score == least])
    return rounds


def _ends(paths: Iterable[Path]) -> frozenset[Hex]:
    return frozenset(path[-1] for path in paths)


@part
def ways_with_room(position: Pos, retreat: Retreat, paths: list[Path]) -> list[Path]:
    """The best of these paths that displace no one."""
    roomy = {h for h in _ends(paths) if not arrival_stack_faults(position, h, retreat.party)}
    return _sifted(position, retreat, [path for path in paths if path[-1] in roomy])[-1]


def _caveat(position: Pos, retreat: Retreat, restriction: int) -> Caveat:
    if restriction == 5:
        return cost_caveat(position, retreat)
    return "our reading" if restriction == 3 and retreat.repulsed else ""


def _rounds(position: Pos, retreat: Retreat) -> tuple[list[list[Path]], list[Path]]:
    """The sifting, and the best paths with room, which a player who would rather not displace may take (7.72)."""
    if retreat not in position.memo:
        rounds = _sifted(position, retreat, _walks(position, retreat, retreat.length))
        spare: list[Path] = []
        if all(arrival_stack_faults(position, h, retreat.party) for h in _ends(rounds[-1])):
            spare = ways_with_room(position, retreat, rounds[0])
        position.memo[retreat] = rounds, spare
    found: tuple[list[list[Path]], list[Path]] = position.memo[retreat]
    return found


def stages(position: Pos, retreat: Retreat) -> list[Stage]:
    """Starts from every hex within the retreat's length, and strikes some out for each restriction."""
    board, name = position.board, retreat.party[0].id
    left = frozenset(h for h in board.terrain if 0 < board.distance(retreat.start, h) <= retreat.length)
    reachable = _ends(p for n in range(retreat.length) for p in _walks(position, retreat, n + 1, outward=False))
    rounds = _rounds(position, retreat)[0]
    sieves = [
        (1, reachable, "it never crosses the enemy, an unbridged river, a long bridge or prohibited terrain"),
        (
            2,
            _ends(rounds[0]),
            f"it must end {counted(retreat.length, 'hex')} from {retreat.start}, never doubling back",
        ),
        *((n, _ends(kept), text) for (n, _, text), kept in zip(priorities(position), rounds[1:], strict=True)),
    ]
    found = []
    for number, kept, text in sieves:
        struck, left = left - kept, left & kept
        effect = f"That strikes out {listed(sorted(struck))}." if struck else "That strikes out nothing here."
        reason = Reason("7.7", f"Restriction {number} on {name}: {text}. {effect}", tuple(sorted(struck)), (name,))
        if struck:
            reason = replace(reason, caveat=_caveat(position, retreat, number))
        found.append(Stage(number, struck, left, reason))
    return found


def _overflies(position: Pos, retreat: Retreat, path: Path) -> bool:
    lead = retreat.party[0]
    return lead.is_helicopter and not enemy_occupied(position, lead.side).isdisjoint(path[: retreat.length])


def judge_open(position: Pos, retreat: Retreat, path: Sequence[Hex]) -> Ruling[bool]:
    """Restrictions 1 and 2, which are absolute."""
    party, start, path = retreat.party, retreat.start, tuple(path)
    lead = party[0]
    reasons = list(pinned(position, party, start))
    for a, b in pairwise((start, *path)):
        if b not in position.board.neighbours[a]:
            reasons.append(fault("7.7", f"{b} is not next to {a}.", [a, b]))
        elif why := barrier(position, party, a, b):
            reasons.append(fault("7.7", f"Restriction 1: {lead.id} cannot retreat into {b}: {why}.", [b], [lead.id]))
        elif b in retreat.closed:
            reasons.append(fault("7.72", f"{lead.id} is making room, so it cannot go to {b}.", [b], (), "our reading"))
    longer = len(path) > retreat.length and _overflies(position, retreat, path)
    if not path or (len(path) != retreat.length and not longer) or not goes_far_enough(position, start, path):
        text = f"Restriction 2: {lead.id} must end {counted(retreat.length, 'hex')} from {start}, never doubling back."
        reasons.append(fault("7.7", text, path[-1:], [lead.id]))
    if lead.is_helicopter and path:
        reasons.append(Reason("9.4", f"{lead.id} retreats over any terrain, and over the enemy.", units=(lead.id,)))
        reasons += [*_cannot_land(position, party, path[-1]), *air_defense_warning(position, lead, path[:-1])]
        if longer and movement_cost(position, retreat, path) > lead.ma:
            reasons.append(fault("9.4", f"{lead.id} may retreat further, but not beyond its radius of {lead.ma}."))
    return verdict(reasons)


def _outdone(position: Pos, retreat: Retreat, path: Path) -> Reason | None:
    """The first priority on which another path does better."""
    rounds, longer = _rounds(position, retreat)[0], len(path) > retreat.length
    for (number, measure, text), kept in zip(priorities(position), rounds[1:], strict=True):
        if not kept or (longer and measure is movement_cost):
            continue
        mine, best = measure(position, retreat, path), measure(position, retreat, kept[0])
        if mine < best:
            break
        if mine > best:
            better = sorted(_ends(rounds[-1]))
            costs = f" This way costs {figure(mine)} and the best {figure(best)}." if measure is movement_cost else ""
            text = f"Restriction {number} on {retreat.party[0].id}: {text}.{costs} Go to {listed(better, 'or')}."
            return fault("7.7", text, [path[-1]], ids(retreat.party), _caveat(position, retreat, number))
    return None


def judge_retreat(position: Pos, retreat: Retreat, path: Sequence[Hex]) -> Ruling[bool]:
    opened, path, name = judge_open(position, retreat, path), tuple(path), retreat.party[0].id
    if not opened.value:
        return opened
    reasons = list(opened.reasons)
    if path in _rounds(position, retreat)[1]:
        text = f"The better hexes are full. {name} may go to {path[-1]} rather than displace anyone."
        reasons.append(Reason("7.72", text, path[-1:], caveat="our reading"))
    elif beaten := _outdone(position, retreat, path):
        return verdict([*reasons, beaten])
    done = Reason("7.7", f"{name} retreats to {path[-1]}: no open way meets the restrictions better.", units=(name,))
    reasons.append(replace(done, path=(retreat.start, *path)))
    reasons += goes_as_one(retreat.party)
    if arrival_stack_faults(position, path[-1], retreat.party):
        reasons.append(Reason("7.72", f"{path[-1]} is full, so a unit there must be displaced.", path[-1:]))
    return verdict(reasons)


def legal_paths(position: Pos, retreat: Retreat) -> list[Path]:
    rounds, spare = _rounds(position, retreat)
    found, lead = [*rounds[-1], *spare], retreat.party[0]
    if not lead.is_helicopter:
        return found
    for length in range(retreat.length + 1, lead.ma + 1):
        if found and length > retreat.length + EXTRA_FLIGHT_LISTED:
            break
        ends = {p[-1]: p for p in _walks(position, retreat, length) if _overflies(position, retreat, p)}
        found += [path for path in ends.values() if judge_retreat(position, retreat, path).value]
        if length >= LONGEST_FLIGHT_LISTED:
            break
    return found


def why_stuck(position: Pos, retreat: Retreat, path: Sequence[Hex]) -> list[Reason]:
    """For a unit with no legal path at all: what is wrong with the one tried, and that no other will do."""
    text = f"No retreat of {counted(retreat.length, 'hex')} is open to {retreat.party[0].id}."
    return [*judge_retreat(position, retreat, path).faults, fault("7.7", text, units=ids(retreat.party))]


def retreat_for(
    position: Pos, name: str, length: int, attackers: Sequence[str] | None, target: Hex | None = None
) -> Retreat:
    """For a question. `target` is the hex that repulsed it. With no attackers named, every adjacent enemy is one."""
    party = whole_party(position, position.units[name])
    if target:
        return Retreat(party, length, (target,), repulsed=True)
    near = (u for h in position.board.neighbours[party[0].hex] for u in position.at(h) if u.side != party[0].side)
    enemies = (u for u in near if not u.is_naval) if attackers is None else position.named(attackers)
    return Retreat(party, length, tuple(sorted({unit.hex for unit in enemies})))


def implied_length(path: Path) -> int:
    """For a question that gives a path and no length."""
    return min(max(len(path), SHORT_RETREAT), LONGEST_RETREAT)
