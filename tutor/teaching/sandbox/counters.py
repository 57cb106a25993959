"""The Counters tab: add, move, edit and remove."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.sketches import haloed
from tutor.files.reader import keys_of
from tutor.files.scalars import folded
from tutor.teaching.controllers.screen import Button, Row, Screen
from tutor.teaching.sandbox.forms import Form
from tutor.teaching.sandbox.history import EditHistory
from tutor.teaching.sandbox.stock import defaults, palette, printed_fields
from tutor.teaching.sandbox.tool import Tool


class CounterTool(Tool):
    def __init__(self, history: EditHistory) -> None:
        super().__init__(history)
        self._in_hand: Any = None
        """A counter of which each click on the map puts down a copy."""
        self._picked = ""

    @property
    def picked(self) -> tuple[str, ...]:
        return (self._picked,) if self._picked in self.history.position.units else ()

    def memento(self) -> dict[str, Any]:
        stock = palette(self.history.position.game)
        in_hand = next((n for n, (unit, _) in enumerate(stock) if unit is self._in_hand), None)
        return super().memento() | {"in hand": in_hand, "picked": self._picked}

    def resume(self, memento: Mapping[str, Any]) -> None:
        super().resume(memento)
        self._picked = str(memento["picked"])
        if memento["in hand"] is not None:
            self._in_hand = palette(self.history.position.game)[memento["in hand"]][0]

    def _take(self, unit: Any) -> None:
        self._in_hand, self._picked = None if unit is self._in_hand else unit, ""

    def _add(self, like: Any, hex_: Hex) -> None:
        position = self.history.unfilled
        taken = set(map(folded, position.units))
        names = (f"{like.side} {n}" for n in count(1))
        id_ = next(name for name in names if folded(name) not in taken)
        if self.history.change(position.with_units([replace(like, id=id_, hex=hex_)])):
            self._picked = id_

    def click_unit(self, unit: str) -> None:
        self._picked, self._in_hand = "" if unit == self._picked and not self._in_hand else unit, None

    def click_hex(self, hex_: Hex) -> None:
        if self._in_hand:
            self._add(self._in_hand, hex_)
        elif not self.picked:
            super().click_hex(hex_)
        elif self.history.change(self.history.unfilled.updating(self.picked, hex=hex_)):
            self._picked = ""

    def _edit(self, name: str, value: Any) -> None:
        position = self.history.unfilled
        plain = defaults(position.game.unit_type)
        if value is None and (name == "id" or name not in plain):
            self.history.refuse(f"A counter needs its {name}.")
        elif name != "id":
            self.history.change(position.updating(self.picked, **{name: plain[name] if value is None else value}))
        elif self.history.rename("unit", self._picked, value):
            self._picked = value

    def _remove(self) -> None:
        self.history.change(self.history.unfilled.without(self.picked))

    def _form(self) -> tuple[Row, ...]:
        position = self.history.position
        unit, form = position.units[self._picked], Form("unit", position, self._edit, self.history.refuse)
        printed = printed_fields(position, unit)
        controls = {
            key.name: form.control(key.name, spelled, key.hint, getattr(unit, key.name))
            for spelled, key in keys_of(position.game.unit_type).items()
        }
        main = sorted((c for name, c in controls.items() if name in printed), key=lambda c: isinstance(c, Button))
        rest = sorted((c for name, c in controls.items() if name not in printed), key=lambda c: isinstance(c, Button))
        acts = (
            Button("remove", "Remove", self._remove),
            Button("copy", "Stack a copy", partial(self._add, unit, unit.hex)),
            self.fold("Other fields"),
        )
        return Row(tuple(main)), Row(acts), Row(tuple(rest) if self.unfolded else ())

    def dress(self, screen: Screen) -> Screen:
        game = screen.position.game
        noun = game.grid.noun
        stock = [
            (
                unit.side,
                Button(
                    f"add {n}",
                    face.symbol,
                    partial(self._take, unit),
                    "counter",
                    on=unit is self._in_hand,
                    spoken=f"Add {unit.side} {face.symbol} {face.size} {face.factors}",
                    face=face,
                ),
            )
            for n, (unit, face) in enumerate(palette(game))
        ]
        rows = tuple(Row(tuple(button for whose, button in stock if whose == side)) for side in game.sides)
        if self._in_hand:
            how = f"Each click on a {noun} adds one. The values are only typical: type in your own."
        elif self.picked:
            how = f"Click a {noun} to move {self._picked} there, or change it below."
        else:
            how = f"Pick a counter here, then click a {noun}. Click one on the map to move or change it."
        return replace(
            screen,
            how=how,
            rows=rows + (self._form() if self.picked else ()),
            marks=screen.marks | haloed(self.picked, "picked"),
        )
