"""10 and 11.1: who controls a port or an air base, and what entering a hex takes."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.korea95.model.counters import enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import country, named, towns
from tutor.games.korea95.rules.militia import enemy_occupied, held_by, militia, remove_militia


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


@part
def control_at_phase_end(position: Pos) -> Ruling[Pos]:
    """Nothing changes hands now: a place is taken as it is entered."""
    return Ruling(position)


@part
def take(position: Pos, side: Side, hexes: Iterable[Hex]) -> Ruling[Pos]:
    """A side's units enter these hexes."""
    reasons, place = [], position.board.place
    for hex_ in hexes:
        if militia(position, hex_, enemy_of(side)):
            position = remove_militia(position, hex_)
        home = country(position, hex_)
        if (hex_ in place("port") or hex_ in place("air-base")) and position.control.get(hex_, home) != side:
            control = {h: owner for h, owner in position.control.items() if h != hex_}
            position = position.but(control=control if side == home else {**control, hex_: side})
            rule, what = ("11.1", "port") if hex_ in place("port") else ("10", "air base")
            so_long = ", for as long as a unit stays in the town" if hex_ in towns(position) and side != home else ""
            reasons.append(Reason(rule, f"The {side} takes the {what} at {named(position, hex_)}{so_long}.", (hex_,)))
            if hex_ not in held_by(position, side) and hex_ not in towns(position):
                reasons.append(Reason(rule, "Passing through counts as occupying it.", caveat="our reading"))
    return Ruling(position, tuple(reasons))
