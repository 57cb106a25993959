"""Jupyter's server with Voila's front end, cut down to pages and their widgets.

`ServerApp` raises the limit on open files, corrects Windows's file types and event loop, keeps the cookies' secret and
stops the kernels. Its configuration files, extensions and addresses are all left out.
"""

import hmac
import logging
import re
import signal
from collections.abc import Callable
from typing import Any

import voila
from jupyter_server.serverapp import ServerApp
from tornado import httpserver, ioloop, web
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.paths import collect_static_paths
from voila.utils import get_page_config, get_voila_labextensions_path

from tutor.files.home import home_in
from tutor.ui.server import handlers, kernels
from tutor.ui.server.admission import Admission
from tutor.ui.server.kernelspecs import PageKernelSpecs
from tutor.ui.server.lesson import Lesson
from tutor.ui.server.ports import listen
from tutor.ui.server.seats import Seats
from tutor.ui.server.site import Site, is_loopback

WIDGET_LIBRARIES = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "bqplot",
    "bqscales",
    "jupyter-leaflet",
]
_KERNEL = r"(?P<kernel_id>[\w-]+)"
_VOILA = f"voila/{voila.__version__}"
_IDLE_CONNECTION = 15
"""Seconds. A browser would hold six connections open, and on Windows the server can watch no more than 512 sockets."""


def publish(site: Site, port: int, ready: Callable[[int], None]) -> None:
    """Serve until interrupted. Port 0 stands for any free one; `ready` gets the port once it answers."""
    sockets = listen(site.host, port)
    server = Publisher(site, sockets[0].getsockname()[1])
    server.initialize(argv=[], find_extensions=False, new_httpserver=False)
    server.http_server.add_sockets(sockets)
    server.io_loop.add_callback(ready, server.port)
    server.start_ioloop()


class Publisher(ServerApp):
    kernel_manager: kernels.Kernels

    def __init__(self, site: Site, port: int) -> None:
        super().__init__(
            config=Config(kernels.SETTINGS),
            root_dir=str(site.folder),
            port=port,
            log_level=logging.ERROR,
            identity_provider_class=Admission,
            kernel_manager_class=kernels.Kernels,
            kernel_spec_manager_class=PageKernelSpecs,
        )
        self.site = site

    def migrate_config(self) -> None:
        """No configuration file is written."""

    def load_config_file(self, *args: Any, **kwargs: Any) -> None:
        """Nor is one read, least of all from the published folder."""

    def init_metrics(self) -> None:
        """None are published."""

    def init_webapp(self) -> None:
        site = self.site
        self.seats = Seats(self.kernel_manager, site.max_kernels)
        ioloop.PeriodicCallback(self.seats.sweep, 1000).start()
        application = web.Application(
            self._routes(),
            site=site,
            port=self.port,
            seats=self.seats,
            page_config=self._page_config(),
            base_url=site.prefix,
            config=self.config,
            authorizer=self.authorizer,
            identity_provider=self.identity_provider,
            allow_remote_access=True,  # Admission asks a request under a foreign name for the token.
            cookie_secret=hmac.digest(self.cookie_secret, home_in(site.folder).id.encode(), "sha256"),
            kernel_manager=self.kernel_manager,
            kernel_websocket_connection_class=kernels.WidgetConnection,
            compress_response=not is_loopback(site.host),
            default_handler_class=handlers.Page,
            log_function=lambda handler: None,  # A log of requests would hold the tokens.
        )
        self._http_server = httpserver.HTTPServer(application, xheaders=True, idle_connection_timeout=_IDLE_CONNECTION)

    def init_signal(self) -> None:
        """Ctrl+C stops it without a question, and so does closing the terminal, unless it runs under nohup."""
        signals = [signal.SIGINT, signal.SIGTERM]
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signals.append(signal.SIGHUP)
        loop = self.io_loop.asyncio_loop  # type: ignore[attr-defined]
        for number in signals:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(self.stop))

    async def cleanup_kernels(self) -> None:
        await self.seats.close()
        await self.kernel_manager.shutdown_all(now=True)  # waits for those that were stopping already

    def _page_config(self) -> dict[str, Any]:
        """What Voila's scripts need to know."""
        prefix = self.site.prefix
        settings = {"mathjax_url": f"{prefix}tutor/no-mathjax.js", "mathjax_config": "none"}
        config: dict[str, Any] = get_page_config(
            prefix, settings, self.log, VoilaConfiguration(extension_allowlist=WIDGET_LIBRARIES)
        )
        return config | {"fullStaticUrl": prefix + _VOILA, "fullLabextensionsUrl": f"{prefix}voila/widgets"}

    def _routes(self) -> list[Any]:
        voila_files = collect_static_paths(["voila"], "base")
        routes: list[tuple[str, type[web.RequestHandler], dict[str, Any]]] = [
            ("/?", handlers.Home, {}),
            ("/voila/render/(.*)", Lesson, {}),
            ("/voila/api/shutdown/(.*)", handlers.Goodbye, {}),
            (f"/api/kernels/{_KERNEL}", handlers.Presence, {}),
            (f"/api/kernels/{_KERNEL}/channels", handlers.Channels, {}),
            (f"/{re.escape(_VOILA)}/(.*)", handlers.Library, {"paths": voila_files}),
            ("/voila/widgets/(.*)", handlers.Library, {"paths": get_voila_labextensions_path([])}),
            ("/tutor/(.*)", web.StaticFileHandler, {"path": str(handlers.STATIC)}),
        ]
        return [(re.escape(self.site.prefix[:-1]) + path, handler, options) for path, handler, options in routes]
