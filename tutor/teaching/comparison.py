"""One position ruled by several games, a step at a time, with the differences picked out."""

import cmath
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.engine.grid import Hex
from tutor.engine.house_rules import as_printed
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition
from tutor.engine.question import Plain, Question
from tutor.engine.ruling import Reason
from tutor.engine.words import counted
from tutor.engine.worksheet import Worksheet
from tutor.files.faults import BadInput, Fault
from tutor.files.scenario import Beat, Scenario
from tutor.teaching.controllers.answering import written
from tutor.teaching.controllers.watch import ScriptPlayer
from tutor.teaching.wording import worded

Offset = tuple[float, float]


@dataclass(frozen=True)
class Verdict:
    """What one game makes of a step."""

    position: AnyPosition
    marks: Marks
    answer: str = ""
    caption: str = ""
    reasons: tuple[Reason, ...] = ()
    differs: bool = False
    """Its answer is not the commonest; in a tie, not the first game's."""
    sheet: Worksheet | None = None


def offset(position: AnyPosition, hex_: Hex) -> Offset:
    """Where a hex lies from the first counter, alike on every grid. A pointy grid is turned back 30 degrees."""
    grid = position.board.grid
    away = complex(*grid.centre(hex_)) - complex(*grid.centre(next(iter(position.units.values())).hex))
    if grid.pointy:
        away *= cmath.rect(1, -math.pi / 6)
    return round(away.real, 1), round(away.imag, 1)


def _answer(beat: Beat, position: AnyPosition) -> tuple[str, Plain]:
    if not (beat.question and beat.question.expect):
        return "", None
    key = next(iter(beat.question.expect))
    return key, beat.question.answer_after_play(position)[key]


def printed_and_house(scenario: Scenario) -> list[Scenario]:
    """The scenario without its house rules, and with them. Its steps are its script, or else its questions."""
    house = scenario.position
    printed = as_printed(house)
    script = scenario.script or tuple(_step_for(question, printed, house) for question in scenario.questions)
    if not script:
        raise BadInput([Fault("", "there is nothing to compare: give the position a question, or a script")])
    title = scenario.title or "The printed rule and the house rule"
    return [replace(scenario, position=position, script=script, title=title) for position in (printed, house)]


def _step_for(question: Question, printed: AnyPosition, house: AnyPosition) -> Beat:
    """Its answer is the first key on which the two differ."""
    theirs, ours = question.answer(printed), question.answer(house)
    keys = [key for key in theirs.values if not isinstance(theirs[key], dict)]
    differing = [key for key in keys if theirs[key] != ours[key]]
    expect = {key: theirs[key] for key in (differing or keys)[:1]}
    return Beat("", question=replace(question, expect=expect, cites=()))


class Comparison:
    """The scenarios' scripts run in step. A step's answer is the first key that its question expects."""

    def __init__(self, scenarios: Sequence[Scenario]) -> None:
        self.scenarios, self.steps = scenarios, len(scenarios[0].script)
        if uneven := [s for s in scenarios if not s.script or len(s.script) != self.steps]:
            raise BadInput(
                Fault(s.source, "to be compared, files need scripts with the same number of steps") for s in uneven
            )
        self._players = [ScriptPlayer(scenario) for scenario in scenarios]

    def prompt(self, step: int) -> str:
        return self.scenarios[0].script[step].predict

    def subject(self, step: int) -> str:
        """What a step with no words of its own asks."""
        beat = self.scenarios[0].script[step]
        if beat.say or not beat.question:
            return ""
        return worded(beat.question, self._players[0].after(step).position, next(iter(beat.question.expect), ""))

    def asked(self, step: int) -> list[Verdict]:
        """Before the reader has guessed."""
        found = []
        for scenario, player in zip(self.scenarios, self._players, strict=True):
            position, beat = player.after(step).position, scenario.script[step]
            found.append(
                Verdict(position, beat.question.sketch(position) if beat.question and not beat.play else Marks())
            )
        return found

    def ruled(self, step: int) -> list[Verdict]:
        verdicts, answers = [], list[object]()
        for scenario, player in zip(self.scenarios, self._players, strict=True):
            frame, beat = player.after(step + 1), scenario.script[step]
            key, value = _answer(beat, frame.position)
            if isinstance(value, list):
                words = counted(len(value), frame.position.board.grid.noun)
                answers.append(frozenset(offset(frame.position, str(hex_)) for hex_ in value))
            else:
                words = written(value, frame.position, beat.question, key) if beat.question and key else ""
                words = words.capitalize() if isinstance(value, bool) else words
                answers.append(words or None)
            caption = "" if frame.departs else beat.say
            verdicts.append(Verdict(frame.position, frame.marks, words, caption, frame.reasons, sheet=frame.sheet))
        votes = Counter(answer for answer in answers if answer is not None)
        usual = [answer for answer, _ in votes.most_common(1)]
        regions = [answer for answer in answers if isinstance(answer, frozenset) and answer]
        disputed = frozenset[Offset]().union(*regions) - frozenset.intersection(*regions) if regions else frozenset()
        return [
            replace(
                verdict,
                differs=answer is not None and answer not in usual,
                marks=verdict.marks | _in_dispute(verdict.position, answer, disputed),
            )
            for verdict, answer in zip(verdicts, answers, strict=True)
        ]


def _in_dispute(position: AnyPosition, answer: object, disputed: frozenset[Offset]) -> Marks:
    """A word in each hex that only some games include. A tint would cover the very thing that differs."""
    if not (answer and isinstance(answer, frozenset)):
        return Marks()
    places = {hex_: offset(position, hex_) for hex_ in position.board.terrain}
    return Marks(
        notes={hex_: "in" if place in answer else "out" for hex_, place in places.items() if place in disputed}
    )
