"""A notebook as a page. Its prose goes out at once, and each cell's output follows as it is run."""

import os
import posixpath
import sys
from pathlib import Path
from typing import Any

import nbformat
from tornado import ioloop, web

from tutor.files.home import FOLDER_VARIABLE, FRONT_PAGE
from tutor.ui.server.admission import TEACHER, is_local
from tutor.ui.server.handlers import Page, TeachersOnlyError
from tutor.ui.server.prose import first_heading, prose_html
from tutor.ui.server.running import run_notebook
from tutor.ui.server.seats import Seat
from tutor.ui.server.site import LINK_VARIABLE, TEACHER_TOKEN_VARIABLE
from tutor.ui.server.teachers import VISITOR_VARIABLE, is_teachers_page

_KEEP_ALIVE_MS = 10_000
"""A proxy gives up on a response that stays silent while a slow cell runs."""


class Lesson(Page):
    _seat: Seat | None = None
    _left = False

    async def get(self, path: str = "") -> None:
        file = self.site.notebook_at(path)
        if file is None:
            if path in ("", FRONT_PAGE):
                return self.go_to(self.site.prefix)
            raise web.HTTPError(404)
        notebook = _read(file)
        self._teachers_only = is_teachers_page(notebook)
        if self._teachers_only and self.current_user != TEACHER:
            raise TeachersOnlyError
        seat = self._seat = await self.seats.take()
        if seat is None:
            raise web.HTTPError(503)
        keep_alive = ioloop.PeriodicCallback(lambda: self._send("\n"), _KEEP_ALIVE_MS)
        try:
            if self._left:
                return
            self._send_prose(path, file, notebook, seat)
            keep_alive.start()
            folder = posixpath.dirname(path)
            if await run_notebook(self.seats, seat, notebook, folder, self._environment(), self._send_outputs):
                seat.delivered()
        finally:
            keep_alive.stop()
            if seat.loading:  # The page finds its seat gone, and tries again.
                await self.seats.release(seat)

    def on_connection_close(self) -> None:
        self._left = True
        if self._seat:
            ioloop.IOLoop.current().add_callback(self.seats.release, self._seat)

    def _send(self, html: str) -> None:
        if not self._left:
            self.write(html)
            self.flush()

    def _send_prose(self, path: str, file: Path, notebook: Any, seat: Seat) -> None:
        cells = notebook.cells
        prose = {n: prose_html(cell, file.parent) for n, cell in enumerate(cells) if cell.cell_type == "markdown"}
        config = {"kernelId": seat.id, "sharedRoot": self.site.shared_root(self.settings["port"])}
        self.set_header("X-Accel-Buffering", "no")  # nginx would hold the prose back until the last cell
        page = self.html(
            "lesson.html",
            title=first_heading("".join(prose.values())) or file.stem,
            front=path == FRONT_PAGE,
            teachers_only=self._teachers_only,
            cells=cells,
            prose=prose,
            config=self.settings["page_config"] | config,
        )
        self._send(page)

    def _send_outputs(self, index: int, outputs: Any) -> None:
        self._send(self.html("outputs.html", index=index, outputs=outputs))

    def _environment(self) -> dict[str, str]:
        site, port = self.site, self.settings["port"]
        link = site.shared_root(port)
        if site.token and not (site.trusts_local and is_local(self.request, port)):
            link += site.token.query
        inherited = {name: value for name, value in os.environ.items() if name != TEACHER_TOKEN_VARIABLE}
        return inherited | {
            "QUERY_STRING": self.request.query,
            FOLDER_VARIABLE: str(site.folder),
            LINK_VARIABLE: link,
            VISITOR_VARIABLE: self.current_user.username,
        }


def _read(file: Path) -> Any:
    try:
        return nbformat.reads(file.read_text(encoding="utf-8-sig"), as_version=4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
        print(f"{file}: this notebook cannot be read: {error}", file=sys.stderr, flush=True)
        raise web.HTTPError(500) from None
