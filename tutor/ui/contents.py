"""The list of lessons, with what is done and what is shaky."""

import time
from base64 import b64encode
from functools import cache
from pathlib import Path

from markupsafe import Markup

from tutor.engine.words import counted
from tutor.files.course import Course, courses
from tutor.teaching.drills import game_called
from tutor.ui.html import NOTHING, details, element, joined, tag
from tutor.ui.lesson_list import LessonList
from tutor.ui.markup import lesson_link
from tutor.ui.rule_map import editions, offer_of_test, rule_map, summary


@cache
def _card(path: Path) -> Markup:
    """Drawn ahead, so that the front page need not load each game."""
    if not path.is_file():
        return NOTHING
    return element("img", src=f"data:image/webp;base64,{b64encode(path.read_bytes()).decode()}", alt="")


class Contents(LessonList):
    def __init__(self, game: str | None = None) -> None:
        self._courses = [courses().get(game) or courses()[game_called(game)]] if game else list(courses().values())
        self._on_its_own_page = bool(game)
        exercises = {lesson: lesson.exercise_names for course in self._courses for lesson in course.lessons}
        super().__init__(exercises, self._courses[0].game if game and self._courses[0].difficulty else "")

    def _course(self, course: Course) -> Markup:
        marked = [lesson for lesson in course.lessons if self._exercises[lesson]]
        left = [lesson for lesson in marked if self._solved(lesson)[0] < self._solved(lesson)[1]]
        parts = NOTHING
        for part in course.parts:
            lessons = (self._lesson(lesson, lesson in left[:1]) for lesson in part.lessons)
            parts += element("h3", part.title) + tag("ol", "tutor-lessons", *lessons)
        if len(self._courses) == 1:
            heading = NOTHING if self._on_its_own_page else element("h2", course.title)
            return heading + offer_of_test(course) + self._standing(course) + parts + self._maps(course)
        minutes, hard = sum(lesson.minutes for lesson in marked), course.difficulty
        length = f"{round(minutes, -1)} minutes" if minutes < 90 else f"{minutes / 60:.0f} hours"
        facts = f"{counted(len(marked), 'lesson')}, about {length} · {len(marked) - len(left)} done"
        rating = tag("b", "", f"{('●' * hard).ljust(5, '○')} difficulty {hard} of 5") if hard else NOTHING
        title = element("h2", lesson_link(course.first_page, _card(course.card) + course.title))
        verb = "Start" if len(left) == len(marked) else "Go on"
        onward = lesson_link(left[0].path, f"{verb}: {left[0].title} ›", "tutor-primary") if left else NOTHING
        about = element("div", title, element("p", course.about), tag("p", "tutor-label", rating, facts))
        top = tag("div", "tutor-game", about, onward)
        return element("section", top, self._standing(course), details("All its lessons", parts))

    def _standing(self, course: Course) -> Markup:
        now, mapped = time.time(), len(self._courses) == 1
        return joined(summary(self._progress, game, now, name, mapped) for game, name in editions(course).items())

    def _maps(self, course: Course) -> Markup:
        now = time.time()
        return joined(rule_map(self._progress, game, now, name) for game, name in editions(course).items())

    def lessons(self) -> Markup:
        return tag("div", "tutor-games" if len(self._courses) > 1 else "", *map(self._course, self._courses))
