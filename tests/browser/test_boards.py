"""The mouse and the keyboard on pointy hexes, three sheets and towns."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serving, write_notebook
from tests.browser.maps import click_hex, click_unit, ready

BOARDS = """
import sys
sys.path.insert(0, {root!r})
import ipywidgets as widgets
from tests.browser.pick_relay import PickRelay
from tests.ui.board_samples import peninsula, sampler, town_marks, towns
from tutor.engine.look import Marks
from tutor.ui.hexmap import HexMap

def bench(name, position, marks=Marks()):
    said = widgets.Label(_dom_classes=["said"])
    hexmap = HexMap()
    relay = PickRelay(lambda h: setattr(said, "value", f"hex {{h}}"), lambda u: setattr(said, "value", f"unit {{u}}"))
    hexmap.show(position, marks)
    return widgets.VBox([hexmap.widget, said, relay], layout={{"width": "800px"}}, _dom_classes=[name])

widgets.VBox([bench("towns", towns(), town_marks()), bench("pointy", sampler()), bench("sheets", peninsula())])
"""


@pytest.fixture(scope="module")
def site(browser, request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("boards")
    write_notebook(folder / "boards.ipynb", BOARDS.format(root=str(request.config.rootpath)))
    with serving(folder) as served:
        yield served


def test_every_board_takes_clicks_and_keys(site, page):
    site.open(page, "boards.ipynb")
    for name, unit, start, steps in (
        ("towns", "Blue 7", "Seoul", {"ArrowLeft": "Inchon", "w": "Wonsan", "p": "Pyongyang"}),
        ("pointy", "3", "4816", {"ArrowUp": "4916", "ArrowRight": "4917"}),
        ("sheets", "1", "B30.01", {"ArrowDown": "C30.35", "ArrowLeft": "C29.35"}),
    ):
        map_ = page.locator(f".{name}")
        said = map_.locator(".said")
        click_unit(map_, unit)
        expect(said).to_have_text(f"unit {unit}")
        click_hex(map_, start)
        expect(said).to_have_text(f"hex {start}")
        ready(map_).focus()
        for key, reached in steps.items():
            page.keyboard.press(key)
            page.keyboard.press("Enter")
            expect(said).to_have_text(f"hex {reached}")
    numbers = page.locator(".sheets .numbers text")
    expect(numbers.filter(has_text="C29.35")).to_have_count(1)
    assert numbers.count() < 600
