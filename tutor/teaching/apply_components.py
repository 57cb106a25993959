"""Puts an owner's components into a scenario. Those that would spoil its point are left out, and its position says so."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import partial, reduce
from pathlib import Path
from typing import Any

from tutor.engine.board import Board
from tutor.engine.chart import Chart
from tutor.engine.position import AnyPosition
from tutor.engine.words import listed
from tutor.files.boards import without_hexsides
from tutor.files.charts import shipped_chart
from tutor.files.components import Components, forms_of
from tutor.files.figures import sources_in, without_figures
from tutor.files.forms import CounterForm, units_of
from tutor.files.scenario import Scenario
from tutor.files.shipped import is_shipped
from tutor.files.writing import shipped_board_under
from tutor.teaching.figures import with_figures
from tutor.teaching.fingerprint import fingerprint, quotes, same, words_of
from tutor.teaching.kept_values import differences, marked
from tutor.teaching.recasting import recast

_MOST_TRIED = 40
"""Hexes, for a unit whose own will not do on the owner's map."""


@dataclass(frozen=True, eq=False)
class Swap:
    """One of the owner's components, ready to go in."""

    key: str
    """As `keeps` names it."""
    title: str
    put_in: Callable[[AnyPosition], AnyPosition]
    quoted: bool = False
    """The scenario's words give a value that it changes."""
    confirm: Callable[[AnyPosition], AnyPosition] = lambda position: position
    """Puts in only the values that agree with ours, which takes away their stand-in marks."""
    table: Chart | None = None
    """If it is a table of rolls, on which other dice may give the same results."""


def fitted(scenario: Scenario, components: Components) -> Scenario:
    result = _with_swaps(scenario, components)
    if own := [chart.spec.title for chart in components.charts.values() if _has_its_own(scenario.position, chart)]:
        remark = f"{result.position.remark} This has its own {listed(own)}, which differs from yours."
        return replace(result, position=result.position.but(remark=remark.strip()))
    return result


def _has_its_own(position: AnyPosition, theirs: Chart) -> bool:
    own = position.charts[theirs.spec.name]
    return own != shipped_chart(position.game, theirs.spec.name) and any(
        own.rows[row][column].origin == "owner" and own.rows[row][column].value != cell.value
        for row, cells in theirs.rows.items()
        for column, cell in cells.items()
        if row in own.rows
    )


