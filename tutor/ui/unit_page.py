"""The front page of a teacher's course."""

import time
from dataclasses import replace
from itertools import count

from markupsafe import Markup

from tutor import games
from tutor.engine.words import counted
from tutor.files.course import courses
from tutor.files.home import address_of, home
from tutor.files.unit import exercises_by_lesson, read_unit
from tutor.teaching.shipped_pages import COMPANIONS
from tutor.ui.html import NOTHING, element, joined, tag
from tutor.ui.lesson_list import LessonList
from tutor.ui.markup import lesson_link
from tutor.ui.rule_map import summary
from tutor.ui.server.teachers import serving_a_learner

_EMPTY = "This course has no lessons yet. Add some with tutor new."


class UnitPage(LessonList):
    def __init__(self) -> None:
        folder = home().folder
        self._headings = read_unit(folder)
        self._games = [game for game in games.names() if any(address_of(f"{game}/{page}") for page in COMPANIONS)]
        numbers = count(1)
        for heading in self._headings:
            heading.lessons[:] = [replace(lesson, section=str(next(numbers))) for lesson in heading.lessons]
        exercises = exercises_by_lesson(folder, self._headings)
        super().__init__(exercises, self._games[0] if len(self._games) == 1 else "")

    def _companions(self, game: str) -> Markup:
        name = courses()[game].title if game in courses() else game.replace("-", " ").title()
        pages = [(f"{game}/{page}", title) for page, title in COMPANIONS.items() if address_of(f"{game}/{page}")]
        links = (lesson_link(page, title, "tutor-plain") for page, title in pages)
        return tag("div", "tutor-row", element("b", name), *links) + summary(self._progress, game, time.time(), "")

    def lessons(self) -> Markup:
        marked = [lesson for lesson, exercises in self._exercises.items() if exercises]
        left = [lesson for lesson in marked if self._solved(lesson)[0] < self._solved(lesson)[1]]
        html = (
            tag("p", "tutor-label", f"{len(marked) - len(left)} of {counted(len(marked), 'lesson')} done")
            if marked
            else NOTHING
        )
        for heading in self._headings:
            lessons = (self._lesson(one, one in left[:1]) for one in heading.lessons if one in self._exercises)
            html += tag("h2", "tutor-week", heading.title) + tag("ol", "tutor-lessons", *lessons)
        if not self._exercises:
            html += element("p", _EMPTY)
        missing = (one for heading in self._headings for one in heading.lessons if one not in self._exercises)
        html += joined(tag("p", "tutor-label", f"{one.path} is listed, but is not here.") for one in missing)
        html += joined(map(self._companions, self._games))
        if address_of("gradebook.ipynb") and not serving_a_learner():
            html += element("p", "For the teacher: ", lesson_link("gradebook.ipynb", "the gradebook"), ".")
        return html
