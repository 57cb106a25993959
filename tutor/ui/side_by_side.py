"""A comparison on the page: a card for each game."""

from collections.abc import Iterable, Mapping
from functools import partial
from html import escape

from tutor.engine.game import Game
from tutor.files.course import courses
from tutor.teaching.comparison import Comparison, Verdict
from tutor.teaching.controllers.screen import Button, Control, Row
from tutor.ui.drawing import picture
from tutor.ui.in_words import in_words
from tutor.ui.markup import control, prose, reason_list, rows, stacks_laid_out, tag
from tutor.ui.page import Page

_SKELETON = """
<div class="tutor-head" data-region="head"></div>
<div class="tutor-compared"><div data-region="ask"></div><div role="status" data-region="status"></div>
<div class="tutor-verdicts" data-region="verdicts"></div></div>
"""


def _title(game: Game) -> str:
    return courses()[game.name].title if game.name in courses() else game.title


def _card(verdict: Verdict) -> str:
    game = verdict.position.game
    answer = tag("b", "tutor-answer", escape(verdict.answer) + "<small> differs</small>" * verdict.differs)
    html = tag("p", "tutor-headline", f"<span>{escape(_title(game))}</span>{answer}")
    html += picture(verdict.position, verdict.marks) + stacks_laid_out(verdict.position)
    html += tag("p", "tutor-line", prose(verdict.caption, game.name))
    more = reason_list(verdict.reasons, game.name) + in_words(verdict.position, verdict.marks)
    summary = "Why, in words" if verdict.reasons else "In words"
    return tag(
        "div",
        "tutor-verdict" + " differs" * verdict.differs,
        f"{html}<details><summary>{summary}</summary>{more}</details>",
    )


class SideBySide(Page):
    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        self._go_to(0)
        super().__init__(_SKELETON)
        self.add_class("tutor-comparison")

    def _go_to(self, step: int, revealed: bool = False) -> None:
        self._step, self._revealed = step, revealed or not self._comparison.prompt(step)

    def _pips(self) -> list[Button]:
        return [
            Button(f"step {n}", str(n + 1), partial(self._go_to, n), "pip", on=n == self._step, spoken=f"Step {n + 1}")
            for n in range(self._comparison.steps)
            if self._comparison.steps > 1
        ]

    def _onward(self) -> Button:
        if not self._revealed:
            return Button("next", "Show me", partial(self._go_to, self._step, True), "primary")
        more = self._step + 1 < self._comparison.steps
        if more:
            return Button("next", "Next ›", partial(self._go_to, self._step + 1), "primary")
        return Button("next", "Start again", partial(self._go_to, 0))

    def controls(self) -> Iterable[Control]:
        return (*self._pips(), self._onward())

    def regions(self) -> Mapping[str, str]:
        comparison, step = self._comparison, self._step
        verdicts = comparison.ruled(step) if self._revealed else comparison.asked(step)
        title = '<span class="tutor-kind watch">Compare</span>' + tag(
            "span", "tutor-title", escape(comparison.scenarios[0].title)
        )
        answers = "; ".join(f"{_title(v.position.game)}: {v.answer}" for v in verdicts if v.answer)
        return {
            "head": tag("div", "tutor-titles", title + tag("span", "tutor-pips", "".join(map(control, self._pips())))),
            "ask": tag("p", "tutor-prompt", prose(comparison.prompt(step), verdicts[0].position.game.name))
            + rows([Row((self._onward(),))]),
            "status": escape(answers),
            "verdicts": "".join(map(_card, verdicts)),
        }