def _with_swaps(scenario: Scenario, components: Components) -> Scenario:
    swaps = list(_swaps(scenario, components))
    if not swaps:
        return scenario
    original = list(fingerprint(scenario))
    needed = [swap for swap in swaps if _is_needed(scenario, swap)]
    left_out = [swap for swap in swaps if swap in needed or swap.quoted]

    def holds(changed: AnyPosition) -> bool:
        now = fingerprint(replace(scenario, position=changed))
        return not any(changed.game.flaws(changed)) and same(now, original)

    def put_in(position: AnyPosition, group: list[Swap]) -> AnyPosition:
        """All at once if they will go, or else each half in turn."""
        changed = reduce(lambda so_far, swap: swap.put_in(so_far), group, position)
        if not group or holds(changed):
            return changed
        if len(group) == 1:
            left_out.extend(group)
            return position
        return put_in(put_in(position, group[: len(group) // 2]), group[len(group) // 2 :])

    result = replace(scenario, position=put_in(scenario.position, [swap for swap in swaps if swap not in left_out]))
    for swap in (swap for swap in swaps if swap in left_out and swap not in needed):
        if swap.table and (thrown_again := recast(result, swap.table)):
            result = thrown_again
            left_out.remove(swap)
    position, kept = result.position, []
    for swap in (swap for swap in swaps if swap in left_out):
        position = swap.confirm(position)
        if position != swap.put_in(position):
            kept.append(swap)
    result = replace(result, position=position.but(remark=_remark(kept, position)))
    return marked(with_figures(result), [swap.put_in(position) for swap in kept])


def _is_needed(scenario: Scenario, swap: Swap) -> bool:
    """Its author keeps ours, or has worked out a figure from values that the owner's would change."""
    if swap.key in scenario.keeps:
        return True
    sources = {name for text in (scenario.prompt, *words_of(scenario)) for name in sources_in(text)}
    if not sources or swap.key in ("map", "readings"):
        return False
    return not sources.isdisjoint(differences(scenario.position, swap.put_in(scenario.position)))


def _remark(kept: list[Swap], position: AnyPosition) -> str:
    titles = [swap.title for swap in kept]
    ours = listed(titles if len(titles) <= 3 else [*titles[:2], f"{len(titles) - 2} other things"])
    for swap in kept:
        if flaw := next(iter(position.game.flaws(swap.put_in(position))), None):
            return f"This keeps our {ours}. With your {swap.title}, {flaw.text}."
    return f"To make its point, this keeps our {ours} in place of yours." if kept else ""


def _swaps(scenario: Scenario, components: Components) -> Iterator[Swap]:
    position, words = scenario.position, [without_figures(text) for text in words_of(scenario)]
    for name, chart in components.charts.items():
        if position.charts[name] == (ours := shipped_chart(position.game, name)):
            agreed = partial(_with_chart, _agreed(ours, chart))
            quoted, table = _chart_quoted(words, ours, chart), chart if chart.spec.rows is None else None
            yield Swap(name, chart.spec.title, partial(_with_chart, chart), quoted, agreed, table)
    if (shipped := components.boards and shipped_board_under(position)) and (
        board := components.boards.get(shipped.name or shipped.cut_from)
    ):
        yield Swap("map", "map", partial(with_board, shipped, board))
    shipped_scenario = is_shipped(Path(scenario.source).resolve())
    if swap := counter_swap(position, components, words, any_values=shipped_scenario):
        yield swap
    for reading in components.readings:
        if reading.overlay not in position.rules.overlays:
            yield Swap("readings", f"reading of {reading.rule}", partial(_under, reading.overlay))


def _under(overlay: Any, position: AnyPosition) -> AnyPosition:
    return position.under(overlay)


def _with_chart(chart: Chart, position: AnyPosition) -> AnyPosition:
    return position.but(charts={**position.charts, chart.spec.name: chart})


def _agreed(ours: Chart, theirs: Chart) -> Chart:
    def cell(row: str, column: str) -> Any:
        mine, other = ours.rows[row][column], theirs.rows.get(row, {}).get(column)
        return other if other and other.value == mine.value else mine

    return Chart(ours.spec, {row: {column: cell(row, column) for column in cells} for row, cells in ours.rows.items()})


def _chart_quoted(words: Iterable[str], ours: Chart, theirs: Chart) -> bool:
    """Does one text give a changed value, beside its row's name or, in a table of rolls, its column's?"""
    yours = theirs.values()
    changed = {
        (column if ours.spec.rows is None else row.split("-")[-1], value)
        for (row, column), value in ours.values().items()
        if yours.get((row, column)) != value
    }
    return any(name.lower() in text.lower() and quotes(text, value) for text in words for name, value in changed)


def with_board(ours: Board, theirs: Board, position: AnyPosition) -> AnyPosition:
    board, game = theirs if ours.name else theirs.window(ours.terrain), position.game
    # Hexside markers that the scenario has left where our map prints them go where the owner's does.
    for kind in game.legend.hexside_markers:
        if set(position.marked(kind)) in (set(), set(ours.hexsides.get(kind, ()))) and (
            position.marked(kind) or kind in position.board.hexsides or kind not in ours.hexsides
        ):
            position = position.with_markers(kind, ())
        else:
            board = without_hexsides(board, [kind])
    position = position.but(board=board)
    for id_ in dict.fromkeys(flaw.unit for flaw in game.flaws(position) if flaw.unit in position.units):
        near = sorted(board.terrain, key=partial(board.distance, position.units[id_].hex))[:_MOST_TRIED]
        others = sum(flaw.unit != id_ for flaw in game.flaws(position))
        moved = (position.updating([id_], hex=hex_) for hex_ in near)
        position = next((p for p in moved if len(list(game.flaws(p))) <= others), position)
    return game.prepare(position)


def counter_swap(
    position: AnyPosition, components: Components, words: Iterable[str], *, any_values: bool
) -> Swap | None:
    """Without `any_values`, a unit that has been given values other than ours keeps them."""
    form, entries = forms_of(position.game).get("counters"), components.entries("counters")
    if not entries or not isinstance(form, CounterForm):
        return None
    get, rows = form.values.get, {counter_key(form, form.roster[row][1]): row for row in entries}
    present = {counter_key(form, unit) for unit in units_of(position)}
    given: dict[tuple[str, str], dict[str, int]] = {}
    agreed: dict[tuple[str, str], dict[str, int]] = {}
    changed = set()
    for unit in units_of(form.values.stock(position, {name for _, name in rows})):
        if (row := rows.get(key := counter_key(form, unit))) is None:
            continue
        ours = form.roster[row][1]
        if len({each.type for each in (unit, ours) if hasattr(each, "type")}) > 1:
            continue
        if any_values or all(get(unit, name) == get(ours, name) for name in form.columns):
            given[key] = {name: int(text) for name, text in entries[row].items() if get(unit, name) is not None}
            agreed[key] = {name: value for name, value in given[key].items() if value == get(unit, name)}
            changed |= {get(unit, name) for name in given[key].keys() - agreed[key].keys() if key in present}
    if not given:
        return None
    quoted = any(quotes(text, value) for text in words for value in changed)
    return Swap(
        "counters", "counter values", partial(with_values, form, given), quoted, partial(with_values, form, agreed)
    )


def counter_key(form: CounterForm, unit: Any) -> tuple[str, str]:
    return unit.side, form.values.row(unit)


def with_values(
    form: CounterForm, given: Mapping[tuple[str, str], Mapping[str, int]], position: AnyPosition
) -> AnyPosition:
    def with_given(unit: Any) -> Any:
        for name, number in given.get(counter_key(form, unit), {}).items():
            unit = form.values.put(unit, name, number)
        return unit

    stocked = form.values.stock(position, {name for (_, name), values in given.items() if values})
    return with_each_counter(form, with_given, stocked)


def with_each_counter(form: CounterForm, change: Callable[[Any], Any], position: AnyPosition) -> AnyPosition:
    """On the map, and wherever the game's state holds one."""
    kinds: tuple[type[Any], ...] = (position.game.unit_type, *form.values.off_map)

    def changed(value: Any) -> Any:
        if isinstance(value, kinds):
            return change(value)
        if isinstance(value, dict):
            return {key: changed(item) for key, item in value.items()}
        if type(value) is tuple:
            return tuple(map(changed, value))
        if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{f.name: changed(getattr(value, f.name)) for f in fields(value) if f.init})
        return value

    return position.but(units=changed(dict(position.units)), state=changed(position.state))
