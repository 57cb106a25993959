"""Pasted result codes, as charts and tables."""

from collections.abc import Iterable, Mapping, Sequence
from textwrap import shorten
from typing import Any

from markupsafe import Markup

from tutor.engine.words import counted, listed
from tutor.teaching.classroom.results import Results, read_results
from tutor.teaching.controllers.controller import Download, Work
from tutor.teaching.controllers.screen import Button, Control, Feedback, Row, Setting
from tutor.teaching.drills import game_called
from tutor.ui import markup
from tutor.ui.forms import FormsPage
from tutor.ui.html import NOTHING, details, element, tag

_SKELETON = Markup("""
<div class="tutor-codes" data-region="codes"></div><div role="status" data-region="status"></div><div data-region="body"></div>
""")
_TYPE = {"font-size": "14px", "fill": "#26231c"}
_MOST_BARS, _MOST_FAULTS = 10, 10


class Tally:
    """Bars across the page, the longest at the top. Each has its name above it, so that they fit a phone."""

    def __init__(self, title: str, colour: str) -> None:
        import bqplot

        names, self._count = bqplot.OrdinalScale(), bqplot.LinearScale(min=0)
        scales = {"x": names, "y": self._count}
        self._names = names
        self.bars = bqplot.Bars(x=[], y=[], scales=scales, orientation="horizontal", colors=[colour], padding=0.62)
        self._labels = bqplot.Label(
            x=[],
            y=[],
            scales={"x": self._count, "y": names},
            colors=[_TYPE["fill"]],
            default_size=13,
            font_weight="normal",
            y_offset=-17,
            apply_clip=False,
        )
        self._axis = bqplot.Axis(
            scale=self._count, label="Learners", tick_format="d", label_offset="36px", tick_style=_TYPE
        )
        self.widget = bqplot.Figure(
            title=title,
            marks=[self.bars, self._labels],
            axes=[self._axis],
            fig_margin={"top": 40, "bottom": 44, "left": 12, "right": 16},
            layout={"height": "330px", "width": "auto"},
            background_style={"fill": "transparent"},
            padding_y=0,
            display_toolbar=False,
        )

    def show(self, counts: Sequence[tuple[str, int]], learners: int) -> None:
        upward = counts[:_MOST_BARS][::-1]
        names = [shorten(name, 52, placeholder="…") for name, _ in upward]
        self._names.domain, self._count.max = names, max(learners, 1)
        self._axis.tick_values = list(range(0, learners + 1, learners // 10 + 1))
        with self.bars.hold_sync():
            self.bars.x, self.bars.y = names, [count for _, count in upward]
        with self._labels.hold_sync():
            self._labels.x, self._labels.y, self._labels.text = [0 for _ in names], names, names
        self.widget.layout.height = f"{100 + 44 * max(len(names), 1)}px"


class ResultsPage(FormsPage):
    def __init__(self, game: str) -> None:
        self._game, self._text, self.results = game_called(game), "", Results((), ())
        self.tallies: list[Tally] = []
        super().__init__(_SKELETON, self._game, name=f"results {self._game}", lasting=True)

    def _paste(self, text: str) -> None:
        self._text, self.results = text, read_results(self._game, text)
        learners = len(self.results.learners)
        if learners and not self.tallies:
            self.tallies = [Tally("Rules that trouble them", "#8c2f1e"), Tally("Likely misreadings", "#1f4f96")]
            self.children = (self.panel, *(tally.widget for tally in self.tallies))
        for tally, counts in zip(self.tallies, (self.results.rules(), self.results.misreadings()), strict=False):
            tally.show(counts, learners)

    def memento(self) -> Any:
        return self._text

    def work(self) -> Work | None:
        if not self._text.strip():
            return None
        summary = counted(len(self.results.learners), "learner")
        return Work("results", "Class results", summary, Download("result-codes.txt", self._text))

    def resume(self, memento: Any) -> None:
        self._paste(str(memento or ""))

    def _enter(self, text: str) -> None:
        """Codes that are cleared or pasted over stay in My work, as an earlier class's."""
        if not {one.result for one in self.results.learners} <= {
            one.result for one in read_results(self._game, text).learners
        }:
            self.begin_work()
        self._paste(text)

    def _download(self) -> None:
        # Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
        self.hand_over("class-results.csv", self.results.as_csv().encode("utf-8-sig"))

    def _rows(self) -> list[Row]:
        box = Setting("codes", "One code a line, with a name if you like", self._enter, self._text, width="lines")
        show = Button("show", "Show", lambda: None, "primary")  # Leaving the box is what sends it.
        return [Row((box,)), Row((show, Button("csv", "Download CSV", self._download)))]

    def controls(self) -> Iterable[Control]:
        return [control for row in self._rows() for control in row.controls]

    def regions(self) -> Mapping[str, str]:
        learners, faults = self.results.learners, self.results.faults
        right, asked = (sum(getattr(one.result, name) for one in learners) for name in ("right", "asked"))
        sets = sorted({one.result.number for one in learners})
        lines = list(faults[:_MOST_FAULTS])
        if len(sets) > 1:
            lines.insert(0, f"These codes come from different sets: {listed(map(str, sets))}.")
        if len(faults) > _MOST_FAULTS:
            lines.append(f"… and {len(faults) - _MOST_FAULTS} more.")
        headline = f"{counted(len(learners), 'learner')}: {right} of {asked} right first time"
        said = Feedback("warning" if faults else "info", headline if learners or faults else "", tuple(lines))
        each = [
            (
                one.name,
                f"{one.result.right} of {one.result.asked}",
                "; ".join(f"{t.rule}: “{t.misreading}”" if t.misreading else t.rule for t in one.troubles),
            )
            for one in learners
        ]
        body = _table("Each learner", ("Learner", "Right", "Slipped on"), each)
        body += _table(
            "The charts as figures",
            ("Rule or misreading", "Learners"),
            self.results.rules() + self.results.misreadings(),
        )
        return {"codes": markup.rows(self._rows()), "status": markup.feedback(said, self._game), "body": body}


def _table(title: str, head: Sequence[str], rows: Sequence[Sequence[object]]) -> Markup:
    if not rows:
        return NOTHING
    top = element("tr", *(element("th", name, scope="col") for name in head))
    lines = (element("tr", *(element("td", str(cell)) for cell in row)) for row in rows)
    return details(title, tag("table", "tutor-list", top, *lines))
