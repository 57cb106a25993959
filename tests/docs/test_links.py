"""Whatever the docs point to is there."""

import os
import re
from urllib.parse import unquote, urlsplit

from tests.docs.pages import PAGES, ROOT, each_page, read_page
from tutor.files.shipped import shipped_scenario
from tutor.games import NAMES


def targets(name):
    """Each relative link's file, from the root, and its anchor."""
    for link in map(urlsplit, read_page(name).links):
        if not link.scheme:
            path = (ROOT / name).parent / unquote(link.path) if link.path else ROOT / name
            yield os.path.relpath(path, ROOT).replace(os.sep, "/"), link.fragment


def anchors(name):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in read_page(name).headings}


@each_page
def test_links_lead_somewhere(name):
    assert [file for file, _ in targets(name) if not (ROOT / file).exists()] == []
    assert [f"{file}#{anchor}" for file, anchor in targets(name) if anchor and anchor not in anchors(file)] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {file for file, _ in targets("README.md")} == {"README.md"}


@each_page
def test_the_files_that_are_named_exist(name):
    """A word in capitals, as in tests/cases/GAME/, stands for any."""
    paths = [
        span
        for span in read_page(name).spans
        if re.fullmatch(r"(tutor|tests|tools|deploy|docs|scenarios|lessons)/\S+", span)
    ]
    assert [path for path in paths if not any(ROOT.glob(re.sub(r"\b[A-Z]+\b", "*", path)))] == []


@each_page
def test_the_scenarios_that_are_named_exist(name):
    named = [span for span in read_page(name).spans if re.fullmatch(rf"({'|'.join(NAMES)})(/[a-z0-9.-]+)+", span)]
    assert [span for span in named if not span.endswith((".ipynb", ".csv")) and not shipped_scenario(span)] == []
