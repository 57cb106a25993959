"""Checks a position as a file gives it."""

from collections.abc import Iterator

from tutor.engine.game import Flaw
from tutor.engine.rules import part
from tutor.games.forgotten_war.model.counters import COMMUNIST, TOKENS, UN, Unit
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.state import Pos, held_by

_COMMUNIST_NATIONS = ("nk", "china", "soviet")


@part
def further_flaws(position: Pos) -> tuple[Flaw, ...]:
    return ()


def _unit_flaws(position: Pos, unit: Unit) -> Iterator[str]:
    ship = position.units.get(unit.aboard)
    if not (unit.hex or unit.box):
        yield "needs a hex"
    elif unit.is_ashore and not is_land(position, unit.hex):
        yield f"is in {unit.hex}, which is not land in play"
    elif unit.type in ("carrier", "sag") and not unit.box and is_land(position, unit.hex):
        yield f"is a ship, and {unit.hex} is land"
    if unit.aboard and not (ship and ship.is_ship and ship.side == unit.side):
        yield f"is aboard '{unit.aboard}', which is not one of its side's ships"
    if (unit.nationality in _COMMUNIST_NATIONS) != (unit.side == COMMUNIST):
        yield f"is of nation {unit.nation}, which is not on the {unit.side} side"
    if unit.steps_left < 1:
        yield "has lost every step"
    if unit.sp < 0 or unit.sp * TOKENS % 1:
        yield "must hold whole tokens of supply: sp goes in quarters"
    elif unit.sp and not unit.is_dump and not (unit.is_transport and unit.sp <= unit.points):
        yield "cannot carry that much: only transport carries supply, 1 SP a point"
    if (
        min(
            unit.strength,
            unit.move_strength or 0,
            unit.re or 0,
            unit.capacity,
            unit.spent,
            unit.carried,
            unit.entrained,
        )
        < 0
    ):
        yield "has a value below 0"


def flaws(position: Pos) -> Iterator[Flaw]:
    for unit in position.units.values():
        yield from (Flaw(f"{unit.id} {text}", unit.id) for text in _unit_flaws(position, unit))
    for hex_ in sorted((held_by(position, UN) & held_by(position, COMMUNIST)) - {""}):
        yield Flaw(f"both sides have combat units in {hex_}", position.at(hex_)[-1].id)
    if placed := [unit.id for unit in (*position.state.dead, *position.state.breakdowns) if unit.hex]:
        yield Flaw(f"{placed[0]} is off the table, so it has no hex", key="dead")
    yield from further_flaws(position)
