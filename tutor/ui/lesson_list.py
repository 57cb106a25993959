"""What every front page has: lessons with how far each has got, and the learner's record, to back up or hand in."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from tutor.files.course import Lesson
from tutor.files.faults import BadInput
from tutor.files.home import MY_WORK, home
from tutor.teaching.classroom.hand_in import file_to_hand_in
from tutor.teaching.controllers.screen import Control, Entryfield, Row
from tutor.teaching.progress import Progress, read_progress
from tutor.ui.html import classes, element, joined, tag
from tutor.ui.markup import lesson_link, rows
from tutor.ui.messages import FromPage, Greeting, NewProgress
from tutor.ui.record import RecordPage

_SKELETON = Markup(
    '<div data-region="lessons"></div><div data-region="hand-in"></div>'
    '<p role="status" data-region="status"></p><div data-region="record"></div>'
)


class LessonList(RecordPage):
    def __init__(self, exercises: Mapping[Lesson, list[str]], game: str) -> None:
        """`exercises` has the names of each lesson's."""
        self._exercises, self._progress, self._learner = exercises, Progress(), ""
        super().__init__(_SKELETON, game)

    def lessons(self) -> Markup:
        raise NotImplementedError

    def heard(self, message: FromPage) -> None:
        super().heard(message)
        if isinstance(message, Greeting | NewProgress):
            try:
                self._progress = read_progress(message.progress, "Stored progress") if message.progress else Progress()
            except BadInput as error:
                self._progress, self.said = Progress(), f"{error}. It has been left as it is."

    def _solved(self, lesson: Lesson) -> tuple[int, int]:
        return sum(map(self._progress.solved, self._exercises[lesson])), len(self._exercises[lesson])

    def _lesson(self, lesson: Lesson, upcoming: bool) -> Markup:
        solved, count = self._solved(lesson)
        done = 0 < solved == count
        state = "Next" if upcoming else ""
        if solved:
            state = "✓ Done" if done else f"{solved} of {count} solved"
        length = f"{lesson.minutes} min" if lesson.minutes else ""
        parts = (
            element("span", lesson.section, class_="tutor-section"),
            element("span", element("b", lesson.title), element("small", lesson.about)),
            tag("span", "tutor-state", tag("b", "", state), tag("small", "", length)),
        )
        return element("li", lesson_link(lesson.path, joined(parts), classes("tutor-lesson", done=done, next=upcoming)))

    def _hand_in(self, name: str) -> None:
        self._learner = " ".join(name.split())
        if not self._learner:
            self.said = "Type your name first, as your teacher knows it."
            return
        file = file_to_hand_in(self._progress, self._learner, home())
        self.panel.tell(file)
        self.said = (
            f"Give your teacher the file {file.name}, which is in your downloads. It holds your name and results."
        )

    def _start_afresh(self) -> None:
        self._learner = ""
        super()._start_afresh()

    def _name_box(self) -> Entryfield:
        return Entryfield("hand in", "Your name", self._hand_in, self._learner, submit="Hand in")

    def controls(self) -> Iterable[Control]:
        return (*super().controls(), self._name_box())

    def regions(self) -> Mapping[str, str]:
        label = "Your progress is kept in this browser only, in " + lesson_link(MY_WORK, "My work") + "."
        return {
            "lessons": self.lessons(),
            "hand-in": rows([Row((self._name_box(),), "For a teacher who has asked for your progress:")]),
            "record": self.record(label),
            "status": self.said,
        }
