"""My work, and the store behind it."""

from playwright.sync_api import expect

from tests.browser.harness import wait_until_drawn

_ITEMS = """async () => {
  const [store] = window.tutorStores.values();
  return store.read((shelf) => Promise.all([...shelf.items.values()].map(async (item) => ({...item, ...await shelf.contents(item.id)}))));
}"""


def items(page, kind):
    """What the browser holds, oldest first."""
    found = [item for item in page.evaluate(_ITEMS) if item["kind"] == kind and not item.get("empty")]
    return sorted(found, key=lambda item: item["created"])


def reload(page):
    page.reload()
    wait_until_drawn(page)


class MyWork:
    def __init__(self, site, page):
        self.page = page
        site.open(page, "my-work.ipynb")
        self.status = page.locator(".tutor [role=status]")
        expect(page.locator(".tutor")).not_to_contain_text("Looking for")

    def rows(self, kind):
        return self.page.locator(f"[data-item={kind}] li")

    def open(self, row):
        row.get_by_role("link", name="Open").click()
        self.page.wait_for_url(lambda url: "my-work" not in url)
        wait_until_drawn(self.page)

    def download(self, button):
        with self.page.expect_download() as download:
            button.click()
        return download.value.path().read_bytes()

    def export(self):
        return self.download(self.page.get_by_role("button", name="Export"))

    def restore(self, content):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        self.page.locator("[data-key=import]").set_input_files(file)
        return self


def save_for_offline(site, page):
    """Saves the first game that an export lists."""
    page.goto(f"{site.url}tutor-files/offline.html")
    page.get_by_role("button", name="Save").first.click()
    expect(page.get_by_role("status").last).to_contain_text("now works with no network")
