"""A controller on the page: its map, its panel, and a chart when there are chances to show."""

from contextlib import suppress
from functools import partial
from html import escape
from typing import TYPE_CHECKING, Any

import ipywidgets

from tutor.engine.position import AnyPosition
from tutor.teaching.controllers.controller import Controller
from tutor.teaching.controllers.screen import Row, Screen, work
from tutor.ui import markup, sheets
from tutor.ui.drawing.key import ground_key, highlights_key, key_frame
from tutor.ui.hexmap import HexMap
from tutor.ui.in_words import in_words
from tutor.ui.panel import Panel, address_of, stored_progress

if TYPE_CHECKING:
    from tutor.ui.chances import ChanceChart

_SKELETON = """
<div class="tutor-head" data-region="head"></div>
<div class="tutor-side">
  <div class="tutor-scroll" tabindex="0" role="group" aria-label="Prompt and feedback">
    <div data-region="ask"></div><div role="status" data-region="status"></div>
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
  {sandbox}
</div>
"""
_KEY = key_frame(
    "".join(f'<div role="none" style="display:contents" data-region="{n}"></div>' for n in ("lit", "ground"))
)


class Activity(ipywidgets.Box):  # type: ignore[misc]
    panel_type = Panel
    sandbox_page = "sandbox.ipynb"
    """Where "Open in sandbox" leads. A folder without that notebook has no such link."""

    def __init__(self, controller: Controller) -> None:
        self.controller, self._screen = controller, controller.screen()
        address = escape(address_of(self.sandbox_page))
        link = f'<a class="tutor-to-sandbox" href="{address}">Open in sandbox</a>' * bool(address)
        skeleton, game = _SKELETON.format(sandbox=link, key=_KEY), self._screen.position.game.name
        self.panel = self.panel_type(self._on_event, skeleton, game, name=controller.name, lasting=controller.lasting)
        self.map = HexMap(partial(self._clicked, "hex"), partial(self._clicked, "unit"))
        self._chart: ChanceChart | None = None
        self._seen = self._greeted = False
        self._drawers: dict[str, bool] = {}
        """Which are open. A shut one is not filled."""
        self._charts: tuple[object, str] = (None, "")
        controller.report = self.panel.tell
        super().__init__([self.panel, self.map.widget], _dom_classes=["tutor", "tutor-activity"])
        self._draw(self._screen)

    def _clicked(self, kind: str, name: str) -> None:
        self.panel.receive({kind: name})

    def _on_event(self, event: dict[str, Any], content: bytes) -> None:
        controller = self.controller
        if "keep" in event:
            self.panel.memento = controller.memento()
            return
        if "unit" in event:
            controller.click_unit(event["unit"])
        elif "hex" in event:
            controller.click_hex(event["hex"])
        elif "key" in event:
            work(self._screen.controls(), str(event["key"]), str(event.get("text", "")), content)
        elif "sandbox" in event:
            from tutor.teaching.sandbox.carrying import carried

            self.panel.send({"sandbox": carried(self._screen)})
        elif "drawer" in event:
            self._drawers[str(event["drawer"])] = bool(event["open"])
        elif "seen" in event:
            self._seen = True
        elif "progress" in event:
            if event.get("memento") is not None and not self._greeted:
                # A memento from another version of the lesson may not fit; the reader then starts afresh.
                with suppress(LookupError, TypeError, ValueError):
                    controller.resume(event["memento"])
            self._greeted = True
            controller.recall(stored_progress(event))
        self._draw(controller.screen())

    def _draw(self, screen: Screen) -> None:
        position, game, before = screen.position, screen.position.game.name, self._screen
        self._screen = screen
        regions = {
            "head": markup.head(screen),
            "ask": markup.ask(screen),
            "status": sheets.totals(screen.sheet) + markup.feedback(screen.feedback, game),
            "foot": markup.rows((*screen.after, Row(screen.footer))),
            "under": markup.under(screen),
            "lit": highlights_key(position, screen.marks),
            "ground": ground_key(position),
            "tools": markup.rows(screen.tools),
            "sums": sheets.sums(screen.sheet, game),
            "outcome": sheets.outcome(screen.sheet, position),
            "charts": self._chart_tables(position),
            "log": markup.log(screen.log, position) if self._drawers.get("log") else "…" * bool(screen.log),
            "words": in_words(position, screen.marks) if self._drawers.get("words") else "…",
        }
        self.map.show(position, screen.marks, screen.sight if screen.sight != before.sight else ())
        # A lasting memento is a whole saved game. The page asks for it between clicks, so that none waits for it.
        self.panel.show(regions, self.panel.memento if self.controller.lasting else self.controller.memento())
        for name, on in (("compact", screen.compact), ("large", screen.large), ("projected", screen.projected)):
            (self.add_class if on else self.remove_class)(f"tutor-{name}")
        self._draw_chart(screen)

    def _chart_tables(self, position: AnyPosition) -> str:
        if self._charts[0] is not position.charts:
            self._charts = (position.charts, sheets.charts(position))
        return self._charts[1]

    def _draw_chart(self, screen: Screen) -> None:
        sheet = screen.sheet if screen.sheet and screen.sheet.chances else None
        if self._chart:
            self._chart.show(sheet)
        elif sheet and self._seen:
            from tutor.ui.chances import ChanceChart

            self._chart = ChanceChart()
            self._chart.show(sheet)
            self.children = (self.panel, self.map.widget, self._chart.widget)
