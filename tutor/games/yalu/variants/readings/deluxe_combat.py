"""Other readings of the Deluxe rules for fire, support and bombardment."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.components import Readings
from tutor.engine.grid import Hex
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import dice, listed
from tutor.games.yalu.model.charts import COLUMNS
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.bombardment_phase import strike_line
from tutor.games.yalu.rules import (
    advances,
    bombardment,
    bug_out,
    combat_table,
    conscripts,
    defensive_fire,
    roll_modifiers,
    sailing,
    strengths,
    support,
    weather,
)
from tutor.games.yalu.rules.fire import Fire, FireKind, attack_by
from tutor.games.yalu.variants.readings.wording import yours
from tutor.kit.menu import told

READINGS = Readings()
_Refusal = Callable[..., Reason | None]


RALLIED_FIRE = READINGS.add(
    "neutralized-fire-at-runners",
    "9.4.3",
    "A neutralized Communist unit cannot fire at a bug-out.",
    "A neutralized Communist unit may fire at a bug-out that enters another unit's zone.",
)


@RALLIED_FIRE.amends(bug_out.holds_fire)
def _neutralized_fire(usual: _Refusal, position: Pos, unit: Unit) -> Reason | None:
    return usual(position, replace(unit, neutralized=False))


WHOLE_ODDS = READINGS.add(
    "no-three-to-two",
    "10.2.1",
    "The highest column that is not above the true ratio is used, 3:2 among them.",
    "Fractions are always dropped, so the 3:2 column is never used.",
    "forgets-three-to-two",
)


@WHOLE_ODDS.amends(combat_table.odds_of)
def _whole_odds(usual: Callable[..., str], position: Pos, attack: Fraction, defence: Fraction) -> str:
    odds = usual(position, attack, defence)
    return "1:1" if odds == "3:2" else odds


ANY_ODDS = READINGS.add(
    "fire-at-any-odds",
    "10.2.1",
    f"There is no fire at worse than {COLUMNS[0]}.",
    f"A fire at worse than {COLUMNS[0]} is rolled on that column.",
)


@ANY_ODDS.amends(combat_table.column_for)
def _lowest_column(usual: Callable[..., Ruling[str]], position: Pos, fire: Fire, odds: str) -> Ruling[str]:
    column = usual(position, fire, odds)
    return column if column.value else Ruling(COLUMNS[0], (yours("10.2.1", f"{odds} is rolled at {COLUMNS[0]}"),))


READINGS.add(
    "all-designated-advance",
    "10.8.1",
    "Only units that fired on a hex may advance into it.",
    "Any unit designated against a hex may advance into it, unless it has been neutralized.",
).add(advances.took_part.amended(lambda usual, position, unit, hex_: not unit.neutralized))

FULL_TARGETS = READINGS.add(
    "unsupplied-targets-in-full",
    "11.4.3",
    "Unsupplied attackers are halved as the targets of defensive fire too.",
    "Unsupplied attackers are halved only when they fire.",
)


@FULL_TARGETS.amends(strengths.target_strength)
def _full_targets(
    usual: Callable[..., Ruling[Fraction]], position: Pos, unit: Unit, kind: FireKind
) -> Ruling[Fraction]:
    attack = attack_by(position, unit)
    if not (attack and attack.kind == "unsupplied" and kind == "defensive-fire"):
        return usual(position, unit, kind)
    own = strengths.own_strength(position, unit)
    return Ruling(own.value, (*own.reasons, yours("11.4.3", f"As a target, {unit.id} is not halved")))


READINGS.add(
    "lone-guns-hold-fire",
    "12.1.6",
    "A tank or artillery unit that is alone makes defensive fire with its support factor.",
    "A tank or artillery unit that is alone makes no defensive fire.",
).add(defensive_fire.lone_guns_fire.amended(lambda usual, position: False))

READINGS.add(
    "range-to-the-target",
    "12.2.2",
    "In defensive fire, a ship counts its range to the UN hex that is being defended.",
    "In defensive fire, a ship counts its range to the hex that is fired at.",
).add(support.ranged_to.amended(lambda usual, position, fire: fire.hexes))

READINGS.add(
    "fire-then-change-seas",
    "12.2.4",
    "A ship that has bombarded cannot change seas in that turn.",
    "A ship may bombard and then change seas, after which it fires no more in that player-turn.",
).add(sailing.too_late_to_sail.amended(lambda usual, position, ship, to: None))

ONE_TARGET = READINGS.add(
    "one-interdiction-a-ship",
    "13.7.2",
    "A ship that splits its factor may interdict several hexes, but only one target in each.",
    "A ship interdicts only one target in a phase.",
)


@ONE_TARGET.amends(bombardment.second_target)
def _one_target(usual: object, position: Pos, unit: Unit, hexes: Sequence[Hex]) -> Reason | None:
    return yours("13.7.2", f"{unit.id} has interdicted its one target", fault=True) if unit.aimed else None


_DAMAGING = listed(bombardment.DAMAGE_ROLLS, "or")
ROLL_TO_CUT = READINGS.add(
    "roll-to-interdict",
    "13.7.3",
    "One factor breaks a railroad or damages a bridge, with no roll.",
    f"Each factor rolls a die, and breaks a railroad or damages a bridge on a {_DAMAGING}, as in Classic.",
)


@ROLL_TO_CUT.amends(strike_line)
def _roll_first(usual: object, position: Pos, target: str, factors: int) -> Steps[Pos]:
    for _ in range(factors):
        roll = (
            yield Roll(position, UN, f"Roll against the line at {target}: {_DAMAGING} damages it.", "13.7.3")
        ).number
        if roll in bombardment.DAMAGE_ROLLS:
            hit = yours("13.7.3", f"{dice([roll])} The line at {target} is out until the Communists have next moved")
            return (yield from told(bombardment.wreck(position, target), hit))
        yield from told(position, yours("13.7.3", f"{dice([roll])} A miss"))
    return position


FREE_SHOT = READINGS.add(
    "conscripts-keep-their-shot",
    "17.6",
    "Firing at a bug-out is a conscript's one shot.",
    "A conscript that fires at a bug-out stays on the map.",
)


@FREE_SHOT.amends(conscripts.used_up)
def _not_by_runners(usual: Callable[[Pos, Fire], Ruling[list[Unit]]], position: Pos, fire: Fire) -> Ruling[list[Unit]]:
    return Ruling([]) if fire.kind == "bug-out" else usual(position, fire)


READINGS.add(
    "surprise-voids-all-terrain",
    "19.1.5",
    "A terrain modifier that helps the attacker still counts against surprised units.",
    "No terrain modifier of any kind counts against surprised units.",
).add(roll_modifiers.ground_when_surprised.amended(lambda usual, position, modifier: 0))

LOSS_ROUNDED = READINGS.add(
    "sortie-rounds-the-loss",
    "22.4",
    "After a Chinese sortie, the UN air that is left is rounded up.",
    "After a Chinese sortie, the UN air that is lost is rounded up.",
)


@LOSS_ROUNDED.amends(weather.left_by_sortie)
def _loss_rounded_up(usual: object, position: Pos, air: int) -> Ruling[int]:
    return Ruling(air // 2, (yours("22.4", f"The sortie takes half of that, rounded up, and leaves {air // 2}"),))
