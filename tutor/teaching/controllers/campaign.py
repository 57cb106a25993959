"""The page for a whole game: choosing a scenario, sides and options, then playing, saving and opening."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.playthrough import Playthrough
from tutor.files.course import title_of
from tutor.files.faults import BadInput
from tutor.files.saves import SavedGame, Saver, parse_save
from tutor.teaching.controllers.controller import Controller, Download, about_hex, about_unit, toggled
from tutor.teaching.controllers.match import MatchController, PlaySettings
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen, Setting, Upload
from tutor.teaching.opponent.matches import opening

_PLAYERS = (
    ("human", "A person"),
    ("practice", "The practice opponent"),
    ("passive", "A passive opponent"),
    ("random", "A random opponent"),
)


class CampaignController(Controller):
    lasting = True

    def __init__(self, scenarios: Sequence[str], seed: int | None = None) -> None:
        super().__init__()
        self.name, self._seed = f"campaign {scenarios[0]}", seed
        self._titles = tuple((name, title_of(name)) for name in scenarios)
        self._chosen, self._options = scenarios[0], tuple[str, ...]()
        self._opening = opening(self._chosen)
        first, *others = self._opening.position.game.sides
        self._players = {first: "human", **dict.fromkeys(others, "practice")}
        self._settings, self._choosing, self.feedback = PlaySettings(), True, Feedback()
        self.match: MatchController | None = None
        self._saver: Saver | None = None
        self._unread = ""
        """An automatic save that could not be opened. It stays in the browser until another game is started."""

    def _choose(self, name: str) -> None:
        self._opening, self._chosen, self._options, self.feedback = opening(name), name, (), Feedback()

    def _switch_option(self, option: str) -> None:
        self._options = toggled(self._options, option)

    def start(self) -> None:
        scenario = opening(self._chosen, self._options)
        self._sit_down(SavedGame(Playthrough(scenario.position, seed=self._seed), self._players, scenario.title))

    def _sit_down(self, game: SavedGame) -> None:
        self.match = MatchController(game.run, game.players, game.title, self._settings)
        self._saver, self._choosing, self._unread = Saver(game.run, game.players, game.title), False, ""
        self.feedback = Feedback()
        if game.notice:
            self.match.say(Feedback("warning", "A rule has been corrected since this was saved", (game.notice,)))

    def _open(self, name: str, content: str | bytes) -> bool:
        try:
            game = parse_save(content, name)
        except BadInput as error:
            kept = ("The game in progress is as it was.",) * bool(self.match)
            self._say(Feedback("wrong", "That game was not opened", (*str(error).splitlines(), *kept)))
            return False
        mine, its = self._opening.position.game, game.run.position.game
        if (its.base or its.name) != (mine.base or mine.name):
            cause = f"{name} is a game of {its.title}. Open it on that game's page."
            self._say(Feedback("wrong", "That game was not opened", (cause,)))
            return False
        self._sit_down(game)
        return True

    def _say(self, feedback: Feedback) -> None:
        if self.match and not self._choosing:
            self.match.say(feedback)
        else:
            self.feedback = feedback

    def _download(self) -> None:
        position = self.match.run.position if self.match else self._opening.position
        self.report(Download(f"{position.game.name}-turn-{position.turn}.json", self.memento()))

    def memento(self) -> Any:
        return self._saver.text() if self._saver else self._unread or None

    def resume(self, memento: Any) -> None:
        if not self._open("The automatic save", str(memento)):
            self._unread = str(memento)

    def click_unit(self, unit: str) -> None:
        if self.match and not self._choosing:
            self.match.click_unit(unit)
        else:
            self.feedback = about_unit(self._lobby().position, unit)

    def click_hex(self, hex_: Hex) -> None:
        if self.match and not self._choosing:
            self.match.click_hex(hex_)
        else:
            self.feedback = about_hex(self._lobby().position, hex_)

    def _set_choosing(self, choosing: bool) -> None:
        self._choosing = choosing

    def _switch_setting(self, setting: str) -> None:
        setattr(self._settings, setting, not getattr(self._settings, setting))

    def _files(self) -> tuple[Button | Upload, ...]:
        download = Button("download", "Download the game", self._download)
        return (download,) * bool(self.match or self._unread) + (
            Upload("open", "Open a saved game", self._open, ".json"),
        )

    def _lobby(self) -> Screen:
        position = self._opening.position
        game = position.game
        rows = [Row((Setting("scenario", "Scenario", self._choose, self._chosen, self._titles, "line"),))] * (
            len(self._titles) > 1
        )
        for side, kind in self._players.items():
            rows.append(
                Row(
                    (Setting(f"player {side}", side, partial(self._players.__setitem__, side), kind, _PLAYERS, "line"),)
                )
            )
        chips = (
            Button(
                f"option {name}",
                f"{name} {overlay.title}" if name[:1].isdigit() else overlay.title,
                partial(self._switch_option, name),
                "chip",
                on=name in self._options or overlay in position.rules.overlays,
                enabled=overlay not in position.rules.overlays,
            )
            for name, overlay in game.options.items()
        )
        start = Button("start", "Start, replacing your game" if self.match else "Start", self.start, "primary")
        leave = Button("leave", "Back to your game", partial(self._set_choosing, False), "quiet")
        return Screen(
            position=game.view(
                position, next((s for s, kind in self._players.items() if kind == "human"), game.sides[0])
            ),
            marks=self.feedback.marks,
            kind="Play",
            title=self._opening.title,
            task=self._opening.prompt,
            rows=(*rows, Row((start, leave) if self.match else (start,)), Row(tuple(chips), "Optional rules")),
            feedback=self.feedback,
            tools=(Row(self._files()),),
        )

    def screen(self) -> Screen:
        if self._choosing or self.match is None:
            return self._lobby()
        settings = (
            Button(
                "run on",
                "Run on when there is no choice",
                partial(self._switch_setting, "run_on"),
                "chip",
                self._settings.run_on,
            ),
            Button("coach", "Coach", partial(self._switch_setting, "coach"), "chip", self._settings.coach),
        )
        new = Button("new", "New game", partial(self._set_choosing, True))
        return replace(self.match.screen(), tools=(Row((*self._files(), new, *settings)),))
