"""What a saved notebook shows of a widget where there is no kernel: on GitHub, or on paper."""

import os
import re
from collections.abc import Sequence
from textwrap import shorten
from typing import Any

import ipywidgets
from markupsafe import Markup

from tutor.teaching.controllers.screen import Button, Screen
from tutor.ui.html import element, image, joined, tag
from tutor.ui.markup import prose
from tutor.ui.server.site import LINK_VARIABLE

_MOST_LETTERS = 2000
_DRAWING = re.compile(r"<svg xmlns(?:[^<]+|<(?!/?svg)|<svg\b.*?</svg>)*+</svg>", re.DOTALL)  # it may hold an inset
_DIE = re.compile(r'<svg class="tutor-pipped"[^>]* aria-label="([^"]*)">.*?</svg>')
_PICTURE = "max-width:100%;max-height:30em;width:auto"


class WithStill(ipywidgets.Box):  # type: ignore[misc]
    def still(self) -> Markup:
        """It must read well with no style sheet and no script."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        bundle: dict[str, Any] = {"application/vnd.jupyter.widget-view+json": view}
        if LINK_VARIABLE in os.environ:  # A served page saves nothing, and should not wait for a picture.
            return bundle | {"text/plain": type(self).__name__}
        still = self.still()
        words = Markup(str(still).replace("><", "> <")).striptags()
        return bundle | {"text/html": str(still), "text/plain": shorten(words, _MOST_LETTERS, placeholder=" …")}


def without_controls(html: Markup) -> Markup:
    """A rule's number stays as text. Drawings become pictures, since viewers strip inline SVG."""

    def as_picture(svg: re.Match[str]) -> str:
        label = re.search(r'aria-label="([^"]*)"', svg[0])
        return image(svg[0], Markup(label[1]).unescape() if label else "")

    text = re.sub(r"<button\b[^>]*\bdata-(?:rule|note)=[^>]*>(.*?)</button>", r"\1", html, flags=re.DOTALL)
    text = re.sub(r"<(button|label|select)\b.*?</\1>", "", text, flags=re.DOTALL)
    return Markup(_DRAWING.sub(as_picture, _DIE.sub(r"(\1)", text)))


def activity_still(screen: Screen, picture: str, captions: Sequence[str]) -> Markup:
    """The map, and under it either a demonstration's `captions` or what this screen says."""
    game = screen.position.game.name
    if captions:
        words = tag("ol", "", *(element("li", prose(caption, game)) for caption in captions))
    else:
        lines = (screen.task, screen.prompt, screen.feedback.headline, *screen.feedback.lines)
        words = joined(tag("p", "", prose(line, game)) for line in lines)
        buttons = (control for row in screen.rows for control in row.controls if isinstance(control, Button))
        words += tag("ul", "", *(element("li", button.label) for button in buttons if button.style == "option"))
    title = f"{screen.kind}: {screen.title}" if screen.title else screen.kind
    heading = element("p", element("b", title))
    return element("div", heading, image(picture, f"The map for “{title}”", style=_PICTURE), without_controls(words))
