"""Going by rail."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.sketches import tinted
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.marching import Permit, checker
from tutor.games.yalu.play.travel import travel
from tutor.games.yalu.rules import rail
from tutor.games.yalu.rules.move_order import is_free_to_move


def rail_deeds(position: Pos, permit: Permit, units: Iterable[Unit]) -> list[Deed]:
    ready = [
        u
        for u in units
        if u.hex in position.board.links("rail") and not (u.halted or u.is_garrison) and is_free_to_move(position, u)
    ]

    def stations(unit: Unit) -> dict[str, tuple[str, ...]]:
        if rail.boarding(position, unit).fault or not rail.has_room(position, unit):
            return {}
        tree = rail.rail_tree(position, unit)
        return {h: tree.path(h)[1:] for h in tree.costs if h != unit.hex}

    offer = Offer(
        verb="rail",
        label="Go by rail",
        how="Click a counter on a railroad, then where it gets off.",
        group="stack",
        units=ids(ready),
        shape="path",
        check=checker(position, permit, lambda stack, pick: rail.judge_rail(position, stack, pick.hexes)),
        guide=lambda pick: tinted(h for unit in position.named(pick.units[:1]) for h in stations(unit)),
        route=lambda pick, to: rail.rail_route(position, position.units[pick.units[0]], to),
        candidates=lambda: (Pick("rail", (unit.id,), path) for unit in ready for path in stations(unit).values()),
    )
    return [Deed(offer, lambda pick: ride(position, position.named(pick.units), pick.hexes))] if ready else []


def ride(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Steps[Pos]:
    position = position.with_state(railed=position.state.railed + sum(u.battalions for u in stack), moving=())
    position = position.with_units(
        replace(u, moved=True, halted=True, spent=u.spent + 2 * (u.side == UN)) for u in stack
    )
    for unit in position.named(ids(stack)):
        position = yield from travel(position, unit, path)
    return position
