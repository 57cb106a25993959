"""A page of forms and tables."""

from tutor.ui.messages import Attachment
from tutor.ui.page import Page
from tutor.ui.panel import Panel, script, styles


class _FormsPanel(Panel):
    _esm = script("forms.js")
    _css = styles("forms.css")


class FormsPage(Page):
    panel_type = _FormsPanel

    def hand_over(self, name: str, content: bytes) -> None:
        self.panel.tell(Attachment(name), content)
