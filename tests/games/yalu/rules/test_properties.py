"""Seeded positions, checked against independent calculations."""

from fractions import Fraction
from random import Random

import networkx as nx
import pytest

from tests.games.yalu.table import ask, red, table, un
from tutor.games.yalu.rules.movement import judge_move
from tutor.games.yalu.rules.reach import reach, route
from tutor.games.yalu.rules.zones import zone

HEXES = [f"{column:02}{row:02}" for column in range(1, 17) for row in range(1, 17)]
each_seed = pytest.mark.parametrize("seed", range(6))
each_edition = pytest.mark.parametrize("game", ["yalu", "yalu-classic"])


def scattered(game, seed):
    random = Random(seed)
    hexes = random.sample(HEXES, 110)
    units = [red(f"r{n}", h, random.randint(1, 9)) for n, h in enumerate(hexes[:8])]
    units += [un(f"u{n}", h, size=random.choice(["division", "battalion"])) for n, h in enumerate(hexes[8:24])]
    terrain = {"sea": hexes[24:44], "rough": hexes[44:80], "mountain": hexes[80:]}
    return table(*units, game=game, corners=("0101", "1616"), terrain=terrain)


@each_edition
@each_seed
def test_every_hex_in_reach_has_a_legal_route_and_no_other_does(game, seed):
    position = scattered(game, seed)
    for unit in position.named(["r0", "u0"]):
        costs = reach(position, unit, [unit])
        for hex_ in (h for h in HEXES if 0 < position.board.distance(h, unit.hex) <= 4):
            move = judge_move(position, unit, route(position, [unit], hex_)).value
            assert move.legal == (hex_ in costs)
            assert not move.legal or move.cost == costs[hex_]


@each_edition
@each_seed
def test_supply_is_a_chain_of_six_hex_links_to_an_edge(game, seed):
    position = scattered(game, seed)
    ours, theirs = ({unit.hex for unit in position.of(side)} for side in ("Communist", "UN"))
    closed = theirs | (zone(position, "UN") - ours) | {h for h in HEXES if position.board.terrain[h] == "sea"}
    graph = nx.Graph((a, b) for a in HEXES for b in position.board.neighbours[a] if not {a, b} & closed)
    graph.add_nodes_from(ours)
    near = {h: set(nx.single_source_shortest_path_length(graph, h, 6)) for h in ours}
    fed = {h for h in HEXES if "01" in (h[:2], h[2:])} - closed
    while more := {h for h in ours - fed if near[h] & fed}:
        fed |= more
    assert ask(position, "cut-off", side="Communist")["hexes"] == sorted(ours - fed)


@each_seed
def test_the_column_is_the_highest_not_above_the_ratio_and_the_chances_are_the_dice(seed):
    random, columns = Random(seed), ["1:6", "1:4", "1:3", "1:2", "1:1", "3:2", "2:1", "3:1", "4:1", "5:1", "6:1", "8:1"]
    base = table(red("a", "0403"), un("x", "0404"))
    for _ in range(10):
        attack, defence = random.randint(2, 40), random.randint(1, 12)
        position = base.updating("a", cf=attack).updating("x", cf=defence)
        answer = ask(position, "attack", attackers="a", targets="0404")
        assert (
            answer["column"] == [c for c in columns if Fraction(c.replace(":", "/")) <= Fraction(attack, defence)][-1]
        )
        rolls = [
            position.charts["combat"].rows[str(a + b)][answer["column"]].value for a in range(1, 7) for b in range(1, 7)
        ]
        assert answer.values["chances"] == {result: Fraction(rolls.count(result), 36) for result in rolls}
