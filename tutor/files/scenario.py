"""What a scenario file holds: a position, and what to ask, show or set as an exercise on it."""

from dataclasses import dataclass, field

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.question import Plain, Question

FORMAT = 1


@dataclass(frozen=True)
class Option:
    """One of a few worded answers, and what to say to whoever picks it."""

    text: str
    right: bool = False
    because: str = ""


@dataclass(frozen=True)
class Beat:
    """One step of a demonstration: a caption, with something played or asked."""

    say: str
    play: tuple[Pick, ...] = ()
    """Played in order. The last may be illegal, to show the refusal."""
    refused: bool = False
    """The author expects the last pick to be refused."""
    question: Question | None = None
    predict: str = ""
    """Put to the reader before the step is shown."""
    options: tuple[Option, ...] = ()
    """The guesses on offer for `predict`."""
    show: tuple[str, ...] | None = None
    """The overlays from this step on."""
    units: tuple[str, ...] = ()
    hexes: tuple[Hex, ...] = ()
    """Counters and hexes to point at."""


@dataclass(frozen=True)
class Mistake:
    """A likely wrong answer, or for a goal a likely wrong line of play, and what to say to it."""

    because: str
    answer: Plain = None
    play: tuple[Pick, ...] = ()


@dataclass(frozen=True)
class Exercise:
    """Asks for a `key` of the answer to the file's first question, one of some `options`, or a `goal` by play."""

    key: str = ""
    options: tuple[Option, ...] = ()
    goal: tuple[Question, ...] = ()
    """Reached when every expectation is met."""
    solution: tuple[Pick, ...] = ()
    hints: tuple[str, ...] = ()
    wrong: tuple[Mistake, ...] = ()
    rules: tuple[str, ...] = ()
    """The rules that it practises."""
    guides: bool = True
    """Highlight where a picked counter may go in a goal, and offer the overlays."""
    explain: str = ""
    """The point of it, shown once it is solved."""


@dataclass(frozen=True, kw_only=True)
class Scenario:
    position: AnyPosition
    title: str = ""
    prompt: str = ""
    questions: tuple[Question, ...] = ()
    show: tuple[str, ...] = ()
    """The overlays that start switched on."""
    phases: int = 0
    """How many phases play runs for; 0 is to the end of the player-turn."""
    free: bool = False
    """Play is outside the sequence: either side's counters may be moved, or put anywhere."""
    dice: tuple[int, ...] = ()
    """Rolls fixed in advance, in order."""
    keeps: tuple[str, ...] = ()
    """What an owner of the game may not replace here: charts by name, `counters`, `map` or `readings`."""
    script: tuple[Beat, ...] = ()
    exercise: Exercise | None = None
    script_to_mend: str = ""
    exercise_to_mend: str = ""
    """One that an edit in the sandbox has broken, as the text of the last scenario in which it worked."""
    source: str = field(default="", compare=False)
    """The file's name, for messages."""
