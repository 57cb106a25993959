"""Korea: North Korean supply."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex, hexside
from tutor.engine.position import ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.search import Tree, connected
from tutor.games.macarthur.model.counters import BLUE, RED, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import held_by, roads_held_by, towns_next_to


@part
def supply_passes(position: Pos, a: Hex, b: Hex) -> bool:
    """May a line from the north run on from a into b?"""
    return b not in held_by(position, BLUE) and hexside(a, b) not in roads_held_by(position, BLUE)


@remembered
def network(position: Pos) -> Tree:
    exits = position.board.place("north") - held_by(position, BLUE)
    return connected(exits, lambda a: (b for b in towns_next_to(position, a) if supply_passes(position, a, b)))


@part
def needs_supply(position: Pos, unit: Unit) -> bool:
    return position.state.campaign == "korea" and unit.side == RED


def trace(position: Pos, unit: Unit) -> Ruling[bool]:
    """An attacker traces back through the town that it came from."""
    if not needs_supply(position, unit):
        text = "Only the North Koreans ever need supply."
        return Ruling(True, (Reason("korea.supplies", text, units=(unit.id,)),))
    town, net = unit.hex, network(position)
    stack = ids(other for other in position.at(town) if other.side == unit.side)
    if town in net.costs:
        path = net.path(town)[::-1]
        text = f"A line free of Blue units runs from {town} to the road north at {path[-1]}."
        if len(path) == 1:
            text = f"A road leads north straight from {town}."
        return Ruling(True, (Reason("korea.supplies", text, units=stack, path=path, stroke="supply"),))
    pocket = connected([town], lambda a: (b for b in towns_next_to(position, a) if supply_passes(position, a, b)))
    blocks = {b for a in pocket.costs for b in towns_next_to(position, a)} & held_by(position, BLUE)
    text = f"No way from {town} to a road north is free of Blue units."
    if not position.board.place("north"):
        text = f"This board has no road north, so {town} is out of supply."
    on_road = any(b in net.costs for a in pocket.costs for b in towns_next_to(position, a))
    if on_road:
        text += " Attackers who stand on a road block it."
    return Ruling(
        False, (Reason("korea.supplies", text, tuple(sorted(blocks)), stack, caveat="our reading" if on_road else ""),)
    )


@part
def short_of_supply(position: Pos, units: Sequence[Unit]) -> Iterable[tuple[int, Reason]]:
    """A die less if any stack in the battle is cut off."""
    lines = [trace(position, u) for u in {u.hex: u for u in units if needs_supply(position, u)}.values()]
    if cut := [line.reasons[0] for line in lines if not line.value]:
        text = f"{cut[0].text} That costs a die."
        mixed = len(cut) < len(lines)
        yield (
            -1,
            Reason(
                "korea.supplies", text, cut[0].hexes, cut[0].units, caveat="our reading" if mixed else cut[0].caveat
            ),
        )
    else:
        yield from ((0, line.reasons[0]) for line in lines)
