"""The searches agree with the rulings, on seeded random ground."""

from itertools import pairwise
from random import Random

import pytest

from tests.games.forgotten_war.table import red, table, un
from tutor.engine.grid import SheetGrid, hexside
from tutor.games.forgotten_war.rules.series.movement import judge_move
from tutor.games.forgotten_war.rules.series.reach import reach, route
from tutor.games.forgotten_war.rules.series.trace import trace_area, traces_at

GRID = SheetGrid()
HEXES = GRID.rectangle("B01.01", "B08.08")


def scattered(seed):
    random = Random(seed)
    spots, terrain = random.sample(HEXES, 10), {}
    for hex_ in HEXES:
        terrain.setdefault(random.choice(["open", "open", "low-hills", "hills", "rough", "mountain"]), []).append(hex_)
    lines = [[h for h in (a, *GRID.line(a, b)) if h in HEXES] for a, b in pairwise(spots[:4])]
    roads = [pair for line in lines for pair in pairwise(line) if GRID.distance(*pair) == 1]
    rivers = {hexside(a, b) for a in random.sample(HEXES, 8) for b in GRID.around(a)[:2] if b in HEXES}
    units = [
        un(m, h, mobility=m, ma=random.randint(1, 8)) for m, h in zip(("leg", "track", "truck"), spots, strict=False)
    ]
    units += [un("hq", spots[3], "hq", throw=4), red("x", spots[4]), red("y", spots[5])]
    return table(
        *units,
        terrain=terrain,
        routes={"road": roads},
        hexsides={"minor-river": sorted(rivers)},
        places={"un-source": spots[6]},
        markers={"communist-trainbusting": spots[7]},
    )


@pytest.mark.parametrize("seed", range(12))
def test_the_reach_is_exactly_where_legal_paths_lead(seed):
    position = scattered(seed)
    for unit in position.named(["leg", "track", "truck"]):
        best, paths = {unit.hex: 0}, [()]
        for path in paths:
            for hex_ in position.board.neighbours[(unit.hex, *path)[-1]]:
                move = judge_move(position, unit, (*path, hex_)).value
                if move.legal and move.cost < best.get(hex_, 99):
                    best[hex_] = move.cost
                    paths.append((*path, hex_))
        found = reach(position, [unit])
        assert set(found) == set(best) - {unit.hex}
        assert all(judge_move(position, unit, route(position, [unit], h)).value.legal for h in found)


@pytest.mark.parametrize("seed", range(12))
def test_searching_back_from_the_sources_agrees_with_tracing_from_each_hex(seed):
    position = scattered(seed)
    for moved in (position, position.updating(["x"], hex=position.units["y"].hex)):  # the second reuses kept searches
        fresh = moved.but(tables={})
        assert trace_area(moved, "UN") == {h for h in HEXES if traces_at(moved, "UN", h)} == trace_area(fresh, "UN")
