"""What all controllers share: overlays, looking at a counter or hex, and turning reasons into highlights."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks, Stroke
from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Reason
from tutor.engine.sketches import haloed, tinted
from tutor.engine.words import listed
from tutor.teaching.controllers.screen import Button, Feedback, Screen, work
from tutor.teaching.progress import Attempt, Progress


@dataclass(frozen=True)
class Download:
    name: str
    text: str


@dataclass(frozen=True)
class Work:
    """Something that a person has made, as My work lists it."""

    kind: Literal["game", "sandbox", "drills", "results", "gradebook", "components", "checklist"]
    name: str
    summary: str
    """How far it has got, in a few words."""
    file: Download


class Controller(ABC):
    """One activity. Its owner listens on `report` for attempts to record and files to hand over."""

    name = ""
    """Tells this activity from the others on its page, so that it can resume after a reload."""
    lasting = False
    """Its place is an item of My work, and so outlasts the tab."""
    slow_to_keep = False
    """Writing its work takes long enough that the answer to a click should not wait for it."""
    works_begun = 0

    def __init__(self, show: Iterable[str] = ()) -> None:
        self.shown = list(show)
        self.report: Callable[[Attempt | Download], None] = lambda _: None

    @abstractmethod
    def screen(self) -> Screen: ...

    @abstractmethod
    def click_unit(self, unit: str) -> None: ...

    @abstractmethod
    def click_hex(self, hex_: Hex) -> None: ...

    def captions(self) -> tuple[str, ...]:
        """What all its steps say, for a reader who cannot click through them."""
        return ()

    def memento(self) -> Any:
        """Where the reader has got to, as JSON."""
        return None

    def work(self) -> Work | None:
        """What a lasting activity's memento holds. None while there is nothing worth keeping."""
        return None

    def begin_work(self) -> None:
        """What follows is another item of My work. The one before stays as it was."""
        self.works_begun += 1

    def resume(self, memento: Any) -> None:  # noqa: B027
        """Goes back to a memento."""

    def reopen(self, file: str, memento: Any) -> None:
        """Goes back to an item of My work: the text of its `Work.file`, and its memento."""
        self.resume(memento)

    def recall(self, progress: Progress) -> None:  # noqa: B027
        """Takes note of what the learner has done before."""

    def consult(self) -> None:  # noqa: B027
        """The learner has opened a rule's card or look-up from here, which is help with any question that is open."""

    def use(self, key: str, text: str = "", content: bytes = b"") -> bool:
        return work(self.screen().controls(), key, text, content)

    def layer_buttons(self, position: AnyPosition) -> tuple[Button, ...]:
        return tuple(
            Button(f"layer {name}", layer.title, partial(self._switch, name), "chip", on=name in self.shown)
            for name, layer in position.game.layers.items()
            if name in self.shown or not layer.places or any(map(position.board.place, layer.places))
        )

    def layer_marks(self, position: AnyPosition, picked: tuple[str, ...] = ()) -> Marks:
        return joined(position.game.layers[name].marks(position, picked) for name in self.shown)

    def _switch(self, name: str) -> None:
        self.shown = list(toggled(self.shown, name))


def toggled(items: Iterable[str], item: str) -> tuple[str, ...]:
    found = tuple(items)
    return tuple(other for other in found if other != item) if item in found else (*found, item)


def joined(marks: Iterable[Marks]) -> Marks:
    total = Marks()
    for more in marks:
        total |= more
    return total


def lit(reasons: Iterable[Reason]) -> Marks:
    """The hexes, counters and paths that reasons name. Where some are faults, only those."""
    found = list(reasons)
    faults = [reason for reason in found if reason.fault]
    lines = dict.fromkeys(Line(r.path, _stroke(r)) for r in faults or found if len(r.path) > 1)
    if faults:
        blamed = haloed((u for r in faults for u in r.units), "fault")
        return Marks(lines=tuple(lines)) | tinted((h for r in faults for h in r.hexes), "fault") | blamed
    named = haloed((u for r in found for u in r.units), "lit")
    return Marks(lines=tuple(lines)) | tinted((h for r in found for h in r.hexes), "lit") | named


def _stroke(reason: Reason) -> Stroke:
    return "cut" if reason.fault else reason.stroke


def refusal(reasons: Iterable[Reason], headline: str = "Not allowed", marks: Marks | None = None) -> Feedback:
    found = tuple(sorted(reasons, key=lambda reason: not reason.fault))
    return Feedback("wrong", headline, reasons=found, marks=(marks or Marks()) | lit(found))


def about_unit(position: AnyPosition, unit: str) -> Feedback:
    description = position.game.legend.face(position, position.units[unit]).description
    return Feedback(lines=(f"{description}.",), marks=haloed([unit], "picked"))


def about_hex(position: AnyPosition, hex_: Hex) -> Feedback:
    board, legend = position.board, position.game.legend
    found = [legend.terrain[board.terrain[hex_]].title, board.labels.get(hex_, "")]
    found += [legend.places[kind].title for kind, where in legend.places_on(board).items() if hex_ in where]
    found += [feature.title for kind, feature in legend.routes.items() if hex_ in board.links(kind)]
    found += [feature.title for kind, feature in legend.markers.items() if hex_ in position.marked(kind)]
    name = hex_ if board.has_towns else f"Hex {hex_}"
    lines = [f"{name}: {', '.join(dict.fromkeys(filter(None, found)))}."]
    for kind, feature in legend.hexsides.items():
        if across := [h for h in board.neighbours[hex_] if kind in board.between(hex_, h)]:
            lines.append(f"{feature.title} toward {listed(sorted(across))}.")
    return Feedback(lines=tuple(lines), marks=tinted([hex_], "lit"))
