"""An owner whose every chart and counter differs from ours, and the figures that the engine then gives otherwise."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import zip_longest

from tutor.engine.words import figure
from tutor.files.charts import shipped_chart
from tutor.files.components import Components, forms_of
from tutor.teaching.apply_components import counter_swap
from tutor.teaching.fingerprint import fingerprint

SERIES_CHARTS = ("terrain", "terrain-combat", "combat-odds", "combat", "barrage", "facility", "attrition")
"""The Forgotten War has no stand-in cells, so those of its series rules and its terrain are changed."""
NUMBER = re.compile(r"(?<![\w/.:§])(?:\d{1,2}:\d{1,2}|\d{1,2}/\d{1,2}|\d{0,3}[½⅓⅔¼¾]|\d{1,3})(?![\w/]|[.:]\d)")


def _other_values(value, column):
    """The next number up, or else what the column has in other rows."""
    if isinstance(value, int | Fraction):
        yield str(value + 1)
    at = column.index(str(value))
    yield from (text for text in column[at:] + column[:at] if text != str(value))


def _other_chart(game, name):
    form, chart = forms_of(game)[name], shipped_chart(game, name)
    entries = {row: {} for row in chart.rows}
    for column in form.columns:
        values = [form.ours(row, column) for row in chart.rows]
        for row in chart.rows:
            in_series = game.name == "forgotten-war" and name in SERIES_CHARTS
            if chart.rows[row][column].origin == "printed" and not in_series:
                continue
            for value in _other_values(chart.rows[row][column].value, values):
                with suppress(ValueError):
                    entries[row].setdefault(column, form.spelled(row, column, value))
    return entries


def _other_counters(form):
    entries = {}
    for row, (_, unit) in form.roster.items():
        for column in form.columns:
            if (ours := form.ours(row, column)) is None or form.values.in_rulebook(unit, column):
                continue
            for value in (int(ours) + 3, int(ours) + 1, int(ours) - 1):
                with suppress(ValueError):
                    entries.setdefault(row, {}).setdefault(column, form.spelled(row, column, str(value)))
    return entries


@cache
def other_components(game):
    """All that the rulebook's text does not fix is changed."""
    components = Components(game)
    for name in game.charts:
        components = components.with_sheet(name, _other_chart(game, name))
    if form := forms_of(game).get("counters"):
        components = components.with_sheet("counters", _other_counters(form))
    return components


def forced_in(position, components):
    """Whatever becomes of the scenario's point."""
    swap = counter_swap(position, components, (), any_values=True)
    changed = swap.put_in(position) if swap else position
    return changed.but(charts={**position.charts, **components.charts})


def _numbers(value):
    if isinstance(value, dict):
        return _numbers(list(value.values()))
    if isinstance(value, list | tuple):
        return [number for item in value for number in _numbers(item)]
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return [figure(abs(Fraction(value)))]
    return NUMBER.findall(value) if isinstance(value, str) else []


def engines_numbers(scenario):
    """Those of each answer and each step of play."""
    return [Counter(_numbers(step)) for step in fingerprint(scenario, chances=False)]


def moved_numbers(scenario, theirs):
    """The numbers that the engine gives on the scenario's own position, and not in the same place on `theirs`."""
    ours, other = engines_numbers(scenario), engines_numbers(replace(scenario, position=theirs))
    return {number for mine, yours in zip_longest(ours, other, fillvalue=Counter()) for number in mine - yours}
