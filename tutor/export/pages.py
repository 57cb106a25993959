"""A notebook as a static page: its prose, and each cell's first screen with the state that brings it to life."""

import json
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote, unquote, urlsplit, urlunsplit

from markupsafe import Markup, escape
from nbformat import NotebookNode

from tutor.export.course import Course
from tutor.export.files import ASSETS, OURS, VERSION, Files, address_of_page, as_bytes, templates, way_to_root
from tutor.export.rehearsing import Cell, Rehearsed, folder_of
from tutor.files.home import FRONT_PAGE, MY_WORK
from tutor.ui.html import NOTHING, element, image, joined, tag
from tutor.ui.server.prose import first_heading, prose_html

MANIFEST = f"{OURS}manifest.json"
OFFLINE_PAGE = f"{OURS}offline.html"
OFFLINE_WORKER = "offline-worker.js"
"""At the root, since it can look after only what is beside and below it."""
_MOST_INLINE = 8000
"""A longer part of a widget's state, such as a board, is a file that other pages can share."""
_HREF = re.compile(r"""(<a\b[^>]*?)\shref=(["'])(.*?)\2""", re.IGNORECASE)


@dataclass(frozen=True)
class Block:
    html: Markup
    index: int | None = None
    """A code cell's."""
    models: Mapping[str, Any] = field(default_factory=dict)


@dataclass
class Pages:
    """Writes pages into `files`."""

    course: Course
    files: Files
    shared: Mapping[str, str]
    for_lms: bool
    linked: set[str] = field(default_factory=set)
    """The course's other files that its prose links to."""
    states: dict[str, list[str]] = field(default_factory=dict)
    """For each page, the files that hold the longer parts of its state."""

    def add(self, path: str, template: str, title: str, config: Mapping[str, Any], **values: Any) -> None:
        root = way_to_root(path)
        general = {"root": root, "assets": ASSETS, "offlineWorker": OFFLINE_WORKER}
        html = templates.get_template(template).render(
            title=title,
            config={**general, "courseId": self.course.id, "forLms": self.for_lms, **config},
            root=root,
            assets=root + ASSETS,
            shared=self.shared,
            version=VERSION,
            for_lms=self.for_lms,
            manifest=MANIFEST,
            offline_page=OFFLINE_PAGE,
            **values,
        )
        self.files[path] = as_bytes(html)

    def add_notebook(self, page: str, rehearsed: Rehearsed, python: Mapping[str, Any]) -> None:
        """`python` tells the page's worker what to load."""
        ran = {cell.index: cell for cell in rehearsed.cells}
        blocks = []
        for index, cell in enumerate(self.course.notebooks[page].cells):
            if cell.cell_type == "markdown":
                blocks.append(Block(self._prose(cell, page)))
            elif index in ran:
                outputs = joined(self._output(output, page) for output in ran[index].outputs)
                blocks.append(Block(outputs, index, self._slimmed(ran[index].models, page)))
        title = first_heading("".join(block.html for block in blocks if block.index is None))
        cells = list(map(_for_page, rehearsed.live))
        config = {**python, "folder": folder_of(page), "cells": cells, "sources": self._sources(rehearsed)}
        self._add_lesson(page, title or posixpath.basename(page).removesuffix(".ipynb"), config, blocks)

    def add_list(self) -> None:
        """The front page of a folder that has none."""
        links = (
            element("li", element("a", page.removesuffix(".ipynb"), href=quote(address_of_page(page))))
            for page in self.course.notebooks
            if page != MY_WORK
        )
        html = element("h1", "Lessons") + tag("ul", "", *links)
        self._add_lesson(FRONT_PAGE, "Lessons", {"cells": [], "sources": {}}, [Block(html)])

    def _add_lesson(self, page: str, title: str, config: Mapping[str, Any], blocks: list[Block]) -> None:
        self.add(address_of_page(page), "lesson.html", title, config, blocks=blocks, front=page == FRONT_PAGE)

    def _slimmed(self, models: Mapping[str, Any], page: str) -> dict[str, Any]:
        slim = {}
        for id_, model in models.items():
            texts = {key: json.dumps(value, separators=(",", ":")) for key, value in model["state"].items()}
            apart = {
                key: self.files.asset("state.json", text) for key, text in texts.items() if len(text) > _MOST_INLINE
            }
            state = {key: value for key, value in model["state"].items() if key not in apart}
            slim[id_] = {"view": model["view"], "state": state, "apart": apart}
            self.states.setdefault(address_of_page(page), []).extend(ASSETS + name for name in apart.values())
        return slim

    def _sources(self, rehearsed: Rehearsed) -> dict[str, str]:
        names = {}
        for model in (model for cell in rehearsed.cells for model in cell.models.values()):
            for key, name in (("_esm", "widget.js"), ("_css", "widget.css")):
                if digest := model["state"].get(key):
                    names[digest] = self.files.asset(name, rehearsed.sources[digest])
        return names

    def _prose(self, cell: Any, page: str) -> Markup:
        def relinked(link: re.Match[str]) -> str:
            address = self._address(Markup(link[3]).unescape(), page)
            return f'{link[1]} href="{escape(address)}"' if address else link[1]

        return Markup(_HREF.sub(relinked, prose_html(cell, (self.course.folder / page).parent)))

    def _address(self, link: str, page: str) -> str:
        """Where a link in the prose leads. Nowhere, for a page that is left out."""
        try:
            parts = urlsplit(link)
        except ValueError:
            return link
        if parts.scheme or parts.netloc or not parts.path or parts.path.startswith("/"):
            return link
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(parts.path)))
        if not target.endswith(".ipynb"):
            if target in self.course.other_files:
                self.linked.add(target)
            return link
        if target in self.course.notebooks or target == FRONT_PAGE:
            return urlunsplit(parts._replace(path=address_of_page(parts.path)))
        return ""

    def _output(self, output: Mapping[str, Any], page: str) -> Markup:
        """A notebook is its author's program, so the HTML that it makes is kept."""
        if "widget" in output:
            return element(
                "div", element("div", Markup(output["text/html"]), class_="still"), data_widget=output["widget"]
            )
        description = str(output.get("text/plain", "A picture"))[:200]
        pictures = [kind for kind in ("image/png", "image/jpeg", "image/gif") if kind in output]
        if "text/html" in output:
            html = Markup(output["text/html"])
        elif "image/svg+xml" in output:
            html = image(output["image/svg+xml"], description)
        elif pictures:
            html = element("img", src=f"data:{pictures[0]};base64,{output[pictures[0]]}", alt=description)
        elif "text/markdown" in output:
            html = self._prose(NotebookNode(source=output["text/markdown"]), page)
        else:
            return tag("pre", "printed", output.get("text/plain", NOTHING))
        return element("div", html, class_="output prose")


def _for_page(cell: Cell) -> dict[str, Any]:
    return {
        "index": cell.index,
        "source": cell.source,
        "seed": cell.seed,
        "digest": cell.digest,
        "still": not cell.models,
    }
