"""Projector mode: the whole window, a clicker's keys, and the teacher's own arrows and highlights."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.board import Board
from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.sketches import tinted
from tutor.teaching.controllers.controller import toggled
from tutor.teaching.controllers.screen import Button, Row, Screen

_CLICKER = {"back": ("back",), "next": ("forward", "next", "roll")}
"""The buttons that each key stands for. It presses the first that can be pressed."""


class Projector:
    def __init__(self, on: bool = False) -> None:
        self.on, self._pen = on, ""
        self._arrows: tuple[tuple[Hex, Hex], ...] = ()
        self._lit: tuple[Hex, ...] = ()
        self._tail: Hex = ""
        self._wiped = False
        """The drawing is off the map, and can be brought back until another is begun."""

    def memento(self) -> dict[str, Any]:
        drawing = {"arrows": [list(ends) for ends in self._arrows], "lit": list(self._lit), "tail": self._tail}
        return {"on": self.on, "pen": self._pen, "wiped": self._wiped, **drawing}

    def resume(self, memento: Mapping[str, Any]) -> None:
        self.on, self._pen, self._wiped = bool(memento["on"]), str(memento["pen"]), bool(memento["wiped"])
        self._arrows = tuple((tail, head) for tail, head in memento["arrows"])
        self._lit, self._tail = tuple(memento["lit"]), str(memento["tail"])

    def _keep_to(self, board: Board) -> None:
        self._arrows = tuple((tail, head) for tail, head in self._arrows if tail in board and head in board)
        self._lit = tuple(hex_ for hex_ in self._lit if hex_ in board)
        self._tail = self._tail if self._tail in board else ""

    @property
    def drawing(self) -> bool:
        return self.on and bool(self._pen)

    def draw(self, hex_: Hex) -> None:
        if self._wiped:
            self._arrows, self._lit, self._wiped = (), (), False
        if self._pen == "highlight":
            self._lit = toggled(self._lit, hex_)
        elif not self._tail:
            self._tail = hex_
        else:
            if hex_ != self._tail:
                self._arrows += ((self._tail, hex_),)
            self._tail = ""

    def wipe(self) -> None:
        self._wiped, self._tail = bool(self._arrows or self._lit), ""

    def _bring_back(self) -> None:
        self._wiped = False

    def switch(self) -> None:
        self.on, self._pen = not self.on, ""
        self.wipe()

    def _take(self, pen: str) -> None:
        self._pen, self._tail = "" if pen == self._pen else pen, ""

    def _click(self, button: Button) -> None:
        self.wipe()
        button.press()

    def dress(self, screen: Screen) -> Screen:
        switch = Button("projector", "Leave the projector" if self.on else "Projector", self.switch, "quiet")
        if not self.on:
            return replace(screen, corner=(*screen.corner, switch))
        buttons = {c.key: c for c in screen.controls() if isinstance(c, Button) and c.enabled}
        clicker = []
        for way, keys in _CLICKER.items():
            if found := [buttons[key] for key in keys if key in buttons]:
                clicker.append(Button(f"clicker {way}", way, partial(self._click, found[0])))
        pens = (
            Button(pen, pen.title(), partial(self._take, pen), "chip", on=pen == self._pen)
            for pen in ("arrow", "highlight")
        )
        self._keep_to(screen.position.board)
        if self._wiped:
            wipe, drawn = Button("unwipe", "Bring the drawing back", self._bring_back, "chip"), Marks()
        else:
            wipe = Button("wipe", "Wipe", self.wipe, "chip", enabled=bool(self._arrows or self._lit))
            drawn = Marks(lines=tuple(Line(ends, "attack") for ends in self._arrows))
            drawn |= tinted(filter(None, (*self._lit, self._tail)), "picked")
        return replace(
            screen,
            projected=True,
            marks=screen.marks | drawn,
            corner=(*screen.corner, switch),
            clicker=tuple(clicker),
            tools=(Row((*pens, wipe), "Draw"), *screen.tools),
        )
