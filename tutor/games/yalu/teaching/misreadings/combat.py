"""Misreadings of strengths, odds, modifiers, defensive fire and attack supply."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import floor

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.yalu.model.counters import Unit, enemy_of
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules import combat_table, roll_modifiers, strengths
from tutor.games.yalu.rules.attack_supply import (
    ARTILLERY_ASP,
    ASP_PER_POINT,
    MIDDLE_PRICE,
    NORTH_PRICE,
    SOUTH_PRICE,
    hex_price,
)
from tutor.games.yalu.rules.combat_table import RATIOS
from tutor.games.yalu.rules.defensive_fire import cannot_defend, is_attacking, may_answer, stands_against_waves
from tutor.games.yalu.rules.fire import Fire, FireKind, exposed, in_wave
from tutor.games.yalu.rules.ridgway import RIDGWAY_DRM

_TOPICS = ("combat",)
Strength = Callable[..., Ruling[Fraction]]
Modifier = Callable[..., Ruling[int]]


def _whole_stack(usual: Strength, position: Pos, fire: Fire) -> Ruling[Fraction]:
    every = tuple(unit for h in fire.hexes for unit in exposed(position, h, enemy_of(fire.side)))
    return usual(position, replace(fire, targets=every or fire.targets))


def _rounded_down(usual: Strength, position: Pos, fire: Fire) -> Ruling[Fraction]:
    found = usual(position, fire)
    return replace(found, value=Fraction(max(floor(found.value), 1)))


def _halved_once(usual: Strength, position: Pos, unit: Unit, kind: FireKind) -> Ruling[Fraction]:
    return usual(position, replace(unit, isolated=False) if kind == "unsupplied" else unit, kind)


def _wave_as_target(usual: Strength, position: Pos, unit: Unit, kind: FireKind) -> Ruling[Fraction]:
    found = usual(position, unit, kind)
    return replace(found, value=2 * found.value) if in_wave(position, unit) else found


def _nearest(usual: Callable[..., str], position: Pos, attack: Fraction, defence: Fraction) -> str:
    if not defence or attack < 2 * defence:
        return usual(position, attack, defence)
    return f"{floor(attack / defence + Fraction(1, 2))}:1"


def _no_three_to_two(usual: Callable[..., str], position: Pos, attack: Fraction, defence: Fraction) -> str:
    return usual(position, attack, defence).replace("3:2", "1:1")


def _column_above(usual: Callable[..., Ruling[str]], position: Pos, fire: Fire, odds: str) -> Ruling[str]:
    ratio = Fraction(*map(int, odds.split(":")))
    above = next((name for name in RATIOS if min(RATIOS.values()) < ratio <= RATIOS[name]), odds)
    return usual(position, fire, above)


def _own_ground(usual: Modifier, position: Pos, fire: Fire, hex_: Hex) -> Ruling[int]:
    if fire.kind != "defensive-fire":
        return usual(position, fire, hex_)
    return usual(position, replace(fire, firers=fire.targets, targets=fire.firers), fire.firers[0].hex)


def _surprised_if(test: Callable[[list[bool]], bool]) -> Modifier:
    def amended(usual: Modifier, position: Pos, fire: Fire) -> Ruling[int]:
        caught = test([unit.surprised for unit in fire.targets])
        return usual(position, replace(fire, targets=tuple(replace(u, surprised=caught) for u in fire.targets)))

    return amended


def _ridgway_for_all(usual: Modifier, position: Pos, fire: Fire) -> Ruling[int]:
    targets = tuple(replace(u, nation="US") if u.nation not in ("PVA", "NKPA") else u for u in fire.targets)
    return usual(position, replace(fire, targets=targets))


def _line_counts_south(usual: Modifier, position: Pos, hex_: Hex) -> Ruling[int]:
    found = usual(position, hex_)
    return replace(found, value=2) if hex_ in position.board.links("weather-line") else found


def _neutralized_hold_fire(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    return fault("14.2", f"{unit.id} is neutralized.") if unit.neutralized else usual(position, unit)


def _any_neighbour(usual: Callable[..., Reason], position: Pos, unit: Unit, target: Unit) -> Reason:
    found = usual(position, unit, target)
    return found if is_attacking(position, target, unit.hex) else replace(found, fault=False)


MISREADINGS = (
    Misreading(
        "whole-stack-defends",
        "A stack always defends as one",
        "10.1.3",
        _TOPICS,
        "You counted units in the hex that were not fired at.",
        "The firer may single out any of the units in a hex. Only those count, and only they suffer the result.",
        strengths.resistance.amended(_whole_stack),
        habits=(("Inchon", "10.4"), ("Korea '95", "7")),
    ),
    Misreading(
        "halves-round-down",
        "Halving drops fractions",
        "5.2.2",
        _TOPICS,
        "You dropped the fraction after halving.",
        "Halved factors keep their fractions. Only the odds are rounded.",
        strengths.firepower.amended(_rounded_down) | strengths.resistance.amended(_rounded_down),
        habits=(("Inchon", "6.8"),),
    ),
    Misreading(
        "isolated-defend-in-full",
        "Isolation halves only a unit's own fire",
        "5.2.2",
        _TOPICS,
        "You gave an isolated Communist unit its full strength as a target.",
        "An isolated Communist unit is halved when it fires. It is halved when it is fired at, too.",
        strengths.target_strength.amended(lambda usual, p, unit, kind: usual(p, replace(unit, isolated=False), kind)),
    ),
    Misreading(
        "unsupplied-in-full",
        "An attack without ASP is at full strength",
        "11.4.3",
        ("attack-supply",),
        "You did not halve an attack made without ASP.",
        "Every unit in an unsupplied attack is halved. Fractions are kept.",
        strengths.halved_without_asp.amended(lambda usual, p: False),
    ),
    Misreading(
        "halved-only-once",
        "A unit is never halved twice",
        "11.4.3",
        ("attack-supply",),
        "You halved an isolated unit only once in an attack without ASP.",
        "Isolation and a lack of ASP each halve a unit. With both, it fights at a quarter.",
        strengths.firing_strength.amended(_halved_once),
    ),
    Misreading(
        "wave-doubled-as-target",
        "A human wave is doubled against defensive fire",
        "10.9.2",
        ("defensive-fire",),
        "You doubled a human wave when it was fired at.",
        "A wave is doubled only for its own assault. As a target it has its usual strength.",
        strengths.target_strength.amended(_wave_as_target),
    ),
    Misreading(
        "odds-round-to-nearest",
        "Odds round to the nearest column",
        "10.2.1",
        _TOPICS,
        "You rounded the odds up.",
        "Odds are rounded in the target's favour. So 14 against 5 is 2:1.",
        combat_table.odds_of.amended(_nearest),
    ),
    Misreading(
        "forgets-three-to-two",
        "The 3:2 column is passed over",
        "10.2.1",
        _TOPICS,
        "You passed over the 3:2 column, which we play.",
        "We use the 3:2 column from one and a half times the target's strength up to twice. "
        "That is our reading: 10.2.1 says to drop fractions, so some tables never use it.",
        combat_table.odds_of.amended(_no_three_to_two),
    ),
    Misreading(
        "missing-column-rounds-up",
        "Odds with no column use the next one up",
        "10.2.1",
        _TOPICS,
        "You moved up to a better column where the table skips one.",
        "Odds with no column of their own use the next one down. So 7:1 is fired at 6:1.",
        combat_table.column_for.amended(_column_above),
    ),
    Misreading(
        "one-terrain-column",
        "Terrain counts the same in every fire",
        "10.2.4",
        ("defensive-fire",),
        "You used the assault modifiers for defensive fire.",
        "The terrain chart has one column for assaults and another for defensive fire. Read the one for this subphase.",
        roll_modifiers.terrain_column.amended(lambda usual, p, kind: "assault"),
    ),
    Misreading(
        "defenders-own-terrain",
        "Defensive fire goes by the defender's hex",
        "10.6.1",
        ("defensive-fire",),
        "You took the modifier for defensive fire from the firer's own hex.",
        "Terrain always protects the target. In defensive fire that is the attacker, so read the attacker's hex.",
        roll_modifiers.terrain_modifier.amended(_own_ground),
    ),
    Misreading(
        "surprised-keep-cover",
        "Surprised units keep their terrain",
        "19.1.5",
        ("surprise",),
        "You gave surprised units the benefit of their terrain.",
        "Terrain adds nothing to an assault on surprised units. They also lose their defensive fire.",
        roll_modifiers.cover.amended(_surprised_if(lambda each: False)),
    ),
    Misreading(
        "one-surprise-strips-cover",
        "One surprised unit costs the stack its terrain",
        "19.1.6",
        ("surprise",),
        "You ignored the terrain though not every target was surprised.",
        "Terrain counts if any target is not surprised. To avoid it, single out the surprised units.",
        roll_modifiers.cover.amended(_surprised_if(any)),
    ),
    Misreading(
        "artillery-point-for-point",
        "Each ASP of artillery takes 1 off the roll",
        "11.5.3",
        ("attack-supply",),
        "You took 1 off the roll for each ASP spent on artillery.",
        f"Artillery costs {ASP_PER_POINT} ASP for each 1 off the roll. "
        f"The most is {max(ARTILLERY_ASP)} ASP, for −{max(ARTILLERY_ASP) // ASP_PER_POINT}.",
        roll_modifiers.artillery_modifier.amended(
            lambda usual, p, fire: usual(p, replace(fire, artillery=ASP_PER_POINT * fire.artillery))
        ),
    ),
    Misreading(
        "ridgway-helps-everyone",
        "Ridgway protects every UN unit",
        "18.2",
        ("surprise",),
        f"You added Ridgway's {RIDGWAY_DRM} to an attack with no US or UK target.",
        f"Ridgway adds {RIDGWAY_DRM} only to attacks on US or UK units. One such unit among the targets is enough.",
        roll_modifiers.ridgway_modifier.amended(_ridgway_for_all),
    ),
    Misreading(
        "one-asp-anywhere",
        "An attack costs 1 ASP anywhere",
        "11.4.2",
        ("attack-supply",),
        "You paid 1 ASP south of the Weather Line, as in the Classic edition.",
        f"An attack costs {NORTH_PRICE} ASP on or north of the Weather Line, and {MIDDLE_PRICE} beyond it. "
        f"On or south of the Parallel it costs {SOUTH_PRICE}.",
        hex_price.amended(lambda usual, p, hex_: replace(usual(p, hex_), value=1)),
    ),
    Misreading(
        "weather-line-costs-two",
        "An attack on the Weather Line costs 2 ASP",
        "11.4.2",
        ("attack-supply",),
        "You paid 2 ASP for a hex on the Weather Line.",
        f"A hex on the Weather Line counts as north of it, and costs {NORTH_PRICE} ASP. "
        "A hex on the Parallel counts as south.",
        hex_price.amended(_line_counts_south),
    ),
    Misreading(
        "neutralized-hold-fire",
        "A neutralized unit has no defensive fire",
        "14.2",
        ("defensive-fire",),
        "You denied a neutralized unit its defensive fire.",
        "A neutralized unit cannot attack. It still fires in defence, at full strength.",
        cannot_defend.amended(_neutralized_hold_fire),
    ),
    Misreading(
        "fire-at-any-neighbour",
        "Defensive fire may hit any adjacent enemy",
        "10.6.1",
        ("defensive-fire",),
        "You fired at a unit that is not attacking the firer's hex, as the Classic edition allows.",
        "Defenders fire only at units designated to attack their own hex. Other neighbours are safe.",
        may_answer.amended(_any_neighbour),
    ),
    Misreading(
        "anyone-fires-on-waves",
        "Any unit may fire on a human wave",
        "10.9.4",
        ("defensive-fire",),
        "You let a unit fire on a human wave that may not.",
        "Only US Marines and the British brigades always fire on a wave. Other US units may once Ridgway commands.",
        stands_against_waves.amended(lambda usual, p, unit: replace(usual(p, unit), fault=False)),
    ),
    Misreading(
        "nobody-fires-on-waves",
        "Nobody may fire on a human wave",
        "10.9.4",
        ("defensive-fire",),
        "You let nobody fire on a human wave, as in the Classic edition.",
        "US Marines and the British brigades may always fire on a wave. So may every US unit once Ridgway commands.",
        stands_against_waves.amended(lambda usual, p, unit: replace(usual(p, unit), fault=True)),
    ),
)
