"""Look-up on a phone: on its own page, and over any other."""

from playwright.sync_api import expect

from tests.browser.harness import wait_until_drawn

PHONE = {"width": 390, "height": 844}


def ask(within, question):
    within.get_by_label("Ask, or give a rule number").fill(question)
    return within.locator(".tutor-hits > li").first


def fits_the_phone(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def ask_over_a_lesson(site, page):
    site.open(page, "inchon/05-zones-of-control.ipynb")
    page.locator(".masthead").get_by_role("button", name="Look up").click()
    sheet = page.get_by_role("dialog", name="Look up a rule")
    expect(sheet.get_by_label("Ask, or give a rule number")).to_be_focused()
    best = ask(sheet, "does his zoc reach accross the river")
    expect(best).to_contain_text("5.2 Where zones do not reach")
    expect(best.get_by_role("img", name="A map that shows rule 5.2")).to_be_visible()
    best.get_by_role("button", name="Try it").click()
    trial = page.get_by_role("dialog", name="5.2 Where zones")
    expect(trial.locator(".tutor-kind.check")).to_be_visible()
    trial.get_by_role("button", name="Back to the page").click()
    sheet.get_by_role("button", name="Back to the page").click()
    assert not page.locator("body > [inert]").count()
    page.locator(".tutor-to-look-up").first.click()
    expect(sheet.locator(".tutor-hits > li").first).to_contain_text("5.2")


def test_a_question_is_asked_over_a_lesson(course, visitor):
    page = visitor(**PHONE)
    ask_over_a_lesson(course, page)
    assert fits_the_phone(page)


def test_its_own_page_answers_or_says_why_not_and_outlasts_a_reload(course, visitor):
    page = visitor(**PHONE)
    course.open(page, "forgotten-war/look-up.ipynb")
    status = page.locator(".tutor-look-up [role=status]")
    ask(page, "can my choppers land here?")
    expect(status).to_contain_text("no rules for helicopters")
    ask(page, "xyzzy plugh")
    expect(status).to_contain_text("Nothing fits")
    best = ask(page, "9.7")
    expect(best).to_contain_text("OCS 9.7 The odds")
    expect(best).to_be_in_viewport()
    page.reload()
    wait_until_drawn(page)
    expect(best.get_by_role("link", name="Lesson")).to_have_attribute("href", "ocs-6-combat.ipynb")
    assert fits_the_phone(page)


def test_the_front_page_asks_which_game(course, page):
    course.open(page, "index.ipynb")
    page.keyboard.press("/")
    sheet = page.get_by_role("dialog", name="Look up a rule")
    best = ask(sheet, "what do doubles do")
    sheet.get_by_label("Game").select_option("macarthur")
    expect(best).to_contain_text("Casualties")
