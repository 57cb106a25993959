"""Retreating: who gives way, and by which roads. The optional breakout is a retreat into an enemy town."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from tutor.engine.grid import Hex, hexside
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import dice
from tutor.games.macarthur.model.counters import Force, Unit, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import (
    attackers_of,
    garrison,
    held_by,
    is_sea,
    roads_held_by,
    towns_next_to,
    under_attack,
)
from tutor.games.macarthur.model.words import die_count
from tutor.games.macarthur.rules import bataan, landings
from tutor.games.macarthur.rules.battles import ROLES, Battle, Role, battle_for, breakout_bonus, can_be_fought
from tutor.games.macarthur.rules.movement import MOST_ON_ROAD, road_between

Loser = Literal["attacker", "defender", "tie", "nobody"]


@part
def may_break_out(position: Pos) -> bool:
    return False


@part
def who_retreats(position: Pos, lead: int, attackers: Force, defenders: Force, hits: int) -> Loser:
    """By the attacker's lead in the totals, and the forces left. His lead in casualties, `hits`, counts for nothing."""
    if not attackers.total or not defenders.total:
        return "nobody"
    if not lead:
        return "tie"
    return "defender" if lead > 0 else "attacker"


def verdict_on(
    loser: Loser, throws: tuple[Sequence[int], Sequence[int]], attackers: Force, defenders: Force, town: Hex
) -> Reason:
    ours, theirs = (f"{sum(throw)} {dice(throw)}".strip() for throw in throws)
    score = f"The attacker's total is {ours} and the defender's {theirs}"
    if loser == "tie":
        text = f"{score}, a tie: either side may withdraw, or else the battle is fought again."
    elif loser != "nobody":
        text = f"{score}, so the {loser} must retreat, whoever lost more units."
    elif attackers.total or defenders.total:
        text = f"The {'defender' if attackers.total else 'attacker'} is wiped out, so the totals force no retreat."
    else:
        text = "Both sides are wiped out, and nobody retreats."
    return Reason("retreating", text, (town,))


@part
def retreat_limit(position: Pos) -> int:
    return MOST_ON_ROAD


@part
def most_retreating(position: Pos, roads: int) -> Ruling[int]:
    """How many can leave a town by so many roads."""
    text = f"The limit of {retreat_limit(position)} is for each road, so more can get away by splitting up."
    return Ruling(retreat_limit(position) * roads, (Reason("retreating", text, caveat="our reading"),))


@part
def road_blocked(position: Pos, unit: Unit, to: Hex) -> Reason | None:
    """Why the road itself is closed, whoever is in the town at its end."""
    town, foe = unit.hex, enemy(unit.side)
    if is_sea(position, to):
        return fault("retreating", f"A retreat goes by road, and {to} is out at sea.", [to])
    if not road_between(position, town, to):
        return fault(
            "retreating", f"A retreat goes along one road to the next town, and none joins {town} to {to}.", [to]
        )
    if hexside(town, to) in roads_held_by(position, foe):
        on_road = (other.id for other in attackers_of(position, town) if other.hex == to)
        return fault("retreating", f"{foe} units stand on the road from {town} to {to}.", [to], on_road)
    barred = bataan.no_way_back(position, unit.side, town, to)
    return barred and replace(barred, caveat="our reading")


@part
def town_blocked(position: Pos, unit: Unit, to: Hex) -> Reason | None:
    if to in held_by(position, enemy(unit.side)):
        text = f"{enemy(unit.side)} holds {to}, so that road is not clear."
        return fault("retreating", text, [to], ids(garrison(position, to)))
    return None


def _too_many(position: Pos, count: int, to: Hex) -> Iterable[Reason]:
    count += position.state.retreated.get(to, 0)
    if count > (limit := retreat_limit(position)):
        yield fault(
            "retreating", f"That makes {count} units retreating to {to}, and one road takes only {limit}.", [to]
        )


def judge_retreat(position: Pos, stack: Sequence[Unit], to: Hex) -> Ruling[bool]:
    town = stack[0].hex
    if closed := road_blocked(position, stack[0], to) or town_blocked(position, stack[0], to):
        return verdict([closed])
    if faults := list(_too_many(position, len(stack), to)):
        return verdict(faults)
    text = f"The road to {to} is clear, so {Force.of(stack)} from {town} can retreat there at no cost."
    reasons = [Reason("retreating", text, units=ids(stack), path=(town, to))]
    if attackers_of(position, to):
        text = f"{to} is itself under attack. The newcomers will add no dice there, and cover no casualties."
        reasons.append(Reason("retreating", text, (to,)))
    if any(other.side != stack[0].side for other in position.at(to)):
        text = f"The enemy has marched out of {to} by another road, which leaves it empty."
        reasons.append(Reason("retreating", text, (to,), caveat="our reading"))
    return verdict(reasons)


