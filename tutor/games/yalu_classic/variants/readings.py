"""Other readings of rules that only Classic leaves in doubt."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.components import Readings
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import spelled
from tutor.games.yalu.model.counters import COMMUNIST, Unit
from tutor.games.yalu.model.markers import can_be_neutralized
from tutor.games.yalu.model.state import Arrival, Pos
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.play.retreating import give_ground
from tutor.games.yalu.rules import (
    bombardment,
    breakdown,
    bug_out,
    conscripts,
    defensive_fire,
    infiltration,
    morale,
    movement,
    rail,
    reinforcements,
    retreat,
    roll_modifiers,
    transport,
    zones,
)
from tutor.games.yalu.rules.fire import Fire, one_hex_only
from tutor.games.yalu.rules.guerrillas import bands
from tutor.games.yalu.rules.neutralization import punish_overstacking
from tutor.games.yalu.rules.retreat import RETREAT_LENGTH, Path
from tutor.games.yalu.variants.readings.wording import yours
from tutor.games.yalu_classic.model.figures import CONSCRIPTS_FIELDED, FREE_COLUMN, MOST_CONSCRIPTS
from tutor.games.yalu_classic.variants.edition.combat import refunds
from tutor.games.yalu_classic.variants.edition.movement import is_reward
from tutor.kit.menu import logged

READINGS = Readings()
_Refusal = Callable[..., Reason | None]

GARRISONS_LEAVE = READINGS.add(
    "garrisons-may-leave",
    "6",
    "A garrison never leaves its hex.",
    "A garrison may make the one-hex move that needs no MP, or be evacuated.",
)


@GARRISONS_LEAVE.amends(movement.kept_still)
def _not_for_being_a_garrison(usual: _Refusal, position: Pos, unit: Unit) -> Reason | None:
    return usual(position, replace(unit, type="infantry", ma=1) if unit.is_garrison else unit)


OVERSTACK = READINGS.add(
    "retreats-may-overstack",
    "7",
    "A retreat may not overstack a hex, even in passing, as in Deluxe.",
    "A retreat may overstack a hex, and then every unit there is neutralized.",
)
OVERSTACK.add(retreat.room_faults.replaced(lambda position, stack, hex_: []))


@OVERSTACK.amends(give_ground)
def _hex_by_hex(usual: Callable[..., Steps[Pos]], position: Pos, units: Sequence[str], path: Path) -> Steps[Pos]:
    side = position.units[units[0]].side
    for hex_ in path:
        if left := ids(position.named(units)):
            position = yield from usual(position, left, (hex_,))
            position = yield from logged(punish_overstacking(position, side, [hex_]))
    return position


READINGS.add(
    "assaults-take-one-hex",
    "9",
    "Any fire may have targets in several hexes, if every firer is next to them all.",
    "Only defensive fire may have targets in several hexes.",
).add(one_hex_only.amended(lambda usual, position, side: side == position.side))

WORST_COVER = READINGS.add(
    "worst-cover-counts",
    "9",
    "Targets in several hexes all have the terrain that is best for them.",
    "Targets in several hexes all have the terrain that is worst for them.",
)


@WORST_COVER.amends(roll_modifiers.mixed_ground)
def _worst_cover(usual: object, position: Pos, found: Sequence[Ruling[int]]) -> Ruling[int]:
    worst = min(found, key=lambda each: each.value)
    return Ruling(worst.value, (*worst.reasons, yours("9", "The terrain that is worst for the targets counts")))


END_CLEAR = READINGS.add(
    "retreats-end-clear",
    "10",
    "In the UN player-turn, Communists may end a retreat in a UN zone.",
    "Communists may retreat through a UN zone, but not end in one.",
)


@END_CLEAR.amends(zones.zone_against_retreat)
def _end_clear(usual: _Refusal, position: Pos, stack: Sequence[Unit], hex_: Hex) -> Reason | None:
    found = usual(position, stack, hex_)
    if found and not found.fault and position.board.distance(stack[0].hex, hex_) == RETREAT_LENGTH:
        why = yours("10", f"{hex_} is in a UN zone: a retreat may pass one, but not end there", fault=True)
        return replace(why, hexes=(hex_,))
    return found


READINGS.add(
    "lone-guns-fire",
    "11",
    "A tank or artillery unit that is alone makes no defensive fire.",
    "A tank or artillery unit that is alone makes defensive fire with its support factor.",
).add(defensive_fire.lone_guns_fire.amended(lambda usual, position: True))

READINGS.add(
    "guns-are-never-neutralized",
    "11",
    "Tanks and artillery can be neutralized, like any other unit.",
    "Tanks and artillery are never neutralized, and an NR against them alone destroys them, as in Deluxe.",
).add(can_be_neutralized.amended(lambda usual, position, unit: can_be_neutralized.printed(position, unit)))

READINGS.add(
    "no-asp-back",
    "15",
    f"If the last roll of an attack falls to {FREE_COLUMN} or worse, its ASP is given back.",
    "An ASP that was paid at commitment is never given back.",
).add(refunds.amended(lambda usual, position: False))

READINGS.add(
    "bombard-guerrillas",
    "17",
    "Guerrillas cannot be bombarded.",
    "A troop attack rolls against guerrillas too.",
).add(bombardment.under_bombs.amended(lambda usual, position, hex_: usual(position, hex_) + bands(position, hex_)))

_FIELDED = in_words(CONSCRIPTS_FIELDED, "conscript")
TWO_A_TURN = READINGS.add(
    "two-conscripts-a-turn",
    "18",
    f"While they hold Pyongyang, the Communists may field any number up to the limit of {spelled(MOST_CONSCRIPTS)}.",
    f"No more than {_FIELDED} are fielded in a turn.",
)


@TWO_A_TURN.amends(conscripts.intake)
def _two_a_turn(usual: object, position: Pos) -> Ruling[int]:
    return Ruling(CONSCRIPTS_FIELDED, (yours("18", f"{_FIELDED.capitalize()} a turn may be fielded"),))


LIKE_REGULARS = READINGS.add(
    "rewards-enter-like-regulars",
    "22B",
    "The units that a captured city brings appear in that city, as in Deluxe.",
    "The units that a captured city brings appear where other regulars do.",
)


@LIKE_REGULARS.amends(reinforcements.entries)
def _from_the_north(
    usual: Callable[..., Ruling[frozenset[Hex]]], position: Pos, by: str, unit: Unit
) -> Ruling[frozenset[Hex]]:
    found = usual(position, by, unit)
    return usual(position, "schedule", unit) if is_reward(by, unit) and found.value else found


THEN_RIDE = READINGS.add(
    "regroup-then-ride",
    "23B",
    "A Communist unit that has regrouped cannot take a train in that turn.",
    "A Communist unit may regroup and then take a train.",
)


@THEN_RIDE.amends(rail.boarding)
def _whatever_it_spent(usual: Callable[[Pos, Unit], Reason], position: Pos, unit: Unit) -> Reason:
    could_pay = unit.side == COMMUNIST and unit.spent <= movement.allowance(position, unit).value
    return usual(position, replace(unit, spent=Fraction(0)) if could_pay else unit)


EVERY_HEX = READINGS.add(
    "roll-for-every-hex",
    "23C",
    "A unit that has infiltrated clear of all zones marches on without rolling.",
    "A unit that has infiltrated must roll for every further hex, in a zone or not.",
)


@EVERY_HEX.amends(movement.kept_still)
def _marches_no_more(usual: _Refusal, position: Pos, unit: Unit) -> Reason | None:
    if unit.infiltrated and not unit.halted:
        return yours("23C", f"{unit.id} has infiltrated, and goes on only by rolling again", fault=True)
    return usual(position, unit)


@EVERY_HEX.amends(infiltration.cannot_infiltrate)
def _rolls_anywhere(usual: _Refusal, position: Pos, unit: Unit) -> Reason | None:
    return None if unit.infiltrated and not unit.halted else usual(position, unit)


READINGS.add(
    "runners-neutralized-twice",
    "24",
    "A unit that fire has neutralized in a bug-out is not neutralized again as it stops.",
    "A unit that fire has neutralized in a bug-out is neutralized again as it stops, and so destroyed.",
).add(bug_out.shaken_at_the_end.amended(lambda usual, position, stack: list(stack)))

AGAIN = READINGS.add(
    "bombard-again",
    "26A",
    "The troops in a hex are bombarded once in a phase, by all the factors together.",
    "The troops in a hex may be bombarded again and again in a phase, as in Deluxe.",
)


@AGAIN.amends(bombardment.judge_repeating)
def _as_often_as_wished(usual: object, position: Pos, hex_: Hex) -> Reason:
    return yours("26A", f"{hex_} is bombarded, and may be again in this phase")


READINGS.add(
    "terrain-shelters",
    "26A",
    "Terrain does not modify a bombardment.",
    "Terrain modifies a bombardment, by the terrain chart, as in Deluxe.",
).add(bombardment.shelter.amended(lambda usual, position, hex_: bombardment.shelter.printed(position, hex_)))

REPLACEMENTS_WAIT = READINGS.add(
    "replacements-wait",
    "27",
    "A UN replacement that has no room on the roads from Pusan is forfeit, as in Deluxe.",
    "A UN replacement that has no room on the roads from Pusan waits until it has.",
)


@REPLACEMENTS_WAIT.amends(reinforcements.why_forfeit)
def _still_due(usual: _Refusal, position: Pos, arrival: Arrival) -> Reason | None:
    return None if arrival.rebuilt else usual(position, arrival)


TOO_SHAKEN = READINGS.add(
    "neutralized-units-cannot-reorganize",
    "28A",
    "A neutralized unit may break down or recombine, and what results is neutralized, as in Deluxe.",
    "A neutralized unit may neither break down nor recombine.",
)


@TOO_SHAKEN.amends(breakdown.too_busy)
def _not_while_neutralized(usual: _Refusal, position: Pos, unit: Unit) -> Reason | None:
    if unit.neutralized:
        return yours("28A", f"{unit.id} is neutralized, and can neither break down nor recombine", fault=True)
    return usual(position, unit)


ONE_HEX = READINGS.add(
    "one-hex-after-regrouping",
    "28C",
    "A UN unit that regroups cannot move at all in that turn.",
    "A UN unit that regroups may still make the one-hex move that needs no MP.",
)


@ONE_HEX.amends(morale.start_regrouping)
def _not_halted(usual: Callable[[Pos, Sequence[Unit]], Pos], position: Pos, units: Sequence[Unit]) -> Pos:
    return usual(position, units).updating(ids(units), halted=False, halted_by=None)


READINGS.add(
    "pusan-roads-cost-mp",
    "28H",
    "It costs no MP to leave or enter the map by a road to Pusan.",
    f"It costs {transport.PUSAN_ROAD_MP} MP to leave or enter the map by a road to Pusan, as in Deluxe.",
).add(transport.pusan_toll.amended(lambda usual, position: transport.PUSAN_ROAD_MP))

ONE_SURPRISE = READINGS.add(
    "one-surprise-is-enough",
    "31",
    "Terrain counts unless every target of a fire is surprised.",
    "Terrain does not count if any target of a fire is surprised.",
)


@ONE_SURPRISE.amends(roll_modifiers.cover)
def _as_the_surprised(usual: Callable[[Pos, Fire], Ruling[int]], position: Pos, fire: Fire) -> Ruling[int]:
    caught = tuple(unit for unit in fire.targets if unit.surprised)
    return usual(position, replace(fire, targets=caught or fire.targets))
