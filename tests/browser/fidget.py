"""A restless reader: seeded clicks, double clicks, reloads and switches of tab, over a lesson, a game and the sandbox.

`python -m tests.browser.fidget [SEEDS] [STEPS]` runs more of it than the test does.
"""

import json
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.browser import maps
from tests.browser.harness import chromium, serving, wait_until, watched_page, write_notebook
from tests.browser.work import items, reload

PAGES = {
    "lesson": "tutor.check('inchon/zones/check-*')",
    "game": "tutor.campaign('macarthur/korea', seed=1)",
    "sandbox": "tutor.sandbox('inchon')",
}
_ON_SCREEN = """box => ({
  words: [".tutor-head", "[data-region=ask]", "[data-region=status]"].map((part) => box.querySelector(part).textContent),
  on: [...box.querySelectorAll("button[aria-pressed=true]")].map((button) => button.dataset.key),
  values: [...box.querySelectorAll(".tutor-panel :is(input:not([type=file]), select, textarea)")].map((field) => field.value),
  counters: [...box.querySelectorAll("[data-unit]")].map(({dataset}) => [dataset.unit, dataset.hex, dataset.halo].join()).sort(),
})"""


def write_pages(folder):
    for name, call in PAGES.items():
        write_notebook(Path(folder) / f"{name}.ipynb", f"import tutor\n{call}")


def on_screen(tab):
    box = tab.locator(".tutor-activity")
    maps.ready(box)
    box.locator(".tutor-panel[data-busy=false]").wait_for(state="attached")
    return box.evaluate(_ON_SCREEN)


def open_item(tab):
    return tab.evaluate('Object.values(sessionStorage).map((text) => text.match(/^{"id":"(.*)"}$/)?.[1]).find(Boolean)')


def saved(tab):
    return {item["id"]: item["file"]["text"] for kind in ("game", "sandbox") for item in items(tab, kind)}


def results(tab):
    records = [json.loads(item["file"]["text"]) for item in items(tab, "progress")]
    return {
        (name, well) for record in records for name, found in record["exercises"].items() for _, well in found if well
    }


def click_something(tab, random, count):
    box = tab.locator(".tutor-activity")
    if random.random() < 0.4:
        hexes = maps.ready(box).evaluate("frame => Object.keys(frame.tutorMap.hexes)")
        units = sorted(box.locator("[data-unit]").evaluate_all("found => found.map((unit) => unit.dataset.unit)"))
        if units and random.random() < 0.5:
            point = maps.point_on_unit(box, random.choice(units))
        else:
            point = maps.point_on_hex(box, random.choice(hexes))
        tab.mouse.click(*point, click_count=count)
        return
    buttons = box.locator("button[data-key]:enabled:visible")
    onward = box.locator("button.tutor-primary[data-key]:enabled:visible")
    if onward.count() and random.random() < 0.4:
        buttons = onward
    buttons.nth(random.randrange(buttons.count())).click(click_count=count)


def fidget(site, page, name, seed, steps):
    """After each step, all that was on screen or in the store must still be there."""
    random, tabs = Random(f"{name} {seed}"), [page, page.context.new_page()]
    for tab in tabs:
        site.open(tab, f"{name}.ipynb")
    tab, other = tabs
    plan = random.choices(["click", "double click", "switch", "reload"], [6, 3, 1, 0.6], k=steps)
    for number, step in enumerate([*plan, "reload"]):
        where = f"{name}, seed {seed}, step {number} ({step})"
        screen, kept, solved, item = on_screen(tab), saved(tab), results(tab), open_item(tab)
        answers = int(tab.locator(".tutor-panel").get_attribute("data-answers"))
        if step == "reload":
            reload(tab)
            changed = {part: (screen[part], now) for part, now in on_screen(tab).items() if now != screen[part]}
            assert not changed, f"{where}: {changed}"
        elif step == "switch":
            tab, other = other, tab
            tab.bring_to_front()
            if item and open_item(tab) == item:
                wait_until(lambda tab=tab, screen=screen: on_screen(tab) == screen, f"the tab to catch up: {where}")
        else:
            click_something(tab, random, 1 if step == "click" else 2)
            on_screen(tab)
            assert int(tab.locator(".tutor-panel").get_attribute("data-answers")) <= answers + 1, where
            kept.pop(open_item(tab), None)
        assert kept.items() <= saved(tab).items() and solved <= results(tab), where


def main(seeds=10, steps=60):
    with tempfile.TemporaryDirectory() as folder:
        write_pages(folder)
        with serving(folder) as site, chromium() as browser:
            for seed in range(seeds):
                for name in PAGES:
                    with watched_page(browser) as page:
                        fidget(site, page, name, seed, steps)
    print(f"Nothing was lost in {seeds * len(PAGES)} runs of {steps} steps.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