def judge_breakout(position: Pos, stack: Sequence[Unit], to: Hex) -> Ruling[bool]:
    town, side = stack[0].hex, stack[0].side
    if not may_break_out(position):
        return verdict([fault("breakout", "Fighting a way out is an optional rule, and is not in force.")])
    if bataan.is_open_city(position, town):
        return verdict(
            [fault("bataan.manila", f"Units leave {town} with no fight of any kind.", [town], (), "our reading")]
        )
    if closed := road_blocked(position, stack[0], to):
        return verdict([closed, Reason("breakout", "A breakout needs an empty road: it fights only for a town.")])
    if to not in held_by(position, enemy(side)):
        return verdict([fault("breakout", f"No enemy is in {to}, so an ordinary retreat will do.", [to])])
    after = position.updating(ids(stack), attacking=to, sheltering=False)
    able = can_be_fought(after, battle_for(after, to, breakout=True))
    if faults := [*_too_many(position, len(stack), to), *able.faults]:
        return verdict(replace(reason, caveat="our reading") if reason.fault else reason for reason in faults)
    text = (
        f"{side} tries to break out to {to} with {Force.of(stack)}. "
        f"The enemy there adds {die_count(breakout_bonus(position))}, and defeat is final."
    )
    return verdict([Reason("breakout", text, (to,), ids(stack), path=(town, to))])


def clear_roads(position: Pos, unit: Unit) -> list[Hex]:
    return [to for to in towns_next_to(position, unit.hex) if judge_retreat(position, [unit], to).value]


@part
def no_way_home(position: Pos, battle: Battle, stack: Sequence[Unit]) -> Reason | None:
    """Why a stack that is thrown back is lost."""
    home, who = stack[0].hex, f"{stack[0].side} loses {Force.of(stack)}"
    if battle.breakout:
        return Reason(
            "breakout", f"The breakout has failed, and there is nowhere to go back to: {who}.", (battle.town,)
        )
    if is_sea(position, home):
        text = f"The landing has failed, and there is no way back to sea: {who}."
        helped = any(not is_sea(position, unit.hex) for unit in battle.attackers)
        return Reason("landings", text, (home,), caveat="our reading" if helped else "")
    if home in held_by(position, enemy(stack[0].side)):
        return Reason(
            "retreating", f"The enemy has since retreated into {home}, so {who}.", (home,), caveat="our reading"
        )
    return None


def fall_back(position: Pos, battle: Battle) -> Ruling[Pos]:
    """Each attacking stack returns along its own road."""
    reasons = []
    for home in sorted({unit.hex for unit in battle.attackers}):
        stack = [unit for unit in battle.attackers if unit.hex == home]
        if lost := no_way_home(position, battle, stack):
            position = position.without(ids(stack))
        else:
            position = position.updating(ids(stack), attacking=None)
        text = f"{stack[0].side} falls back to {home} with {Force.of(stack)}."
        reasons.append(lost or Reason("retreating", text, units=ids(stack), path=(battle.town, home)))
    return Ruling(position, tuple(reasons))


@part
def tie_order(position: Pos) -> Ruling[tuple[Role, ...]]:
    """Who is asked first, after a tie, whether to withdraw."""
    return Ruling(ROLES, (Reason("retreating", "After a tie, the attacker decides first.", caveat="our reading"),))


@part
def lost_to_lower_total(position: Pos, battle: Battle) -> Ruling[tuple[Unit, ...]]:
    """The attackers whom the lower total eliminates even though they have wiped out the defenders."""
    if battle.breakout:
        text = "With no defender left, the breakout succeeds in spite of its lower total."
        return Ruling((), (Reason("breakout", text, (battle.town,), caveat="our reading"),))
    if not (landing := tuple(unit for unit in battle.attackers if is_sea(position, unit.hex))):
        return Ruling(())
    text = (
        f"A landing with the lower total fails even with no defender left: {landing[0].side} loses {Force.of(landing)}."
    )
    return Ruling(landing, (Reason("landings", text, (battle.town,), caveat="our reading"),))


def call_off(position: Pos) -> Ruling[Pos]:
    """Attacks that may not be fought are not made. Their points stay spent."""
    reasons = []
    for town in under_attack(position, position.side):
        if not (able := can_be_fought(position, battle_for(position, town))).value:
            units, why = attackers_of(position, town), able.faults[0]
            position = landings.turned_back(position, [unit for unit in units if is_sea(position, unit.hex)])
            position = position.updating(ids(units), attacking=None)
            reasons.append(Reason(why.rule, f"{why.text} It is called off.", (town,), caveat=why.caveat))
    return Ruling(position, tuple(reasons))


def judge_leaving(position: Pos, town: Hex, stack: Sequence[Unit], path: Sequence[Hex], breakout: bool) -> Ruling[bool]:
    """One stack's way out of a town, after any that have left it already."""
    if not set(stack) <= set(garrison(position, town)):
        return verdict([fault("retreating", f"Only the units in {town} are retreating.", [town])])
    if len(path) != 1:
        return verdict([fault("retreating", "A retreat ends in the next town.", path)])
    judge = judge_breakout if breakout else judge_retreat
    ruling, leaving = judge(position, stack, path[0]), sum(position.state.retreated.values()) + len(stack)
    if not ruling.value or leaving <= retreat_limit(position):
        return ruling
    most = most_retreating(position, len(towns_next_to(position, town)))
    if leaving > most.value:
        return verdict(replace(reason, fault=True) for reason in most.reasons)
    return verdict([*ruling.reasons, *most.reasons])


def room_to_leave(position: Pos, town: Hex, roads: Sequence[Hex]) -> int:
    """How many more units can leave a town by the roads to these others."""
    sent = position.state.retreated
    by_road = sum(retreat_limit(position) - sent.get(to, 0) for to in roads)
    return max(
        min(by_road, most_retreating(position, len(towns_next_to(position, town))).value - sum(sent.values())), 0
    )
