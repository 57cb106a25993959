"""Retreating: who gives way, and by which roads. The optional breakout is a retreat into an enemy town."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from tutor.engine.grid import Hex, hexside
from tutor.engine.look import Marks, Tint
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import dice
from tutor.games.macarthur import bataan
from tutor.games.macarthur.battles import Battle, attack_marks, battle_for, can_be_fought
from tutor.games.macarthur.components import (
    Force,
    Pos,
    Unit,
    attackers_of,
    enemy,
    garrison,
    held_by,
    is_sea,
    roads_held_by,
    towns_next_to,
)
from tutor.games.macarthur.movement import MOST_ON_ROAD, road_between

Loser = Literal["attacker", "defender", "tie", "nobody"]
BREAKOUT = Overlay("breakout", "A beaten defender may fight a way out", "option")


@part
def may_break_out(position: Pos) -> bool:
    return False


BREAKOUT.replaces(may_break_out)(lambda position: True)


@part
def who_retreats(position: Pos, lead: int, attackers: Force, defenders: Force, hits: int) -> Loser:
    """By the attacker's lead in the totals, and the forces left. His lead in casualties, `hits`, counts for nothing."""
    if not attackers.total or not defenders.total:
        return "nobody"
    return "tie" if not lead else "defender" if lead > 0 else "attacker"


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
    barred = bataan.no_way_back(position, town, to)
    return barred and replace(barred, caveat="our reading")


@part
def town_blocked(position: Pos, unit: Unit, to: Hex) -> Reason | None:
    if to in held_by(position, enemy(unit.side)):
        text = f"{enemy(unit.side)} holds {to}, so that road is not clear."
        return fault("retreating", text, [to], ids(garrison(position, to)))
    return None


def _too_many(position: Pos, count: int, to: Hex) -> Iterable[Reason]:
    if count > (limit := retreat_limit(position)):
        yield fault(
            "retreating", f"That makes {count} units retreating to {to}, and one road takes only {limit}.", [to]
        )


def judge_retreat(position: Pos, stack: Sequence[Unit], to: Hex, sent: int = 0) -> Ruling[bool]:
    """`sent` have already gone that way."""
    town = stack[0].hex
    if closed := road_blocked(position, stack[0], to) or town_blocked(position, stack[0], to):
        return verdict([closed])
    if faults := list(_too_many(position, sent + len(stack), to)):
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


def judge_breakout(position: Pos, stack: Sequence[Unit], to: Hex, sent: int = 0) -> Ruling[bool]:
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
    if faults := [*_too_many(position, sent + len(stack), to), *able.faults]:
        return verdict(replace(reason, caveat="our reading") if reason.fault else reason for reason in faults)
    text = (
        f"{side} tries to break out to {to} with {Force.of(stack)}. The enemy there adds 2 dice, and defeat is final."
    )
    return verdict([Reason("breakout", text, (to,), ids(stack), path=(town, to))])


def clear_roads(position: Pos, unit: Unit) -> list[Hex]:
    return [to for to in towns_next_to(position, unit.hex) if judge_retreat(position, [unit], to).value]


def _offer(position: Pos, verb: str, units: Sequence[Unit], sent: Mapping[Hex, int]) -> Offer:
    judge, town = judge_retreat if verb == "retreat" else judge_breakout, units[0].hex
    near, limit, gone = towns_next_to(position, town), retreat_limit(position), sum(sent.values())
    most = most_retreating(position, len(near))

    def check(pick: Pick) -> Ruling[bool]:
        if not set(pick.units) <= set(ids(units)):
            return verdict([fault("retreating", f"Only the units in {town} are retreating.", [town])])
        if pick.hexes[1:]:
            return verdict([fault("retreating", "A retreat ends in the next town.", pick.hexes)])
        ruling = judge(position, position.named(pick.units), pick.hexes[0], sent.get(pick.hexes[0], 0))
        if not ruling.value or gone + len(pick.units) <= limit:
            return ruling
        if gone + len(pick.units) > most.value:
            return verdict(replace(reason, fault=True) for reason in most.reasons)
        return verdict([*ruling.reasons, *most.reasons])

    fits = {to: ids(units[: max(min(limit - sent.get(to, 0), most.value - gone), 0)]) for to in near}
    picks = [pick for to, who in fits.items() if who and check(pick := Pick(verb, who, (to,))).value]
    tint: Tint = "reach" if verb == "retreat" else "target"
    return Offer(
        verb=verb,
        label="Retreat" if verb == "retreat" else "Break out",
        how="Click the next town. To split up, first click off the units that stay for another road.",
        group="stack",
        units=ids(units),
        picked=max((pick.units for pick in picks), key=len, default=()),
        shape="path",
        route=lambda _, to: (to,),
        guide=lambda _: Marks(tuple((pick.hexes[0], tint) for pick in picks)),
        check=check,
        candidates=lambda: picks,
    )


def _surrender(position: Pos, units: Sequence[Unit]) -> Steps[Pos]:
    town = units[0].hex
    closed = (judge_retreat(position, units[:1], to).faults for to in towns_next_to(position, town))
    why = [Reason(r.rule, r.text, r.hexes) for faults in closed for r in faults]
    text = f"No road out of {town} is both clear and has room, so {units[0].side} surrenders {Force.of(units)}."
    position = position.without(ids(units))
    yield Note(position, (*why, Reason("retreating", text, (town,))))
    return position


def give_way(position: Pos, town: Hex, *, may_fight: bool) -> Steps[Pos]:
    """Empties the town. Units that break out are left on the road, attacking."""
    sent: Counter[Hex] = Counter()
    while units := sorted(garrison(position, town), key=lambda unit: unit.size):
        verbs = ("retreat", "breakout") if may_fight and may_break_out(position) else ("retreat",)
        offers = [_offer(position, verb, units, dict(sent)) for verb in verbs]
        picks = [pick for offer in offers for pick in offer.options()]
        if not picks:
            return (yield from _surrender(position, units))
        pick = picks[0]
        if pick.verb != "retreat":
            offers = [offers[1], Offer(verb="surrender", label="Surrender")]
        if picks[1:] or pick.verb != "retreat" or (len(pick.units) < len(units) and units[0].size != units[-1].size):
            prompt = f"Retreat {Force.of(units)} from {town}, at most {retreat_limit(position)} by each road."
            if pick.verb != "retreat":
                prompt = f"No clear road out of {town} has room. Break out through an enemy town, or surrender {Force.of(units)}."
            open_ = tuple(offer for offer in offers if offer.picked or offer.is_button)
            pick = yield Choice(position, units[0].side, prompt, open_, "retreating", attack_marks(position, town))
        else:
            yield Note(position, offers[0].check(pick).reasons)
        if pick.verb == "surrender":
            return (yield from _surrender(position, units))
        to = pick.hexes[0]
        sent[to] += len(pick.units)
        if pick.verb == "breakout":
            position = position.updating(pick.units, attacking=to, sheltering=False)
        else:
            position = position.updating(pick.units, hex=to, sheltering=bool(attackers_of(position, to)))
    return position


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
