"""Rules 9.5 and 9.9: where ships can sail."""

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.inchon.components import Pos, Unit
from tutor.games.inchon.terrain import is_coast, is_sea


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


def ship_barrier(position: Pos, ship: Unit, a: Hex, b: Hex) -> Reason | None:
    if not position.board.between(a, b).isdisjoint({"land", "causeway"}):
        return fault("9.5", f"Dry land lies between {a} and {b}, and {ship.id} cannot cross it.", [a, b], [ship.id])
    return aground(position, ship, b)
