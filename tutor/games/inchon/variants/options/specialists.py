"""Rules 17.4-17.6: the NKPA's anti-aircraft, anti-tank and railroad troops at their best. Each goes by unit type."""

from collections.abc import Callable, Mapping, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault
from tutor.engine.words import counted, listed, signed
from tutor.games.inchon.model.counters import INFANTRY, NKPA, UN, Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.air_power import air_factors
from tutor.games.inchon.rules.movement import kept_still
from tutor.games.inchon.rules.nkpa_reinforcements import railheads, unloaded
from tutor.games.inchon.rules.odds import armor_for_combined_arms
from tutor.games.inchon.rules.zones import zone

ANTI_AIRCRAFT = Overlay("17.4", "NKPA 19th Anti-Air Regiment", "option")
ANTI_TANK = Overlay("17.5", "NKPA 18th Anti-Tank Battalion", "option")
RAILROAD = Overlay("17.6", "NKPA 10th Railroad Regiment", "option")


FULL_FLAK, REDUCED_FLAK = 3, 2
"""Air points cancelled."""


@part
def flak(position: Pos, unit: Unit) -> int:
    if unit.shocked:
        return 0
    return REDUCED_FLAK if unit.reduced else FULL_FLAK


@ANTI_AIRCRAFT.amends(air_factors)
def _through_flak(
    usual: Callable[[Pos, int, Sequence[Unit]], Ruling[int]], position: Pos, points: int, enemies: Sequence[Unit]
) -> Ruling[int]:
    air = usual(position, points, enemies)
    left, reasons = air.value, list(air.reasons)
    for gun in (unit for unit in enemies if unit.type == "anti-aircraft" and unit.side == NKPA and points):
        lost = min(flak(position, gun), left)
        left -= lost
        cancels = f"Flak from {gun.id} cancels {counted(lost, 'air point')}."
        text = f"{gun.id} is shocked, so there is no flak." if gun.shocked else cancels
        caveat: Caveat = "our reading" if lost and position.side == NKPA else ""
        reasons.append(Reason("17.4", text, (gun.hex,), (gun.id,), caveat=caveat, amount=signed(-lost) if lost else ""))
    return Ruling(left, tuple(reasons))


@part
def tank_steps_negated(position: Pos, unit: Unit) -> int:
    """A full-strength company is two steps and a reduced one is one; a company is negated whole or not at all."""
    if unit.shocked:
        return 0
    return 1 if unit.reduced else 2


@ANTI_TANK.amends(armor_for_combined_arms)
def _tanks_negated(
    usual: Callable[[Pos, Sequence[Unit], Sequence[Unit]], Ruling[tuple[Unit, ...]]],
    position: Pos,
    own: Sequence[Unit],
    enemies: Sequence[Unit],
) -> Ruling[tuple[Unit, ...]]:
    armor = usual(position, own, enemies)
    tanks, reasons = list(armor.value), list(armor.reasons)
    escorted = {unit.hex for unit in own if unit.type in INFANTRY}
    for gun in (unit for unit in enemies if unit.type == "anti-tank" and unit.side == NKPA and tanks):
        steps, stopped = tank_steps_negated(position, gun), []
        for tank in sorted(tanks, key=lambda tank: (tank.hex not in escorted, tank.reduced)):
            if (cost := 1 if tank.reduced else 2) <= steps:
                steps -= cost
                stopped.append(tank)
        tanks = [tank for tank in tanks if tank not in stopped]
        if gun.shocked:
            reasons.append(Reason("17.5C", f"{gun.id} is shocked, so it stops no tanks.", units=(gun.id,)))
        elif stopped:
            text = f"{gun.id} keeps {listed(ids(stopped))} from giving combined arms."
            reasons.append(Reason("17.5A", text, units=(gun.id, *ids(stopped))))
            reasons.append(Reason("17.5B", "The tanks' combat factors still count."))
        else:
            reasons.append(Reason("17.5A", f"Reduced, {gun.id} stops only a reduced company.", units=(gun.id,)))
    return Ruling(tuple(tanks), tuple(reasons))


@part
def runs_a_railhead(position: Pos, unit: Unit) -> bool:
    fit = not unit.reduced and not unit.shocked and unit.hex not in zone(position, UN)
    return unit.type == "railroad" and unit.hex in position.board.links("rail") and fit


@RAILROAD.amends(railheads)
def _railroad_troops(usual: Callable[[Pos], Mapping[Hex, Reason]], position: Pos) -> Mapping[Hex, Reason]:
    found = {
        u.hex: Reason("17.6A", f"{u.id} unloads trains in {u.hex}, and so gives up its move.", (u.hex,), (u.id,))
        for u in position.of(NKPA)
        if runs_a_railhead(position, u)
    }
    return {**found, **usual(position)}


@RAILROAD.amends(unloaded)
def _busy_unloading(usual: Callable[[Pos, Hex], Pos], position: Pos, hex_: Hex) -> Pos:
    position = usual(position, hex_)
    crew = railheads(position)[hex_].units
    return position.with_state(held=tuple(dict.fromkeys((*position.state.held, *crew))))


@RAILROAD.amends(kept_still)
def _stays_by_the_line(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if unit.id in position.state.held:
        return fault("17.6B", f"{unit.id} has unloaded trains this turn, so it cannot move.", units=[unit.id])
    return usual(position, unit)
