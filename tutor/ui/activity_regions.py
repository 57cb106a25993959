"""An activity's frame, and the HTML of each region in it."""

from markupsafe import Markup

from tutor.engine.position import AnyPosition
from tutor.files.home import MY_WORK, address_of
from tutor.teaching.controllers.screen import Row, Screen
from tutor.ui import markup, sheets
from tutor.ui.drawing.key import ground_key, highlights_key, key_frame
from tutor.ui.html import NOTHING, element, joined
from tutor.ui.in_words import in_words

_SKELETON = Markup("""
<div class="tutor-head" data-region="head"></div>
<div class="tutor-side">
  <div class="tutor-briefing"><div class="tutor-overview" aria-hidden="true"></div><div data-region="standing"></div></div>
  <div class="tutor-scroll" tabindex="0" role="group" aria-label="Prompt and feedback">
    <div data-region="ask"></div><div role="status" data-region="status"></div><div data-region="aside"></div>
  </div>
  <div class="tutor-foot" data-region="foot"></div>
</div>
<div class="tutor-under"><div data-region="under"></div>{key}<div data-region="tools"></div></div>
<div class="tutor-sums" data-region="sums"></div>
<div class="tutor-outcome" data-region="outcome"></div>
<div class="tutor-drawers">
  <details><summary>Charts</summary><div class="tutor-charts" data-region="charts"></div></details>
  <details data-drawer="log"><summary>Log</summary>
    <div class="tutor-log" tabindex="0" role="group" aria-label="Log" data-region="log"></div></details>
  <details data-drawer="words"><summary>Position in words</summary>
    <div class="tutor-log" tabindex="0" role="group" aria-label="Position in words" data-region="words"></div></details>
  <span class="tutor-exits">{exits}</span>
</div>
""")
_SHUT = "…"
"""Stands in a shut drawer that has something to show."""


def skeleton(leads_to_sandbox: bool, lasting: bool) -> Markup:
    key = joined(element("div", role="none", style="display:contents", data_region=name) for name in ("lit", "ground"))
    exits = element("button", "Look up a rule", type="button", class_="tutor-to-look-up")
    if lasting and (address := address_of(MY_WORK)):
        exits += element("span", "This browser may erase your work: back it up in", class_="tutor-urge", hidden=True)
        exits += element("a", "My work", href=address)
    if leads_to_sandbox and (address := address_of("sandbox.ipynb")):
        exits += element("a", "Open in sandbox", class_="tutor-to-sandbox", href=address)
    return _SKELETON.format(key=key_frame(key), exits=exits)


def _figures(screen: Screen) -> Markup:
    if not screen.plots:
        return NOTHING
    from tutor.ui.plain_plots import figures

    return figures(screen.plots)


class Regions:
    def __init__(self) -> None:
        self.open_drawers: dict[str, bool] = {}
        """A shut one is not filled."""
        self._charts: tuple[object, Markup] = (None, NOTHING)

    def of(self, screen: Screen) -> dict[str, str]:
        position, game = screen.position, screen.position.game.name
        sums, outcome = sheets.sums(screen.sheet, game), sheets.outcome(screen.sheet, position)
        aside = NOTHING
        if screen.filling:
            aside, sums, outcome = outcome + sums + _figures(screen), NOTHING, NOTHING
        return {
            "head": markup.head(screen),
            "ask": markup.ask(screen),
            "status": sheets.totals(screen.sheet) + markup.feedback(screen.feedback, game),
            "foot": markup.rows((*screen.after, Row(screen.footer))),
            "under": markup.under(screen),
            "lit": highlights_key(position, screen.marks),
            "ground": ground_key(position),
            "tools": markup.rows(screen.tools),
            "standing": markup.standing(screen.standing, game),
            "aside": aside,
            "sums": sums,
            "outcome": outcome,
            "charts": self._chart_tables(position),
            "log": self._log(screen),
            "words": in_words(position, screen.marks) if self.open_drawers.get("words") else _SHUT,
        }

    def _log(self, screen: Screen) -> str:
        if self.open_drawers.get("log"):
            return markup.rows(screen.log_tools) + markup.log(screen.log, screen.position, screen.first_turn)
        return _SHUT if screen.log else ""

    def _chart_tables(self, position: AnyPosition) -> Markup:
        if self._charts[0] is not position.charts:
            self._charts = (position.charts, sheets.charts(position))
        return self._charts[1]
