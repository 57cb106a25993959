"""The one widget behind every panel: regions of HTML go to the page, and typed messages come back."""

import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup, escape

from tutor.files.faults import BadInput
from tutor.files.home import home
from tutor.files.rule_index import rule_index
from tutor.teaching import owner, progress
from tutor.teaching.progress import Progress
from tutor.ui.markup import OURS_NOTE, rule_card
from tutor.ui.messages import (
    Alert,
    AskFigures,
    AskLookUp,
    AskRule,
    Card,
    Figures,
    FromPage,
    Greeting,
    Input,
    Keep,
    OpenTrial,
    ToPage,
    TryRule,
    read_message,
)
from tutor.ui.screens import Screens

_STATIC = Path(__file__).parent / "static"
STORE_SCRIPTS = ("store.js", "progress.js", "migration.js")
_SCRIPTS = (*STORE_SCRIPTS, "keeper.js", "regions.js", "rules.js", "figures.js", "trial.js", "lookup.js")
MOST_UPLOAD = 4_000_000
"""Bytes. The connection drops messages that are much larger, without a word."""


def static(*names: str) -> str:
    return "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in names)


def script(*more: str) -> str:
    """A panel's module. One of `more` may define `extension`, which panel.js calls for each view."""
    return static(*_SCRIPTS, *more, "panel.js")


def styles(*more: str) -> str:
    """A panel's style sheet. Any panel may open Try it or look-up over its page."""
    return static("panel.css", "page.css", "trial.css", "lookup.css", *more)


class Panel(anywidget.AnyWidget):
    """`listener` gets each message from the page that is neither out of date nor answered here."""

    _esm = script("projector.js")
    _css = styles("play.css", "projector.css")

    setup: Any = traitlets.Dict().tag(sync=True)
    regions: Any = traitlets.Dict().tag(sync=True)
    """Sent once, and then kept up to date on both sides from `changes`, so that a later view is whole."""
    changes: Any = traitlets.Dict().tag(sync=True)
    screen: Any = traitlets.Dict().tag(sync=True)
    """Its number, that of the first screen to ask this question, and how many of the reader's inputs are dealt with."""
    kept: Any = traitlets.Dict().tag(sync=True)
    children: Any = traitlets.Tuple().tag(sync=True, to_json=lambda widgets, _: [one.model_id for one in widgets])
    """What Try it and look-up have opened from here. An exported page hears of a widget only as another's child."""

    def __init__(self, listener: Callable[[FromPage], None], skeleton: Markup, game: str = "", **setup: Any) -> None:
        course, here = home(), Path.cwd().resolve()
        folder = here.relative_to(course.folder).parts if here.is_relative_to(course.folder) else ()
        setup |= {
            "skeleton": str(skeleton),
            "game": game,
            "rules": [rule.rule for rule in rule_index(game)] if game else [],
            "course": {"id": course.id, "title": course.title},
            "folder": folder,
            "progress": progress.SHAPE,
            "mostUpload": MOST_UPLOAD,
            "hasComponentsFolder": owner.has_folder(),
        }
        super().__init__(setup=setup)
        self._listener = listener
        self.screens = Screens()
        self._answers = 0
        self._sheets: dict[tuple[str, str], Any] = {}
        self._asker = ""
        """The page that spoke last. In JupyterLab several can share a kernel, and only that one acts on an answer."""
        self.failures: list[Exception] = []
        self.on_msg(self._arrived)

    def show(self, regions: Mapping[str, str], new_question: bool) -> None:
        escaped = {name: str(escape(html)) for name, html in regions.items()}
        self.screens.advance(new_question)
        with self.hold_sync():
            self.regions = self.regions or dict(escaped)
            self.changes = {name: html for name, html in escaped.items() if html != self.regions.get(name)}
            self.regions.update(escaped)
            self._count()

    def filled(self) -> Markup:
        """The present screen, as the page would draw it."""
        opening = re.compile(r'data-region="([^"]+)"[^>]*>')
        return Markup(opening.sub(lambda tag: tag[0] + self.regions.get(tag[1], ""), self.setup["skeleton"]))

    def _count(self) -> None:
        self.screen = {"number": self.screens.number, "question": self.screens.asked_on, "answers": self._answers}

    def keep(self, keep: Keep) -> None:
        """As state, so that it can travel with a screen."""
        self.kept = self._on_the_wire(keep)

    def tell(self, message: ToPage, content: bytes | None = None) -> None:
        self.send(self._on_the_wire(message), None if content is None else [content])

    def _on_the_wire(self, message: ToPage) -> dict[str, Any]:
        return {"type": type(message).__name__, "page": self._asker, **asdict(message)}

    def _arrived(self, _panel: object, sent: dict[str, Any], buffers: list[memoryview]) -> None:
        self._asker = str(sent.pop("page", ""))
        self.receive(read_message(sent, bytes(buffers[0]) if buffers else b""))

    def _tell_figures(self, asked: AskFigures) -> None:
        from tutor.teaching.prose_figures import owners_figures

        stored = {game: item.text for game, item in asked.components.items()}
        self.tell(Figures(*owners_figures(asked.figures, stored), OURS_NOTE))

    def _open_trial(self, game: str, number: str) -> None:
        from tutor.ui.trial import Trial

        rule = rule_index(game)[number]
        self.open_sheet(game, rule.heading, lambda: Trial(game, number))

    def _open_look_up(self) -> None:
        from tutor.ui.look_up import LookUp

        self.open_sheet("", "Look up a rule", lambda: LookUp(self.setup["game"], in_sheet=True))

    def open_sheet(self, game: str, title: str, make: Callable[[], Any]) -> None:
        if (game, title) not in self._sheets:
            self._sheets[game, title] = make()
            self.children = tuple(self._sheets.values())
        self.tell(OpenTrial(self._sheets[game, title].model_id, title))

    def receive(self, message: FromPage) -> None:
        """The one place where a callback's error is caught: Voila would say nothing of it."""
        if isinstance(message, Input | Greeting):  # The page waits for these, so one that is dropped counts too.
            self._answers += 1
        try:
            if isinstance(message, AskRule):
                self.tell(Card(str(rule_card(message.game, message.rule))))
            elif isinstance(message, AskFigures):
                self._tell_figures(message)
            elif isinstance(message, TryRule):
                self._open_trial(message.game, message.rule)
            elif isinstance(message, AskLookUp):
                self._open_look_up()
            elif self.screens.admits(message):
                self._listener(message)
        except BadInput as error:
            self.tell(Alert(str(error)))
        except Exception as error:
            logging.getLogger("tutor").exception("A callback failed")
            self.failures.append(error)
            self.tell(Alert(f"Something went wrong in the tutor ({type(error).__name__}: {error}).", failure=True))
        self._count()


def stored_progress(text: str) -> Progress:
    """The record that the browser sent. One that cannot be read counts as empty; the front page says why."""
    try:
        return progress.read_progress(text, "") if text else Progress()
    except BadInput:
        return Progress()
