"""The one widget behind every panel: regions of HTML, clicks sent back by key, and the browser's storage."""

import logging
import os
from collections.abc import Callable, Mapping
from dataclasses import asdict
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from tutor.files.faults import BadInput
from tutor.files.rule_index import rule_index
from tutor.teaching import progress
from tutor.teaching.controllers.controller import Download
from tutor.teaching.progress import Attempt, Progress
from tutor.ui.markup import prose, tag

_STATIC = Path(__file__).parent / "static"
MOST_UPLOAD = 4_000_000
"""Bytes. The connection drops messages that are much larger, without a word."""


def static(*names: str) -> str:
    return "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in names)


def address_of(path: str) -> str:
    """A page of the course, from the notebook being run; nothing when the course is not at hand."""
    here = Path.cwd()
    root = next((folder for folder in (here, *here.parents[:2]) if (folder / path).is_file()), None)
    return Path(os.path.relpath(root / path, here)).as_posix() if root else ""


def lesson_link(path: str, text: str, classes: str = "") -> str:
    """A link to a page of the course, or only its text."""
    address = address_of(path)
    return f'<a class="{classes}" href="{escape(address)}">{text}</a>' if address else tag("span", classes, text)


def rule_card(game: str, number: str) -> str:
    rule = rule_index(game).get(number)
    if rule is None:
        return tag("p", "tutor-line", f"There is no rule {escape(number)} in the index.")
    title = tag("p", "tutor-headline", escape(f"{rule.rule} {rule.title}"))
    link = lesson_link(rule.lesson, "Go to its lesson ›")
    return (
        title + tag("p", "tutor-line", prose(rule.summary, game)) + tag("p", "tutor-line", link * link.startswith("<a"))
    )


class Panel(anywidget.AnyWidget):
    """`on_event` gets each message from the page that the panel does not answer itself."""

    _esm = static("store.js", "rules.js", "projector.js", "panel.js")
    _css = static("panel.css", "page.css", "projector.css")

    setup: Any = traitlets.Dict().tag(sync=True)
    regions: Any = traitlets.Dict().tag(sync=True)
    """Sent once, and then kept up to date on both sides from `changes`, so that a later view is whole."""
    changes: Any = traitlets.Dict().tag(sync=True)
    memento: Any = traitlets.Any(None).tag(sync=True)
    answers = traitlets.Int().tag(sync=True)
    """How many of the reader's clicks have been dealt with."""

    def __init__(
        self, on_event: Callable[[dict[str, Any], bytes], None], skeleton: str, game: str = "", **setup: Any
    ) -> None:
        numbers = [rule.rule for rule in rule_index(game)] if game else []
        kept = {"kind": progress.KIND, "format": progress.FORMAT, "kept": progress.KEPT, "sections": progress.SECTIONS}
        setup |= {"skeleton": skeleton, "game": game, "rules": numbers, "store": kept, "mostUpload": MOST_UPLOAD}
        super().__init__(setup=setup)
        self._on_event, self._clicked = on_event, False
        self.failures: list[Exception] = []
        self.on_msg(lambda _, message, buffers: self.receive(message, bytes(buffers[0]) if buffers else b""))

    def show(self, regions: Mapping[str, str], memento: Any = None) -> None:
        with self.hold_sync():
            self.regions = self.regions or dict(regions)
            self.changes = {name: html for name, html in regions.items() if html != self.regions.get(name)}
            self.regions.update(regions)
            self.memento = memento
            self.answers += self._clicked

    def tell(self, news: Attempt | Download) -> None:
        self.send({"attempt" if isinstance(news, Attempt) else "download": asdict(news)})

    def receive(self, message: dict[str, Any], content: bytes = b"") -> None:
        """The one place where a callback's error is caught: Voila would say nothing of it."""
        self._clicked = not message.keys().isdisjoint({"key", "unit", "hex"})
        try:
            if "rule" in message:
                self.send({"card": rule_card(*str(message["rule"]).split(" ", 1))})
            else:
                self._on_event(message, content)
        except BadInput as error:
            self.send({"alert": str(error)})
        except Exception as error:
            logging.getLogger("tutor").exception("A callback failed")
            self.failures.append(error)
            self.send(
                {"alert": f"Something went wrong in the tutor ({type(error).__name__}: {error}).", "failure": True}
            )


def stored_progress(message: Mapping[str, Any]) -> Progress:
    """The record that the browser sent. One that cannot be read counts as empty; the front page says why."""
    try:
        return progress.read_progress(message["progress"], "") if message.get("progress") else Progress()
    except BadInput:
        return Progress()
