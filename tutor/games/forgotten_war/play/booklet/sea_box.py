"""3.7a and 3.8a: leaving and entering the Sea Box."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import ceil

from tutor.engine.deeds import Deed
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.geography import box_hex, boxed
from tutor.games.forgotten_war.model.booklet.roster import newcomers
from tutor.games.forgotten_war.model.counters import CRAFT, UN, Unit
from tutor.games.forgotten_war.model.descriptions import name_of
from tutor.games.forgotten_war.model.phases import is_moving
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import choosing, offered
from tutor.games.forgotten_war.rules.booklet.sea_box import judge_return, judge_sailing, load_of, sailing_ships
from tutor.games.forgotten_war.rules.booklet.shipping import as_cargo, bulk
from tutor.games.forgotten_war.rules.series.dumps import add_supply, fresh_tokens, take_fresh


def _detached(position: Pos, ships: Sequence[Unit], points: int) -> tuple[Pos, Unit]:
    """So many points as one counter, the rest staying where they were as another."""
    rest = sum(ship.points for ship in ships) - points
    position = position.without(ids(ships))
    if not rest:
        return position, replace(ships[0], points=points)
    position = position.with_units([replace(ships[0], points=rest)])
    name = "LST" if ships[0].type == "lst" else "LC"
    return position, newcomers(position, [replace(ships[0], id=name, points=points)])[0]


def _put_to_sea(position: Pos, pick: Pick) -> Steps[Pos]:
    picked, to = position.named(pick.units), pick.hexes[0]
    cargo, ships = as_cargo(picked, pick.number), sailing_ships(position, picked, pick.number)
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


def _go_back(position: Pos, pick: Pick) -> Steps[Pos]:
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


def sailing_actions(position: Pos) -> tuple[Deed, ...]:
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
        lambda pick: judge_sailing(position, position.named(pick.units), pick.hexes[0], pick.number),
        partial(_put_to_sea, position),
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
        lambda pick: judge_return(position, position.named(pick.units)),
        partial(_go_back, position),
    )
