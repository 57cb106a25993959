"""At export: runs a notebook as its page will, and notes its first screens and the files that it needs."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from markupsafe import Markup

from tutor.export.browser import widgets
from tutor.export.browser.cells import Cells, stand_in_for_jupyter
from tutor.export.browser.files import LazyFiles
from tutor.export.browser.widgets import Widget, as_json, line
from tutor.files.faults import BadInput
from tutor.files.home import FOLDER_VARIABLE
from tutor.ui.html import element


def rehearse(files: LazyFiles, request: str) -> str:
    stand_in_for_jupyter()
    page = json.loads(request)
    _start_afresh(page["folder"])
    cells, results = Cells(), []
    for cell in page["cells"]:
        files.opened.clear()
        result = cells.run(cell["index"], cell["source"], cell["seed"])
        shown = [line.widgets[id_] for id_ in result.models]
        outputs = [_with_first_screen(output) for output in result.outputs]
        exercises = [name for widget in shown for name in getattr(_controller(widget), "exercises", ())]
        games = [widget.setup["game"] for widget in shown if hasattr(widget, "setup")]
        found = {"outputs": outputs, "models": result.models, "digest": result.digest, "error": result.error}
        results.append(json.loads(as_json(found | {"exercises": exercises, "games": games})))
        if page["own"]:
            _open_later_steps(shown)
        results[-1]["opened"] = [] if result.error else sorted(files.opened)
    return as_json({"cells": results, "sources": line.sources})


def _start_afresh(folder: str) -> None:
    """One Python rehearses many pages. Each must read the course's own modules for itself."""
    os.chdir(folder)
    line.widgets.clear()
    line.sources.clear()
    sys.path_importer_cache.pop("", None)
    for name, module in list(sys.modules.items()):
        if Path(getattr(module, "__file__", None) or "/").is_relative_to(os.environ[FOLDER_VARIABLE]):
            del sys.modules[name]


def _controller(widget: Widget) -> Any:
    return getattr(widget, "controller", None)


def _open_later_steps(shown: list[Widget]) -> None:
    """A series reads each exercise only when it is reached, and a file that is never read is not published."""
    for controller in map(_controller, shown):
        if not hasattr(controller, "screen"):  # A page of forms has no steps.
            continue
        for pip in controller.screen().pips:
            with suppress(BadInput):  # The page will say what is wrong with it.
                pip.press()


def _with_first_screen(output: dict[str, str]) -> dict[str, str]:
    if "widget" not in output:
        return output
    return output | {"text/html": _first_screen(line.widgets[output["widget"]])}


def _first_screen(widget: Any, holder: Any = None) -> Markup:
    """The markup that the host's views will make, with a picture for the live map."""
    classes, content = list(widget._dom_classes), []
    if isinstance(widget, widgets.Box):
        classes.append(f"host-{widget._view}")
        content = [_first_screen(child, widget) for child in widget.children]
    elif isinstance(widget, widgets.HTML):
        content = [Markup(widget.value)]
    elif hasattr(widget, "filled"):
        classes.append("tutor-panel")
        content = [widget.filled()]
    elif "tutor-map" in classes and hasattr(holder, "picture"):
        content = [Markup(holder.picture())]
    style = ";".join(f"{name.replace('_', '-')}:{value}" for name, value in widget.layout.items())
    return element("div", *content, class_=" ".join(classes), style=style or None)
