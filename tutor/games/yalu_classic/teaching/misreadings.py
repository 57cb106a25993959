"""The ways in which players get Classic wrong: slips common to both editions, and habits brought from Deluxe."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.ruling import Reason, fault
from tutor.games.yalu.model.counters import COMMUNIST, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules import (
    bug_out,
    defensive_fire,
    morale,
    rail,
    roll_modifiers,
    strengths,
    supply,
    transport,
    zones,
)
from tutor.games.yalu.rules.fire import in_wave
from tutor.games.yalu.rules.roll_modifiers import MOST_SUPPORT
from tutor.games.yalu.teaching.misreadings import MISREADINGS as DELUXE
from tutor.games.yalu.teaching.misreadings.retreats import zone_where
from tutor.games.yalu_classic.model.figures import FREE_COLUMN, REGROUPING_MP
from tutor.games.yalu_classic.model.numbering import number

_SHARED = (
    *("ten-hex-lines", "no-chains", "roads-count-as-hexes", "zones-pass-supply", "guerrillas-cut-supply"),
    *("three-for-any-un-stack", "any-four-communists", "support-takes-room", "communists-pass-full-hexes"),
    *("neutralized-keep-zones", "rivers-stop-zones", "friends-lift-zones", "no-zone-to-zone"),
    *("pay-for-hex-left", "no-free-hex", "isolated-march-in-full", "infiltrate-from-a-zone", "rok-bugs-out"),
    *("un-cannot-pass-full-hexes", "infiltrate-only-out-of-zones"),
    *("whole-stack-defends", "halves-round-down", "odds-round-to-nearest", "missing-column-rounds-up"),
    *("one-terrain-column", "support-adds-strength", "guns-add-to-defence"),
    *("terrain-steadies-the-un", "terrain-counts-on-roads"),
    *("one-weather-chart", "weather-slows-guerrillas", "trains-ignore-weather", "un-trains-run-twelve"),
    *("trains-pass-the-enemy", "guerrillas-stop-trains", "trains-cross-breaks", "communists-march-to-trains"),
    *("a-tie-sinks", "a-tie-is-safe", "low-rolls-evacuate", "any-coast-is-a-port"),
    *("red-dots-count", "the-parallel-counts", "isolated-count-for-victory", "neutralized-do-not-count"),
    "one-division-holds-seoul",
)


def _support_has_none(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    return Reason("8", f"{unit.id} has no zone.") if unit.is_support else usual(position, unit)


def _attackers_only(usual: Callable[[Pos, Unit, Unit], Reason], position: Pos, unit: Unit, target: Unit) -> Reason:
    found = usual(position, unit, target)
    return found if defensive_fire.is_attacking(position, target, unit.hex) else replace(found, fault=True)


def _steady_fire_on_waves(
    usual: Callable[[Pos, Unit, Unit], Reason], position: Pos, unit: Unit, target: Unit
) -> Reason:
    if in_wave(position, target):
        return defensive_fire.stands_against_waves(position, unit)
    return usual(position, unit, target)


def _isolation_forbids(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    cut_off = unit.side == COMMUNIST and unit.isolated
    return fault("23A", f"{unit.id} is isolated.") if cut_off else usual(position, unit)


_OWN = (
    Misreading(
        "ports-give-supply",
        "UN ports are supply sources",
        "14",
        ("supply",),
        "You traced supply to a port, as the Deluxe edition allows.",
        "In Classic a port gives no supply. Every line must lead to a friendly map edge.",
        supply.ports.amended(lambda usual, p, side: supply.ports.printed(p, side)),
    ),
    Misreading(
        "small-units-lack-zones",
        "A lone small unit has no zone",
        "8",
        ("zones",),
        "You gave no zone to a small unit, as in the Deluxe edition.",
        "In Classic a unit's size and nation do not matter. Only guerrillas and neutralized units lack a zone.",
        zones.too_small.amended(lambda usual, p, unit: zones.too_small.printed(p, unit) and not unit.is_support),
    ),
    Misreading(
        "support-lacks-zones",
        "Support units have no zone",
        "8",
        ("zones",),
        "You gave no zone to a support unit, as in the Deluxe edition.",
        "In Classic tanks, artillery and even ships have zones. Only guerrillas and neutralized units lack one.",
        zones.never_has_zone.amended(_support_has_none),
    ),
    Misreading(
        "battalions-must-stand",
        "Battalions cannot bug out",
        "24",
        ("bug-outs",),
        "You kept a battalion from bugging out, as the Deluxe edition does.",
        "In Classic a unit of any size may bug out. Only ROK and neutralized units may not.",
        bug_out.too_small_to_run.amended(lambda usual, p, unit: bug_out.too_small_to_run.printed(p, unit)),
    ),
    Misreading(
        "unsupplied-halved",
        "An attack without ASP is halved",
        "15",
        ("combat",),
        "You halved an attack made without ASP, as the Deluxe edition does.",
        f"In Classic a lack of ASP leaves the strength alone. It holds the attack to the {FREE_COLUMN} column.",
        strengths.halved_without_asp.amended(lambda usual, p: True),
    ),
    Misreading(
        "fire-only-at-attackers",
        "Defensive fire is only at the attackers",
        "25B",
        ("defensive-fire",),
        "You kept defensive fire to the units that attack, as the Deluxe edition does.",
        "In Classic a unit under attack may fire at any enemy next to it. The target need not be attacking.",
        defensive_fire.may_answer.amended(_attackers_only),
    ),
    Misreading(
        "marines-fire-on-waves",
        "Marines and the British may fire on a human wave",
        "25D",
        ("defensive-fire",),
        "You let a unit fire on a human wave, as the Deluxe edition lets some.",
        "In Classic nobody fires on a human wave. That includes the Marines and the British.",
        defensive_fire.may_answer.amended(_steady_fire_on_waves),
    ),
    Misreading(
        "any-neighbour-stops-trains",
        "Any enemy beside the line stops a train",
        "23B",
        ("rail",),
        "You stopped a train for an enemy that has no zone, as the Deluxe edition does.",
        "In Classic it is a zone that stops a train. A neutralized unit beside the line does not.",
        rail.unsafe.amended(lambda usual, p, side: usual(p, side) | rail.unsafe.printed(p, side)),
    ),
    Misreading(
        "blizzards-close-ports",
        "A Blizzard closes the northern ports",
        "28E",
        ("sea",),
        "You closed a port for a Blizzard, as the Deluxe edition does.",
        "Classic's rule for sea transfer sets no condition on the weather. Any unit in a port may pay to embark.",
        transport.port_faults.amended(lambda usual, p, hex_, units: transport.port_faults.printed(p, hex_, units)),
    ),
    replace(DELUXE["surprised-keep-cover"], rule="31", topics=("combat",)),
    replace(DELUXE["every-ship-reaches-three"], rule="12", topics=("support",)),
    replace(DELUXE["ships-reach-the-shore"], rule="12", topics=("support",)),
    replace(
        DELUXE["any-friend-opens-a-retreat"],
        rule="8",
        correction="In Classic an enemy zone closes a hex to a retreat even with friends there. No nation is an exception.",
    ),
    replace(
        DELUXE["retreat-through-zones"],
        rule="10",
        correction="A unit that has to enter an enemy zone is destroyed. Only Communists in the UN player-turn are spared.",
    ),
    Misreading(
        "zones-always-trap",
        "Zones bar a Communist retreat in either player-turn",
        "10",
        ("retreats",),
        "You closed a UN zone to a Communist retreat in the UN player-turn.",
        "In the UN player-turn, Communist units retreat through UN zones. In their own they may not.",
        zones.zone_against_retreat.amended(zone_where(lambda position, stack, hex_: True, closes=True)),
    ),
    Misreading(
        "three-support-at-most",
        f"At most {MOST_SUPPORT} support factors count",
        "11",
        ("support",),
        f"You counted only {MOST_SUPPORT} support factors, as the Deluxe edition does.",
        "Classic sets no limit on support. Every factor takes 1 off the roll.",
        roll_modifiers.most_support.amended(lambda usual, p: roll_modifiers.most_support.printed(p)),
    ),
    replace(
        DELUXE["isolated-regroup"],
        rule="28C",
        title="An isolated UN unit may regroup",
        correction="An isolated UN unit cannot regroup. In Classic only the Communists may do so out of supply.",
    ),
    Misreading(
        "isolation-stops-communists-regrouping",
        "An isolated Communist unit cannot regroup",
        "23A",
        ("morale",),
        "You kept an isolated Communist unit from regrouping, as the Deluxe edition does.",
        f"In Classic a Communist unit regroups for {REGROUPING_MP} MP, isolated or not. Isolation stops only UN units.",
        morale.cannot_regroup.amended(_isolation_forbids),
    ),
)

MISREADINGS = {
    **{name: replace(DELUXE[name], rule=number(DELUXE[name].rule, COMMUNIST)) for name in _SHARED},
    **{misreading.name: misreading for misreading in _OWN},
}
