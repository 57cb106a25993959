"""A comparison on the page: a card for each game."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from tutor.engine.house_rules import house_rules_in
from tutor.files.course import courses
from tutor.teaching.comparison import Comparison, Verdict
from tutor.teaching.controllers.screen import Button, Control, Row
from tutor.ui.drawing import picture
from tutor.ui.html import NOTHING, classes, details, element, joined, tag
from tutor.ui.in_words import in_words
from tutor.ui.markup import control, prose, reason_list, rows, stacks_laid_out
from tutor.ui.page import Page
from tutor.ui.sheets import totals

_SKELETON = Markup("""
<div class="tutor-head" data-region="head"></div>
<div class="tutor-compared"><div data-region="ask"></div><div role="status" data-region="status"></div>
<div class="tutor-verdicts" data-region="verdicts"></div></div>
""")


def _title(verdict: Verdict, among: Sequence[Verdict]) -> str:
    game = verdict.position.game
    if rules := house_rules_in(verdict.position):
        return f"House rule ({'; '.join(rule.title for rule in rules)})"
    if any(house_rules_in(other.position) and other.position.game is game for other in among):
        return "As printed"
    return courses()[game.name].title if game.name in courses() else game.title


def _card(verdict: Verdict, among: Sequence[Verdict]) -> Markup:
    game, position = verdict.position.game, verdict.position
    differs = element("small", " differs") if verdict.differs else NOTHING
    headline = element("span", _title(verdict, among)), tag("b", "tutor-answer", verdict.answer, differs)
    summary = "Why, in words" if verdict.reasons else "In words"
    return tag(
        "div",
        classes("tutor-verdict", differs=verdict.differs),
        tag("p", "tutor-headline", *headline),
        Markup(picture(position, verdict.marks)),
        stacks_laid_out(position),
        tag("p", "tutor-line", prose(verdict.caption, game.name)),
        totals(verdict.sheet),
        details(summary, reason_list(verdict.reasons, game.name), in_words(position, verdict.marks)),
    )


class SideBySide(Page):
    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        self._go_to(0)
        super().__init__(_SKELETON, name=f"compare {' '.join(one.source for one in comparison.scenarios)}")
        self.add_class("tutor-comparison")

    def _go_to(self, step: int, revealed: bool = False) -> None:
        self._step, self._revealed = step, revealed or not self._comparison.prompt(step)

    def question(self) -> object:
        return self._step, self._revealed

    def memento(self) -> Any:
        return [self._step, self._revealed]

    def resume(self, memento: Any) -> None:
        step, revealed = memento or (0, False)
        self._go_to(range(self._comparison.steps)[step], bool(revealed))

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
        titles = (
            tag("span", "tutor-kind watch", "Compare"),
            tag("span", "tutor-title", comparison.scenarios[0].title),
            tag("span", "tutor-pips", *map(control, self._pips())),
        )
        asked = comparison.prompt(step) or comparison.subject(step)
        prompt = tag("p", "tutor-prompt", prose(asked, verdicts[0].position.game.name))
        return {
            "head": tag("div", "tutor-titles", *titles),
            "ask": prompt + rows([Row((self._onward(),))] if comparison.steps > 1 or comparison.prompt(step) else []),
            "status": "; ".join(f"{_title(v, verdicts)}: {v.answer}" for v in verdicts if v.answer),
            "verdicts": joined(_card(verdict, verdicts) for verdict in verdicts),
        }
