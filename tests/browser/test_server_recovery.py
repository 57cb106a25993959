"""A page always starts, and comes back."""

from playwright.sync_api import expect

from tests.browser.harness import write_notebook
from tests.browser.test_server import COUNTER, roll

# The widget manager looks for a model every 100 ms, and after 2 s gives up without a last look. Here its timer fires
# only once the widgets are restored and the 2 s are over, as on a slow computer that has the scripts in its cache.
BUSY_BROWSER = """
const later = window.setTimeout;
window.setTimeout = (call, delay, ...rest) => {
  if (delay !== 100) return later(call, delay, ...rest);
  const wait = () => (window.jupyterapp?.widgetManager.restoredStatus ? call(...rest) : later(wait, 50));
  return later(wait, 2100);
};
"""


def test_widgets_that_are_restored_while_the_browser_is_busy_are_drawn(publish, tmp_path, page):
    write_notebook(tmp_path / "index.ipynb", COUNTER)
    page.add_init_script(BUSY_BROWSER)
    page.goto(publish().url)
    expect(page.locator(".slot")).to_contain_text("Clicks: 0")
    roll(page)
