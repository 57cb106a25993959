"""One visit to a page. Times are taken in the page, so Playwright's own delays are left out."""

import json
from dataclasses import dataclass

from tests.browser.harness import wait_until, wait_until_drawn, watched_page

_NOTE_USABLE = """
(function look() {
  const target = document.querySelector(%s);
  if (target?.getBoundingClientRect().width && !target.closest(".waiting")) window.usableAt = performance.now();
  else requestAnimationFrame(look);
})();
"""

_TIME_NEXT_CLICK = """
(widget, feedback) => {
  const text = () => [...widget.querySelectorAll(feedback)].map((region) => region.textContent).join();
  const before = text();
  let pressed;
  window.roundTrip = new Promise((resolve, reject) => {
    addEventListener("pointerup", (event) => (pressed = event.timeStamp), { capture: true, once: true });
    const watcher = new MutationObserver(() => {
      if (pressed === undefined || text() === before) return;
      watcher.disconnect();
      resolve(performance.now() - pressed);
    });
    watcher.observe(widget, { subtree: true, childList: true, characterData: true });
    setTimeout(() => reject(new Error("the click did not change the feedback")), 20000);
  });
}
"""


@dataclass(frozen=True)
class Visit:
    load_ms: float
    kernel_mb: float
    clicks_ms: list[float]


def visit(browser, site, case, clicks):
    """A first visit, with nothing in the browser's cache."""
    wait_until(lambda: not site.kernels(), "the last page's kernel to stop")
    with watched_page(browser) as page:
        page.add_init_script(_NOTE_USABLE % json.dumps(case.usable))
        page.goto(site.address(case.notebook))
        load = page.wait_for_function("window.usableAt").json_value()
        wait_until_drawn(page)
        page.wait_for_timeout(1000)  # for charts, which come after
        widget = page.locator(case.widget).filter(has=page.locator(case.clicks[0])).first
        times = []
        for number in range(clicks):
            widget.evaluate(_TIME_NEXT_CLICK, case.feedback)
            widget.locator(case.clicks[number % len(case.clicks)]).first.click()
            times.append(page.evaluate("window.roundTrip"))
            page.wait_for_timeout(50)
        [kernel] = site.kernels()
        return Visit(load, kernel.memory_info().rss / 2**20, times)
