"""Rules 9 to 12, 15, 24, 25, 29 and 31: combat, where Classic differs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import get_args

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed, spelled
from tutor.games.yalu.model.charts import COLUMNS
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.markers import can_be_neutralized
from tutor.games.yalu.model.state import UNPAID, WAVES, Attack, AttackKind, Pos
from tutor.games.yalu.play.assault_phase import settled
from tutor.games.yalu.rules import (
    assault,
    attack_supply,
    bug_out,
    combat_table,
    defensive_fire,
    designation,
    fire,
    results,
    roll_modifiers,
    strengths,
    support,
    surprise,
    zones,
)
from tutor.games.yalu.rules.combat_table import RATIOS, reckon
from tutor.games.yalu.rules.fire import Fire, FireKind, in_wave
from tutor.games.yalu.rules.retreat import RETREAT_LENGTH
from tutor.games.yalu.rules.roll_modifiers import ANY_SUPPORT
from tutor.games.yalu_classic.model.figures import FREE_COLUMN, MOST_FURTHER_ASP, ROLL_ASP, SURPRISE_TURNS
from tutor.kit.menu import told

COMBAT = Overlay(
    "classic-combat",
    "The Classic rules of combat",
    "edition",
    fire.one_hex_only.replaced(lambda _, side: False),
    strengths.halved_without_asp.replaced(lambda _: False),
    defensive_fire.lone_guns_fire.replaced(lambda _: False),
    designation.indivisible.replaced(lambda _, kind: kind in WAVES),
    designation.attack_kinds.replaced(lambda _: get_args(AttackKind)),
    designation.support_is_declared.replaced(lambda _: False),
    designation.most_artillery.replaced(lambda _: 0),
    designation.extra_asp.replaced(lambda _: ("ASP for further rolls against this hex", MOST_FURTHER_ASP)),
    attack_supply.booty.replaced(lambda _, unit: 0),
    surprise.surprise_lasts.replaced(lambda _: SURPRISE_TURNS),
    roll_modifiers.ridgway_modifier.replaced(lambda _, fire: Ruling(0)),
    roll_modifiers.most_support.replaced(lambda _: ANY_SUPPORT),
    support.may_split.replaced(lambda _, unit: False),
    can_be_neutralized.replaced(lambda _, unit: not unit.is_ship),
    results.guns_must_follow.replaced(lambda _: False),
    results.guns_leave_garrisons.replaced(lambda _: False),
    bug_out.too_small_to_run.replaced(lambda _, unit: False),
    bug_out.one_at_a_time.replaced(lambda _: False),
    bug_out.fires_once.replaced(lambda _: False),
)


@COMBAT.replaces(combat_table.too_weak)
def _too_weak(position: Pos, odds: str) -> Reason:
    return fault("9", f"Nobody may fire at {odds}: the worst odds allowed are {COLUMNS[0]}.")


def _costs_supply(column: str) -> bool:
    return RATIOS.get(column, Fraction(0)) > RATIOS[FREE_COLUMN]


@COMBAT.amends(combat_table.column_for)
def _held_to_the_free_column(
    deluxe: Callable[[Pos, Fire, str], Ruling[str]], position: Pos, fire: Fire, odds: str
) -> Ruling[str]:
    column = deluxe(position, fire, odds)
    if fire.kind in UNPAID and _costs_supply(column.value):
        return Ruling(
            FREE_COLUMN, (Reason("15", f"With no attack supply point, the attack is held to {FREE_COLUMN}."),)
        )
    return column


@COMBAT.replaces(attack_supply.hex_price)
def _one_point_anywhere(position: Pos, hex_: Hex) -> Ruling[int]:
    text = f"Each roll at better than {FREE_COLUMN} costs {ROLL_ASP} ASP, wherever it is made."
    return Ruling(ROLL_ASP, (Reason("15", text, (hex_,)),))


@COMBAT.replaces(attack_supply.price)
def _price(position: Pos, fire: Fire) -> Ruling[int]:
    if fire.side == UN or not fire.is_assault:
        return Ruling(0, (Reason("15", "Only Communist assaults use attack supply."),))
    if _costs_supply(reckon(position, fire).column):
        return attack_supply.hex_price(position, fire.hexes[0])
    return Ruling(0, (Reason("15", f"An attack at {FREE_COLUMN} or worse costs no ASP.", caveat="our reading"),))


@COMBAT.replaces(attack_supply.judge_artillery)
def _no_artillery(position: Pos, fire: Fire) -> Iterable[Reason]:
    if fire.artillery:
        yield fault("15", "In the Classic game ASP cannot be spent on artillery.")


@COMBAT.replaces(designation.with_extra)
def _further_rolls(position: Pos, attack: Attack, points: int) -> Ruling[Attack]:
    if position.side == UN or attack.kind != "supplied":
        return Ruling(attack, (fault("15", "Further rolls are paid for only in an ordinary Communist attack."),))
    text = f"{points} more ASP, {spelled(ROLL_ASP)} for each further roll."
    return Ruling(replace(attack, paid=attack.paid + points), (Reason("25A", text),))


@COMBAT.replaces(designation.clash)
def _waves_attack_alone(position: Pos, earlier: Attack, later: Attack) -> Reason | None:
    text = f"A human wave takes on the whole stack in {listed(earlier.hexes)}, so no other attack can."
    return fault("25D", text, earlier.hexes) if earlier.kind in WAVES or later.kind in WAVES else None


@COMBAT.replaces(assault.as_resolved)
def _unpaid_rolls(position: Pos, attack: Attack) -> FireKind:
    return "unsupplied" if position.side == COMMUNIST and attack.kind == "supplied" and not attack.paid else attack.kind


@part
def refunds(position: Pos) -> bool:
    """Does a point come back when the last roll that it paid for turns out to be free?"""
    return True


@COMBAT.replaces(settled)
def _use_a_point(position: Pos, attack: Attack, fire: Fire) -> Steps[tuple[Pos, Attack]]:
    if not attack.paid:
        return position, attack
    if not _costs_supply(reckon(position, fire).column):
        if not (refunds(position) and assault.is_last(position, attack, fire)):
            return position, attack
        back = Reason(
            "15", f"A roll at {FREE_COLUMN} or worse is free, so its ASP is given back.", caveat="our reading"
        )
        position = yield from told(attack_supply.gain(position, ROLL_ASP), back)
    return position, replace(attack, paid=attack.paid - ROLL_ASP)


@COMBAT.replaces(defensive_fire.may_answer)
def _any_neighbour(position: Pos, unit: Unit, target: Unit) -> Reason:
    if in_wave(position, target):
        return fault("25D", f"{target.id} is in a human wave, which nobody may fire on.", units=[target.id])
    return Reason(
        "25B" if unit.side == UN else "29B", "A unit under attack may fire at any enemy next to it, attacking or not."
    )


@COMBAT.replaces(zones.zone_against_retreat)
def _friends_are_no_help(position: Pos, stack: Sequence[Unit], hex_: Hex) -> Reason | None:
    side = stack[0].side
    if not (culprits := zones.enemy_casters(position, side, hex_)):
        return None
    where = f"{hex_} is in {zones.whose(position, side, hex_)}"
    if side == COMMUNIST and position.side == UN:
        ends_there = position.board.distance(stack[0].hex, hex_) == RETREAT_LENGTH
        text = f"{where}, but in the UN player-turn Communists retreat through zones."
        return Reason("10", text, (hex_,), caveat="our reading" if ends_there else "")
    return fault("10", f"{where}. A retreat into it is fatal, even with friends there.", [hex_], culprits)


@COMBAT.replaces(support.ranged_to)
def _range_to_the_supported_unit(position: Pos, fire: Fire) -> tuple[Hex, ...]:
    return tuple(unit.hex for unit in fire.firers)
