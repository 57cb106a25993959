"""Rule 17.3: the Special Activities Group, or any unit of type `commando`."""

from collections.abc import Callable, Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.landmarks import place_name
from tutor.games.inchon.model.schedule import waiting
from tutor.games.inchon.model.state import Arrival, Pos, troops
from tutor.games.inchon.model.terrain import is_coast
from tutor.games.inchon.play.entering import PICK_A_HEX, enter
from tutor.games.inchon.play.movement_phase import optional_movement_actions
from tutor.games.inchon.rules.factors import supply_level
from tutor.games.inchon.rules.improved_positions import judge_building
from tutor.games.inchon.rules.movement import zone_remarks
from tutor.games.inchon.rules.replacements import wrong_kind
from tutor.games.inchon.rules.supply import trace, trace_past_zones
from tutor.games.inchon.rules.supply_markers import never_starves
from tutor.games.inchon.rules.un_reinforcements import grounded
from tutor.games.inchon.rules.zones import zone, zones_against_moving, zones_against_retreat
from tutor.kit.actions import hex_action
from tutor.kit.menu import Action

COMMANDOS = Overlay("17.3", "US commandos", "option")


def _raider(unit: Unit) -> bool:
    return unit.type == "commando" and unit.side == UN


def _no_zones(usual: Callable[[Pos, Unit], frozenset[Hex]], position: Pos, unit: Unit) -> frozenset[Hex]:
    return frozenset() if _raider(unit) else usual(position, unit)


COMMANDOS.amends(zones_against_moving)(_no_zones)
COMMANDOS.amends(zones_against_retreat)(_no_zones)


@COMMANDOS.amends(zone_remarks)
def _slips_by(
    usual: Callable[[Pos, Unit, Sequence[Hex]], tuple[Reason, ...]], position: Pos, unit: Unit, path: Sequence[Hex]
) -> tuple[Reason, ...]:
    crossed = tuple(h for h in path if h in zone(position, NKPA)) if _raider(unit) else ()
    ignores = Reason("17.3D", f"{unit.id} is a commando unit, and ignores NKPA zones.", crossed, (unit.id,))
    return (*usual(position, unit, path), ignores) if crossed else usual(position, unit, path)


@part
def line_past_zones(position: Pos, unit: Unit) -> tuple[Hex, ...]:
    return trace_past_zones(position, unit)


@COMMANDOS.amends(trace)
def _fed_from_the_sea(usual: Callable[[Pos, Unit], Ruling[bool]], position: Pos, unit: Unit) -> Ruling[bool]:
    me = (unit.id,)
    if _raider(unit) and is_coast(position, unit.hex):
        return Ruling(True, (Reason("17.3C", f"{unit.id} is always in supply on the coast.", (unit.hex,), me),))
    line = usual(position, unit)
    if _raider(unit) and not line.value and (path := line_past_zones(position, unit)):
        text = f"{unit.id} ignores NKPA zones, even in tracing its line."
        return Ruling(True, (Reason("17.3D", text, units=me, caveat="our reading", path=path),))
    return line


@COMMANDOS.amends(supply_level)
def _no_marker_on_the_coast(usual: Callable[[Pos, Unit], int], position: Pos, unit: Unit) -> int:
    return 0 if _raider(unit) and is_coast(position, unit.hex) else usual(position, unit)


@COMMANDOS.amends(never_starves)
def _lives_off_the_land(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if _raider(unit):
        return Reason("17.3C", f"{unit.id} is a commando unit, which never rolls to survive.", units=(unit.id,))
    return usual(position, unit)


@COMMANDOS.amends(wrong_kind)
def _irreplaceable(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if _raider(unit):
        return fault("17.3E", f"{unit.id} is a commando unit, which never takes replacements.", units=[unit.id])
    return usual(position, unit)


@COMMANDOS.amends(judge_building)
def _just_ashore(usual: Callable[[Pos, Unit], Ruling[bool]], position: Pos, unit: Unit) -> Ruling[bool]:
    if _raider(unit) and unit.arrived == position.turn:
        text = f"{unit.id} landed after this Movement Phase began, and a builder must be in place from its start."
        return verdict([fault("13.3A", text, units=[unit.id])])
    return usual(position, unit)


@part
def kept_offshore(position: Pos) -> Reason | None:
    """What keeps out the 187th keeps out the commandos."""
    reason = grounded(position)
    if reason and position.turn > 1:
        return fault(reason.rule, "The commandos do not land in bad weather.", caveat="our reading")
    return reason


def judge_raid(position: Pos, arrival: Arrival, hex_: Hex) -> Iterable[Reason]:
    if position.turn < 2:
        yield fault("17.3F", f"{arrival.name} cannot land until the Invasion Turn is over.")
    elif not is_coast(position, hex_) or troops(position, hex_, NKPA):
        yield fault("17.3F", f"{hex_} is not a coastal hex free of the enemy.", [hex_])
    else:
        text = f"{arrival.name} lands in {place_name(position, hex_)}, with all its MP still to spend."
        yield kept_offshore(position) or Reason("17.3F", text, (hex_,))


def raid_hexes(position: Pos, arrival: Arrival) -> list[Hex]:
    coast = sorted(position.board.place("deep-coast") | position.board.place("shallow-coast"))
    return [] if kept_offshore(position) else [h for h in coast if not troops(position, h, NKPA)]


@COMMANDOS.amends(optional_movement_actions)
def _offer_a_raid(usual: Callable[[Pos], tuple[Action, ...]], position: Pos) -> tuple[Action, ...]:
    if position.side != UN or not waiting(position, "coast"):
        return usual(position)
    arrival = waiting(position, "coast")[0]

    def land(position: Pos, hex_: Hex) -> Steps[Pos]:
        return enter(position.with_state(moving=()), arrival.units, hex_)

    label, hexes = f"Land {arrival.name}", raid_hexes(position, arrival)
    raid = hex_action(position, "raid", label, PICK_A_HEX, hexes, lambda p, h: judge_raid(p, arrival, h), land)
    return (*usual(position), raid)
