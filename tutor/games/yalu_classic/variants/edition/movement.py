"""Rules 8, 14, 16, 17, 23 and 28: zones, supply, guerrillas and movement, where Classic differs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.yalu.model.control import controller
from tutor.games.yalu.model.counters import COMMUNIST, UN, Card, Unit, enemy_of, halt
from tutor.games.yalu.model.geography import harbours, land
from tutor.games.yalu.model.state import Pos, guerrilla_hexes, held_by
from tutor.games.yalu.play.morale_phase import regroup_checks
from tutor.games.yalu.rules import (
    breakdown,
    guerrillas,
    morale,
    movement,
    rail,
    reinforcements,
    supply,
    transport,
    weather,
    zones,
)
from tutor.games.yalu_classic.model.figures import GUERRILLA_PACE, HARASSED_RAIL_HEXES, HARASSED_ROAD_MP, REGROUPING_MP
from tutor.kit.menu import told

MOVEMENT = Overlay(
    "classic-movement",
    "The Classic rules of zones, supply and movement",
    "edition",
    zones.too_small.replaced(lambda _, unit: False),
    supply.ports.replaced(lambda _, side: frozenset()),
    weather.icebound.replaced(lambda _: frozenset()),
    transport.port_faults.replaced(lambda _, hex_, units: []),
    transport.beach_closed.replaced(lambda _, hex_: False),
    transport.disbands.replaced(lambda _, unit: False),
    movement.guerrilla_pace.replaced(lambda _: GUERRILLA_PACE),
    guerrillas.absorbed.replaced(lambda position, mover, path: Ruling(position)),
    guerrillas.ambushers.replaced(lambda _, unit, hex_: ()),
    rail.unsafe_to_board.replaced(lambda _, unit: False),
    transport.pusan_toll.replaced(lambda _: 0),
    morale.too_crowded_to_regroup.replaced(lambda _, unit: False),
    regroup_checks.replaced(told),
)


@MOVEMENT.replaces(zones.never_has_zone)
def _only_two_kinds_lack_zones(position: Pos, unit: Unit) -> Reason | None:
    if unit.is_guerrilla:
        return Reason("17", f"{unit.id} is a guerrilla, and has no zone.", units=(unit.id,))
    return Reason("16", f"{unit.id} is neutralized, so it has no zone.", units=(unit.id,)) if unit.neutralized else None


@MOVEMENT.replaces(harbours)
def _no_small_ports(position: Pos) -> frozenset[Hex]:
    board = position.board
    return board.place("port") - board.place("iwon") - board.place("chinampo")


@MOVEMENT.amends(movement.barred)
def _guerrillas_keep_clear(deluxe: Callable[[Pos, Unit], frozenset[Hex]], position: Pos, unit: Unit) -> frozenset[Hex]:
    if not unit.is_guerrilla:
        return deluxe(position, unit)
    # It may slip out through the zone of a unit that it starts stacked with.
    hosts = set(ids(position.at(unit.hex)))
    zoned = {h for h, casting in zones.casters(position, UN).items() if not hosts.issuperset(casting)}
    return (held_by(position, UN) | zoned | guerrilla_hexes(position)) - {unit.hex}


@MOVEMENT.amends(movement.why_barred)
def _why_guerrillas_keep_clear(
    deluxe: Callable[[Pos, Unit, Hex], Reason], position: Pos, unit: Unit, hex_: Hex
) -> Reason:
    text = f"{unit.id} cannot enter {hex_}: a guerrilla keeps out of UN hexes and zones, and off other guerrillas."
    return fault("17", text, [hex_], [unit.id]) if unit.is_guerrilla else deluxe(position, unit, hex_)


@MOVEMENT.replaces(reinforcements.hideouts)
def _hideouts(position: Pos) -> frozenset[Hex]:
    closed = zones.zone(position, UN) | held_by(position, UN) | guerrilla_hexes(position)
    return land(position, position.board.terrain) - closed


@MOVEMENT.amends(reinforcements.entries)
def _hideouts_in_words(
    deluxe: Callable[..., Ruling[frozenset[Hex]]], position: Pos, by: str, unit: Unit
) -> Ruling[frozenset[Hex]]:
    found = deluxe(position, by, unit)
    text = f"{unit.id} comes on in any hex clear of UN units, UN zones and other guerrillas."
    return replace(found, reasons=(Reason("22A", text),)) if unit.is_guerrilla else found


@MOVEMENT.amends(reinforcements.entries)
def _while_the_city_is_held(
    deluxe: Callable[..., Ruling[frozenset[Hex]]], position: Pos, by: str, unit: Unit
) -> Ruling[frozenset[Hex]]:
    found = deluxe(position, by, unit)
    lost = is_reward(by, unit) and controller(position, unit.hex) != COMMUNIST
    return replace(found, value=frozenset()) if lost else found


def is_reward(by: str, unit: Unit) -> bool:
    """A regular unit that the capture of a city brings."""
    return by == "city" and not unit.is_guerrilla


@MOVEMENT.replaces(reinforcements.may_hold_back)
def _in_any_turn(position: Pos, by: str, unit: Unit) -> Reason | None:
    text = f"{unit.id} is kept back. It may come on in any turn in which the Communists control its city."
    return Reason("22B", text) if is_reward(by, unit) else None


@MOVEMENT.amends(movement.road_cost)
def _harassed_road(
    deluxe: Callable[[Pos, Unit, Hex], Ruling[Fraction]], position: Pos, unit: Unit, hex_: Hex
) -> Ruling[Fraction]:
    usual = deluxe(position, unit, hex_)
    if unit.side == UN and hex_ in guerrilla_hexes(position) and usual.value < HARASSED_ROAD_MP:
        text = f"A guerrilla raises the road in {hex_} to {HARASSED_ROAD_MP} MP."
        return Ruling(Fraction(HARASSED_ROAD_MP), (Reason("17", text, (hex_,)),))
    return usual


@MOVEMENT.replaces(rail.rail_hexes)
def _harassed_line(position: Pos, side: Side, hex_: Hex) -> int:
    return HARASSED_RAIL_HEXES if side == UN and hex_ in guerrilla_hexes(position) else 1


@MOVEMENT.replaces(rail.unsafe)
def _zones_stop_trains(position: Pos, side: Side) -> frozenset[Hex]:
    return zones.zone(position, enemy_of(side)) | held_by(position, enemy_of(side))


@MOVEMENT.amends(morale.cannot_regroup)
def _isolated_communists_regroup(
    deluxe: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit
) -> Reason | None:
    return deluxe(position, replace(unit, isolated=False))


@MOVEMENT.amends(morale.never_checks)
def _only_the_un_checks(deluxe: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if unit.side == COMMUNIST:
        return Reason("30", f"Only isolated UN units check morale, and {unit.id} never does.", units=(unit.id,))
    return deluxe(position, unit)


@MOVEMENT.replaces(morale.regrouping_terms)
def _regrouping_is_paid_for(position: Pos, unit: Unit) -> Reason:
    rule, price = ("23A", f"{REGROUPING_MP} MP") if unit.side == COMMUNIST else ("28C", "its whole allowance")
    late = unit.moved or unit.halted or unit.entered or (unit.side == UN and bool(unit.spent))
    text = (
        f"{unit.id} must regroup before it spends anything else."
        if late
        else f"{unit.id} pays {price}, and regroups at once."
    )
    return Reason(rule, text, units=(unit.id,), fault=late)


@MOVEMENT.replaces(morale.start_regrouping)
def _regroup_at_once(position: Pos, units: Sequence[Unit]) -> Pos:
    def price(unit: Unit) -> Fraction:
        return Fraction(REGROUPING_MP) if unit.side == COMMUNIST else movement.allowance(position, unit).value

    regrouped = (replace(unit, neutralized=False, spent=unit.spent + price(unit)) for unit in units)
    return position.with_units(halt(unit, "regrouping") if unit.side == UN else unit for unit in regrouped)


def _division(position: Pos, unit: Unit) -> str:
    """The division that a battalion belongs to."""
    card = breakdown.card_of(position, unit.id)
    regiment = breakdown.card_of(position, card.parent) if card and card.size == "battalion" else None
    return regiment.parent if regiment else ""


Makings = tuple[Card | None, tuple[str, ...]]


@MOVEMENT.amends(breakdown.makings)
def _any_three_battalions(
    deluxe: Callable[[Pos, Sequence[Unit]], Makings], position: Pos, picked: Sequence[Unit]
) -> Makings:
    (whole, own), division = deluxe(position, picked), _division(position, picked[0])
    if not division:
        return whole, own
    here = [unit.id for unit in position.at(picked[0].hex) if _division(position, unit) == division]
    three = tuple(id_ for id_ in dict.fromkeys((*ids(picked), *own, *here)) if id_ in here)[: len(own)]
    return whole, three if len(three) == len(own) else own


@MOVEMENT.amends(breakdown.recombine)
def _trade_places(
    deluxe: Callable[[Pos, Card, Sequence[Unit]], Pos], position: Pos, whole: Card, parts: Sequence[Unit]
) -> Pos:
    """Battalions borrowed from other regiments change places on the chart with those left out."""
    cards = position.state.breakdown
    borrowed = [card for card in cards if card.id in ids(parts) and card.parent != whole.id]
    left_out = [card for card in cards if card.parent == whole.id and card.id not in ids(parts)]
    parents = {card.id: whole.id for card in borrowed} | {
        a.id: b.parent for a, b in zip(left_out, borrowed, strict=False)
    }
    traded = tuple(replace(card, parent=parents[card.id]) if card.id in parents else card for card in cards)
    return deluxe(position.with_state(breakdown=traded) if parents else position, whole, parts)
