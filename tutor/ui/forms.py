"""A page of forms and tables, which is not redrawn under the hand."""

from base64 import b64encode
from html import escape

from tutor.ui.page import Page
from tutor.ui.panel import Panel, static


class _FormsPanel(Panel):
    _esm = static("store.js", "rules.js", "projector.js", "forms.js", "panel.js")
    _css = static("panel.css", "page.css", "forms.css")


class FormsPage(Page):
    panel_type = _FormsPanel

    def hand_over(self, name: str, content: bytes) -> None:
        self.panel.send({"file": name}, [content])


def image(svg: str, description: str, classes: str = "") -> str:
    """A drawing as a picture of its own, so that its ids cannot clash with another's."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img class="{classes}" alt="{escape(description)}" src="{source}">'
