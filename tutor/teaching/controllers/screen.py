"""Everything that an activity shows at one moment."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from tutor.engine.look import Face, Marks
from tutor.engine.playthrough import Entry
from tutor.engine.position import AnyPosition
from tutor.engine.question import Answer, Question
from tutor.engine.ruling import Reason
from tutor.engine.worksheet import Worksheet


@dataclass(frozen=True)
class Button:
    key: str
    """Names the button from one screen to the next."""
    label: str
    press: Callable[[], object]
    style: Literal["plain", "primary", "chip", "tab", "die", "option", "pip", "quiet", "counter", "fold"] = "plain"
    on: bool | None = None
    """For a switch, whether it is on."""
    enabled: bool = True
    spoken: str = ""
    """Its name for a screen reader, where the label is not enough."""
    done: bool = False
    face: Face | None = None
    """A counter to show in place of the label."""
    page: str = ""
    """A notebook of the course. With one, the button is a link to it."""


@dataclass(frozen=True)
class Entryfield:
    """A box to type in. With `most` it holds a whole number, and sends each change."""

    key: str
    label: str
    enter: Callable[[str], object]
    value: str = ""
    most: int | None = None
    submit: str = "Check"
    """The label of its button. With none, each keystroke is sent."""


@dataclass(frozen=True)
class Upload:
    key: str
    label: str
    receive: Callable[[str, bytes], object]
    """Gets the file's name and content."""
    accept: str = ""
    many: bool = False
    """Several can be chosen, or dropped on the page. They arrive one by one."""


@dataclass(frozen=True)
class Setting:
    """A value in a form, sent when it has been changed. With `choices`, each a value and its title, it is a menu
    or a slider. A slider's values count from 0."""

    key: str
    label: str
    enter: Callable[[str], object]
    value: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    width: Literal["short", "word", "line", "lines", "slider"] = "word"


@dataclass(frozen=True)
class Link:
    """This page's address with a fragment, ready to copy."""

    key: str
    label: str
    fragment: str


Control = Button | Entryfield | Upload | Setting | Link


def work(controls: Iterable[Control], key: str, text: str = "", content: bytes = b"") -> bool:
    """Works the control with this key. False if there is none, as when a click crosses with a redraw."""
    control = next((control for control in controls if control.key == key), None)
    if isinstance(control, Setting) and control.choices and text not in dict(control.choices):
        return False
    if isinstance(control, Entryfield | Setting):
        control.enter(text)
    elif isinstance(control, Upload):
        control.receive(text, content)
    elif isinstance(control, Button) and control.enabled:
        control.press()
    else:
        return False
    return True


@dataclass(frozen=True)
class Row:
    controls: tuple[Control, ...]
    label: str = ""


Tone = Literal["info", "right", "wrong", "warning"]


@dataclass(frozen=True)
class Feedback:
    tone: Tone = "info"
    headline: str = ""
    lines: tuple[str, ...] = ()
    reasons: tuple[Reason, ...] = ()
    marks: Marks = field(default_factory=Marks)


@dataclass(frozen=True)
class Stage:
    """One box of the strip that shows where we are in the sequence of play."""

    title: str
    state: Literal["done", "now", "ahead"]


@dataclass(frozen=True)
class Standing:
    """How a whole game is won, and who is winning."""

    conditions: tuple[Reason, ...]
    verdict: str
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class Curve:
    name: str
    values: tuple[float, ...]
    colour: int = 0
    """1 for the blue side, 2 for the red, 0 for neither."""
    dashed: bool = False


@dataclass(frozen=True)
class Plot:
    """A chart with a value for the end of each turn."""

    title: str
    turns: tuple[int, ...]
    curves: tuple[Curve, ...]


@dataclass(frozen=True, kw_only=True)
class Screen:
    position: AnyPosition
    marks: Marks = field(default_factory=Marks)
    kind: str
    """Watch, Try, Check and so on."""
    title: str = ""
    pips: tuple[Button, ...] = ()
    moment: str = ""
    """The turn and whose it is."""
    stages: tuple[Stage, ...] = ()
    tracks: tuple[tuple[str, str], ...] = ()
    task: str = ""
    """What the whole activity asks of the reader."""
    side: str = ""
    """Whose choice it is."""
    prompt: str = ""
    how: str = ""
    rows: tuple[Row, ...] = ()
    feedback: Feedback = Feedback()
    after: tuple[Row, ...] = ()
    """Controls that belong under the feedback."""
    footer: tuple[Button, ...] = ()
    layers: tuple[Button, ...] = ()
    tools: tuple[Row, ...] = ()
    """Seldom-used controls, kept under the map."""
    sheet: Worksheet | None = None
    asked: tuple[Question, Answer] | None = None
    """The question that the reader is varying, and its answer."""
    compact: bool = False
    """A lower map, to leave room for the worksheet."""
    large: bool = False
    """A taller map."""
    filling: bool = False
    """It is as large as the window, with an overview of the map and the worksheet at its side."""
    standing: Standing | None = None
    plots: tuple[Plot, ...] = ()
    projected: bool = False
    """It takes the whole window, in large type."""
    corner: tuple[Button, ...] = ()
    """Buttons about the activity as a whole, at the end of its heading."""
    clicker: tuple[Button, ...] = ()
    """Worked by keys, and not drawn."""
    log: tuple[Entry, ...] = ()
    log_tools: tuple[Row, ...] = ()
    first_turn: int = 1
    """The turn that the log calls 1."""
    sight: tuple[str, ...] = ()
    """Hexes to keep in view."""

    def question(self) -> object:
        """What is being asked. When it changes, clicks that were made on earlier screens are dropped."""
        step = tuple(pip.key for pip in self.pips if pip.on and pip.style == "pip")
        return self.kind, self.title, step, self.moment, self.stages, self.task, self.side, self.prompt

    def controls(self) -> Iterator[Control]:
        yield from (*self.pips, *self.footer, *self.layers, *self.corner, *self.clicker)
        for row in (*self.rows, *self.after, *self.tools, *self.log_tools):
            yield from row.controls
