"""Runs a notebook's cells, and gathers what each shows."""

import ast
import io
import random
import sys
from base64 import b64encode
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from typing import Any

from tutor.export.browser import widgets
from tutor.export.browser.widgets import Models, Widget, line

_FORMS = {
    "text/html": "_repr_html_",
    "image/svg+xml": "_repr_svg_",
    "image/png": "_repr_png_",
    "text/markdown": "_repr_markdown_",
}


def stand_in_for_jupyter() -> None:
    sys.modules["ipywidgets"] = sys.modules["anywidget"] = widgets


@dataclass
class Result:
    outputs: list[dict[str, str]] = field(default_factory=list)
    """Each is a widget's id under "widget", or else content under its media type."""
    models: Models = field(default_factory=dict)
    error: str = ""

    @property
    def digest(self) -> str:
        return widgets.digest(widgets.as_json([self.outputs, self.models]))


class Cells:
    def __init__(self) -> None:
        self._names: dict[str, Any] = {"__name__": "__main__", "display": self._display}
        self._result, self._printed = Result(), io.StringIO()

    def run(self, index: int, source: str, seed: str | None) -> Result:
        """With the `seed` that it had at export, a cell that draws lots shows the same first screen again."""
        self._result = Result()
        line.number_from(str(index))
        random.seed(seed)
        try:
            with redirect_stdout(self._printed):
                self._execute(source)
            widgets.as_json(self._result.models)
        except (Exception, SystemExit) as error:
            self._result = Result(error=f"{type(error).__name__}: {error}".partition("\n")[0])
        finally:
            random.seed()
        self._flush()
        return self._result

    def _execute(self, source: str) -> None:
        tree = ast.parse(source, "cell")
        last = tree.body[-1] if tree.body else None
        if not isinstance(last, ast.Expr) or source.rstrip().endswith(";"):
            exec(compile(tree, "cell", "exec"), self._names)
            return
        tree.body.pop()
        exec(compile(tree, "cell", "exec"), self._names)
        value = eval(compile(ast.Expression(last.value), "cell", "eval"), self._names)
        if value is not None:
            self._display(value)

    def _flush(self) -> None:
        if text := self._printed.getvalue():
            self._result.outputs.append({"text/plain": text})
        self._printed.seek(0)
        self._printed.truncate()

    def _display(self, *values: object) -> None:
        self._flush()
        for value in values:
            if isinstance(value, Widget):
                self._result.outputs.append({"widget": line.announce(value, self._result.models)})
            else:
                self._result.outputs.append(_shown(value))


def _shown(value: object) -> dict[str, str]:
    for kind, method in _FORMS.items():
        content = getattr(value, method)() if hasattr(type(value), method) else None
        if content:
            return {kind: b64encode(content).decode() if isinstance(content, bytes) else str(content)}
    return {"text/plain": repr(value)}
