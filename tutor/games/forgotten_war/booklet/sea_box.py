"""3.7a and 3.8a: ships leaving and entering the Sea Box, and loading the landing craft."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import ceil

from tutor.engine.deeds import Deed
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import counted, figure, listed
from tutor.games.forgotten_war.booklet.geography import box_hex, boxed
from tutor.games.forgotten_war.booklet.overlay import is_moving
from tutor.games.forgotten_war.booklet.placing import name_of
from tutor.games.forgotten_war.booklet.roster import newcomers
from tutor.games.forgotten_war.booklet.shipping import as_cargo, bulk, cargo_faults
from tutor.games.forgotten_war.components import UN, Pos, Unit
from tutor.games.forgotten_war.counters import CRAFT
from tutor.games.forgotten_war.series.citing import bars
from tutor.games.forgotten_war.series.dumps import add_supply, fresh_tokens, take_fresh
from tutor.games.forgotten_war.series.offering import choosing, offered
from tutor.games.forgotten_war.series.stacking import size_of

WAVE = 3
"""The RE that land on one roll (OCS 18.5)."""


def load_of(position: Pos, ships: Sequence[Unit]) -> list[Unit]:
    return [unit for unit in position.at(ships[0].hex) if unit.aboard in ids(ships)]


def _ships(position: Pos, pick: Pick) -> list[Unit]:
    """Those picked or, for cargo picked alone, the idle craft of the first kind that has points enough."""
    if picked := [unit for unit in position.named(pick.units) if unit.is_ship]:
        return picked
    idle = [unit for unit in position.of(UN) if unit.box == "sea" and not unit.moved]
    fleets = [[unit for unit in idle if unit.type == kind] for kind in ("landing-craft", "lst")]
    need = bulk(position, as_cargo(position, pick))
    return next((fleet for fleet in fleets if sum(u.points for u in fleet) >= need), fleets[0] or fleets[1])


def judge_sailing(position: Pos, pick: Pick) -> Iterator[Reason]:
    cargo, ships, to = as_cargo(position, pick), _ships(position, pick), pick.hexes[0]
    if ashore := ids(unit for unit in position.named(pick.units) if unit.box != "sea"):
        yield fault(
            "3.8a" if cargo else "3.7a",
            f"Craft load and sail only from the Sea Box, and {ashore[0]} is not in it.",
            units=ashore,
        )
        return
    if not ships:
        yield fault("3.8", "No landing craft is free in the Sea Box.")
        return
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
                "18.5", f"Send {figure(size)} RE in more than one wave: each {WAVE} RE lands on a roll of its own."
            )
    yield Reason("3.7a", f"A ship in the Sea Box may start its move at {to}, for no shipping points.", (to,))


def _detached(position: Pos, ships: Sequence[Unit], points: int) -> tuple[Pos, Unit]:
    """So many points as one counter, the rest staying where they were as another."""
    rest = sum(ship.points for ship in ships) - points
    position = position.without(ids(ships))
    if not rest:
        return position, replace(ships[0], points=points)
    position = position.with_units([replace(ships[0], points=rest)])
    name = "LST" if ships[0].type == "lst" else "LC"
    return position, newcomers(position, [replace(ships[0], id=name, points=points)])[0]


def put_to_sea(position: Pos, pick: Pick) -> Steps[Pos]:
    cargo, ships, to = as_cargo(position, pick), _ships(position, pick), pick.hexes[0]
    if cargo or {ship.type for ship in ships} == {"lst"}:
        position, craft = _detached(position, ships, max(ceil(bulk(position, cargo)), 1))
        ships = [craft]
    position = position.with_units(replace(unit, box=None, hex=to) for unit in (*ships, *load_of(position, ships)))
    for unit in cargo:
        if unit.is_dump:
            position = add_supply(take_fresh(position, unit.id, unit.tokens), UN, to, unit.tokens, aboard=ships[0].id)
        else:
            position = position.updating([unit.id], box=None, hex=to, aboard=ships[0].id)
    position = position.with_state(sailed=(*position.state.sailed, *ids(ships)), moving=())
    load = f", carrying {listed(map(name_of, cargo))}" * bool(cargo)
    yield Note(
        position, (Reason("3.7a", f"Out of the Sea Box at {to}: {listed(ids(ships))}{load}.", (to,), ids(ships)),)
    )
    return position


def judge_return(position: Pos, pick: Pick) -> Iterator[Reason]:
    for ship in position.named(pick.units):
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
        else:
            yield Reason("3.7a", f"{ship.id} passes from {ship.hex} to the Sea Box.", units=(ship.id,))


def go_back(position: Pos, pick: Pick) -> Steps[Pos]:
    yield from ()
    for ship in position.named(pick.units):
        for unit in (ship, *load_of(position, [ship])):
            if unit.is_dump:
                position = position.without([unit.id])
                position = add_supply(position, UN, box_hex(position, "sea"), unit.tokens, "sea", carried=True)
            else:
                position = position.with_units(
                    [boxed(position, replace(unit, aboard="", moved=True, spent=Fraction(0)), "sea")]
                )
    return position.with_state(moving=())


def sailings(position: Pos) -> tuple[Deed, ...]:
    aeps = sorted(position.board.place("aep"))
    idle = [unit for unit in position.of(UN) if unit.box == "sea" and not (unit.moved or unit.aboard)]
    loading = is_moving(position, UN) and any(unit.type in CRAFT for unit in idle)
    ready = [unit for unit in idle if aeps and (unit.is_ship or loading)]
    back = [
        u
        for u in position.of(UN)
        if u.type in CRAFT and u.hex in aeps and not u.box and u.id not in position.state.sailed
    ]
    return offered(
        position,
        "put-to-sea",
        "Leave the Sea Box",
        "Pick a ship, or cargo for the craft, then an Air Entry Point, then the button.",
        ready,
        partial(judge_sailing, position),
        partial(put_to_sea, position),
        group="any",
        shape="hex",
        candidates=lambda: (
            Pick("put-to-sea", (u.id,), (h,), min(fresh_tokens(u), 4) * u.is_dump) for u in ready for h in aeps
        ),
        guide=choosing(aeps),
        most=max((fresh_tokens(unit) for unit in ready if unit.is_dump), default=0),
        number_label="Tokens, of a dump",
    ) + offered(
        position,
        "return",
        "Enter the Sea Box",
        "Pick craft at an Air Entry Point.",
        back,
        partial(judge_return, position),
        partial(go_back, position),
    )
