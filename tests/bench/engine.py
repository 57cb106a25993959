"""The engine without a browser: searches beside networkx, growth with size, undo, and the opponent's thinking."""

import sys
import time
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random
from statistics import median
from timeit import repeat

import networkx
import pytest

from tests.bench.cases import FULL_MAPS, first_moves
from tutor.engine import search
from tutor.engine.board import Board
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.files.reading import read_scenario
from tutor.files.saves import parse_save
from tutor.teaching.opponent.matches import seated, step

_OPPONENT_TURNS = 6


def quickest(work, number=3):
    return min(repeat(work, number=number, repeat=5)) / number


@contextmanager
def searches(kind):
    """Notes the arguments of every search of one kind that a game's rules make."""
    made, real = [], getattr(search, kind)

    def noted(*arguments, **limits):
        made.append((arguments := [list(one) if isinstance(one, Iterator) else one for one in arguments], limits))
        return real(*arguments, **limits)

    with pytest.MonkeyPatch.context() as patch:
        for name, module in list(sys.modules.items()):
            if name.startswith("tutor.games.") and getattr(module, kind, None) is real:
                patch.setattr(module, kind, noted)
        yield made


def same_graph(edges, starts, limit=None, barred=(), stops=(), barred_at_first=()):
    """networkx's Dijkstra on the graph that a search sees, with what is barred already taken out."""
    graph, starts = networkx.DiGraph(), set(starts)
    graph.add_nodes_from(starts)
    graph.add_weighted_edges_from(
        (here, there, cost)
        for here in search.explore(edges, starts, limit=2 * (limit or 10**9), barred=barred).costs
        if here in starts or here not in stops
        for there, cost in edges[here]
        if there not in barred and not (here in starts and there in barred_at_first)
    )
    return partial(networkx.multi_source_dijkstra, graph, starts, cutoff=limit)


def same_network(starts, onward):
    """Likewise for a search that only counts steps, such as one along a side's roads."""
    graph = networkx.DiGraph((h, to) for h in search.connected(starts, onward).costs for to in onward(h))
    graph.add_nodes_from(starts)
    return partial(networkx.multi_source_dijkstra, graph, set(starts))


def beside_networkx(position, questions):
    with searches("explore") as weighed, searches("connected") as counted:
        fresh = position.but(tables={})
        for question in questions:
            question.answer(fresh)
    pairs = [(partial(search.explore, *a, **limits), same_graph(*a, **limits)) for a, limits in weighed[:20] if a[1]]
    pairs = pairs or [(partial(search.connected, *a), same_network(*a)) for a, _ in counted[:20] if a[0]]
    return f"{sum(quickest(ours) for ours, _ in pairs) / sum(quickest(theirs) for _, theirs in pairs):.2f}×"


def crowded(position, movers, columns, rows):
    """Open ground with rough patches, and one counter to 25 hexes, each side in its own half."""
    random, grid, kinds = Random(1), position.game.grid, list(position.game.legend.terrain)[:2]
    hexes = grid.rectangle(grid.name(1, 1), grid.name(columns, rows))
    board = Board(grid, {hex_: random.choices(kinds, (4, 1))[0] for hex_ in hexes})
    mover = position.units[movers[0]]
    enemy = next(unit for unit in position.units.values() if unit.side != mover.side)
    spots = sorted(random.sample(hexes, len(hexes) // 25))
    units = [replace(mover if 2 * n < len(spots) else enemy, id=f"u{n}", hex=h) for n, h in enumerate(spots)]
    state = position.game.state_type()
    return position.but(board=board, units={u.id: u for u in units}, control={}, markers={}, state=state)


def _questions(position):
    unit = position.units[f"u{len(position.units) // 4}"]
    arguments = {
        "zoc": {"side": unit.side},
        "reach": {"unit": unit.id},
        "move": {"unit": unit.id, "path": position.board.neighbours[unit.hex][:1]},
        "supply": {"unit": unit.id},
        "stack": {"hex": unit.hex},
    }
    return {ask: Question(ask, given) for ask, given in arguments.items() if ask in position.game.questions}


def _cost(position, question):
    """Seconds and peak bytes for a position that has not been asked anything yet."""
    seconds = quickest(lambda: question.answer(position.but()))
    tracemalloc.start()
    question.answer(position.but())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def growth(position, movers):
    """The question whose time grows most, and likewise its memory, from 400 hexes to 4,000."""
    small, large = (crowded(position, movers, *size) for size in ((20, 20), (50, 80)))
    costs = {ask: (_cost(small, q), _cost(large, _questions(large)[ask])) for ask, q in _questions(small).items()}
    worst = (max((big[n] / little[n], ask) for ask, (little, big) in costs.items()) for n in (0, 1))
    return " | ".join(f"{ratio:.1f}× ({ask})" for ratio, ask in worst)


def thinking(scenario, load):
    """The practice opponent's longest player-turn, among the first few, beside a page's load."""
    run = Playthrough(read_scenario(scenario).position, seed=1)
    players, spent, last = (
        seated(run.position, ("practice", "practice"), 1),
        Counter(),
        run.position.turn + _OPPONENT_TURNS,
    )
    while run.pending and run.position.turn < last:
        whose, start = (run.position.turn, run.position.side), time.perf_counter()
        step(run, players)
        spent[whose] += time.perf_counter() - start
    return f"{max(spent.values()) / load:.2f}×"


def undo():
    """Undoing a phase's 100th move beside undoing its first."""
    save, moves = first_moves(FULL_MAPS["inchon"])
    position = crowded(parse_save(save).run.position, [unit for unit, _ in moves], 70, 80)
    run, times = Playthrough(position), []
    steps = (
        Pick("move", (unit.id,), (to,))
        for unit in position.of(position.side)
        for to in position.board.neighbours[unit.hex]
    )
    for _ in islice((pick for pick in steps if run.answer(pick).value), 100):
        if len(run.picks) in (1, 100):
            times.append(median(_undone(run) for _ in range(25)))
    return times[1] / times[0]


def _undone(run):
    start = time.perf_counter()
    run.back()
    seconds = time.perf_counter() - start
    run.forward()
    return seconds


def engine(games, load):
    print("\n| Game | Reach search | Supply search | Time at 10× the size | Memory at 10× | Opponent's turn |")
    print("|---|---|---|---|---|---|")
    for game in games:
        save, moves = first_moves(FULL_MAPS[game])
        position, movers = parse_save(save).run.position, [unit for unit, _ in moves]
        cells = ["–", "–", "– | –"]
        if not position.board.has_towns:
            side = position.units[movers[0]].side
            cells = [
                beside_networkx(position, [Question("reach", {"unit": unit}) for unit in movers]),
                beside_networkx(position, [Question("supply", {"unit": unit.id}) for unit in position.of(side)]),
                growth(position, movers),
            ]
        print(f"| {game} | {' | '.join(cells)} | {thinking(FULL_MAPS[game], load)} |", flush=True)
    print(f"\nUndoing the 100th move takes {undo():.2f}× as long as undoing the first.")
