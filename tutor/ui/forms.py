"""A page of forms and tables."""

from base64 import b64encode

from markupsafe import Markup

from tutor.ui.html import element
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


def image(svg: str, description: str, classes: str = "") -> Markup:
    """A drawing as a picture of its own, so that its ids cannot clash with another's."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return element("img", class_=classes, alt=description, src=source)
