import pytest
from playwright.sync_api import expect

from tests.browser.harness import serving, write_notebook
from tests.browser.maps import click_hex, click_unit, counter, ready

# A picked counter moves to the next hex picked.
BENCH = """
import sys
sys.path.insert(0, {root!r})
import ipywidgets as widgets
from tests.browser.pick_relay import PickRelay
from tests.ui.drawing_samples import campaign, harbour, plain, position, unit
from tutor.engine.look import Marks
from tutor.ui.hexmap import HexMap

class Bench:
    def __init__(self, start):
        self.now, self.picked, self.said = start, None, widgets.Label(_dom_classes=["said"])
        self.map = HexMap()
        self.map.show(start)
        relay = PickRelay(self.on_hex, self.on_unit)
        self.box = widgets.VBox([self.map.widget, self.said, relay], layout={{"width": "700px"}}, _dom_classes=["bench"])

    def on_unit(self, id_):
        self.picked = id_
        self.map.show(self.now, Marks(halos={{id_: "picked"}}))
        self.said.value = f"unit {{id_}}"

    def on_hex(self, hex_):
        self.now, self.picked = self.now.updating([self.picked], hex=hex_), None
        self.map.show(self.now)
        self.said.value = f"hex {{hex_}}"

small, large = Bench(harbour()), Bench(campaign())
large.box.layout.display = "none"

def control(name, action):
    button = widgets.Button(description=name)
    button.on_click(lambda _: action())
    return button

def swap():
    small.now = position(plain(), [unit('<img src="x">', "0202")])
    small.map.show(small.now)

widgets.VBox([small.box, large.box, widgets.HBox([
    control("Swap", swap),
    control("Narrow", lambda: setattr(small.box.layout, "width", "400px")),
    control("Unhide", lambda: setattr(large.box.layout, "display", "flex")),
    control("Corner", lambda: large.map.bring_into_view(["3629"])),
])])
"""


@pytest.fixture(scope="module")
def bench(request):
    return BENCH.format(root=str(request.config.rootpath))


@pytest.fixture(scope="module")
def site(browser, bench, tmp_path_factory):
    folder = tmp_path_factory.mktemp("maps")
    write_notebook(folder / "maps.ipynb", bench)
    with serving(folder) as served:
        yield served


def said(map_, words):
    expect(map_.locator(".said")).to_have_text(words)


def inside(inner, outer):
    a, b = inner.bounding_box(), outer.bounding_box()
    return all(b[at] - 1 <= a[at] <= b[at] + b[size] - a[size] + 1 for at, size in (("x", "width"), ("y", "height")))


def test_the_mouse_picks_counters_and_hexes(site, page):
    sent = []
    page.on("websocket", lambda line: line.on("framesent", lambda frame: sent.append(frame)))
    site.open(page, "maps.ipynb")
    map_ = page.locator(".bench").first
    frame = ready(map_)
    assert inside(map_.locator(".tutor-map-sheet"), frame)

    counter(map_, "1/5").click()
    said(map_, "unit 1/5")
    for id_ in ("1/11", "2/5"):
        counter(map_, id_).click()
        said(map_, f"unit {id_}")
    click_hex(map_, "0504")  # beside the fanned stack
    said(map_, "hex 0504")
    expect(counter(map_, "2/5")).to_have_attribute("data-hex", "0504")
    expect(counter(map_, "1/5")).to_have_attribute("data-fanned", "false")
    for hex_ in ("0101", "1007", "0904"):
        click_hex(map_, hex_)
        said(map_, f"hex {hex_}")
    click_unit(map_, "Seoul Defence")
    said(map_, "unit Seoul Defence")
    click_hex(map_, "0904")  # under its own fan
    said(map_, "hex 0904")

    before, box = len(sent), frame.bounding_box()
    page.mouse.move(box["x"] + 100, box["y"] + 100, steps=10)
    map_.get_by_role("button", name="Zoom in").click()
    assert not inside(map_.locator(".tutor-map-sheet"), frame)
    click_hex(map_, "0107")
    said(map_, "hex 0107")
    assert len(sent) == before + 1


def test_the_keyboard_does_all_that_the_mouse_does(site, page):
    site.open(page, "maps.ipynb")
    map_ = page.locator(".bench").first
    ready(map_).focus()
    for id_ in ("Toledo", "17 ROK", "1/5", "2/5"):
        page.keyboard.press("Tab")
        expect(counter(map_, id_)).to_be_focused()
    second = counter(map_, "2/5")
    expect(second).to_have_attribute("data-fanned", "true")
    page.keyboard.press("Enter")
    said(map_, "unit 2/5")
    expect(second).to_have_attribute("aria-pressed", "true")
    expect(second).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(map_.locator("[aria-live]")).to_contain_text("0304: Urban, Inchon")
    page.keyboard.press("Space")
    expect(second).to_have_attribute("data-hex", "0304")


def test_maps_follow_their_boards_and_boxes(site, page):
    site.open(page, "maps.ipynb")
    small, large = page.locator(".bench").all()
    page.get_by_role("button", name="Swap").click()
    expect(small.locator("[data-unit]")).to_have_count(1)
    click_unit(small, '<img src="x">')
    said(small, 'unit <img src="x">')
    expect(small.locator("img")).to_have_count(1)  # the terrain
    page.get_by_role("button", name="Narrow").click()
    page.wait_for_function("document.querySelector('.tutor-map-sheet').offsetWidth <= 400")

    page.get_by_role("button", name="Unhide").click()
    frame = ready(large)
    assert max(piece.bounding_box()["width"] for piece in large.locator("[data-unit]").all()[:3]) > 36
    expect(large.get_by_role("button", name="Pan east")).to_be_visible()
    page.get_by_role("button", name="Corner").click()
    expect(large.get_by_role("button", name="Pan east")).to_be_hidden()
    large.get_by_role("button", name="Fit the whole map").click()
    assert inside(large.locator(".tutor-map-sheet"), frame)


@pytest.mark.thorough
def test_the_map_works_in_jupyterlab(lab, page, bench, tmp_path):
    write_notebook(tmp_path / "maps.ipynb", bench)
    lab.open(page, "maps.ipynb")
    map_ = page.locator(".bench").first
    click_unit(map_, "1/11")
    said(map_, "unit 1/11")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    said(map_, "hex 0405")
