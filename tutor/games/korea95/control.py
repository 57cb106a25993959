"""Putting counters in hexes, and what that does to militia, ports, air bases and the naval unit (10, 11.1, 11.61)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.korea95.components import NORTH, SOUTH, Pos, Unit, enemy_of, naval_unit
from tutor.games.korea95.militia import disband, enemy_occupied, held_by, militia
from tutor.games.korea95.terrain import country, named, navigable, towns


@part
def controller(position: Pos, hex_: Hex) -> Side:
    """Of a port or air base. One in a town is lost only while the enemy stands in it."""
    home = towns(position).get(hex_) or country(position, hex_)
    if hex_ in held_by(position, enemy_of(home)) and not militia(position, hex_, home):
        return enemy_of(home)
    return home if hex_ in towns(position) else position.control.get(hex_, home)


def friendly(position: Pos, place: str, side: Side) -> list[Hex]:
    closed = enemy_occupied(position, side)
    return [h for h in sorted(position.board.place(place)) if controller(position, h) == side and h not in closed]


def take(position: Pos, side: Side, hexes: Iterable[Hex]) -> Ruling[Pos]:
    """A side's units enter these hexes."""
    reasons, place = [], position.board.place
    for hex_ in hexes:
        if militia(position, hex_, enemy_of(side)):
            position = disband(position, hex_)
        home = country(position, hex_)
        if (hex_ in place("port") or hex_ in place("air-base")) and position.control.get(hex_, home) != side:
            control = {h: owner for h, owner in position.control.items() if h != hex_}
            position = position.but(control=control if side == home else {**control, hex_: side})
            rule, what = ("11.1", "port") if hex_ in place("port") else ("10", "air base")
            so_long = ", for as long as a unit stays in the town" * (hex_ in towns(position) and side != home)
            reasons.append(Reason(rule, f"The {side} takes the {what} at {named(position, hex_)}{so_long}.", (hex_,)))
    return Ruling(position, tuple(reasons))


def stacked(position: Pos, units: Iterable[Unit], *, on_top: bool = True) -> Pos:
    """Counters lie in the order of `position.units`, the first on top. A corps covers its box."""
    placed = {unit.id: unit for unit in sorted(units, key=lambda unit: not unit.is_corps)}
    others = {id_: unit for id_, unit in position.units.items() if id_ not in placed}
    return position.but(units={**placed, **others} if on_top else {**others, **placed})


def go(position: Pos, units: Sequence[Unit], path: Sequence[Hex], *, on_top: bool = True, **changes: Any) -> Steps[Pos]:
    """Takes units through the hexes of a path. One that goes without its corps leaves the box."""
    names = ids(units)
    going = (replace(u, hex=path[-1], corps=u.corps if u.corps in names else None, **changes) for u in units)
    position = stacked(position, going, on_top=on_top)
    if units[0].is_naval:
        return position
    return (yield from enter(position, units[0].side, path))


def enter(position: Pos, side: Side, hexes: Sequence[Hex]) -> Steps[Pos]:
    taken = take(position, side, hexes)
    position = taken.value
    if taken.reasons:
        yield Note(position, taken.reasons)
    if side == NORTH and (ship := naval_unit(position)) and ship.hex in hexes:
        position = yield from _stand_off(position, ship)
    return position


def _stand_off(position: Pos, ship: Unit) -> Steps[Pos]:
    waters = navigable(position) - enemy_occupied(position, SOUTH) - {ship.hex}
    if not waters:
        yield Note(position, (Reason("11.61", f"{ship.id} has no water left, and leaves.", caveat="our reading"),))
        return position.without([ship.id])
    nearest = min(position.board.distance(ship.hex, h) for h in waters)
    near = sorted(h for h in waters if position.board.distance(ship.hex, h) == nearest)

    def check(pick: Pick) -> Ruling[bool]:
        if pick.hexes[0] not in near:
            return verdict(
                [fault("11.61", f"{ship.id} must go to the nearest open water: {listed(near, 'or')}.", near)]
            )
        return verdict([Reason("11.61", f"{ship.id} stands off to {pick.hexes[0]}, unharmed.", units=(ship.id,))])

    offer = Offer(
        verb="stand-off",
        label="Stand off",
        how="Click a lit hex.",
        shape="hex",
        check=check,
        candidates=lambda: (Pick("stand-off", hexes=(h,)) for h in near),
    )
    prompt = f"The enemy has entered {ship.hex}: move {ship.id} away."
    pick = yield Choice(position, SOUTH, prompt, (offer,), "11.61", Marks(tuple((h, "reach") for h in near)))
    return position.updating([ship.id], hex=pick.hexes[0])
