"""Rules 10.14-10.17: advancing after combat."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed, spelled
from tutor.games.inchon.model.counters import UN, Unit
from tutor.games.inchon.model.occupancy import enemy_in
from tutor.games.inchon.model.phases import LANDING_PHASES
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.movement import has_engineer, step_barrier
from tutor.games.inchon.rules.stacking import has_room
from tutor.games.inchon.rules.zones import zones_against_moving

LONGEST_ADVANCE = 2
ROUT = 2
"""A retreat of so many hexes earns the longest advance (10.14E)."""


@dataclass(frozen=True)
class AdvanceRights:
    """What a battle has left open to its winners."""

    winners: tuple[str, ...]
    vacated: Mapping[Hex, int]
    """Each emptied hex, with how many hexes an advance through it may go."""
    bound: tuple[str, ...] = ()
    """Winners who must advance, and by one hex only (10.15)."""
    defending: bool = False


@part
def advance_length(position: Pos, retreated: int, destroyed: bool) -> int:
    return LONGEST_ADVANCE if destroyed or retreated >= ROUT else 1


@part
def victorious(position: Pos, retreated: int) -> Ruling[bool]:
    """Attackers who have emptied a hex may advance, unless they retreated themselves (10.14A)."""
    if not retreated:
        return Ruling(True)
    return Ruling(False, (Reason("10.14A", "Attackers who have retreated do not advance.", caveat="our reading"),))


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


def advance_faults(
    position: Pos, rights: AdvanceRights, stack: Sequence[Unit], path: Sequence[Hex]
) -> Iterable[Reason]:
    who_rule = "10.17A" if rights.defending else "10.14C"
    for unit in stack:
        if unit.id not in rights.winners:
            yield fault(who_rule, f"{unit.id} is not one of this battle's winners still to advance.", units=[unit.id])
        elif reason := stays_behind(position, unit):
            yield reason
        if unit.id in rights.bound and len(path) > 1:
            yield fault("10.15", f"{unit.id} came over water, so it advances one hex and no more.", units=[unit.id])
        for a, b in pairwise((unit.hex, *path)):
            if wall := step_barrier(position, unit, a, b, has_engineer(stack)) or enemy_in(position, unit, b):
                yield from (wall, fault("10.16A", "An advance cannot go where a move could not."))
        for hex_ in zones_against_advance(position, unit).intersection(path[:-1]):
            yield fault("10.14D", f"{unit.id} stops in {hex_}.", [hex_])
    if len({unit.hex for unit in stack}) > 1:
        yield fault(who_rule, "Advance the units of one hex at a time.", units=ids(stack))
    if path[0] not in rights.vacated:
        text = f"An advance starts by entering the hex that the enemy left: {listed(rights.vacated, 'or')}."
        yield fault("10.17A" if rights.defending else "10.16B", text, rights.vacated)
    elif len(path) > rights.vacated[path[0]]:
        if rights.defending:
            yield fault("10.17B", "A defender advances one hex and no more.", path[1:])
        elif len(path) > LONGEST_ADVANCE:
            yield fault(
                "10.14E", f"No advance goes more than {spelled(LONGEST_ADVANCE)} hexes.", path[LONGEST_ADVANCE:]
            )
        else:
            yield fault(
                "10.14E",
                f"A second hex is earned only if the defenders died or fell back at least {spelled(ROUT)}.",
                path[1:],
            )
    if not has_room(position, path[-1], ids(stack)):
        yield fault("10.14C", f"That would put {path[-1]} over the stacking limit.", [path[-1]], ids(stack))
        yield Reason("8.3A", "Stacking is checked as each advance ends.")


def judge_advance(position: Pos, rights: AdvanceRights, stack: Sequence[Unit], path: Sequence[Hex]) -> Ruling[bool]:
    if faults := list(advance_faults(position, rights, stack, path)):
        return verdict(faults)
    names = ids(stack)
    if rights.defending:
        rule = "10.17A"
    elif set(names) & set(rights.bound):
        rule = "10.15"
    else:
        rule = "10.14A"
    text = f"{listed(names)} {'advances' if len(names) == 1 else 'advance'} to {path[-1]}, spending no MP."
    reasons = [Reason(rule, text, units=names, path=(stack[0].hex, *path))]
    if len(path) > 1:
        reasons.append(
            Reason("10.14E", "The defenders died or fell back far, which earns a second hex in any direction.")
        )
    if not zones_against_moving(position, stack[0]).isdisjoint(path):
        reasons.append(Reason("5.7", "Enemy zones do not hinder an advance."))
    return verdict(reasons)


def advance_paths(position: Pos, rights: AdvanceRights, stack: Sequence[Unit]) -> Iterator[tuple[Hex, ...]]:
    for first in rights.vacated:
        for path in ((first,), *((first, h) for h in position.board.neighbours[first])):
            if not any(advance_faults(position, rights, stack, path)):
                yield path


@part
def bound_to_cross(position: Pos, rights: AdvanceRights) -> dict[str, Reason]:
    """Winners who must advance by their ferry, and so cannot pay their own result by retreating (10.15)."""
    able = (unit.id for unit in position.named(rights.bound) if any(advance_paths(position, rights, [unit])))
    text = "{} has cleared the far bank by ferry and must advance, so it cannot retreat."
    return {id_: fault("10.15", text.format(id_), units=[id_], caveat="our reading") for id_ in able}
