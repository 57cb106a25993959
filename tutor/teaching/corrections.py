"""Brings a position that holds an owner's earlier components up to date with their corrections."""

from collections.abc import Container
from functools import reduce
from itertools import pairwise
from typing import Any

from tutor.engine.board import Board
from tutor.engine.position import AnyPosition
from tutor.engine.rules import Rules
from tutor.files.boards import shipped_board
from tutor.files.charts import shipped_chart
from tutor.files.components import Components, forms_of
from tutor.files.forms import CounterForm
from tutor.teaching.apply_components import counter_key, with_board, with_each_counter


def corrected(position: AnyPosition, earlier: Components, now: Components) -> AnyPosition:
    """Only what still stands as `earlier` had it changes, so the author's own edits stay."""
    game = position.game
    charts = {
        name: now.charts.get(name) or shipped_chart(game, name)
        for name, chart in earlier.charts.items()
        if position.charts[name] == chart
    }
    dropped = [reading.overlay for reading in earlier.readings if reading not in now.readings]
    if dropped:
        position = position.but(rules=Rules(each for each in position.rules.overlays if each not in dropped))
    position = position.but(charts={**position.charts, **charts})
    return _corrected_map(_corrected_counters(position, earlier, now), earlier, now)


def _corrected_counters(position: AnyPosition, earlier: Components, now: Components) -> AnyPosition:
    form = forms_of(position.game).get("counters")
    if not isinstance(form, CounterForm):
        return position
    rows = {counter_key(form, form.roster[row][1]): row for row in earlier.entries("counters")}

    def with_corrections(unit: Any) -> Any:
        if (row := rows.get(counter_key(form, unit))) is None:
            return unit
        cleared = []
        for name, old in earlier.entries("counters")[row].items():
            theirs = now.entries("counters").get(row, {}).get(name)
            new = theirs or form.ours(row, name)
            if new is None or theirs == old or form.values.get(unit, name) != int(old):
                continue
            unit = form.values.put(unit, name, int(new))
            if not theirs and not form.values.in_rulebook(form.roster[row][1], name):
                cleared.append(name)
        return reduce(form.values.as_stand_in, cleared, unit)

    return with_each_counter(form, with_corrections, position) if rows else position


def _corrected_map(position: AnyPosition, earlier: Components, now: Components) -> AnyPosition:
    board = position.board
    for name, old in earlier.boards.items():
        new = now.boards.get(name) or shipped_board(position.game, name)
        if new == old or not board.terrain.keys() <= old.terrain.keys():
            continue
        part = old if board.terrain.keys() == old.terrain.keys() else old.window(board.terrain)
        markers = position.game.legend.hexside_markers
        if _printed(board, markers) == _printed(part, markers):
            return with_board(part, new, position)
    return position


def _printed(board: Board, markers: Container[str]) -> object:
    """What is on a map, whatever order its file gives it in."""
    hexsides = {kind: sides for kind, sides in board.hexsides.items() if kind not in markers}
    routes = {
        kind: [frozenset(step) for chain in chains for step in pairwise(chain)] for kind, chains in board.routes.items()
    }
    features = [
        {kind: set(found) for kind, found in each.items() if found} for each in (hexsides, routes, board.places)
    ]
    return dict(board.terrain), features
