"""The Turn tab: the turn, side and phase, the options in force, and the game's own tracks."""

from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.position import Side
from tutor.engine.rules import Overlay, Rules
from tutor.files.reader import keys_of
from tutor.teaching.desks.screen import Button, Row, Screen, Setting
from tutor.teaching.sandbox.bench import Bench
from tutor.teaching.sandbox.forms import Form
from tutor.teaching.sandbox.stock import defaults
from tutor.teaching.sandbox.tool import Tool


def clock_row(bench: Bench) -> Row:
    def put(name: str, value: Any) -> None:
        if value is not None:
            bench.change(bench.unfilled.but(**{name: value}))

    position = bench.position
    form, phases = Form("set", position, put, bench.refuse), tuple((p.name, p.title) for p in position.game.phases)
    return Row(
        (
            form.control("turn", "turn", int, position.turn),
            form.control("side", "side", Side, position.side),
            Setting("set phase", "phase", partial(put, "phase"), position.phase, phases),
        )
    )


class ClockTool(Tool):
    def _switch(self, option: Overlay) -> None:
        now = self.bench.position.rules.overlays
        try:
            rules = Rules((o for o in now if o is not option) if option in now else (*now, option))
        except ValueError as error:
            self.bench.refuse(f"These options cannot be used together: {error}.")
        else:
            self.bench.change(self.bench.unfilled.but(rules=rules))

    def _put(self, name: str, value: Any) -> None:
        position = self.bench.unfilled
        self.bench.change(position.with_state(**{name: defaults(position.state)[name] if value is None else value}))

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
        form = Form("state", position, self._put, self.bench.refuse)
        state = [
            form.control(key.name, spelled, key.hint, getattr(position.state, key.name))
            for spelled, key in keys_of(game.state_type).items()
        ]
        state.sort(key=lambda control: isinstance(control, Button) or 2 * (control.width == "line"))
        tracks = Row((self.fold("Tracks and notes"),) * bool(state)), Row(tuple(state) * self.unfolded)
        return replace(screen, rows=(clock_row(self.bench), *tracks, Row(tuple(options), "Options")))
