"""An open page's Python: it runs the cells that the page asks for, and carries its widgets' messages."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from tutor.export.browser.cells import Cells, stand_in_for_jupyter
from tutor.export.browser.widgets import as_json, line


class Session:
    def __init__(self, post: Callable[..., None], known_sources: str) -> None:
        stand_in_for_jupyter()
        self._post_text, self._known = post, set(json.loads(known_sources))
        self._cells = Cells()
        line.post = self._post

    def receive(self, text: str, *buffers: Any) -> None:
        message = json.loads(text)
        if message["type"] == "run":
            self._run(message)
        else:
            line.widgets[message["id"]]._from_page(message, [buffer.to_memoryview() for buffer in buffers])

    def _run(self, cell: dict[str, Any]) -> None:
        """The page already has what the cell showed at export, so its outputs are sent only if they differ."""
        result = self._cells.run(cell["index"], cell["source"], cell["seed"])
        answer: dict[str, Any] = {"type": "ran", "error": result.error}
        if result.digest != cell["digest"]:
            answer |= {"outputs": result.outputs, "models": result.models}
        self._post(answer, ())

    def _post(self, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        sources = {digest: text for digest, text in line.sources.items() if digest not in self._known}
        self._known.update(sources)
        self._post_text(as_json(message | {"sources": sources}), *buffers)
