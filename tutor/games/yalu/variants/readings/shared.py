"""Other readings of rules that both editions leave in doubt."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.engine.components import Readings
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, Ruling
from tutor.games.yalu.model.counters import UN, Unit, names
from tutor.games.yalu.model.geography import river_between
from tutor.games.yalu.model.state import Arrival, Pos, troops
from tutor.games.yalu.rules import (
    assault,
    bug_out,
    movement,
    reinforcements,
    roll_modifiers,
    strengths,
    supply,
    surprise,
    transport,
    victory,
)
from tutor.games.yalu.rules.fire import Fire
from tutor.games.yalu.variants.readings.wording import yours

READINGS = Readings()
_Refusal = Callable[..., Reason | None]


READINGS.add(
    "one-supply-link",
    "5.1.1",
    "Supply passes from friend to friend along a chain of any length.",
    "Only a unit with a line of its own to a source or a road passes supply on.",
).add(supply.relays_again.amended(lambda usual, position: False))

NO_ROOM = READINGS.add(
    "no-room-is-forfeit",
    "6.1",
    "A reinforcement that has no room, and cannot come by Pusan, waits a turn.",
    "A reinforcement that has no room, and cannot come by Pusan, is forfeit.",
)


@NO_ROOM.amends(reinforcements.why_forfeit)
def _forfeit(usual: _Refusal, position: Pos, arrival: Arrival) -> Reason | None:
    return usual(position, arrival) or yours("6.1", f"There is no room for {arrival.units[0].id}, so it is forfeit")


READINGS.add(
    "overstack-at-a-price",
    "7.1.2",
    "A Communist move that would overstack a hex is refused.",
    "A Communist move may end in a hex that it overstacks, and everything there is neutralized at once.",
).add(movement.may_end_overstacked.amended(lambda usual, position: True))

READINGS.add(
    "one-hex-needs-all-mp",
    "9.1.3",
    "A unit that has spent MP without moving, as on a breakdown, may still move one hex at any cost.",
    "Only a unit that has spent no MP may move one hex at any cost.",
).add(movement.sure_of_one_hex.amended(lambda usual, position, unit: usual(position, unit) and not unit.spent))

NO_SHIP = READINGS.add(
    "no-ship-after-train",
    "9.3.2.3",
    "A UN unit that has gone by rail may still pay to embark, or leave for Pusan.",
    "A UN unit that has gone by rail can neither embark nor leave for Pusan in that turn.",
)


@NO_SHIP.amends(transport.cannot_leave)
def _ends_with_the_train(usual: _Refusal, position: Pos, unit: Unit) -> Reason | None:
    if unit.halted_by == "train":
        return yours("9.3.2.3", f"{unit.id} has gone by rail, which ends its turn", fault=True)
    return usual(position, unit)


FROM_A_ZONE = READINGS.add(
    "embark-in-a-zone",
    "9.3.5.1",
    "A unit that has moved into an enemy zone cannot embark there, or leave for Pusan.",
    "A unit that has moved into an enemy zone may still pay to embark there, or leave for Pusan.",
)


@FROM_A_ZONE.amends(transport.cannot_leave)
def _zones_do_not_hold(usual: _Refusal, position: Pos, unit: Unit) -> Reason | None:
    if unit.halted_by in ("zone", "zone-to-zone"):
        unit = replace(unit, halted=False, halted_by=None)
    return usual(position, replace(unit, moved=False))


READINGS.add(
    "any-run-toward-supply",
    "9.4.2",
    "Of the full runs toward supply, a bug-out takes one that ends furthest from the enemy.",
    "Any bug-out that spends its MP toward supply will do, however near the enemy it ends.",
).add(bug_out.keeps_distance.amended(lambda usual, position: False))

ANY_OVER_RIVER = READINGS.add(
    "any-fire-over-a-river",
    "10.2.4",
    "A river modifies a fire only if all of the fire crosses it.",
    "A river modifies a fire if any of the fire crosses it.",
)


@ANY_OVER_RIVER.amends(roll_modifiers.river_modifier)
def _those_across(usual: Callable[[Pos, Fire, Hex], Ruling[int]], position: Pos, fire: Fire, hex_: Hex) -> Ruling[int]:
    across = tuple(unit for unit in fire.firers if river_between(position, unit.hex, hex_))
    return usual(position, replace(fire, firers=across or fire.firers), hex_)


WAVES_DIE = READINGS.add(
    "designated-waves-die",
    "10.9.6",
    "Only the units of a human wave that fire are eliminated.",
    "The units designated for a human wave are eliminated even if they never fire.",
)


@WAVES_DIE.amends(assault.idle_wave_losses)
def _all_are_lost(usual: object, position: Pos) -> Ruling[Sequence[Unit]]:
    idle = assault.idle_in_waves(position)
    return Ruling(idle, (yours("10.9.6", f"Designated for a wave, and so destroyed: {names(idle)}"),) if idle else ())


READINGS.add(
    "guns-may-be-surprised",
    "19.1.2",
    "Tanks and artillery roll for surprise only when they are alone.",
    "Tanks and artillery always roll for surprise, and give no support if it catches them.",
).add(surprise.checked_for_surprise.amended(lambda usual, position, hex_: troops(position, hex_, UN)))

READINGS.add(
    "victory-by-markers",
    "20.2",
    "Units count for victory if they can trace supply when the game ends.",
    "Units count for victory unless the last Supply Phase marked them Isolated.",
).add(victory.counts.amended(lambda usual, position, unit: not unit.isolated))

HALVED_AT_THE_END = READINGS.add(
    "victory-halves-the-isolated",
    "20.2",
    "A unit that has regained its supply line counts its printed factor for victory.",
    "A unit that has regained its supply line, but is still marked Isolated, counts half for victory.",
)


@HALVED_AT_THE_END.amends(victory.factors_of)
def _as_they_would_fire(usual: object, position: Pos, units: Sequence[Unit]) -> int:
    return int(sum(strengths.own_strength(position, unit).value for unit in units))
