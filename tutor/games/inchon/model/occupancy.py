"""Rules 9.3, 9.5 and 9.9: what can stand where."""

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import Unit, enemy_of
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.model.terrain import is_coast, is_sea


@part
def aground(position: Pos, ship: Unit, hex_: Hex) -> Reason | None:
    """Why the ship cannot be in a hex."""
    board = position.board
    if not is_sea(position, hex_) and not is_coast(position, hex_):
        return fault("9.5", f"{hex_} is all land, where {ship.id} cannot go.", [hex_], [ship.id])
    if ship.type != "lsmr" and board.terrain[hex_] != "deep-sea" and hex_ not in board.place("deep-coast"):
        rule = "9.9B" if is_sea(position, hex_) else "9.9C"
        return fault(rule, f"{hex_} is too shallow for {ship.id}: only LSMRs can go there.", [hex_], [ship.id])
    return None


def enemy_in(position: Pos, unit: Unit, hex_: Hex) -> Reason | None:
    if not unit.is_ship and (enemies := ids(troops(position, hex_, enemy_of(unit.side)))):
        return fault(
            "9.3A", f"{hex_} is held by {listed(enemies)}, and no unit may enter an enemy's hex.", [hex_], enemies
        )
    return None


def misplaced(position: Pos, unit: Unit, hex_: Hex) -> Reason | None:
    if unit.is_ship:
        return aground(position, unit, hex_)
    if is_sea(position, hex_):
        return fault("9.5", f"{hex_} is open sea, where ground units cannot go.", [hex_])
    return enemy_in(position, unit, hex_)
