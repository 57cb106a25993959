"""Test me: a short run of questions for someone who has read the rulebook, and then what to study."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from random import randrange
from typing import Any, Literal

from tutor.engine.coursework import Misreading
from tutor.engine.words import counted, rule_name
from tutor.files.course import Lesson
from tutor.games import game_named
from tutor.teaching.controllers.controller import Download, Work
from tutor.teaching.controllers.mixed import MixedController
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen
from tutor.teaching.drills import game_called
from tutor.teaching.placement import QUESTIONS, Advice, Asked, advice, next_question
from tutor.teaching.progress import Attempt, entry

_HEADINGS: dict[Advice, str] = {
    "do": "Lessons to do",
    "skip": "Lessons you can skip",
    "sampled": "Right so far, but too few questions to say skip",
    "unsure": "Not asked about, or not enough to say",
}
_HELP = ("hint", "solution", "next")
_MORE = 5


class PlacementController(MixedController):
    lasting = True

    def __init__(self, game: str, seed: int | None = None) -> None:
        game, seed = game_called(game), randrange(10**6) if seed is None else seed
        self.asked = [next_question(game, (), (), QUESTIONS, seed)]
        self._length, self.finished = QUESTIONS, False
        super().__init__(game, self.asked[0].task, seed)
        self.name = f"placement {game}"

    @property
    def _answered(self) -> list[Asked]:
        return [one for one in self.asked if one.done]

    def attempted(self, attempt: Attempt) -> None:
        if None in attempt.rules.values():
            self.asked[-1] = replace(self.asked[-1], helped=True)
        elif attempt.rules and self.asked[-1].right is None:
            rules = tuple(key.removeprefix(entry(self.game, "")) for key in attempt.rules)
            tried = () if self.exercise else tuple(mistake.name for mistake in self.drills.session.drill.mistakes)
            right = all(attempt.rules.values())
            self.asked[-1] = replace(self.asked[-1], right=right, luck=attempt.luck, rules=rules, tried=tried)

    def _give_up(self) -> None:
        (self.exercise or self.drills).show_solution()

    def next(self) -> None:
        session, last = self.drills.session, self.asked[-1]
        if last.follows_up and last.right is False and not self.drills.fits_a_misreading:
            self.asked[-1] = replace(last, in_vain=True)
        self.finished = len(self.asked) >= self._length
        if not self.finished:
            self.asked.append(next_question(self.game, self.asked, session.suspects, self._length, session.seed))
            self.put(self.asked[-1].task)

    def _finish(self) -> None:
        self.finished = True

    def _carry_on(self) -> None:
        self.finished = False
        if len(self._answered) >= self._length:
            self._length += _MORE
            self.next()

    def _start_again(self) -> None:
        seed = randrange(10**6)
        self.begin_work()
        self.asked = [next_question(self.game, (), (), QUESTIONS, seed)]
        self._length, self.finished = QUESTIONS, False
        self.begin(self.asked[0].task, seed)

    def details(self) -> dict[str, Any]:
        return {"asked": [asdict(one) for one in self.asked], "length": self._length, "finished": self.finished}

    def restore(self, details: Mapping[str, Any]) -> None:
        self.asked = [
            Asked(**one | {key: tuple(one[key]) for key in ("aim", "rules", "tried")}) for one in details["asked"]
        ]
        self._length, self.finished = int(details["length"]), bool(details["finished"])

    def lessons(self, advised: Advice) -> list[Lesson]:
        return [lesson for lesson, found in advice(self.game, self.asked).items() if found == advised]

    def _score(self) -> str:
        return f"{sum(bool(one.right) for one in self._answered)} of {len(self._answered)} right"

    def _findings(self) -> list[str]:
        def told(opening: str, misreading: Misreading) -> str:
            return f"**{opening}: “{misreading.title}”** ({rule_name(misreading.rule)}). {misreading.correction}"

        session = self.drills.session
        lines = [told("Misread", misreading) for misreading in session.named]
        lines += [told("Perhaps misread", misreading) for misreading in session.suspects[:3]]
        if missed := dict.fromkeys(rule for one in self.asked if one.right is False for rule in one.rules):
            lines.append(f"**Rules to look at again:** {', '.join(map(rule_name, missed))}.")
        return lines or ["No answer of yours showed a misreading."]

    def work(self) -> Work | None:
        if not self._answered:
            return None
        name = f"Rulebook test: {game_named(self.game).title}"
        lines = [name, self._score(), *(line.replace("**", "") for line in self._findings())]
        for advised, heading in _HEADINGS.items():
            lines.append(f"{heading}: {'; '.join(lesson.title for lesson in self.lessons(advised)) or 'none'}")
        return Work("drills", name, self._score(), Download("rulebook-test.txt", "\n".join(lines) + "\n"))

    def _result(self, screen: Screen) -> Screen:
        def links(advised: Advice) -> tuple[Button, ...]:
            style: Literal["primary", "chip"] = "primary" if advised == "do" else "chip"
            lessons = self.lessons(advised)
            return tuple(Button(one.path, one.title, lambda: None, style, page=one.path) for one in lessons)

        left = self._length - len(self._answered)
        return Screen(
            position=screen.position,
            kind="Result",
            title=f"{game_named(self.game).title}: what to study",
            feedback=Feedback("info", self._score(), tuple(self._findings())),
            after=tuple(Row(links(advised), heading) for advised, heading in _HEADINGS.items()),
            footer=(
                Button("carry on", f"Answer {counted(left or _MORE, 'more question')}", self._carry_on),
                Button("again", "Start again", self._start_again, "quiet"),
            ),
        )

    def screen(self) -> Screen:
        screen = self.controller.screen()
        if self.finished:
            return self._result(screen)
        footer = [button for button in screen.footer if button.key not in _HELP]
        after, last = screen.after, len(self.asked) >= self._length
        if self.asked[-1].right is None and not self.over:
            after = tuple(Row(tuple(one for one in row.controls if one.key not in _HELP)) for row in after)
            footer.append(Button("give up", "I don't know", self._give_up, "quiet"))
        else:
            footer.append(Button(self.onward_key, "See my result ›" if last else "Next ›", self.next, "primary"))
        return replace(
            screen,
            kind="Test",
            title=f"Question {len(self.asked)} of {self._length}",
            moment=screen.moment if self.exercise else "",
            tracks=screen.tracks if self.exercise else (),
            after=after,
            footer=tuple(footer),
            tools=screen.tools if self.exercise else (),
            corner=(Button("finish", "Stop here", self._finish, "quiet"),) if self._answered and not last else (),
        )
