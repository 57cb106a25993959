"""The battle calculator and the turn checklist, on a phone."""

from playwright.sync_api import expect

from tests.browser.harness import wait_until_drawn
from tests.browser.test_look_up import PHONE, fits_the_phone


def fight_a_battle(site, page):
    """26 against 7 is 3:1, the hill makes it 2:1, and the tanks 3:1 again (10.5, 10.19.3, 10.21)."""
    site.open(page, "inchon/index.ipynb")
    page.get_by_role("link", name="battle calculator and turn checklist").first.click()
    page.wait_for_url("**/at-the-table.*")
    wait_until_drawn(page)
    attack, defence = (page.get_by_role("group", name=name, exact=True) for name in ("Attack", "Defence"))
    for side, strength, rating in ((attack, "20+6", "5"), (defence, "7", "3")):
        side.get_by_label("Strength").press_sequentially(strength)
        side.get_by_label("Best PR").press_sequentially(rating)
    attack.get_by_role("button", name="Tanks with infantry").click()
    defence.get_by_role("button", name="Hill").click()
    totals = page.locator(".tutor-totals b")
    expect(totals).to_have_text(["26", "7", "3:1", "−2"])
    expect(totals.first).to_be_in_viewport()
    expect(page.locator(".tutor-odds")).to_contain_text("in 6")
    page.get_by_role("group", name="The die").get_by_role("button", name="5").click()
    verdict = page.locator(".tutor-calculator .tutor-verdict")
    expect(verdict).to_contain_text("A roll of 5 − 2 = 3 at 3:1")
    expect(verdict).to_contain_text("The defender")
    expect(verdict.locator(".tutor-headline")).to_be_in_viewport()
    return verdict


def test_an_attack_takes_three_taps_and_outlasts_a_reload(course, visitor):
    page = visitor(**PHONE)
    verdict = fight_a_battle(course, page)
    assert fits_the_phone(page)
    page.reload()
    wait_until_drawn(page)
    expect(verdict).to_contain_text("A roll of 5")
    page.get_by_role("button", name="Next battle").click()
    expect(page.get_by_label("Strength").first).to_have_value("")
    page.get_by_role("button", name="Bring back the last battle").click()
    expect(page.get_by_label("Strength").first).to_have_value("20+6")


def test_the_checklist_keeps_the_turn_for_another_visit(course, visitor):
    page = visitor(**PHONE)
    course.open(page, "macarthur/at-the-table.ipynb")
    checklist = page.locator(".tutor-checklist")
    checklist.get_by_role("button", name="Red: End of turn").click()
    expect(checklist.get_by_role("status")).to_contain_text("Red: End of turn")
    checklist.get_by_role("button", name="Done").click()
    expect(checklist.get_by_label("Now")).to_have_value("2")
    page.locator(".tutor-panel[data-busy=false]:has(.tutor-checklist)").wait_for()
    page.evaluate("sessionStorage.clear()")
    course.open(page, "my-work.ipynb")
    item = page.locator("[data-kind=checklist]")
    expect(item).to_contain_text("Turn 2, Blue: Card")
    item.get_by_role("link", name="Open").click()
    wait_until_drawn(page)
    expect(checklist.get_by_label("Now")).to_have_value("2")
    assert fits_the_phone(page)
