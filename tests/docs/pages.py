"""The README and the docs, parsed."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = sorted(path.relative_to(ROOT).as_posix() for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
each_page = pytest.mark.parametrize("name", PAGES)


@dataclass
class Page:
    blocks: list[tuple[str, str]]
    """Each fenced sample's language and text."""
    spans: list[str]
    """Code within sentences and tables."""
    links: list[str]
    headings: list[str]


@cache
def read_page(name):
    tokens = MarkdownIt().enable("table").parse((ROOT / name).read_text(encoding="utf-8"))
    inline = [child for token in tokens for child in token.children or ()]
    return Page(
        blocks=[(token.info, token.content) for token in tokens if token.type == "fence"],
        spans=[token.content for token in inline if token.type == "code_inline"],
        links=[
            token.attrGet("href") or token.attrGet("src") for token in inline if token.type in ("link_open", "image")
        ],
        headings=[tokens[at + 1].content for at, token in enumerate(tokens) if token.type == "heading_open"],
    )
