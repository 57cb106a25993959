"""Fixtures over harness.py, whose docstring says how to use them."""

from contextlib import ExitStack

import pytest

from tests.browser import harness


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            yield stack.enter_context(harness.chromium())
        except harness.NoChromiumError as error:
            harness.missing(str(error))


@pytest.fixture
def visitor(browser):
    """`visitor()` is one more page, which shares no cookies or storage; it takes `width` and `height`."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(harness.watched_page(browser, **options))


@pytest.fixture
def page(visitor):
    """A page at 1280 x 720, which fails the test on an outside request, a script error or a failed cell."""
    return visitor()


@pytest.fixture(scope="session")
def course(browser):
    """The shipped course: `course.open(page, "index.ipynb")`."""
    with harness.serving() as site:
        yield site


@pytest.fixture
def publish(browser, tmp_path):
    """`publish(*options)` serves the test's tmp_path."""
    with ExitStack() as stack:
        yield lambda *options, **more: stack.enter_context(harness.serving(tmp_path, *options, **more))


@pytest.fixture
def lab(browser, tmp_path):
    """JupyterLab on a copy of the lessons in tmp_path: `lab.open(page, notebook)` runs all the cells."""
    with harness.jupyterlab(tmp_path) as server:
        yield server
