"""A battle from the first throw to the last retreat."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.dice import faces, handful
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Fought, Note, Roll, Steps
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.macarthur.model.counters import Force, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison, is_sea, under_attack
from tutor.games.macarthur.model.words import die_count
from tutor.games.macarthur.play.losses import suffer
from tutor.games.macarthur.play.marks import attack_marks
from tutor.games.macarthur.play.retreat import give_way
from tutor.games.macarthur.rules import bataan
from tutor.games.macarthur.rules.battles import ROLES, Battle, Role, battle_for, can_be_fought, count_dice
from tutor.games.macarthur.rules.casualties import read_throw
from tutor.games.macarthur.rules.odds import ENDINGS, winner_of, worksheet
from tutor.games.macarthur.rules.retreating import (
    Loser,
    call_off,
    clear_roads,
    fall_back,
    lost_to_lower_total,
    may_break_out,
    tie_order,
    verdict_on,
    who_retreats,
)
from tutor.kit.actions import button, hex_action, no_guide
from tutor.kit.menu import act, ask, logged


def _round(position: Pos, battle: Battle, at_first: Worksheet) -> Steps[tuple[Pos, Loser]]:
    """`at_first` has the chances before any tie."""
    town, sheet, marks = battle.town, worksheet(position, battle), attack_marks(position, battle.town)
    counts = [count_dice(position, battle, role).value for role in ROLES]
    if not any(counts):
        text = "Neither side has a die left, so the attacker gives up."
        yield Note(position, (Reason("battles", text, (town,), caveat="our reading"),))
        return position, "attacker"
    sides = battle.attackers[0].side, battle.defenders[0].side
    text = f"{sides[0]} attacks {town} with {die_count(counts[0])} against {counts[1] or 'none'}."
    yield Note(position, (Reason("battles", text, (town,)), *sheet.reasons))
    throws, hits = [], []
    for role, side, count in zip(ROLES, sides, counts, strict=True):
        throw: tuple[int, ...] = ()
        if count:
            prompt = f"{side} throws {die_count(count)} for {town}."
            roll = Roll(
                position, side, prompt, "battles", ids(battle.units(role)), handful(count), marks, sheet, "Throw"
            )
            throw = faces((yield roll).number)
        read = read_throw(position, side, throw)
        throws.append(throw)
        hits.append(read.value)
        sheet = Worksheet(sheet.sums)  # the chances no longer hold once a throw is known
        yield Note(position, read.reasons)
    position = yield from suffer(position, sides[0], battle.attackers, hits[1])
    position = yield from suffer(position, sides[1], battle.defenders, hits[0])
    left = [Force.of(position.named(ids(battle.units(role)))) for role in ROLES]
    loser = who_retreats(position, sum(throws[0]) - sum(throws[1]), left[0], left[1], hits[0] - hits[1])
    reasons = [verdict_on(loser, (throws[0], throws[1]), left[0], left[1], town)]
    if left[0].total and not left[1].total and sum(throws[0]) < sum(throws[1]):
        lost = lost_to_lower_total(position, replace(battle, attackers=position.named(ids(battle.attackers))))
        position = position.without(ids(lost.value))
        reasons += lost.reasons
    fought = None
    if loser != "tie":
        winner = winner_of(loser, Force.of(position.named(ids(battle.attackers))), left[1])
        fought = Fought(sides[0], at_first.chances, ENDINGS[winner])
    yield Note(position, tuple(reasons), True, sheet, fought)
    return position, loser


def _withdraws(position: Pos, battle: Battle, role: Role) -> Steps[bool]:
    """After a tie. A side with nowhere at all to go is not asked."""
    units = battle.units(role)
    if role == "attacker":
        way_out = not battle.breakout and not all(is_sea(position, unit.hex) for unit in units)
    else:
        way_out = bool(clear_roads(position, units[0]))
    side = units[0].side
    if not way_out:
        text = f"{side} has nowhere to withdraw to, and so fights on."
        yield Note(position, (Reason("retreating", text, (battle.town,), caveat="our reading"),))
        return False
    stands = [Reason("retreating", f"{side} stays in the fight for {battle.town}.")]
    leaves = [Reason("retreating", f"{side} chooses to retreat after the tie at {battle.town}.")]
    if role == (order := tie_order(position)).value[0]:
        stands, leaves = [*stands, *order.reasons], [*leaves, *order.reasons]
    if role == "defender" and may_break_out(position) and not battle.breakout:
        leaves.append(Reason("breakout", "Only a defender who is forced out may break out.", caveat="our reading"))
    menu = button("stand", "Fight on", reasons=stands), button("withdraw", "Withdraw", reasons=leaves)
    prompt, marks = f"A tie at {battle.town}. Fight on, or withdraw?", attack_marks(position, battle.town)
    pick = yield from ask(position, side, prompt, "retreating", menu, marks=marks, sheet=worksheet(position, battle))
    return pick.verb == "withdraw"


def fight(position: Pos, town: Hex, breakout: bool = False) -> Steps[Pos]:
    battle, forced = battle_for(position, town, breakout), True
    side = battle.attackers[0].side
    loser: Loser = "tie" if battle.defenders else "nobody"
    if battle.defenders and bataan.is_open_city(position, town):
        text = f"{town} is an open city: the Allies must leave it, and no dice are thrown."
        yield Note(
            position,
            (Reason("bataan.manila", text, (town,), ids(battle.defenders)), *can_be_fought(position, battle).reasons),
        )
        loser = "defender"
    at_first = None
    while loser == "tie":
        at_first = at_first or worksheet(position, battle)
        position, loser = yield from _round(position, battle, at_first)
        battle = battle_for(position, town, breakout)
        for role in tie_order(position).value:
            if loser == "tie" and (yield from _withdraws(position, battle, role)):
                loser, forced = role, False
    if loser == "attacker":
        position = yield from logged(fall_back(position, battle))
    elif battle.attackers:
        if not battle.defenders and garrison(position, town):
            text = f"Those who only sheltered in {town} cannot hold it alone, and must retreat again."
            yield Note(position, (Reason("retreating", text, (town,), caveat="our reading"),))
        position = yield from give_way(position, town, may_fight=forced and not breakout)
        position = position.updating(ids(battle.attackers), hex=town, attacking=None)
        text = f"{side} enters {town} with {Force.of(battle.attackers)}."
        yield Note(position, (Reason("retreating", text, (town,), ids(battle.attackers)),))
    position = position.updating(ids(garrison(position, town)), sheltering=False)
    for target in () if breakout else under_attack(position, enemy(side)):
        position = yield from fight(position, target, breakout=True)
    return position


def fight_next(position: Pos) -> Steps[Pos]:
    """One battle, of the attacker's choosing."""
    if (off := call_off(position)).reasons:
        return logged(off)
    towns = under_attack(position, position.side)
    if len(towns) == 1:
        return fight(position, towns[0])

    def judge(position: Pos, town: Hex) -> Iterator[Reason]:
        if town not in towns:
            yield fault("battles", f"Nobody is attacking {town}: pick {listed(towns, 'or')}.", towns)

    battle = hex_action(
        position, "fight", "Fight", "Click a town that is under attack.", towns, judge, fight, guide=no_guide
    )
    return act(
        position, position.side, "Choose the battle to fight next.", "battles", battle, marks=attack_marks(position)
    )
