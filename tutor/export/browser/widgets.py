"""Stands in for ipywidgets and anywidget, which would bring IPython with them. static/host.js is the other end."""

import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import traitlets

Models = dict[str, dict[str, Any]]
"""Widgets' states, by their ids."""
_SOURCES = ("_esm", "_css")


class Line:
    """The way to the page. A widget is announced when it is first shown, and its changes are sent from then on."""

    def __init__(self) -> None:
        self.post: Callable[[dict[str, Any], Sequence[bytes]], None] = lambda message, buffers: None
        self.widgets: dict[str, Widget] = {}
        self.sources: dict[str, str] = {}
        """Modules and style sheets by their digests, which stand for them in a state."""
        self._ids: Iterator[str] = iter(())
        self.number_from("")

    def number_from(self, prefix: str) -> None:
        """A cell's widgets get the same ids each time that it is run."""
        self._ids = (f"{prefix}-{n}" for n in count())

    def announce(self, widget: "Widget", models: Models) -> str:
        if not widget.model_id:
            widget.model_id = next(self._ids)
            self.widgets[widget.model_id] = widget
            state = self.state(widget, widget.trait_names(sync=True), models)
            for key in _SOURCES:
                if source := getattr(widget, key, ""):
                    state[key] = self._digest(source)
            models[widget.model_id] = {"view": widget._view, "state": state}
        return widget.model_id

    def state(self, widget: "Widget", names: Sequence[str], models: Models) -> dict[str, Any]:
        state = {name: getattr(widget, name) for name in sorted(names)}
        if "children" in state:
            state["children"] = [self.announce(child, models) for child in state["children"]]
        return state

    def _digest(self, source: str | Path) -> str:
        text = source.read_text(encoding="utf-8") if isinstance(source, Path) else source
        self.sources[digest(text)] = text
        return digest(text)


def digest(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}{len(text):x}"


def as_json(message: object) -> str:
    return json.dumps(message, separators=(",", ":"), default=list)


line = Line()


class Widget(traitlets.HasTraits):
    _view = ""
    """Which of the host's views draws it."""
    _dom_classes: Any = traitlets.Tuple().tag(sync=True)
    layout: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        self.model_id = ""
        self._holding = False
        self._unsent: set[str] = set()
        self._listeners: list[Callable[..., None]] = []
        super().__init__(**traits)

    def add_class(self, name: str) -> None:
        if name not in self._dom_classes:
            self._dom_classes = (*self._dom_classes, name)

    def remove_class(self, name: str) -> None:
        self._dom_classes = tuple(other for other in self._dom_classes if other != name)

    def on_msg(self, listener: Callable[..., None]) -> None:
        self._listeners.append(listener)

    def send(self, content: object, buffers: Sequence[bytes] | None = None) -> None:
        if self.model_id:
            line.post({"type": "custom", "id": self.model_id, "content": content}, buffers or ())

    @contextmanager
    def hold_sync(self) -> Iterator[None]:
        held, self._holding = self._holding, True
        try:
            yield
        finally:
            self._holding = held
            self._send_changes()

    def notify_change(self, change: Any) -> None:
        if self.model_id and self.trait_metadata(change["name"], "sync"):
            self._unsent.add(change["name"])
            self._send_changes()
        super().notify_change(change)

    def _send_changes(self) -> None:
        if self._holding or not self._unsent:
            return
        models: Models = {}
        state = line.state(self, list(self._unsent), models)
        self._unsent.clear()
        line.post({"type": "update", "id": self.model_id, "state": state, "models": models}, ())

    def _from_page(self, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if message["type"] == "custom":
            for listener in self._listeners:
                listener(self, message["content"], buffers)
            return
        with self.hold_sync():
            for name, value in message["state"].items():
                setattr(self, name, value)
                if getattr(self, name) == value:  # No echo, which would undo what the reader has typed since.
                    self._unsent.discard(name)


class Box(Widget):
    _view = "box"
    children: Any = traitlets.Tuple().tag(sync=True)

    def __init__(self, children: Sequence[Widget] = (), **traits: Any) -> None:
        super().__init__(children=tuple(children), **traits)


class HBox(Box):
    pass


class VBox(Box):
    _view = "column"


class HTML(Widget):
    _view = "html"
    value = traitlets.Unicode().tag(sync=True)

    def __init__(self, value: str = "", **traits: Any) -> None:
        super().__init__(value=value, **traits)


class AnyWidget(Widget):
    _view = "module"


def __getattr__(name: str) -> None:
    raise AttributeError(f"the widget {name} needs a Jupyter kernel")
