import re

from playwright.sync_api import expect

PASSWORD = "half nelson, full moon"
PREFETCH = "href => document.head.append(Object.assign(document.createElement('link'), {rel: 'prefetch', href}))"


def test_a_gm_sets_a_password_and_signs_in_on_a_phone(server, open_page, on_lan):
    laptop = open_page(server.gm_url)
    laptop.goto(on_lan(f"{server.url}/admin/password_change/"))
    laptop.get_by_label("New password:").fill(PASSWORD)
    laptop.get_by_label("New password confirmation:").fill(PASSWORD)
    laptop.get_by_role("button", name="Set password").click()
    expect(laptop.get_by_text("Your password is set")).to_be_visible()

    phone = open_page(server.gm_url, phone=True)
    assert phone.evaluate("isSecureContext") is False
    phone.get_by_role("link", name="Sign in with a password").click()
    phone.get_by_label("Username").fill("gm")
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_label("Password").press("Enter")
    expect(phone).to_have_url(on_lan(f"{server.url}/admin/"))


def test_a_link_that_the_browser_prefetched_still_leads_to_the_table(server, open_page, on_lan):
    page, link = open_page(f"{server.url}/admin/login/"), on_lan(server.gm_url)
    with page.expect_response(link):
        page.evaluate(PREFETCH, link)
    assert not any(cookie["name"].startswith("clinch_session") for cookie in page.context.cookies())
    page.goto(link)
    expect(page).to_have_url(re.compile("/table/"))


def test_a_browser_shows_why_its_upload_was_refused(server, open_page):
    page = open_page(f"{server.url}/admin/login/")
    reply = page.evaluate("fetch('', {method: 'POST', body: new Uint8Array(3e6)}).then(reply => reply.text())")
    assert "too large" in reply
