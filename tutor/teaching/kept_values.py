"""Where a scenario keeps a value of ours in place of an owner's, marks it in the author's words."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tutor.engine.chart import Chart
from tutor.engine.position import AnyPosition
from tutor.files.declared import counter_values
from tutor.files.figures import FIGURE, OURS, as_written, reworded, shown_as
from tutor.files.scenario import Scenario
from tutor.teaching.figures import printed_value
from tutor.teaching.fingerprint import quotation, sentences

_COUNTED = re.compile(r" (?:[a-z]+ )?(?:hexes|steps|units|turns|dice|divisions|regiments|battalions)\b")
Kept = tuple[str, Any]
"""A value, and the name beside which a sentence means it. A result such as D2 needs none."""


def changed_cells(ours: Chart, theirs: Chart) -> set[Kept]:
    """Each value of ours that differs, by its row's name or, in a table of rolls, its column's."""
    return {
        (column if ours.spec.rows is None else row.split("-")[-1], cell.value)
        for row, cells in ours.rows.items()
        for column, cell in cells.items()
        if row not in theirs.rows or theirs.rows[row][column].value != cell.value
    }


def marked(scenario: Scenario, owners: Sequence[AnyPosition]) -> Scenario:
    """`owners` is its position with each component that was left out. Options get no mark, which could give one away."""
    kept = {each for theirs in owners for each in _differences(scenario.position, theirs)}
    return reworded(scenario, partial(_with_marks, kept, owners), spare="text") if kept else scenario


def _differences(ours: AnyPosition, theirs: AnyPosition) -> Iterator[Kept]:
    for name, chart in ours.charts.items():
        for label, value in changed_cells(chart, theirs.charts[name]):
            is_code = chart.spec.rows is None and bool(re.search(r"[A-Z]|\d/", str(value)))
            if str(value) not in ours.units:
                yield "" if is_code else label, value
    values = counter_values(ours.game)
    for id_, unit in ours.units.items():
        for name in values.names:
            value = values.get(unit, name)
            if value != values.get(theirs.units.get(id_, unit), name):
                yield id_, value
                yield name, value


def _with_marks(kept: set[Kept], owners: Sequence[AnyPosition], text: str) -> str:
    """Figures say exactly which values a text gives. In a text without any, they are known by the names beside them."""

    def figure(found: re.Match[str]) -> str:
        differs = any(printed_value(found, theirs) not in (None, found["value"]) for theirs in owners)
        return found["value"] + (OURS if differs else "")

    written = as_written(text)
    if any(not found["roll"] for found in FIGURE.finditer(written)):
        return shown_as(FIGURE.sub(figure, written), written)
    return shown_as("".join(_marked_sentence(kept, sentence) for sentence in sentences(text)), written)


def _marked_sentence(kept: set[Kept], sentence: str) -> str:
    ends = {
        found.end()
        for name, value in kept
        if re.search(rf"(?<![\w/]){re.escape(name)}(?:s|es)?(?![\w/])" if name else "", sentence, re.IGNORECASE)
        for found in quotation(value).finditer(sentence)
        if (name or found[0] == str(value)) and not _COUNTED.match(sentence, found.end())
    }
    for end in sorted(ends, reverse=True):
        sentence = sentence[:end] + OURS + sentence[end:]
    return sentence
