"""The searches agree with the rulings, on seeded random positions."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from tests.games.korea95.table import north, south, table
from tutor.games.korea95.rules.moves import judge_move, reach, route
from tutor.games.korea95.rules.retreat import judge_retreat, legal_paths, retreat_for, stages
from tutor.games.korea95.rules.supply import is_supplied, trace


def scattered(seed):
    random = Random(seed)
    hexes = random.sample([f"{line}{place}" for line in range(47, 52) for place in range(15, 20)], 6)
    kind, ma = random.choice([("infantry", 6), ("armor", 16), ("semi-motorized", 12), ("helicopter", 3)])
    position = table(
        "South", "combat", south("x", hexes[0], type=kind, ma=ma), *(north(h, h) for h in hexes[1:])
    ).position
    kinds = ["open", "open", "broken", "rugged"]
    terrain = {h: old if old == "sea" else random.choice(kinds) for h, old in position.board.terrain.items()}
    return position.but(board=replace(position.board, terrain=terrain))


@pytest.mark.parametrize("seed", range(8))
def test_reach_is_where_a_move_is_legal(seed):
    position = scattered(seed)
    unit = position.units["x"]
    near = [h for h in position.board.terrain if 0 < position.board.distance(h, unit.hex) <= 4]
    legal = {h for h in near if judge_move(position, unit, route(position, unit, h)).value.legal}
    assert legal == set(reach(position, unit)).intersection(near)
    assert is_supplied(position, unit) == trace(position, unit).value


@pytest.mark.parametrize("seed", range(12))
def test_the_listed_retreats_are_the_legal_ones(seed):
    position = scattered(seed)
    retreat, around = retreat_for(position, "x", 2, None), position.board.neighbours
    tries = [(a, around[a][n]) for a, n in product(around[retreat.start], range(6))]
    legal = {path for path in tries if judge_retreat(position, retreat, path).value}
    assert legal == {path for path in legal_paths(position, retreat) if len(path) == 2}
    assert stages(position, retreat)[-1].left == {path[-1] for path in legal}
