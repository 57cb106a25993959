"""The gradebook's page: files in, tables and spreadsheets out."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from tutor.engine.words import counted, listed
from tutor.files.home import home
from tutor.files.sheets import as_csv
from tutor.teaching.classroom.demonstration import demonstration_of
from tutor.teaching.classroom.gradebook import STANDINGS, Gradebook, Misread, last_worked, solved
from tutor.teaching.controllers.controller import Download, Work
from tutor.teaching.controllers.screen import Button, Control, Feedback, Row, Upload
from tutor.teaching.controllers.watch import WatchController
from tutor.ui import markup
from tutor.ui.forms import FormsPage
from tutor.ui.html import NOTHING, classes, element, joined, tag
from tutor.ui.trial import SheetActivity

_SKELETON = Markup(
    '<div class="tutor-drop" data-region="files"></div><div role="status" data-region="status"></div>'
    '<div data-region="body"></div>'
)
_MOST_MISREADINGS = 10
_SIGNS = {"solid": "★", "begun": "✓", "due": "↻", "shaky": "✗"}


class GradebookPage(FormsPage):
    def __init__(self) -> None:
        self.book = Gradebook(home().folder)
        super().__init__(_SKELETON, name="gradebook", lasting=True)

    def memento(self) -> Any:
        return self.book.memento()

    def resume(self, memento: Any) -> None:
        self.book = Gradebook(home().folder)
        if memento:
            self.book.resume(memento)

    def work(self) -> Work | None:
        if not self.book.learners:
            return None
        file = Download("gradebook.csv", f"\ufeff{as_csv(self.book.table())}")
        return Work("gradebook", "Gradebook", counted(len(self.book.learners), "learner"), file)

    def _add(self, name: str, content: bytes) -> None:
        self.book.add(name, content)

    def _new_class(self) -> None:
        self.begin_work()
        self.resume(None)

    def _csv(self) -> None:
        # Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
        self.hand_over("gradebook.csv", as_csv(self.book.table()).encode("utf-8-sig", errors="replace"))

    def _xlsx(self) -> None:
        from tutor.files.workbooks import as_xlsx

        self.hand_over("gradebook.xlsx", as_xlsx(self.book.table(), "Gradebook"))

    def _demonstrate(self, misread: Misread) -> None:
        def activity() -> SheetActivity:
            return SheetActivity(lambda: WatchController(demonstration_of(misread.game, misread.misreading)))

        self.panel.open_sheet(misread.game, misread.misreading.title, activity)

    def _tools(self) -> Row:
        upload = Upload("files", "Add files", self._add, ".json,.zip", many=True)
        if not self.book.learners:
            return Row((upload,), "Drop the learners' files here, or your LMS's zip of them.")
        another = Button("another", "Start another class", self._new_class, "quiet")
        return Row(
            (upload, Button("csv", "Download CSV", self._csv), Button("xlsx", "Download xlsx", self._xlsx), another)
        )

    def _show_button(self, misread: Misread) -> Button:
        key = f"show {misread.game} {misread.misreading.name}"
        return Button(key, "Show the demonstration", partial(self._demonstrate, misread))

    def _commonest(self) -> list[Misread]:
        return self.book.misreadings()[:_MOST_MISREADINGS]

    def controls(self) -> Iterable[Control]:
        return (
            *self._tools().controls,
            *(self._show_button(one) for one in self._commonest() if one.misreading.topics),
        )

    def _by_lesson(self) -> Markup:
        lessons = self.book.lessons()
        rows = {}
        for one in self.book.learners:
            counts = [(solved(one, names), len(names)) for names in lessons.values()]
            cells = (element("td", f"{done} of {of}", class_=classes(done=done == of)) for done, of in counts)
            rows[one.learner] = joined(cells) + element("td", last_worked(one).partition(" ")[0])
        return _table("Exercises solved, by lesson", [*(lesson.title for lesson in lessons), "Last worked"], rows)

    def _by_rule(self) -> Markup:
        rules, rows = self.book.rules(), {}
        for one in self.book.learners:
            standings = (one.standings.get(key, "") for key in rules)
            rows[one.learner] = joined(element("td", _said(standing), class_=standing) for standing in standings)
        head = [markup.rule_button(game, rule.rule) + f" {rule.title}" for game, rule in rules.values()]
        return _table("Standing, by rule", head, rows) if rules else NOTHING

    def _misread(self, one: Misread) -> Markup:
        misreading, names = one.misreading, []
        if one.holders:
            names.append(f"Still held by {listed(one.holders)}.")
        if one.cleared:
            names.append(f"Put right by {listed(one.cleared)}.")
        title = element("b", f"{counted(len(one.holders) + len(one.cleared), 'learner')}: “{misreading.title}” ")
        show = (
            markup.control(self._show_button(one))
            if misreading.topics
            else markup.try_button(one.game, misreading.rule)
        )
        rule, correction = markup.rule_button(one.game, misreading.rule), markup.prose(misreading.correction, one.game)
        lines = element("p", title, rule), element("p", correction), tag("p", "tutor-label", " ".join(names))
        return tag("div", "tutor-misread", *lines, show)

    def regions(self) -> Mapping[str, str]:
        book = self.book
        headline = counted(len(book.learners), "learner") if book.learners or book.remarks else ""
        remarks = book.from_elsewhere() + book.remarks
        body = NOTHING
        if book.learners:
            misreadings = joined(map(self._misread, self._commonest())) or element(
                "p", "The drills have named none so far."
            )
            body = self._by_lesson() + self._by_rule() + element("h2", "The commonest misreadings") + misreadings
        said = markup.feedback(Feedback("warning" if remarks else "info", headline), "")
        said += tag("ul", "tutor-remarks", *(element("li", remark) for remark in remarks))
        return {"files": markup.rows([self._tools()]), "status": said, "body": body}


def _said(standing: str) -> str:
    return f"{_SIGNS[standing]} {STANDINGS[standing]}" if standing in _SIGNS else "–"


def _table(title: str, head: Sequence[str], rows: Mapping[str, Markup]) -> Markup:
    top = element("tr", *(element("th", name, scope="col") for name in ("Learner", *head)))
    lines = (element("tr", element("th", learner, scope="row"), cells) for learner, cells in rows.items())
    table = tag("table", "tutor-marks", element("thead", top), element("tbody", *lines))
    return element("h2", title) + element(
        "div", table, class_="tutor-scrolled", tabindex=0, role="group", aria_label=title
    )
