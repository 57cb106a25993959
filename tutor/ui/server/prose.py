"""A notebook's Markdown as HTML."""

import re
from pathlib import Path
from typing import Any

from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath


class _Renderer(IPythonRenderer):
    """Puts pictures into the page, since the server hands out no files."""

    # The parent closes every tag that it searches for pictures, which would empty <kbd>Z</kbd>.
    def inline_html(self, html: str) -> str:
        return super().inline_html(html) if "<img" in html else html

    def block_html(self, html: str) -> str:
        return super().block_html(html) if "<img" in html else html


def prose_html(cell: Any, folder: Path) -> Markup:
    """A notebook is its author's program, so the HTML in its Markdown is kept."""
    renderer = _Renderer(escape=False, embed_images=True, path=str(folder), attachments=cell.get("attachments"))
    return Markup(MarkdownWithMath(renderer=renderer).render(cell.source))


def first_heading(html: str) -> str:
    """The text of the first heading, if there is one."""
    found = re.search(r'<h[1-6]\b[^>]*>(.*?)(?:<a class="anchor-link"|</h[1-6]>)', html, re.DOTALL)
    return Markup(found[1]).striptags() if found else ""
