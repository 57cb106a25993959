"""3.7a and 3.8a: leaving and entering the Sea Box."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.geography import box_hex, boxed
from tutor.games.forgotten_war.model.booklet.roster import newcomers
from tutor.games.forgotten_war.model.counters import CRAFT, TOKENS, UN, Unit
from tutor.games.forgotten_war.model.descriptions import name_of
from tutor.games.forgotten_war.model.phases import is_moving
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import choosing, with_tokens
from tutor.games.forgotten_war.rules.booklet.sea_box import judge_return, judge_sailing, load_of, sailing_ships
from tutor.games.forgotten_war.rules.booklet.shipping import as_cargo, bulk
from tutor.games.forgotten_war.rules.series.dumps import add_supply, fresh_tokens, take_fresh
from tutor.kit.actions import Details, pick_action, units_action
from tutor.kit.menu import Menu, told


def _detached(position: Pos, ships: Sequence[Unit], points: int) -> tuple[Pos, Unit]:
    """So many points as one counter, the rest staying where they were as another."""
    rest = sum(ship.points for ship in ships) - points
    position = position.without(ids(ships))
    if not rest:
        return position, replace(ships[0], points=points)
    position = position.with_units([replace(ships[0], points=rest)])
    name = "LST" if ships[0].type == "lst" else "LC"
    return position, newcomers(position, [replace(ships[0], id=name, points=points)])[0]


def _put_to_sea(position: Pos, picked: Sequence[Unit], to: Hex, tokens: int) -> Steps[Pos]:
    cargo, ships = as_cargo(picked, tokens), sailing_ships(position, picked, tokens)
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
    load = f", carrying {listed(map(name_of, cargo))}" if cargo else ""
    return told(position, Reason("3.7a", f"Out of the Sea Box at {to}: {listed(ids(ships))}{load}.", (to,), ids(ships)))


def _go_back(position: Pos, ships: Sequence[Unit]) -> Pos:
    for ship in ships:
        for unit in (ship, *load_of(position, [ship])):
            if unit.is_dump:
                position = position.without([unit.id])
                position = add_supply(position, UN, box_hex(position, "sea"), unit.tokens, "sea", carried=True)
            else:
                position = position.with_units(
                    [boxed(position, replace(unit, aboard="", moved=True, spent=Fraction(0)), "sea")]
                )
    return position.with_state(moving=())


def sailing_actions(position: Pos) -> Menu:
    aeps = sorted(position.board.place("aep"))
    idle = [unit for unit in position.of(UN) if unit.box == "sea" and not (unit.moved or unit.aboard)]
    loading = is_moving(position, UN) and any(unit.type in CRAFT for unit in idle)
    ready = [unit for unit in idle if aeps and (unit.is_ship or loading)]
    back = [
        u
        for u in position.of(UN)
        if u.type in CRAFT and u.hex in aeps and not u.box and u.id not in position.state.sailed
    ]
    tries = [
        Pick("put-to-sea", (u.id,), (h,), min(fresh_tokens(u), TOKENS) if u.is_dump else 0) for u in ready for h in aeps
    ]
    most = max((fresh_tokens(unit) for unit in ready if unit.is_dump), default=0)
    details = Details(
        shape="hex", candidates=tries.copy, guide=choosing(aeps), most=most, number_label="Tokens, of a dump"
    )
    how = "Pick a ship, or cargo for the craft, then an Air Entry Point, then the button."
    judge, sail = with_tokens(judge_sailing), with_tokens(_put_to_sea)
    leave = pick_action(position, "put-to-sea", "Leave the Sea Box", how, ready, judge, sail, **details)
    how = "Pick craft at an Air Entry Point."
    return leave, units_action(
        position, "return", "Enter the Sea Box", how, back, judge_return, _go_back, group="stack"
    )
