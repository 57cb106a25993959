"""A controller on the page: its map, its panel, and a chart when there are chances to show."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Protocol

import ipywidgets
from markupsafe import Markup

from tutor.engine.house_rules import house_rules_in
from tutor.engine.worksheet import Worksheet
from tutor.files.faults import BadInput
from tutor.files.home import is_exported
from tutor.teaching import owner
from tutor.teaching.controllers.controller import Controller
from tutor.teaching.controllers.screen import Plot, Screen, work
from tutor.ui.activity_regions import Regions, skeleton
from tutor.ui.drawing import picture
from tutor.ui.hexmap import HexMap
from tutor.ui.messages import (
    Alert,
    AskSandbox,
    Consulted,
    Drawer,
    Enter,
    FromPage,
    Greeting,
    Input,
    Keep,
    MapClick,
    NewProgress,
    OpenSandbox,
    Press,
    Seen,
    Shortcut,
    Stored,
    claim_on,
)
from tutor.ui.panel import Panel, stored_progress
from tutor.ui.still import WithStill, activity_still

_UNOPENED = "Your earlier work could not be opened here. It is still in My work, as it was."


class _Chart(Protocol):
    widget: ipywidgets.Widget

    def show(self, sheet: Worksheet | None) -> None: ...


def _new_chart(plain: bool) -> _Chart:
    if plain or is_exported():
        from tutor.ui.plain_chances import PlainChanceChart

        return PlainChanceChart()
    from tutor.ui.chances import ChanceChart

    return ChanceChart()


class _Plots(Protocol):
    widget: ipywidgets.Widget

    def show(self, plots: Sequence[Plot]) -> None: ...


def _new_plots(plain: bool) -> _Plots:
    if plain or is_exported():
        from tutor.ui.plain_plots import PlainPlots

        return PlainPlots()
    from tutor.ui.plots import Plots

    return Plots()


class Activity(WithStill):
    """`make` gives a fresh controller: cells run before the browser has said what it keeps, such as an owner's charts."""

    panel_type = Panel
    leads_to_sandbox = True
    plain_charts = False
    children: tuple[ipywidgets.Widget, ...]

    def __init__(self, make: Callable[[], Controller]) -> None:
        self._make, self._made_with = make, owner.adopted()
        self.controller = controller = make()
        self._screen = controller.screen()
        frame, game = skeleton(self.leads_to_sandbox, controller.lasting), self._screen.position.game.name
        self.panel = self.panel_type(self._listen, frame, game, name=controller.name, lasting=controller.lasting)
        controller.report = self.panel.tell
        self.map, self._regions = HexMap(), Regions()
        self._chart: _Chart | None = None
        self._plots: tuple[Plot, ...] = ()
        self._plotter: _Plots | None = None
        self._seen = self._used = False
        self._set_by_code = False
        """Then a place kept from before is for another position, and this one's would be after a reload."""
        self._name = controller.name
        self._claim, self._works_claimed = claim_on(None), controller.works_begun
        super().__init__([self.panel, self.map.widget], _dom_classes=["tutor", "tutor-activity"])
        self._draw(self._screen, new_question=False)

    def picture(self) -> str:
        return picture(self._screen.position, self._screen.marks)

    def still(self) -> Markup:
        return activity_still(self._screen, self.picture(), self.controller.captions())

    def start_again(self, controller: Controller, make: Callable[[], Controller]) -> None:
        """With a controller that `make` has made."""
        screen = controller.screen()
        self._make, self._set_by_code = make, not controller.lasting
        self._take_up(controller)
        self._draw(screen, new_question=True)

    def drawn(self, screen: Screen) -> None:
        """Called after each screen is sent."""

    def _listen(self, message: FromPage) -> None:
        before, controller = self._screen, self.controller
        if isinstance(message, AskSandbox):
            from tutor.teaching.sandbox.carrying import carried

            self.panel.tell(OpenSandbox(carried(before)))
        elif isinstance(message, Input):
            self._used = True
            self.act(message)
            self._answer(message)
        elif isinstance(message, Greeting):
            self._greet(message)
            screen = self.controller.screen()
            moved = self.controller is not controller or message.place != Stored()
            self._draw(screen, moved or screen.question() != before.question())
        else:
            self._take_note(message)
            screen = controller.screen()
            self._draw(screen, screen.question() != before.question())

    def act(self, message: Input) -> None:
        controls, position = self._screen.controls(), self._screen.position
        match message:
            case MapClick("unit", unit) if unit in position.units:
                self.controller.click_unit(unit)
            case MapClick("hex", hex_) if hex_ in position.board:
                self.controller.click_hex(hex_)
            case Press():
                work(controls, message.key, message.text, message.content)
            case Enter():
                work(controls, message.key, message.text)
            case Shortcut():
                work(controls, message.key)

    def _take_note(self, message: FromPage) -> None:
        match message:
            case Drawer():
                self._regions.open_drawers[message.name] = message.open
            case Seen():
                self._seen = True
            case Consulted():
                self.controller.consult()
                self._keep()
            case NewProgress():
                self.controller.recall(stored_progress(message.progress))

    def _answer(self, message: Input) -> None:
        before, screen = self._screen, self.controller.screen()
        with self.panel.hold_sync():
            self._draw(screen, _asks_anew(message, before, screen))
            if not self.controller.slow_to_keep:
                self._keep()
        if self.controller.slow_to_keep:
            # In a kernel this waits until the answer is sent. The thread that sends it cannot run while we work.
            sys.stdout.flush()
            self._keep()

    def _keep(self) -> None:
        controller = self.controller
        if controller.works_begun != self._works_claimed:
            self._claim, self._works_claimed = claim_on(None), controller.works_begun
        memento = None if self._set_by_code else controller.memento()
        self.panel.keep(Keep(self._name, memento, controller.work(), self._claim))

    def _greet(self, greeting: Greeting) -> None:
        place, game = greeting.place, self._screen.position.game.name
        components = self._adopt(greeting.components)
        resuming = place != Stored() and not self._set_by_code
        if components.get(game) != self._made_with.get(game) or (self._used and (resuming or greeting.again)):
            self._start_afresh()
        if resuming:
            self._resume(place)
        self.controller.recall(stored_progress(greeting.progress))

    def _adopt(self, stored: Mapping[str, Stored]) -> dict[str, str]:
        game, texts = self._screen.position.game, {name: item.text for name, item in stored.items()}
        owner.adopt(texts)
        try:
            owner.components_of(game)
        except BadInput as error:
            texts.pop(game.name, None)
            owner.adopt(texts)
            self.panel.tell(Alert(f"{error}. Ours are in use instead."))
        return texts

    def _start_afresh(self) -> None:
        self._take_up(self._make())

    def _take_up(self, controller: Controller) -> None:
        self.controller, self._made_with, self._used = controller, owner.adopted(), False
        self.controller.report = self.panel.tell
        self._claim, self._works_claimed = claim_on(None), self.controller.works_begun

    def _resume(self, place: Stored) -> None:
        self._claim, self._works_claimed = claim_on(place), self.controller.works_begun
        try:
            self.controller.reopen(place.text, place.memento)
            self.controller.screen()
        except (AttributeError, LookupError, TypeError, ValueError, BadInput):
            # It was kept by another version of the lesson. What follows is new work, so nothing overwrites it.
            self._start_afresh()
            if place.id:
                self.panel.tell(Alert(_UNOPENED))
        self._used = True

    def _draw(self, screen: Screen, new_question: bool) -> None:
        before, self._screen = self._screen, screen
        if remark := screen.position.remark:
            screen = replace(screen, tracks=(*screen.tracks, (remark, "")))
        if rules := house_rules_in(screen.position):
            screen = replace(screen, tracks=(*screen.tracks, *(("House rule:", rule.title) for rule in rules)))
        regions = self._regions.of(screen)
        self.map.show(screen.position, screen.marks, screen.sight if screen.sight != before.sight else ())
        self.panel.show(regions, new_question)
        for name in ("compact", "large", "filling", "projected"):
            if getattr(screen, name):
                self.add_class(f"tutor-{name}")
            else:
                self.remove_class(f"tutor-{name}")
        self._draw_chart(screen)
        self._draw_plots(screen.plots)
        self.drawn(screen)

    def _draw_chart(self, screen: Screen) -> None:
        sheet = screen.sheet if screen.sheet and screen.sheet.chances else None
        if self._chart:
            self._chart.show(sheet)
        elif sheet and self._seen:
            self._chart = _new_chart(self.plain_charts)
            self._chart.show(sheet)
            self.children = (*self.children, self._chart.widget)

    def _draw_plots(self, plots: tuple[Plot, ...]) -> None:
        if plots == self._plots:
            return
        if self._plotter is None:
            self._plotter = _new_plots(self.plain_charts)
            self.children = (*self.children, self._plotter.widget)
        self._plots = plots
        self._plotter.show(plots)


def _asks_anew(message: Input, before: Screen, after: Screen) -> bool:
    """Would a click made on the screen before mean something else on the screen after?"""
    if isinstance(message, Enter):  # Leaving a box sends it, and the click that left it must still count.
        return False
    if before.question() != after.question():
        return True
    # Moves on the map may follow one another unseen, but not a button that has set out other counters.
    return not isinstance(message, MapClick) and before.position.units != after.position.units
