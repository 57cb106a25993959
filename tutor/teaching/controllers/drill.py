"""Endless drills, with the diagnosis of each wrong answer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import randrange
from typing import Any

from tutor.engine.coursework import LEVELS
from tutor.engine.grid import Hex
from tutor.engine.house_rules import HouseRule, named_with
from tutor.engine.question import Plain
from tutor.engine.words import counted, listed
from tutor.games import coursework_for
from tutor.teaching import drill_session
from tutor.teaching.attempts import attempt_at
from tutor.teaching.controllers.answering import Answering, compared, written
from tutor.teaching.controllers.exercise import CONSULTED, shown_on_map, working
from tutor.teaching.controllers.mementos import Resumable, restored_feedback, stored
from tutor.teaching.controllers.remedies import Remedies
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen
from tutor.teaching.diagnosis import same
from tutor.teaching.drill_session import DrillSession
from tutor.teaching.house_drills import in_force
from tutor.teaching.misses.answers import wrong_answer
from tutor.teaching.misses.rules import Miss
from tutor.teaching.progress import Attempt, Progress, entry


def _set_off(answer: str) -> str:
    """A plain word, such as “tie”, would read as part of the sentence."""
    return f"“{answer}”" if answer.isalpha() and answer.islower() else answer


class DrillController(Resumable):
    def __init__(
        self,
        game: str,
        topics: Sequence[str] = (),
        seed: int | None = None,
        level: int | None = None,
        aim: Sequence[str] = (),
        house: Sequence[HouseRule] = (),
    ) -> None:
        super().__init__()
        self.name = named_with(f"drill {game} {' '.join(topics)} {seed} {level}", house)
        self.session = DrillSession(
            game, topics, randrange(10**6) if seed is None else seed, level, aim=aim, house=house
        )
        self._right = self._answered = 0
        self._begin()

    def _begin(self) -> None:
        drill = self.session.drill
        self.answering = Answering(drill.position, drill.question, drill.key, self.submit, self.say)
        self.feedback, self.shown, self._hints = Feedback(), [], 0
        self._consulted = False
        self._given: Plain = None
        self._result: drill_session.Feedback | None = None

    def say(self, feedback: Feedback) -> None:
        self.feedback = feedback

    def next(self, aim: Sequence[str] = ()) -> None:
        self.session.next(aim)
        self._begin()

    @property
    def _helped(self) -> bool:
        return self._consulted or self._hints > 0

    @property
    def fits_a_misreading(self) -> bool:
        """Of the answer just given."""
        return bool(self._result and self._result.suspects)

    def _take_hint(self) -> None:
        if not self._helped:
            self.report(attempt_at(self.session.drill.scenario, None))
        self._hints += 1

    def consult(self) -> None:
        if not (self._helped or self.session.answered):
            self.report(attempt_at(self.session.drill.scenario, None))
            self._consulted = True

    def set_level(self, level: int | None) -> None:
        state = self.session.state()
        state["level"], state["record"]["level"] = level, level or self.session.level
        self.session = DrillSession.restore(state, self.session.house)
        self.next()

    def click_unit(self, unit: str) -> None:
        if not self._result:
            self.answering.click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        if not self._result:
            self.answering.click_hex(hex_)

    def show_solution(self) -> None:
        self.submit(None)

    def submit(self, given: Plain) -> None:
        """None is no answer at all, and counts as a miss."""
        session, drill, first = self.session, self.session.drill, not self.session.answered
        result = self._result = session.submit(given, helped=self._helped)
        self._given = given
        if first:
            self._right, self._answered = self._right + result.right, self._answered + 1
            if not (result.right and self._helped):
                self.report(self._attempt(result))
        say = partial(written, position=drill.position, question=drill.question, key=drill.key)
        marks, truth = shown_on_map(result.answer), say(drill.solution)
        if isinstance(drill.solution, list):
            marks = replace(marks, tints=compared(drill.solution if given is None else given, drill.solution).tints)
        if result.right:
            headline = "Right" if isinstance(given, list) else f"Right: {truth}"
        elif given is None or isinstance(given, bool):
            headline = f"The answer is {truth}"
        elif isinstance(given, list):
            headline = "Not quite: compare the map"
        else:
            headline = f"Not {_set_off(say(given))}: the answer is {_set_off(truth)}"
        if drill.printed is not None:
            miss = self._departure(given, say(drill.printed))
        else:
            miss = Miss() if result.right or given is None else self._miss(given, result)
        reasons = tuple(dict.fromkeys(miss.reasons + working(result.answer)))
        self.say(
            Feedback("right" if result.right else "wrong", headline, (result.message, *miss.lines), reasons, marks)
        )

    def _departure(self, given: Plain, printed: str) -> Miss:
        """What to say of any answer where a house rule decides it."""
        opening = f"As printed, the answer would be {printed}."
        if same(given, self.session.drill.printed):
            opening = "That is the answer by the printed rule."
        return Miss((f"{opening} {in_force(self.session.house)}",))

    def _miss(self, given: Plain, result: drill_session.Feedback) -> Miss:
        drill, exercise = self.session.drill, self.session.drill.scenario.exercise
        suspects = () if result.several else result.suspects[:1]
        rules = [m.rule for suspect in suspects for m in suspect.misreadings] + list(exercise.rules if exercise else ())
        told = [suspect.told for suspect in suspects]
        return wrong_answer(drill.position, drill.question, result.answer, drill.key, given, rules, told, hide=False)

    def _attempt(self, result: drill_session.Feedback) -> Attempt:
        """A wrong answer counts against the rule that it seems to misread, or else against all that were tried."""
        game = self.session.game
        blamed = tuple(m.rule for suspect in result.suspects[:1] for m in suspect.misreadings if not result.several)
        misreadings = {entry(game, m.name): True for m in result.cleared}
        if result.named:
            misreadings[entry(game, result.named.name)] = False
        return replace(attempt_at(self.session.drill.scenario, result.right, blamed), misreadings=misreadings)

    def recall(self, progress: Progress) -> None:
        """Goes on practising what was named on an earlier visit."""
        if not self.session.house:
            self.session.hold(progress.held(self.session.game), progress.cleared(self.session.game))

    def place(self) -> Any:
        hexes, prompt = list(self.answering.hexes), self.session.drill.prompt
        return [self.session.state(), self._right, self._answered, self._given, hexes, prompt]

    def return_to(self, place: Any) -> None:
        self.session = DrillSession.restore(place[0], self.session.house)
        self._right, self._answered = int(place[1]), int(place[2])
        self._begin()
        self.answering.hexes = tuple(h for h in place[4] if h in self.session.drill.position.board)
        if not self.session.answered:
            return
        # An earlier version's answer may be to another drill. It has been counted, so the session moves on.
        split_since = list(self.session.topics) != place[0]["topics"]
        if split_since or any(prompt != self.session.drill.prompt for prompt in place[5:]):
            self.next()
        else:
            self.submit(place[3])

    def details(self) -> dict[str, Any]:
        helps = {"hints": self._hints, "consulted": self._consulted}
        return {"prompt": self.session.drill.prompt, **helps, "feedback": stored(self.feedback)}

    def restore(self, details: Mapping[str, Any]) -> None:
        # Another version of the tutor may deal another drill from the same seed.
        if details["prompt"] == self.session.drill.prompt:
            self._hints, self._consulted = int(details["hints"]), bool(details.get("consulted"))
            self.say(restored_feedback(details["feedback"], self.session.drill.position))

    def screen(self) -> Screen:
        session, drill, result = self.session, self.session.drill, self._result
        hints = drill.scenario.exercise.hints if drill.scenario.exercise else ()
        footer = [Button("next", "Next drill ›" if result else "Skip", self.next, "primary" if result else "quiet")]
        if not result and self._hints < len(hints):
            footer.insert(0, Button("hint", "Hint", self._take_hint))
        improvable = result and (drill.solution is False or drill.key in ("column", "odds"))
        label = "What would fix it?" if drill.solution is False else "What would improve it?"
        tracks = [("Level", str(drill.level)), ("Right", f"{self._right} of {self._answered}")]
        practising = [
            f"“{m.title}” ({counted(session.still_to_clear(m), 'right answer')} to go)" for m in session.named
        ]
        lines = tuple(f"**Hint:** {hint}" for hint in hints[: self._hints] if not result)
        if self._consulted and not (result or lines):
            lines = (CONSULTED,)
        levels = (
            Button(f"level {n}", str(n or "Automatic"), partial(self.set_level, n), "chip", on=session.fixed_level == n)
            for n in (None, *LEVELS)
        )
        return Screen(
            position=drill.position,
            marks=self.layer_marks(drill.position)
            | (self.feedback.marks if result else self.answering.marks() | self.feedback.marks),
            kind="Drill",
            title=coursework_for(session.game).topics[drill.topic].title,
            moment=f"Unlearning {listed(practising)}" if practising else "",
            tracks=tuple(tracks),
            prompt=drill.prompt,
            how="" if result else self.answering.how,
            rows=() if result else self.answering.rows(),
            feedback=replace(self.feedback, lines=self.feedback.lines + lines),
            after=Remedies(drill.position, drill.question, self.say, label).rows() if improvable else (),
            footer=tuple(footer),
            layers=self.layer_buttons(drill.position) if result else (),
            tools=(Row(tuple(levels), "Level"),),
            sheet=result.answer.sheet if result else None,
        )
