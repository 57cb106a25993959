"""Uses a long lesson's outline, served or exported."""

from playwright.sync_api import expect


def follow_the_outline(page):
    outline, headings = page.get_by_role("navigation", name="On this page"), page.locator(".prose h2")
    count = headings.count()
    headings.nth(1).evaluate("heading => heading.scrollIntoView()")
    expect(outline.get_by_role("button")).to_contain_text(f"2 of {count}")
    outline.get_by_role("button").click()
    outline.get_by_role("link").nth(count - 2).click()
    expect(headings.nth(count - 2)).to_be_in_viewport()
    expect(outline.get_by_role("button")).to_contain_text(f"{count - 1} of {count}")
    expect(outline.get_by_role("list")).to_be_hidden()
