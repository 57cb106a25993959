"""The pages that a visitor can ask for."""

from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

import jinja2
import nbformat
from jupyter_server.base.handlers import FileFindHandler, JupyterHandler
from tornado import web
from voila.handler import VoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from tutor.ui.server.kernels import Kernels
from tutor.ui.server.kernelspecs import PYTHON
from tutor.ui.server.prose import first_heading, prose_html
from tutor.ui.server.site import FRONT_PAGE, Site

TEMPLATES = Path(__file__).parent / "templates"
_templates = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True)


def _same_site_by_proxy(handler: web.RequestHandler) -> bool:
    """Some proxies put their own name in Host, and the visitor's here. Another site's page cannot set this header."""
    headers = handler.request.headers
    return urlsplit(headers.get("Origin", "")).netloc == headers.get("X-Forwarded-Host")


class Page(JupyterHandler):
    """Checks the token, and words every refusal for a learner. By itself, the page that is not found."""

    @property
    def site(self) -> Site:
        site: Site = self.settings["site"]
        return site

    @property
    def kernels(self) -> Kernels:
        kernels: Kernels = self.settings["kernel_manager"]
        return kernels

    @property
    def content_security_policy(self) -> str:
        return "frame-ancestors 'self'"

    def check_origin(self, origin_to_satisfy_tornado: str = "") -> bool:
        return _same_site_by_proxy(self) or super().check_origin(origin_to_satisfy_tornado)

    def get_login_url(self) -> str:
        raise web.HTTPError(403)  # The refusal asks for the token; there is no other login page.

    async def prepare(self, **kwargs: Any) -> None:
        await super().prepare(**kwargs)
        self.xsrf_token  # noqa: B018 - sets the cookie, without which a closing tab cannot free its kernel
        if not self.current_user:
            raise web.HTTPError(403)
        if self.request.method == "GET" and self.site.token and "token" in self.request.query_arguments:
            # The cookie is set; keep the token off the projector and out of bookmarks.
            query = urlencode([pair for pair in parse_qsl(self.request.query) if pair[0] != "token"])
            self.redirect("/" + self.request.path.lstrip("/\\") + f"?{query}" * bool(query))

    async def get(self, path: str = "") -> None:
        raise web.HTTPError(404)

    def show(self, template: str, **values: Any) -> None:
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.set_header("Cache-Control", "no-store")
        self.finish(_templates.get_template(template).render(base=self.site.prefix, **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.show("refusal.html", status=status_code)


class Home(Page):
    async def get(self, path: str = "") -> None:
        if self.site.has_page(FRONT_PAGE):
            query = self.request.query
            self.redirect(f"{self.site.prefix}voila/render/{FRONT_PAGE}" + f"?{query}" * bool(query))
        else:
            self.show("list.html", pages=[(quote(page), page.removesuffix(".ipynb")) for page in self.site.pages()])


class Lesson(Page, VoilaHandler):  # type: ignore[misc]
    """A notebook, run in a kernel of its own."""

    left = False
    loading: ClassVar[dict[str, "Lesson"]] = {}
    """The pages whose cells are still running, by kernel."""

    async def get(self, path: str = "") -> None:
        if not self.site.has_page(path):
            if path in ("", FRONT_PAGE):
                return self.redirect(self.site.prefix)
            raise web.HTTPError(404)
        kernel_id = await self.kernels.reserve(self.site.max_kernels)
        if kernel_id is None:
            raise web.HTTPError(503)
        self.page_config_hook = lambda config, **_: {**config, "kernelId": kernel_id}
        self.loading[kernel_id] = self
        delivered = False
        try:
            async for html in self.get_generator(path):
                self.set_header("Content-Type", "text/html; charset=utf-8")
                self.set_header("X-Accel-Buffering", "no")  # nginx would hold the prose back until the last cell
                self.write(html)
                self.flush()
                waiting = html.startswith("<script>window.voila_heartbeat")
                if waiting and (self.left or kernel_id not in self.kernels):
                    self.write("<script>tutorPage.stopped()</script>")
                    return
            delivered = not self.left
        finally:
            del self.loading[kernel_id]
            if not delivered:
                await self.kernels.release(kernel_id)

    def on_connection_close(self) -> None:
        self.left = True

    def make_ready(self, notebook: Any, cwd: str) -> None:
        """Voila's prelaunch hook: choose the kernel, and give the template its prose and title."""
        path = self.path_args[0]
        file = self.site.folder / path
        prose = [prose_html(cell, file.parent) if cell.cell_type == "markdown" else "" for cell in notebook.cells]
        title = first_heading("".join(prose)) or file.stem
        notebook.metadata.kernelspec = nbformat.NotebookNode(name=PYTHON, display_name="Python 3", language="python")
        notebook.metadata.page = {"prose": prose, "title": title, "front": path == FRONT_PAGE}
        notebook.metadata.page["my_work"] = self.site.has_page("my-work.ipynb")


class Goodbye(Page):
    """A closing tab frees its kernel."""

    async def post(self, kernel_id: str) -> None:
        if kernel_id in Lesson.loading:  # Stopping a kernel in mid-cell fills the terminal with tracebacks.
            Lesson.loading[kernel_id].left = True
        else:
            await self.kernels.release(kernel_id)
        self.set_status(204)


class Channels(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """A page's line to its kernel, which carries widget messages and no code."""

    def check_origin(self, origin: str | None = None) -> bool:
        return _same_site_by_proxy(self) or bool(super().check_origin(origin))


class Extension(FileFindHandler):
    """Widget libraries' scripts. Their names hold a hash of their content, so a browser may keep them."""

    def set_headers(self) -> None:
        super().set_headers()
        self.set_header("Cache-Control", "private, max-age=31536000, immutable")


class Asset(web.StaticFileHandler):
    """Our own styles and scripts, checked at each load so that an upgrade shows at once."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")
