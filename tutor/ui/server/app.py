"""Voila, cut down to pages and their widgets."""

import asyncio
import contextlib
import hashlib
import logging
import re
import secrets
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from tornado import httpserver, web
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.static_file_handler import MultiStaticFileHandler

from tutor.ui.server import handlers
from tutor.ui.server.kernels import Kernels
from tutor.ui.server.kernelspecs import PageKernelSpecs
from tutor.ui.server.ports import listen
from tutor.ui.server.site import Site, is_loopback

STATIC = Path(__file__).parent / "static"
WIDGET_LIBRARIES = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "bqplot",
    "bqscales",
    "jupyter-leaflet",
]
_KERNEL = r"(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"


def publish(site: Site, port: int, ready: Callable[[str], None]) -> None:
    """Serve until interrupted. `ready` gets the link once it works; port 0 stands for any free one."""
    sockets = listen(site.host, port)
    if sys.platform == "win32":  # ZeroMQ needs the selector loop
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    with tempfile.TemporaryDirectory(prefix="tutor-") as connections, contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(site, sockets, connections, ready))


async def _serve(site: Site, sockets: list[socket.socket], connections: str, ready: Callable[[str], None]) -> None:
    voila = _voila(site, connections)
    settings = voila.init_settings() | {
        "site": site,
        "compress_response": not is_loopback(site.host),
        "default_handler_class": handlers.Page,
        "log_function": lambda handler: None,  # a log of requests would hold the token
        "login_url": site.prefix,
        "mathjax_url": f"{site.prefix}tutor/no-mathjax.js",
        "mathjax_config": "none",
        "xsrf_cookies": True,
    }
    server = httpserver.HTTPServer(web.Application(_routes(site, voila), **settings), xheaders=True)
    server.add_sockets(sockets)
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and (name != "SIGHUP" or signal.getsignal(signal.SIGHUP) != signal.SIG_IGN):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stopping.set))
    try:
        ready(site.link(sockets[0].getsockname()[1]))
        await stopping.wait()
    finally:
        server.stop()
        await voila.kernel_manager.shutdown_all(now=True)


def _voila(site: Site, connections: str) -> Any:
    """Voila with our settings alone: it reads no configuration file, least of all from the published folder."""
    config = Config(
        VoilaConfiguration={
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "attempt_fix_notebook": False,
            "extension_allowlist": WIDGET_LIBRARIES,
            "kernel_spec_manager_class": PageKernelSpecs,
            "multi_kernel_manager_class": Kernels,
            "prelaunch_hook": handlers.Lesson.make_ready,
            "show_tracebacks": True,  # to the template, which shows only the last line
        },
        MappingKernelManager={"cull_idle_timeout": site.grace, "cull_interval": max(1, site.grace // 10)},
        VoilaExecutor={"allow_errors": True, "on_cell_error": _report},
    )
    config.update({name: Config(section) for name, section in config.items()})
    voila = Voila(
        config=config,
        root_dir=str(site.folder),
        base_url=site.prefix,
        token=site.token,
        connection_dir=connections,
        log_level=logging.ERROR,
        # With the same token, visitors stay signed in over a restart.
        cookie_secret=hashlib.sha256((site.token or secrets.token_hex()).encode()).digest(),
    )
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    return voila


def _report(execute_reply: dict[str, Any], **_: Any) -> None:
    """A failing cell's traceback goes to the teacher's terminal."""
    print(*execute_reply["content"].get("traceback", []), sep="\n", file=sys.stderr, flush=True)


def _routes(site: Site, voila: Any) -> list[Any]:
    """Voila's own addresses for files, folder listings and logins are left out."""
    lesson = {
        "template_paths": [str(handlers.TEMPLATES)],
        "config": voila.config,
        "voila_configuration": voila.voila_configuration,
    }
    routes: list[tuple[str, type[web.RequestHandler], dict[str, Any]]] = [
        ("/?", handlers.Home, {}),
        ("/voila/render/(.*)", handlers.Lesson, lesson),
        ("/voila/api/shutdown/(.*)", handlers.Goodbye, {}),
        (f"/api/kernels/{_KERNEL}", KernelHandler, {}),
        (f"/api/kernels/{_KERNEL}/channels", handlers.Channels, {}),
        ("/voila/static/(.*)", MultiStaticFileHandler, {"paths": voila.static_paths}),
        ("/voila/labextensions/(.*)", handlers.Extension, {"path": voila.labextensions_path}),
        ("/tutor/(.*)", handlers.Asset, {"path": str(STATIC)}),
    ]
    return [(re.escape(site.prefix[:-1]) + path, handler, options) for path, handler, options in routes]
