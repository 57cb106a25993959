"""The page for a whole game: choosing a scenario, sides and options, then playing, saving and opening."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.playthrough import Playthrough
from tutor.files.course import title_of
from tutor.files.faults import BadInput
from tutor.files.saves import SavedGame, parse_save
from tutor.files.scenario import Scenario
from tutor.games import briefing_for
from tutor.teaching.controllers.controller import Controller, Download, Work, about_hex, about_unit, toggled
from tutor.teaching.controllers.debrief import DebriefController
from tutor.teaching.controllers.match import MatchController, PlaySettings
from tutor.teaching.controllers.mementos import refuse_later, restored_feedback, stored
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen, Setting, Upload
from tutor.teaching.opponent.matches import opening
from tutor.teaching.progress import Attempt

_PLAYERS = (
    ("human", "A person"),
    ("practice", "The practice opponent"),
    ("passive", "A passive opponent"),
    ("random", "A random opponent"),
)

FORMAT = 2
"""Of the memento. The first format was the saved game alone."""
_STILL_KEPT = Feedback(lines=("Your game in progress stays in **My work** when you start another.",))


def _title(scenario: str | Scenario) -> str:
    return title_of(scenario) if isinstance(scenario, str) else scenario.title or scenario.position.game.title


class CampaignController(Controller):
    lasting = slow_to_keep = True

    def __init__(self, scenarios: Sequence[str | Scenario], seed: int | None = None) -> None:
        super().__init__()
        self._scenarios = {one if isinstance(one, str) else one.source: one for one in scenarios}
        self._titles = tuple((name, _title(one)) for name, one in self._scenarios.items())
        self._chosen, self._options = self._titles[0][0], tuple[str, ...]()
        self.name, self._seed = f"campaign {self._chosen}", seed
        self._opening = opening(scenarios[0])
        first, *others = self._opening.position.game.sides
        self._players = {first: "human", **dict.fromkeys(others, "practice")}
        self._settings, self._choosing, self.feedback = PlaySettings(), True, Feedback()
        self.match: MatchController | None = None
        self._debrief: DebriefController | None = None

    def _choose(self, name: str) -> None:
        if name != self._chosen:
            self._opening = opening(self._scenarios[name])
            self._chosen, self._options, self.feedback = name, (), Feedback()

    def _switch_option(self, option: str) -> None:
        self._options = toggled(self._options, option)

    def start(self) -> None:
        scenario = opening(self._scenarios[self._chosen], self._options)
        self.begin_work()
        self._sit_down(SavedGame(Playthrough(scenario.position, seed=self._seed), self._players, scenario.title))

    def _sit_down(self, game: SavedGame) -> None:
        self.match = MatchController(game.run, game.players, game.title, self._settings, game.journal, game.trail)
        self.match.report = self._pass_on
        self._debrief, self._choosing, self.feedback = None, False, Feedback()
        if game.notice:
            self.match.say(Feedback("warning", "A rule has been corrected since this was saved", (game.notice,)))

    def _pass_on(self, news: Attempt | Download) -> None:
        self.report(news)

    def _open(self, name: str, content: str | bytes) -> bool:
        try:
            game = parse_save(content, name)
        except BadInput as error:
            kept = ["The game in progress is as it was."] if self.match else []
            self._say(Feedback("wrong", "That game was not opened", (*str(error).splitlines(), *kept)))
            return False
        mine, its = self._opening.position.game, game.run.position.game
        if (its.base or its.name) != (mine.base or mine.name):
            cause = f"{name} is a game of {its.title}. Open it on that game's page."
            self._say(Feedback("wrong", "That game was not opened", (cause,)))
            return False
        self._sit_down(game)
        return True

    def _upload(self, name: str, content: bytes) -> None:
        if self._open(name, content):
            self.begin_work()

    def _say(self, feedback: Feedback) -> None:
        if self.match and not self._choosing:
            self.match.say(feedback)
        else:
            self.feedback = feedback

    def work(self) -> Work | None:
        if not self.match:
            return None
        run = self.match.run
        position, ending = run.position, None if run.pending else run.position.game.outcome(run.position)
        summary = f"Turn {self.match.turn_number(position)}, {position.side} to play"
        if ending:
            summary = f"Finished: {ending.value.level}"
        file = Download(f"{position.game.name}-turn-{self.match.turn_number(position)}.json", self.match.saved())
        return Work("game", self.match.scenario.title or position.game.title, summary, file)

    def _download(self) -> None:
        if work := self.work():
            self.report(work.file)

    def memento(self) -> Any:
        """All that the page shows and the saved game does not hold."""
        return {
            "format": FORMAT,
            "scenario": self._chosen,
            "options": list(self._options),
            "players": dict(self._players),
            "settings": asdict(self._settings),
            "choosing": self._choosing,
            "feedback": stored(self.feedback),
            "match": self.match.memento() if self.match else None,
            "review": self._debrief.memento() if self._debrief else None,
        }

    def reopen(self, file: str, memento: Any) -> None:
        if memento:
            refuse_later(memento, FORMAT)
            self._settings = PlaySettings(**memento["settings"])
        if file and not self._open("Your saved game, which is still in My work", file):
            self.begin_work()
        elif memento:
            self.resume(memento)

    def resume(self, memento: Any) -> None:
        if memento["scenario"] in dict(self._titles):
            self._choose(memento["scenario"])
            self._options = tuple(name for name in memento["options"] if name in self._opening.position.game.options)
        for side, kind in memento["players"].items():
            if side in self._players and kind in dict(_PLAYERS):
                self._players[side] = kind
        self._choosing = bool(memento["choosing"]) or self.match is None
        self.feedback = restored_feedback(memento["feedback"], self._opening.position)
        if self.match and memento["match"]:
            self.match.resume(memento["match"])
        if self.match and (review := memento.get("review")) and not self.match.is_curtained:
            self._debrief = DebriefController(self.match)
            self._debrief.resume(review)

    def click_unit(self, unit: str) -> None:
        if self.match and not self._choosing:
            (self._debrief or self.match).click_unit(unit)
        else:
            self.feedback = about_unit(self._lobby().position, unit)

    def click_hex(self, hex_: Hex) -> None:
        if self.match and not self._choosing:
            (self._debrief or self.match).click_hex(hex_)
        else:
            self.feedback = about_hex(self._lobby().position, hex_)

    def _set_choosing(self, choosing: bool) -> None:
        self._choosing = choosing

    def _review(self) -> None:
        assert self.match
        self._debrief = DebriefController(self.match)

    def _leave_review(self) -> None:
        self._debrief = None

    def _switch_setting(self, setting: str) -> None:
        setattr(self._settings, setting, not getattr(self._settings, setting))

    def _files(self) -> tuple[Button | Upload, ...]:
        upload = Upload("open", "Open a saved game", self._upload, ".json")
        return (Button("download", "Download the game", self._download), upload) if self.match else (upload,)

    def _lobby(self) -> Screen:
        position = self._opening.position
        game, briefing = position.game, briefing_for(position.game.name)
        settings = [
            Setting(f"player {side}", side, partial(self._players.__setitem__, side), kind, _PLAYERS, "line")
            for side, kind in self._players.items()
        ]
        if len(self._titles) > 1:
            settings.insert(0, Setting("scenario", "Scenario", self._choose, self._chosen, self._titles, "line"))
        rows = [Row((setting,)) for setting in settings]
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
            if overlay in position.rules.overlays or briefing.can_use(position, name)
        )
        start = Button("start", "Start", self.start, "primary")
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
            feedback=_STILL_KEPT if self.match and self.feedback == Feedback() else self.feedback,
            tools=(Row(self._files()),),
        )

    def screen(self) -> Screen:
        if self._choosing or self.match is None:
            return self._lobby()
        if self._debrief:
            screen = self._debrief.screen()
            leave = Button("leave review", "Back to the game", self._leave_review, "primary")
            return replace(screen, footer=(leave, *screen.footer))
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
        screen = replace(self.match.screen(), tools=(Row((*self._files(), new, *settings)),))
        if self.match.is_curtained:
            return screen
        if self.match.run.pending is None:
            return replace(screen, rows=(Row((Button("review", "Review the game", self._review, "primary"),)),))
        return replace(screen, corner=(Button("review", "Review the game", self._review, "quiet"),))
