"""Which pages are the teacher's alone."""

import ast
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

_TAG = re.compile(r"\s*teacher['’s]*[\s_-]*only\s*", re.IGNORECASE)
"""`teachers-only` on any cell marks the whole notebook. A near miss must not publish it."""
VISITOR_VARIABLE = "TUTOR_VISITOR"
"""Tells a published page's kernel whom it serves: `teacher` or `learner`."""


def serving_a_learner() -> bool:
    """In a kernel: must keys and results be withheld? This holds however a notebook comes to ask for them."""
    return os.environ.get(VISITOR_VARIABLE) == "learner"


@dataclass(frozen=True)
class Withheld:
    """What a learner is shown instead."""

    what: str

    def _repr_html_(self) -> str:
        return Markup('<p class="prose"><em>{} opens only through the teacher\'s link.</em></p>').format(self.what)


def is_teachers_page(notebook: Any) -> bool:
    """Is it tagged, or does it plainly show a key or results? A page with the class's drills is the class's too."""
    if any(_TAG.fullmatch(tag) for cell in notebook.cells for tag in cell.metadata.get("tags", ())):
        return True
    calls = [call for cell in notebook.cells if cell.cell_type == "code" for call in _calls(cell.source)]
    if any(_name(call) == "class_drills" for call in calls):
        return False
    return any(_name(call) == "class_results" or _asks_for_key(call) for call in calls)


def _calls(source: str) -> Iterator[ast.Call]:
    without_magics = re.sub(r"^[%!].*", "", source, flags=re.MULTILINE)
    try:
        tree = ast.parse(without_magics)
    except (SyntaxError, ValueError):
        return
    yield from (node for node in ast.walk(tree) if isinstance(node, ast.Call))


def _name(call: ast.Call) -> str:
    match call.func:
        case ast.Attribute(attr=name) | ast.Name(id=name):
            return name
    return ""


def _asks_for_key(call: ast.Call) -> bool:
    return _name(call) == "class_worksheet" and any(
        keyword.arg == "key" and isinstance(keyword.value, ast.Constant) and keyword.value.value
        for keyword in call.keywords
    )
