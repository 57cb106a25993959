"""3.7a and 3.8a: ships leaving and entering the Sea Box, and loading the landing craft."""

from collections.abc import Iterator, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import counted, figure, listed
from tutor.games.forgotten_war.model.counters import CRAFT, UN, Unit
from tutor.games.forgotten_war.model.phases import is_moving
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.shipping import as_cargo, bulk, cargo_faults
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.sizes import size_of

WAVE = 3
"""The RE that land on one roll (OCS 18.5f)."""


def load_of(position: Pos, ships: Sequence[Unit]) -> list[Unit]:
    return [unit for unit in position.at(ships[0].hex) if unit.aboard in ids(ships)]


def sailing_ships(position: Pos, picked: Sequence[Unit], tokens: int) -> list[Unit]:
    """Those picked or, for cargo picked alone, the idle craft of the first kind that has points enough."""
    if ships := [unit for unit in picked if unit.is_ship]:
        return ships
    idle = [unit for unit in position.of(UN) if unit.box == "sea" and not unit.moved]
    fleets = [[unit for unit in idle if unit.type == kind] for kind in ("landing-craft", "lst")]
    need = bulk(position, as_cargo(picked, tokens))
    return next((fleet for fleet in fleets if sum(u.points for u in fleet) >= need), fleets[0] or fleets[1])


def judge_sailing(position: Pos, picked: Sequence[Unit], to: Hex, tokens: int) -> Iterator[Reason]:
    cargo, ships = as_cargo(picked, tokens), sailing_ships(position, picked, tokens)
    if ashore := ids(unit for unit in picked if unit.box != "sea"):
        yield fault(
            "3.8a" if cargo else "3.7a",
            f"Craft load and sail only from the Sea Box, and {ashore[0]} is not in it.",
            units=ashore,
        )
        return
    if not ships:
        yield fault("3.8", "No landing craft is free in the Sea Box.")
        return
    if position.state.landings_rolled and any(ship.type in CRAFT for ship in ships):
        yield bars("18.5f", "The landing rolls are made, so no more craft move in this phase.", units=ids(ships))
    if to not in position.board.place("aep"):
        yield fault("1.1e", f"Ships leave the Sea Box at an Air Entry Point, and {to} is none.", [to])
    if back := ids(ship for ship in ships if ship.moved):
        yield fault("3.7a", f"{listed(back)} entered the Sea Box in this phase, and cannot also leave it.", units=back)
    if cargo and (len({ship.type for ship in ships}) > 1 or ships[0].type not in CRAFT):
        yield fault("3.8a", "A load goes into landing craft or into LSTs, of one kind at a time.", units=ids(ships))
    elif cargo:
        if not is_moving(position, UN):
            yield fault("3.8a", "Craft are loaded only in the UN's Movement Phase.")
        yield from cargo_faults(position, cargo, "3.8a")
        need, points = bulk(position, cargo), sum(ship.points for ship in ships)
        text = f"The load is {figure(need)} SP, and the craft have {counted(points, 'point')} of 1 SP each."
        yield Reason("3.8a", text, units=ids(ships), fault=need > points, caveat="stand-in")
        if (size := size_of(position, cargo)) > WAVE:
            yield bars(
                "18.5f", f"Send {figure(size)} RE in more than one wave: each {WAVE} RE lands on a roll of its own."
            )
    yield Reason("3.7a", f"A ship in the Sea Box may start its move at {to}, for no shipping points.", (to,))


@part
def returns_loaded(position: Pos) -> bool:
    """May craft take their cargo back into the Sea Box?"""
    return False


def judge_return(position: Pos, picked: Sequence[Unit]) -> Iterator[Reason]:
    for ship in picked:
        if ship.type not in CRAFT or ship.box:
            yield fault(
                "3.7a",
                f"Only landing craft and LSTs on the map go back to the Sea Box, so not {ship.id}.",
                units=[ship.id],
            )
        elif ship.hex not in position.board.place("aep"):
            yield fault(
                "1.1e", f"{ship.id} must first sail to an Air Entry Point.", position.board.place("aep"), [ship.id]
            )
        elif ship.id in position.state.sailed:
            yield fault("3.7a", f"{ship.id} left the Sea Box in this phase, and cannot also enter it.", units=[ship.id])
        elif ship.halted:
            yield bars(
                "18.5", f"{ship.id} has unloaded, or the landing rolls are made: it moves no more.", units=[ship.id]
            )
        elif load_of(position, [ship]) and not returns_loaded(position):
            text = f"Troops and supply reach the Sea Box only by shipping, so {ship.id} must unload first."
            yield fault("3.7a", text, units=[ship.id], caveat="our reading")
        else:
            yield Reason("3.7a", f"{ship.id} passes from {ship.hex} to the Sea Box.", units=(ship.id,))
