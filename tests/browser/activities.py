"""Works an activity as a reader does, waiting for the kernel's answer to each click."""

import json

from playwright.sync_api import expect

from tests.browser import maps


class Reader:
    """The nth activity of a kind (Watch, Try, Play, Check, Drill, Umpire) on a page."""

    def __init__(self, page, kind, nth=0):
        self.page = page
        self.box = page.locator(f".tutor-activity:has(.tutor-kind.{kind.lower()})").nth(nth)
        self.status = self.box.locator(".tutor-side [role=status]")
        self.box.evaluate("box => box.scrollIntoView({block: 'start'})")
        maps.ready(self.box)
        self.settled()

    def settled(self):
        """Waits until every click is answered and stored, and gives the number of answers."""
        return self.box.locator(".tutor-panel[data-busy=false]").get_attribute("data-answers")

    def control(self, key):
        return self.box.locator(f"[data-key={json.dumps(key, ensure_ascii=False)}]")

    def _answered(self, act):
        panel = self.box.locator(".tutor-panel")
        before = self.settled()
        act()
        expect(panel).not_to_have_attribute("data-answers", before)
        self.settled()
        return self

    def press(self, *keys):
        for key in keys:
            self._answered(self.control(key).click)
        return self

    def type(self, key, text):
        self.control(key).fill(text)
        return self._answered(lambda: self.control(key).press("Enter"))

    def hex(self, *hexes):
        for hex_ in hexes:
            self._answered(lambda hex_=hex_: maps.click_hex(self.box, hex_))
        return self

    def unit(self, *units):
        for unit in units:
            self._answered(lambda unit=unit: maps.click_unit(self.box, unit))
        return self

    def says(self, text):
        expect(self.status).to_contain_text(text)
        return self

    def tints(self, tint, hexes):
        expect(self.box.locator(f"[data-tint={tint}]")).to_have_count(hexes)
        return self

    def picture(self, path):
        self.page.wait_for_timeout(350)
        self.box.screenshot(path=path)
