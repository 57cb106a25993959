import pytest

from tests.browser.fidget import PAGES, fidget, write_pages
from tests.browser.harness import serving


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fidget")
    write_pages(folder)
    with serving(folder) as served:
        yield served


@pytest.mark.parametrize(
    ("name", "steps"), [("game", 6), *(pytest.param(name, 25, marks=pytest.mark.thorough) for name in PAGES)]
)
def test_a_restless_reader_loses_nothing(site, page, name, steps):
    fidget(site, page, name, seed=0, steps=steps)
