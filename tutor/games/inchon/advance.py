"""Rules 10.14-10.17: advancing after combat."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.inchon import stacking
from tutor.games.inchon.components import LANDING_PHASES, UN, Pos, Unit
from tutor.games.inchon.control import go
from tutor.games.inchon.movement import closed, enemy_in, has_engineer
from tutor.games.inchon.zones import zones_against_moving


@dataclass(frozen=True)
class Opening:
    """What a battle has left open to its winners."""

    winners: tuple[str, ...]
    vacated: Mapping[Hex, int]
    """Each emptied hex, with how many hexes an advance through it may go."""
    bound: tuple[str, ...] = ()
    """Winners who must advance, and by one hex only (10.15)."""
    defending: bool = False


@part
def advance_length(position: Pos, retreated: int, destroyed: bool) -> int:
    return 2 if destroyed or retreated >= 2 else 1


@part
def victorious(position: Pos, retreated: int) -> Ruling[bool]:
    """Attackers who have emptied a hex may advance, unless they retreated themselves (10.14A)."""
    return Ruling(not retreated)


@part
def stays_behind(position: Pos, unit: Unit) -> Reason | None:
    if unit.side == UN and position.phase in LANDING_PHASES:
        return fault("14.8A", f"{unit.id} is ashore, so it does not advance in a Landing Phase.", units=[unit.id])
    if unit.is_artillery and unit.type != "self-propelled-artillery":
        return fault("10.16D", f"{unit.id} is artillery, and only self-propelled guns advance.", units=[unit.id])
    return None


@part
def zones_against_advance(position: Pos, unit: Unit) -> frozenset[Hex]:
    """None: an advance ignores enemy zones (5.7, 10.14D)."""
    return frozenset()


def _faults(position: Pos, opening: Opening, stack: Sequence[Unit], path: Sequence[Hex]) -> Iterable[Reason]:
    who_rule = "10.17A" if opening.defending else "10.14C"
    for unit in stack:
        if unit.id not in opening.winners:
            yield fault(who_rule, f"{unit.id} is not one of this battle's winners still to advance.", units=[unit.id])
        elif reason := stays_behind(position, unit):
            yield reason
        if unit.id in opening.bound and len(path) > 1:
            yield fault("10.15", f"{unit.id} came over water, so it advances one hex and no more.", units=[unit.id])
        for a, b in pairwise((unit.hex, *path)):
            if wall := closed(position, unit, a, b, has_engineer(stack)) or enemy_in(position, unit, b):
                yield from (wall, fault("10.16A", "An advance cannot go where a move could not."))
        for hex_ in zones_against_advance(position, unit).intersection(path[:-1]):
            yield fault("10.14D", f"{unit.id} stops in {hex_}.", [hex_])
    if len({unit.hex for unit in stack}) > 1:
        yield fault(who_rule, "Advance the units of one hex at a time.", units=ids(stack))
    if path[0] not in opening.vacated:
        text = f"An advance starts by entering the hex that the enemy left: {listed(opening.vacated, 'or')}."
        yield fault("10.17A" if opening.defending else "10.16B", text, opening.vacated)
    elif len(path) > opening.vacated[path[0]]:
        if opening.defending:
            yield fault("10.17B", "A defender advances one hex and no more.", path[1:])
        elif len(path) > 2:
            yield fault("10.14E", "No advance goes more than two hexes.", path[2:])
        else:
            yield fault(
                "10.14E", "A second hex is earned only if the defenders died or fell back at least two.", path[1:]
            )
    if not stacking.has_room(position, path[-1], ids(stack)):
        yield fault("10.14C", f"That would put {path[-1]} over the stacking limit.", [path[-1]], ids(stack))


def judge_advance(position: Pos, opening: Opening, stack: Sequence[Unit], path: Sequence[Hex]) -> Ruling[bool]:
    if faults := list(_faults(position, opening, stack, path)):
        return verdict(faults)
    names = ids(stack)
    rule = "10.17A" if opening.defending else "10.15" if set(names) & set(opening.bound) else "10.14A"
    text = f"{listed(names)} {'advances' if len(names) == 1 else 'advance'} to {path[-1]}, spending no MP."
    reasons = [Reason(rule, text, units=names, path=(stack[0].hex, *path))]
    if len(path) > 1:
        reasons.append(
            Reason("10.14E", "The defenders died or fell back far, which earns a second hex in any direction.")
        )
    if not zones_against_moving(position, stack[0]).isdisjoint(path):
        reasons.append(Reason("5.7", "Enemy zones do not hinder an advance."))
    return verdict(reasons)


def _paths(position: Pos, opening: Opening, stack: Sequence[Unit]) -> Iterator[tuple[Hex, ...]]:
    for first in opening.vacated:
        for path in ((first,), *((first, h) for h in position.board.neighbours[first])):
            if not any(_faults(position, opening, stack, path)):
                yield path


def _who_advances(position: Pos, opening: Opening) -> Choice | None:
    able = ids(unit for unit in position.named(opening.winners) if any(_paths(position, opening, [unit])))
    if not able:
        return None
    bound = tuple(id_ for id_ in opening.bound if id_ in able)
    owing = verdict(
        [fault("10.15", f"{listed(bound)} won across water, and must advance first.", units=bound)] * bool(bound)
    )

    def check(pick: Pick) -> Ruling[bool]:
        ruling = judge_advance(position, opening, position.named(pick.units), pick.hexes)
        return owing if bound and ruling.value and not set(pick.units) <= set(bound) else ruling

    def route(pick: Pick, to: Hex) -> tuple[Hex, ...]:
        stack = position.named(pick.units)
        legal = sorted((path for path in _paths(position, opening, stack) if path[-1] == to), key=len)
        if legal or to in opening.vacated or to in position.board.neighbours[stack[0].hex]:
            return legal[0] if legal else (to,)
        via = min(opening.vacated, key=lambda h: position.board.distance(h, to))
        return (via, *position.board.line(via, to))

    def guide(pick: Pick) -> Marks:
        paths = _paths(position, opening, position.named(pick.units)) if pick.units else ()
        return Marks(tuple({(path[-1], "reach"): 0 for path in paths}))

    advance = Offer(
        verb="advance",
        label="Advance",
        how="Click the counters that advance, then where they end.",
        group="stack",
        units=bound or able,
        picked=able if len(able) == 1 else (),
        shape="path",
        route=route,
        check=check,
        guide=guide,
        candidates=lambda: (
            Pick("advance", (unit.id,), path)
            for unit in position.named(able)
            for path in _paths(position, opening, [unit])
        ),
    )
    stay = Offer(verb="hold", label="No more advances", check=lambda _: owing)
    prompt = f"The enemy has left {listed(opening.vacated)}. The winners {'must' if bound else 'may'} advance."
    rule = "10.17A" if opening.defending else "10.14A"
    marks = Marks(tuple((h, "target") for h in opening.vacated))
    return Choice(position, position.units[able[0]].side, prompt, (advance, stay), rule, marks)


def advance(position: Pos, opening: Opening) -> Steps[Pos]:
    while choice := _who_advances(position, opening):
        pick = yield choice
        if pick.verb == "hold":
            break
        position = yield from go(position, pick.units, pick.hexes)
        opening = replace(opening, winners=tuple(id_ for id_ in opening.winners if id_ not in pick.units))
    return position
