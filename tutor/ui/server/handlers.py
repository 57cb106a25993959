"""What a visitor can ask for, besides a lesson."""

from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

import jinja2
from jupyter_server.base.handlers import JupyterHandler
from nbconvert.filters.ansi import strip_ansi
from tornado import web
from voila.static_file_handler import MultiStaticFileHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from tutor.files.home import FRONT_PAGE
from tutor.ui.server.kernelspecs import PYTHON
from tutor.ui.server.seats import Seat, Seats
from tutor.ui.server.site import Site

STATIC = Path(__file__).parent / "static"
_TOKENS = ("token", "teacher")

_templates = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True)
_templates.filters["strip_ansi"] = strip_ansi


class TeachersOnlyError(web.HTTPError):
    def __init__(self) -> None:
        super().__init__(403)


class Visit(JupyterHandler):
    """Any request that needs admission. Its refusal is worded for a learner."""

    @property
    def site(self) -> Site:
        site: Site = self.settings["site"]
        return site

    @property
    def seats(self) -> Seats:
        seats: Seats = self.settings["seats"]
        return seats

    @property
    def content_security_policy(self) -> str:
        return "frame-ancestors 'self'"

    def get_login_url(self) -> str:
        raise web.HTTPError(403)  # The refusal asks for the token; there is no other login page.

    def check_xsrf_cookie(self) -> None:
        """The only POST names a seat, which no other site can know."""

    def seat(self, seat_id: str) -> Seat:
        seat = self.seats.find(seat_id)
        if seat is None:
            raise web.HTTPError(404)
        return seat

    def query_without_tokens(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in parse_qsl(self.request.query) if name not in _TOKENS]

    def html(self, template: str, **values: Any) -> str:
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.set_header("Cache-Control", "no-store")
        assets = {"static_path": str(STATIC), "static_url_prefix": f"{self.site.prefix}tutor/"}
        return _templates.get_template(template).render(
            base=self.site.prefix,
            voila=self.settings["page_config"]["fullStaticUrl"],
            asset=lambda name: web.StaticFileHandler.make_static_url(assets, name),
            **values,
        )

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        error = kwargs.get("exc_info", (None, None))[1]
        cause = "teacher" if isinstance(error, TeachersOnlyError) else status_code
        self.finish(self.html("refusal.html", cause=cause, query=self.query_without_tokens()))


class Page(Visit):
    """An address in the browser's bar. By itself, the page that is not found."""

    async def prepare(self, **kwargs: Any) -> None:
        await super().prepare(**kwargs)
        if any(name in self.request.query_arguments for name in _TOKENS):
            # The cookie is set. Keep tokens off the projector, out of bookmarks and links, and away from the kernel.
            self.go_to("/" + self.request.path.lstrip("/\\"))

    def go_to(self, path: str) -> None:
        query = urlencode(self.query_without_tokens())
        self.redirect(f"{path}?{query}" if query else path)

    async def get(self, path: str = "") -> None:
        raise web.HTTPError(404)


class Home(Page):
    async def get(self, path: str = "") -> None:
        if self.site.has_page(FRONT_PAGE):
            self.go_to(f"{self.site.prefix}voila/render/{FRONT_PAGE}")
        else:
            pages = [(quote(page), page.removesuffix(".ipynb")) for page in self.site.pages()]
            self.finish(self.html("list.html", pages=pages))


class Presence(Visit):
    """A page asks after its kernel every few seconds, and so keeps its seat."""

    def get(self, kernel_id: str) -> None:
        seat = self.seat(kernel_id)
        seat.hear()
        self.set_header("Cache-Control", "no-store")
        self.finish({"id": seat.id, "name": PYTHON, "connections": len(seat.sockets)})


class Goodbye(Visit):
    """A closing tab frees its seat. It may say so more than once."""

    async def post(self, kernel_id: str) -> None:
        if seat := self.seats.find(kernel_id):
            await self.seats.release(seat)
        self.set_status(204)


class Channels(VoilaKernelWebsocketHandler, Visit):  # type: ignore[misc]
    """A page's line to its kernel, which carries widget messages and no code."""

    def check_origin(self, origin: str | None = None) -> bool:
        # Some proxies put their own name in Host, and the visitor's here. Another site's page cannot set this header.
        if urlsplit(origin or "").netloc == self.request.headers.get("X-Forwarded-Host"):
            return True
        return bool(super().check_origin(origin or ""))

    async def get(self, kernel_id: str) -> None:
        self._seat = self.seat(kernel_id)
        await super().get(kernel_id)  # type: ignore[misc]

    async def open(self, kernel_id: str) -> None:
        if not self.seats.find(kernel_id):  # released during the handshake
            self.close()
            return
        self._seat.sockets.add(self)
        self._seat.hear()
        await super().open(kernel_id)

    def on_close(self) -> None:
        self._seat.sockets.discard(self)
        self._seat.hear()
        super().on_close()


class Library(MultiStaticFileHandler):  # type: ignore[misc]
    """Voila's and the widget libraries' files. Each address holds a version or a hash, so a browser may keep them."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "private, max-age=31536000, immutable")
