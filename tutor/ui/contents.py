"""The list of lessons, with what is done and what is shaky."""

import json
import time
from collections.abc import Iterable, Mapping
from functools import partial
from html import escape
from typing import Any

from tutor.engine.words import counted
from tutor.files.course import Course, Lesson, courses
from tutor.files.faults import BadInput
from tutor.files.rule_index import rule_index
from tutor.games import coursework_for
from tutor.teaching.controllers.controller import Download
from tutor.teaching.controllers.screen import Button, Control, Row, Upload
from tutor.teaching.drills import game_called
from tutor.teaching.progress import Progress, read_progress
from tutor.ui.markup import rows, rule_button, tag
from tutor.ui.page import Page
from tutor.ui.panel import lesson_link

_SKELETON = (
    '<div data-region="lessons"></div><div data-region="record"></div><p role="status" data-region="status"></p>'
)
_STANDINGS = {"shaky": "Shaky", "due": "Not practised for a week", "solid": "Solid"}


class Contents(Page):
    def __init__(self, game: str | None = None) -> None:
        self._courses = [courses().get(game) or courses()[game_called(game)]] if game else list(courses().values())
        self._progress, self._said, self._asking = Progress(), "", False
        self._exercises = {lesson: lesson.exercise_names for course in self._courses for lesson in course.lessons}
        super().__init__(
            _SKELETON, self._courses[0].game if game and self._courses[0].difficulty else "", followsProgress=True
        )

    def heard(self, event: dict[str, Any]) -> None:
        if "progress" in event:
            try:
                self._progress = (
                    read_progress(event["progress"], "Stored progress") if event["progress"] else Progress()
                )
            except BadInput as error:
                self._progress, self._said = Progress(), f"{error}. It has been left as it is."

    def _export(self) -> None:
        self.panel.tell(Download("tutor-progress.json", json.dumps(self._progress.as_json(), indent=1)))

    def _import(self, name: str, content: bytes) -> None:
        self._said = ""
        try:
            self.panel.send({"merge": read_progress(content, name).as_json()})
            self._said = f"{name} has been added to your progress."
        except BadInput as error:
            self._said = f"{error}. Your progress is unchanged."

    def _ask(self, asking: bool) -> None:
        self._asking, self._said = (
            asking,
            "Forget all progress and games in this browser? Export first to keep a copy." * asking,
        )

    def _forget(self) -> None:
        self._asking, self._said = False, "Progress is cleared, ready for a new learner."
        self.panel.send({"forget": True})

    def controls(self) -> Iterable[Control]:
        if self._asking:
            return Button("forget", "Yes, forget it", self._forget, "primary"), Button(
                "keep", "Keep it", partial(self._ask, False)
            )
        return (
            Button("export", "Export", self._export),
            Upload("import", "Import", self._import, ".json"),
            Button("reset", "New learner", partial(self._ask, True)),
        )

    def _solved(self, lesson: Lesson) -> tuple[int, int]:
        return sum(map(self._progress.solved, self._exercises[lesson])), len(self._exercises[lesson])

    def _lesson(self, lesson: Lesson, upcoming: Lesson | None) -> str:
        solved, count = self._solved(lesson)
        done = 0 < solved == count
        state = "✓ Done" if done else f"{solved} of {count} solved" if solved else "Next" if lesson is upcoming else ""
        html = f'<span class="tutor-section">{escape(lesson.section)}</span>'
        html += f"<span><b>{escape(lesson.title)}</b><small>{escape(lesson.about)}</small></span>"
        html += f'<span class="tutor-state">{tag("b", "", state)}<small>{lesson.minutes} min</small></span>'
        return f"<li>{lesson_link(lesson.path, html, 'tutor-lesson' + ' done' * done + ' next' * (lesson is upcoming))}</li>"

    def _course(self, course: Course) -> str:
        marked = [lesson for lesson in course.lessons if self._exercises[lesson]]
        left = [lesson for lesson in marked if self._solved(lesson)[0] < self._solved(lesson)[1]]
        parts = "".join(
            f"<h3>{escape(part.title)}</h3>"
            + tag(
                "ol",
                "tutor-lessons",
                "".join(self._lesson(lesson, left[0] if left else None) for lesson in part.lessons),
            )
            for part in course.parts
        )
        if len(self._courses) == 1:
            return self._standing(course) + parts
        minutes, hard = sum(lesson.minutes for lesson in marked), course.difficulty
        length = f"{round(minutes, -1)} minutes" if minutes < 90 else f"{minutes / 60:.0f} hours"
        facts = f"{'●' * hard}{'○' * (5 - hard)} difficulty {hard} of 5 · " * bool(hard)
        facts += f"{counted(len(marked), 'lesson')}, about {length} · {len(marked) - len(left)} done"
        title = f"<h2>{lesson_link(course.first_page, escape(course.title))}</h2>"
        verb = "Start" if len(left) == len(marked) else "Go on"
        onward = lesson_link(left[0].path, escape(f"{verb}: {left[0].title} ›"), "tutor-primary") if left else ""
        top = f'<div class="tutor-game"><div>{title}<p>{escape(course.about)}</p>{tag("p", "tutor-label", facts)}</div>{onward}</div>'
        listing = f"<details><summary>All its lessons</summary>{parts}</details>"
        return f"<section>{top}{self._standing(course)}{listing}</section>"

    def _standing(self, course: Course) -> str:
        if not course.difficulty:
            return ""
        game, index = course.game, rule_index(course.game)
        standings = self._progress.standings(game, time.time())
        html = ""
        for standing, title in _STANDINGS.items():
            found = [rule for rule in index if standings.get(rule.rule) == standing]
            named = (rule_button(game, r.rule) + f" {escape(r.title)}" * (standing == "shaky") for r in found)
            html += tag("p", standing, f"<b>{title}:</b> {' · '.join(named)}") if found else ""
        if held := self._progress.held(game):
            known = coursework_for(game).misreadings
            beliefs = " · ".join(
                f"“{escape(known[n].title)}” {rule_button(game, known[n].rule)}" for n in held if n in known
            )
            html = tag("p", "shaky", f"<b>Still to unlearn:</b> {beliefs}") + html
        review = lesson_link(f"{course.first_page.rpartition('/')[0]}/review.ipynb", "Review these ›") if html else ""
        return tag("div", "tutor-standing", html + review)

    def regions(self) -> Mapping[str, str]:
        return {
            "lessons": "".join(self._course(course) for course in self._courses),
            "record": rows([Row(tuple(self.controls()), "Your progress is kept in this browser only.")]),
            "status": escape(self._said),
        }
