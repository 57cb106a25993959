"""12.2.3 and 12.2.4: the movement of ships."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.geography import is_sea
from tutor.games.yalu.model.state import Pos


def changes_seas(position: Pos, ship: Unit, to: Hex) -> bool:
    west = position.board.place("yellow-sea")
    return (to in west) != (ship.hex in west)


@part
def too_late_to_sail(position: Pos, ship: Unit, to: Hex) -> Reason | None:
    if ship.bombarded and changes_seas(position, ship, to):
        return fault(
            "12.2.4", f"{ship.id} has fired, so it cannot change seas this turn.", (), [ship.id], "our reading"
        )
    return None


def judge_sailing(position: Pos, ships: Sequence[Unit], to: Hex) -> Iterable[Reason]:
    for ship in ships:
        if not ship.is_ship or not is_sea(position, to) or to == ship.hex:
            yield fault("12.2.3", "Only ships move in this phase, and only to another full sea hex.", [to], [ship.id])
            continue
        yield too_late_to_sail(position, ship, to) or Reason("13.3", f"{ship.id} sails to {to}.", (to,), (ship.id,))
        if changes_seas(position, ship, to):
            yield Reason("12.2.4", f"{ship.id} changes seas, and cannot fire in this player-turn.", units=(ship.id,))


def sail(position: Pos, ships: Sequence[Unit], to: Hex) -> Pos:
    return position.with_units(
        replace(ship, hex=to, rounded=ship.rounded or changes_seas(position, ship, to)) for ship in ships
    )
