"""The link and QR code that give everyone the same drills."""

import io
import os
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode, urljoin, urlsplit, urlunsplit

from markupsafe import Markup

from tutor.files.faults import BadInput
from tutor.files.home import is_exported
from tutor.teaching.classroom.sets import linked_set, set_number
from tutor.teaching.controllers.screen import Control, Row, Setting
from tutor.ui import markup
from tutor.ui.forms import FormsPage
from tutor.ui.html import element, image, tag
from tutor.ui.messages import Address, FromPage
from tutor.ui.server.site import LINK_VARIABLE, is_loopback

_SKELETON = Markup('<div data-region="body"></div><div role="status" class="tutor-said" data-region="status"></div>')
_LOCAL = Markup(
    "This link works on this computer only. To let a class in, start with <code>tutor serve --host 0.0.0.0</code>."
)


def class_address(here: str, served: str, page: str, number: int) -> str:
    """`here` is the teacher's address for this page, and `served` is where the server says that others find the site."""
    if is_exported():
        return urljoin(here, f"{quote(page.removesuffix('.ipynb'))}.html?set={number}")
    seen, root = urlsplit(urljoin(here, quote(page))), urlsplit(served)
    host = root.netloc if root.netloc and is_loopback(seen.hostname or "") else seen.netloc
    _, pages, notebook = seen.path.partition("voila/render/")
    query = urlencode([("set", number), *parse_qsl(root.query)])
    return urlunsplit((seen.scheme, host, root.path + pages + notebook, query, ""))


class ClassLink(FormsPage):
    def __init__(self, page: str, number: int) -> None:
        self._page, self._number, self._here, self._refusal = page, set_number(linked_set(number)), "", ""
        super().__init__(_SKELETON, name=f"class link {page} {self._number}")

    def heard(self, message: FromPage) -> None:
        if isinstance(message, Address):
            self._here = message.address[:1000]

    def memento(self) -> Any:
        return self._number

    def resume(self, memento: Any) -> None:
        if memento is not None:
            self._choose(str(memento))

    def _choose(self, text: str) -> None:
        try:
            self._number, self._refusal = set_number(text), ""
        except BadInput as error:
            self._refusal = str(error)

    def controls(self) -> Iterable[Control]:
        return [Setting("set", "Set", self._choose, str(self._number), width="short")]

    def regions(self) -> Mapping[str, str]:
        if is_exported() and not self._here:
            return {"body": Markup("<p>The link will appear here.</p>"), "status": ""}
        if not is_exported() and "/voila/render/" not in self._here:
            return {
                "body": Markup("<p>Publish the lessons with <code>tutor serve</code>, and the link appears here.</p>"),
                "status": "",
            }
        import segno

        address = class_address(self._here, os.environ.get(LINK_VARIABLE, ""), self._page, self._number)
        svg = io.BytesIO()
        segno.make(address, error="m", micro=False).save(svg, kind="svg", scale=8, light="#fff")
        words = (
            element("a", address, class_="tutor-address", href=address),
            tag("div", "tutor-row", markup.copy_box("Link", value=address)),
            markup.rows([Row(tuple(self.controls()))]),
            element("p", "Another number gives other drills."),
        )
        said = self._refusal
        if not said and is_loopback(urlsplit(address).hostname or ""):
            said = "This link works on this computer only." if is_exported() else _LOCAL
        code = image(svg.getvalue().decode(), "A QR code of the link")
        return {
            "body": tag("div", "tutor-share", code, element("div", *words)),
            "status": tag("div", "tutor-feedback warning", said),
        }
