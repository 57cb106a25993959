"""A page of forms and tables."""

from tutor.ui.messages import Attachment
from tutor.ui.page import Page
from tutor.ui.panel import Panel, script, static


class _FormsPanel(Panel):
    _esm = script("forms.js")
    _css = static("panel.css", "page.css", "forms.css")


class FormsPage(Page):
    panel_type = _FormsPanel

    def hand_over(self, name: str, content: bytes) -> None:
        self.panel.tell(Attachment(name), content)
