"""Choosing and making retreats."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import tinted
from tutor.games.yalu.model.counters import Unit, names
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.play.menu import button, told
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules.neutralization import destroy
from tutor.games.yalu.rules.results import guns_in, guns_must_follow
from tutor.games.yalu.rules.retreat import (
    Path,
    judge_forced_retreat,
    legal_paths,
    open_paths,
    two_hex_paths,
    why_trapped,
)


def fall_back(position: Pos, units: Sequence[Unit], optional: bool = False) -> Steps[Pos]:
    """Retreats units of one hex, singly or together, and destroys those with no way out."""
    hex_, side, waiting = units[0].hex, units[0].side, ids(units)
    while fleeing := [unit for unit in position.named(waiting) if unit.hex == hex_]:
        if trapped := [unit for unit in fleeing if not open_paths(position, (unit,))]:
            if optional:
                break
            lost = Reason("10.3.3", f"No retreat is open, which destroys {names(trapped)}.", (hex_,))
            position = yield from told(destroy(position, trapped), *why_trapped(position, trapped[0]), lost)
            continue
        guns = [unit for unit in guns_in(position, hex_) if unit not in fleeing]
        offers = (retreat_offer(position, fleeing, guns), *[button("done", "Stay")] * optional)
        pick = yield Choice(position, side, f"Retreat {names(fleeing)} two hexes.", offers, "10.3.5")
        if pick.verb == "done":
            break
        going = pick.units
        last = all(unit.is_support or unit.id in going for unit in troops(position, hex_, side))
        if with_them := [gun for gun in guns if gun.id in going or (last and guns_must_follow(position))]:
            going = tuple(dict.fromkeys((*going, *ids(with_them))))
            yield from told(position, Reason("12.1.7", f"Going along, but not neutralized: {names(with_them)}."))
        position = yield from go(position, going, pick.hexes)
    return position


def retreat_offer(position: Pos, fleeing: Sequence[Unit], guns: Sequence[Unit]) -> Offer:
    """`guns` may go along with any of the fleeing."""
    start = fleeing[0].hex

    def ways(pick: Pick) -> list[Path]:
        stack = position.named(pick.units)
        return legal_paths(position, stack) if stack and all(unit.hex == start for unit in stack) else []

    def route(pick: Pick, to: Hex) -> Path:
        if pick.hexes:
            return (*pick.hexes, to)
        direct = (path for path in (*ways(pick), *two_hex_paths(position, start)) if path[-1] == to)
        return next(direct, None) or position.board.line(start, to)

    def candidates() -> Iterable[Pick]:
        together = open_paths(position, tuple(fleeing))
        for stack in [tuple(fleeing)] if together else [(unit,) for unit in fleeing]:
            yield from (Pick("retreat", ids(stack), path) for path in legal_paths(position, stack))

    return Offer(
        verb="retreat",
        label="Retreat",
        how="Click the hex two away where the retreat ends, or each hex in turn.",
        group="stack",
        units=ids((*fleeing, *guns)),
        picked=ids(fleeing),
        shape="path",
        length=2,
        check=lambda pick: verdict(
            judge_forced_retreat(position, position.named(pick.units), pick.hexes, fleeing, guns)
        ),
        route=route,
        guide=lambda pick: tinted({path[-1] for path in ways(pick) if path[: len(pick.hexes)] == pick.hexes}),
        candidates=candidates,
    )
