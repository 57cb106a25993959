"""Picks worth trying at a choice: some that an offer suggests, and near misses of them."""

from dataclasses import replace
from itertools import islice
from random import Random

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.teaching.opponent.choices import destinations, move_to

MOST_CANDIDATES = 30
NEAREST_UNITS = 6


def suggested(choice: Choice, offer: Offer, random: Random) -> Pick | None:
    """One of the offer's own candidates, or failing any, a guess."""
    if offer.route and offer.units:
        unit = random.choice(offer.units)
        if hexes := destinations(offer, unit):
            return move_to(offer, unit, random.choice(hexes))
    picks = list(islice(offer.candidates(), MOST_CANDIDATES)) if offer.candidates else [Pick(offer.verb, offer.picked)]
    return random.choice(picks) if picks else _guess(choice, offer, random)


def _guess(choice: Choice, offer: Offer, random: Random) -> Pick | None:
    position = choice.position
    units = position.named(offer.units) or position.of(choice.side or position.side)
    if not units or offer.shape == "hexside":
        return None
    unit = random.choice(units)
    names = () if offer.group == "none" else (unit.id,)
    hexes = () if offer.shape == "none" else (_beside(position, unit.hex, random),)
    return Pick(offer.verb, names, hexes, min(offer.most, 1))


def near_misses(choice: Choice, offer: Offer, pick: Pick, random: Random) -> list[Pick]:
    """The pick with one thing changed, in each way that the offer's shape allows. Some will still be legal."""
    found = [replace(pick, units=units) for units in _other_units(choice.position, offer, pick, random)]
    found += [replace(pick, hexes=hexes) for hexes in _other_hexes(choice.position, offer, pick, random)]
    if offer.most:
        found += [replace(pick, number=random.randint(0, offer.most)), replace(pick, number=offer.most + 1)]
    return found


def _other_units(position: AnyPosition, offer: Offer, pick: Pick, random: Random) -> list[tuple[str, ...]]:
    """They stay on one side, since a question does not ask whose turn it is."""
    picked = position.named(pick.units)
    if not picked or offer.group in ("none", "fixed"):
        return []
    found = [pick.units[1:]] if len(picked) > 1 else []
    others = [unit for unit in position.of(picked[0].side) if unit.id not in pick.units]
    others.sort(key=lambda unit: position.board.distance(unit.hex, picked[0].hex))
    if others:
        other = random.choice(others[:NEAREST_UNITS])
        found.append((other.id,))
        if offer.group == "any" or (offer.group == "stack" and other.hex == picked[0].hex):
            found.append((*pick.units, other.id))
    return found


def _other_hexes(position: AnyPosition, offer: Offer, pick: Pick, random: Random) -> list[tuple[Hex, ...]]:
    if not pick.hexes or offer.shape in ("none", "hexside"):
        return []
    *way, last = pick.hexes
    found = [(*way, _beside(position, last, random))]
    if offer.shape == "hex":
        return [*found, (random.choice(list(position.board.terrain)),)]
    found.append((*pick.hexes, _beside(position, last, random)))
    if way:
        found += [tuple(way), (*way, _beside(position, way[-1], random))]
    return found


def _beside(position: AnyPosition, hex_: Hex, random: Random) -> Hex:
    return random.choice(sorted(position.board.neighbours.get(hex_, ())) or [hex_])
