"""The Turn tab: the turn, side and phase, the options in force, and the game's own tracks."""

from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.position import Side
from tutor.engine.rules import Overlay, Rules
from tutor.files.reader import keys_of
from tutor.teaching.controllers.screen import Button, Row, Screen, Setting
from tutor.teaching.sandbox.forms import Form
from tutor.teaching.sandbox.history import EditHistory
from tutor.teaching.sandbox.stock import defaults
from tutor.teaching.sandbox.tool import Tool


def clock_row(history: EditHistory) -> Row:
    def put(name: str, value: Any) -> None:
        if value is None:
            history.refuse(f"A position needs its {name}.")
        else:
            history.change(history.unfilled.but(**{name: value}))

    position = history.position
    form, phases = Form("set", position, put, history.refuse), tuple((p.name, p.title) for p in position.game.phases)
    return Row(
        (
            form.control("turn", "turn", int, position.turn),
            form.control("side", "side", Side, position.side),
            Setting("set phase", "phase", partial(put, "phase"), position.phase, phases),
        )
    )


def _short_boxes_first(control: Button | Setting) -> int:
    if isinstance(control, Button):
        return 1
    return 2 if control.width == "line" else 0


class ClockTool(Tool):
    def _switch(self, option: Overlay) -> None:
        now = self.history.position.rules.overlays
        try:
            rules = Rules((o for o in now if o is not option) if option in now else (*now, option))
        except ValueError as error:
            self.history.refuse(f"These options cannot be used together: {error}.")
        else:
            self.history.change(self.history.unfilled.but(rules=rules))

    def _put(self, name: str, value: Any) -> None:
        position = self.history.unfilled
        self.history.change(position.with_state(**{name: defaults(position.state)[name] if value is None else value}))

    def dress(self, screen: Screen) -> Screen:
        position, game = screen.position, screen.position.game
        options = (
            Button(
                f"option {name}",
                option.title if name in option.title or not name[0].isdigit() else f"{name} {option.title}",
                partial(self._switch, option),
                "chip",
                on=option in position.rules.overlays,
            )
            for name, option in game.options.items()
        )
        form = Form("state", position, self._put, self.history.refuse)
        state = [
            form.control(key.name, spelled, key.hint, getattr(position.state, key.name))
            for spelled, key in keys_of(game.state_type).items()
        ]
        state.sort(key=_short_boxes_first)
        tracks = [Row((self.fold("Tracks and notes"),))] if state else []
        if self.unfolded:
            tracks.append(Row(tuple(state)))
        return replace(screen, rows=(clock_row(self.history), *tracks, Row(tuple(options), "Options")))
