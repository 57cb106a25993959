"""What the front pages and My work share: a backup of all that the browser keeps, and a fresh start."""

from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from tutor.files.faults import BadInput
from tutor.teaching.controllers.screen import Button, Control, Row, Upload
from tutor.teaching.progress import read_progress
from tutor.ui.html import NOTHING, tag
from tutor.ui.markup import rows
from tutor.ui.messages import AddProgress, ChangeWork, FromPage, Listed, Listing, Restored
from tutor.ui.page import Page
from tutor.ui.panel import Panel, script, styles

_URGE = (
    "This browser may erase your work: to make room, or in Safari after a week without a visit. "
    "Export it, and keep the file."
)
_ASK = "Start afresh for a new learner? The progress and games so far stay in My work, to open again or delete."


class _RecordPanel(Panel):
    _esm = script("backup.js", "mywork.js")
    _css = styles("mywork.css", "rule_map.css")


class RecordPage(Page):
    panel_type = _RecordPanel

    def __init__(self, skeleton: Markup, game: str = "") -> None:
        self.items: list[Listed] | None = None
        """None until the browser has listed them."""
        self.said, self._at_risk, self._asking = "", False, False
        super().__init__(skeleton, game, followsProgress=True)

    def heard(self, message: FromPage) -> None:
        if isinstance(message, Listing):
            self.items, self._at_risk = message.items, message.at_risk
        elif isinstance(message, Restored):
            self.said = message.text

    def question(self) -> object:
        return self._asking

    def _export(self) -> None:
        self.said = "That file holds your progress, games, sandbox work and components. Import it in any browser."
        self.panel.tell(ChangeWork("back up"))

    def _import(self, name: str, content: bytes) -> None:
        """Any file but a backup, which may be too large to send and is restored by the page itself."""
        try:
            self.panel.tell(AddProgress(read_progress(content, name).as_json()))
            self.said = f"{name} has been added to your progress."
        except BadInput as error:
            self.said = f"{error}. Import takes a backup or a progress file. Your work is unchanged."

    def _ask(self, asking: bool) -> None:
        self._asking, self.said = asking, _ASK if asking else ""

    def _start_afresh(self) -> None:
        self._asking, self.said = False, "Ready for a new learner. The earlier progress and games are in My work."
        self.panel.tell(ChangeWork("new learner"))

    def _record_controls(self) -> tuple[Control, ...]:
        if self._asking:
            return (
                Button("forget", "Yes, start afresh", self._start_afresh, "primary"),
                Button("keep", "Cancel", partial(self._ask, False)),
            )
        return (
            Button("export", "Export a backup", self._export, "primary" if self._at_risk else "plain"),
            Upload("import", "Import", self._import, ".json"),
            Button("reset", "New learner", partial(self._ask, True)),
        )

    def controls(self) -> Iterable[Control]:
        return self._record_controls()

    def record(self, label: str) -> Markup:
        urge = tag("p", "tutor-urge", _URGE) if self._at_risk else NOTHING
        return rows([Row(self._record_controls(), label)]) + urge
