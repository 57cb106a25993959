"""Lessons by keyboard alone, by touch, on a phone, with a screen reader and in the dark."""

import pytest
from playwright.sync_api import expect

from tests.browser import maps
from tests.browser.activities import Reader
from tests.browser.crawl import serious
from tests.browser.test_lessons_in_browser import ZONES, do_the_zones_lesson


class Typist(Reader):
    """Reaches everything with Tab and the arrow keys."""

    def _tab_to(self, target):
        if not self.box.evaluate("box => box.contains(document.activeElement)"):
            self.box.locator("button:enabled").first.focus()
        for _ in range(80):
            way = target.evaluate(
                "e => e === document.activeElement ? '' : e.compareDocumentPosition(document.activeElement) & 4 ? 'Shift+Tab' : 'Tab'"
            )
            if not way:
                return
            self.page.keyboard.press(way)
        pytest.fail(f"Tab does not lead to {target}")

    def _enter_on(self, target):
        self._tab_to(target)
        self._answered(lambda: self.page.keyboard.press("Enter"))

    def press(self, *keys):
        for key in keys:
            self._enter_on(self.control(key))
        return self

    def unit(self, *units):
        for unit in units:
            self._enter_on(maps.counter(self.box, unit))
        return self

    def hex(self, *hexes):
        for hex_ in hexes:
            self._tab_to(maps.ready(self.box))
            voice = self.box.locator(".tutor-map-voice")
            if not voice.inner_text():
                self.page.keyboard.press("ArrowDown")
            while (here := voice.inner_text()[:4]) != hex_:
                across = "ArrowRight" if here < hex_ else "ArrowLeft"
                along = "ArrowDown" if here < hex_ else "ArrowUp"
                self.page.keyboard.press(across if here[:2] != hex_[:2] else along)
            self._answered(lambda: self.page.keyboard.press("Enter"))
        return self


class Finger(Reader):
    def press(self, *keys):
        for key in keys:
            self._answered(self.control(key).tap)
        return self

    def hex(self, *hexes):
        for hex_ in hexes:
            self._answered(lambda hex_=hex_: self.page.touchscreen.tap(*maps.point_on_hex(self.box, hex_)))
        return self

    def unit(self, *units):
        for unit in units:
            self._answered(maps.counter(self.box, unit).tap)
        return self


@pytest.mark.thorough
def test_a_lesson_by_keyboard_alone_with_the_position_in_words(course, page):
    course.open(page, ZONES)
    do_the_zones_lesson(page, Typist)
    watch = Typist(page, "watch").hex("0503")
    expect(watch.box.locator(".tutor-map-voice[aria-live]")).to_contain_text("1/22")
    expect(watch.box.get_by_role("button", name="1/22")).to_have_accessible_name(maps.words("NKPA", "0503"))
    watch.box.get_by_text("Position in words").click()
    expect(watch.box.locator("[data-region=words]")).to_contain_text(maps.words("0503", "1/22"))
    assert serious(page) == []


@pytest.mark.parametrize(("width", "height"), [(390, 844), (1024, 768)], ids=["phone", "tablet"])
def test_a_lesson_and_a_drill_by_touch(course, visitor, width, height):
    page = visitor(width=width, height=height, has_touch=True, is_mobile=True)
    course.open(page, ZONES)
    do_the_zones_lesson(page, Finger)
    drill = Finger(page, "drill").press("next")
    for part in (".tutor-map", ".tutor-prompt"):
        expect(drill.box.locator(part)).to_be_in_viewport(ratio=0.95)
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.thorough
def test_jupyterlabs_dark_theme_is_readable(lab, visitor):
    page = visitor(width=1500, height=1000)
    lab.open(page, "inchon/10-combat-odds.ipynb")
    page.keyboard.press("Control+Shift+C")
    page.keyboard.type("Use Theme: JupyterLab Dark")
    page.keyboard.press("Enter")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    Reader(page, "watch").press("next")
    assert serious(page, [".tutor", ".tutor-rule"]) == []
