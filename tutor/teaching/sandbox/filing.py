"""The File tab: what to start from, and the ways out."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from tutor import games
from tutor.engine.game import Game
from tutor.engine.question import Question
from tutor.files.boards import shipped_maps
from tutor.files.destinations import file_name
from tutor.files.faults import BadInput
from tutor.files.links import MOST_SHARED, read_link, write_link
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.scenario import Scenario
from tutor.files.shipped import shipped_scenarios
from tutor.files.writing import write_scenario
from tutor.teaching.controllers.controller import Download
from tutor.teaching.controllers.screen import Button, Entryfield, Feedback, Link, Row, Screen, Setting, Upload
from tutor.teaching.owner import owned
from tutor.teaching.sandbox.history import EditHistory, Version
from tutor.teaching.sandbox.stock import blank, game_choices
from tutor.teaching.sandbox.tool import Tool
from tutor.teaching.wording import titled


class Outbox:
    """Downloads and links: of the whole work, or of the ruling under Ask.

    `shown` gives the map layers that are on, and `asked` the question under Ask, if it is complete.
    """

    def __init__(
        self,
        history: EditHistory,
        hand_over: Callable[[Download], None],
        shown: Callable[[], list[str]],
        asked: Callable[[], Question | None],
    ) -> None:
        self._history, self.hand_over, self._shown, self._asked = history, hand_over, shown, asked
        self._link: tuple[Version, Question | None, str] | None = None

    @property
    def _has_lesson(self) -> bool:
        scenario = self._history.scenario
        return bool(scenario.exercise or scenario.script or scenario.exercise_to_mend or scenario.script_to_mend)

    def _whole(self) -> str:
        scenario = self._history.scenario
        if not self._has_lesson:
            return self._ruling()
        # A layer could give an exercise's answer away.
        if scenario.exercise or scenario.show == tuple(self._shown()):
            return self._history.now.text
        return write_scenario(replace(scenario, show=tuple(self._shown())))

    def _ruling(self) -> str:
        """It opens on the question and its answer, so it holds no exercise or demonstration."""
        scenario, asked = self._history.scenario, self._asked()
        if self._has_lesson:
            scenario = Scenario(position=scenario.position, title=scenario.title)
        if asked and asked not in [replace(question, expect={}, cites=()) for question in scenario.questions[:1]]:
            scenario = replace(scenario, questions=(asked, *(q for q in scenario.questions if q.expect)))
        scenario = replace(scenario, show=tuple(self._shown()))
        return self._history.now.text if scenario == self._history.scenario else write_scenario(scenario)

    def file(self) -> Download:
        return self._named(self._whole())

    def _named(self, text: str) -> Download:
        return Download(f"{file_name(self._history.scenario.title)}.yaml", text)

    def _download(self) -> None:
        self.hand_over(self.file())
        scenario = self._history.scenario
        if scenario.exercise_to_mend or scenario.script_to_mend:
            self._history.warn(["The file also holds what needs mending. It cannot be a lesson until that is done."])

    def _download_ruling(self) -> None:
        self.hand_over(self._named(self._ruling()))

    def _share(self, text: Callable[[], str]) -> None:
        fragment = write_link(text())
        if len(fragment) > MOST_SHARED:
            self._history.refuse(
                "Download it as a file instead, or cut the map down under Map.", "Too large for a link"
            )
        else:
            self.show_link(fragment)

    @property
    def link(self) -> str:
        """The link that was asked for, until the work or the question changes."""
        if self._link and self._link[0] is self._history.now and self._link[1] == self._asked():
            return self._link[2]
        return ""

    def show_link(self, fragment: str) -> None:
        self._link = (self._history.now, self._asked(), fragment)

    def buttons(self) -> tuple[Button, ...]:
        return Button("download", "Download", self._download), Button(
            "share", "Link", partial(self._share, self._whole)
        )

    def ruling_link(self) -> Button:
        return Button("share ruling", "Link to this ruling", partial(self._share, self._ruling))

    def all_buttons(self) -> tuple[Button, ...]:
        """Where the work has both a lesson and a ruling, each has its own."""
        if not (self._has_lesson and self._asked()):
            return self.buttons()
        download, share = self.buttons()
        return (
            replace(self.ruling_link(), label="Link to the ruling"),
            Button("download ruling", "Download the ruling", self._download_ruling),
            replace(share, label="Link to the lesson"),
            replace(download, label="Download the lesson"),
        )

    def link_rows(self) -> tuple[Row, ...]:
        return (Row((Link("link", "Link", self.link),)),) if self.link else ()


class FileTool(Tool):
    def __init__(self, history: EditHistory, outbox: Outbox, opened: Callable[[], None]) -> None:
        super().__init__(history)
        self._outbox, self._opened = outbox, opened
        self.unread = ""
        """Kept work that this version could not open."""

    def open(self, read: Callable[[], Scenario]) -> bool:
        """Begins another piece of work, unless it cannot be read."""
        had_work = not self.history.is_blank
        try:
            self.history.start_over(owned(read()))
        except BadInput as error:
            self.history.refuse(error)
            return False
        self._opened()
        scenario = self.history.scenario
        lines = [f"Opened {scenario.title or scenario.position.game.title}. {scenario.position.remark}".strip()]
        if had_work:
            lines.append("Your earlier work is in **My work**.")
        self.history.say(Feedback(lines=tuple(lines)))
        return True

    @cached_property
    def _shipped(self) -> list[str]:
        return list(shipped_scenarios())

    def _start(self, game: Game, choice: str) -> None:
        kind, _, name = choice.partition(" ")
        if choice:
            self.open(
                partial(read_scenario, shipped_scenarios()[name]) if kind == "scenario" else partial(blank, game, name)
            )

    def _game(self, name: str) -> None:
        self.open(partial(blank, games.game_named(name)))

    def _upload(self, name: str, content: bytes) -> None:
        self.open(partial(parse_scenario, content, name or "the file"))

    def _paste(self, link: str) -> None:
        self.open(partial(read_link, link))

    def dress(self, screen: Screen) -> Screen:
        game = screen.position.game
        starts = [("", "Choose…"), ("map", "A blank map")]
        starts += [(f"map {name}", f"The {titled(name)} map") for name in shipped_maps(game)]
        mine = (name for name in self._shipped if name.startswith(f"{game.name}/"))
        starts += [(f"scenario {name}", name.partition("/")[2]) for name in mine]
        rows = [
            Row((Setting("game", "Game", self._game, game.name, game_choices(), "line"),)),
            Row((Setting("start", "Start from", partial(self._start, game), "", tuple(starts), "line"),)),
            Row((Upload("upload", "Open a scenario file", self._upload, ".yaml,.yml,.txt"),)),
            Row((Entryfield("paste", "or paste a link", self._paste, submit="Open"),)),
        ]
        if self.unread:
            earlier = partial(self._outbox.hand_over, Download("earlier-work.yaml", self.unread))
            rows.append(Row((Button("unread", "Download the work that could not be opened", earlier),)))
        return replace(
            screen,
            how="Whatever you open here is a new piece of work. The earlier ones stay in My work.",
            rows=tuple(rows),
            after=self._outbox.link_rows(),
            footer=(*screen.footer, *self._outbox.all_buttons()),
        )
