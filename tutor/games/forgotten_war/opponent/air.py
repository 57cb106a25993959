"""What the practice opponent does with planes that have no troops to bomb."""

from collections.abc import Iterator

from tutor.engine.advice import Decision
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.rules.series.air_combat import patrolling
from tutor.games.forgotten_war.rules.series.airfields import airfields, parked_planes
from tutor.games.forgotten_war.rules.series.facilities import enemy_facilities
from tutor.games.forgotten_war.rules.series.trace import has_trace


def _supply_flights(position: Pos, offer: Offer) -> list[tuple[Unit, Unit]]:
    units = position.named(offer.units)
    dumps = [unit for unit in units if unit.is_dump]
    return [(u, dump) for u in units if u.is_plane for dump in dumps if (u.hex, u.box) == (dump.hex, dump.box)]


def _drops(choice: Choice, offer: Offer) -> Iterator[Decision]:
    """A load for each pocket that has nothing to eat."""
    position: Pos = choice.position
    cut_off = {unit.hex for unit in combat_units(position, choice.side) if not has_trace(position, unit)}
    hungry = sorted(h for h in cut_off if not any(unit.tokens for unit in position.at(h)))
    for flight in _supply_flights(position, offer):
        for hex_ in hungry:
            yield Decision(Pick(offer.verb, ids(flight), (hex_,)), f"Drops supply on the troops cut off in {hex_}.")


def _airlifts(choice: Choice, offer: Offer) -> Iterator[Decision]:
    """From Japan, where it is free, to the safe base that is nearest the enemy."""
    position: Pos = choice.position
    enemy, distance = enemy_of(choice.side), position.board.distance
    for plane, dump in _supply_flights(position, offer):
        bases = [field.hex for field in airfields(position, plane) if dump.box and not (field.box or field.carrier)]
        bases.sort(key=lambda h: min((distance(h, unit.hex) for unit in combat_units(position, enemy)), default=0))
        for base in (h for h in bases if not patrolling(position, enemy, h)):
            yield Decision(Pick(offer.verb, (plane.id, dump.id), (base,)), f"Flies supply in to {base}.")


def _raids(choice: Choice, offer: Offer) -> Iterator[Decision]:
    position: Pos = choice.position
    for base in enemy_facilities(position, choice.side, "air-base"):
        if parked_planes(position, enemy_of(choice.side), base):
            able = tuple(id_ for id_ in offer.units if choice.check(Pick(offer.verb, (id_,), (base,))).value)
            yield Decision(Pick(offer.verb, able[:2], (base,)), f"Bombs the planes that are based in {base}.")


def air_decision(choice: Choice) -> Decision | None:
    if choice.position.phase != "movement":
        return None
    for verb, ideas in (("air-drop", _drops), ("airlift", _airlifts), ("bomb-base", _raids)):
        offer = choice.offer(verb)
        for decision in ideas(choice, offer) if offer else ():
            if choice.check(decision.pick).value:
                return decision
    return None
