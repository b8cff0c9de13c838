"""A real Chromium. It reaches only loopback, where it knows the server as `lan.test` too.

Browsers grant 127.0.0.1 powers that a phone on a LAN lacks, so open pages at `on_lan(url)`.
"""

import os
import shutil
from pathlib import Path

import pytest

from tests.support.services import missing

pytest.register_assert_rewrite("tests.browser.screens", "tests.browser.srd.fights")

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
MAC = ["Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium"]
WINDOWS = ["Google/Chrome/Application/chrome.exe", "Chromium/Application/chrome.exe"]
FLAGS = [
    "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


def pytest_itemcollected(item):
    """The quick run has time for one fight in a browser."""
    if item.name != "test_a_gm_and_two_phones_wrestle":
        item.add_marker("slow")


def find_browser(playwright):
    program_folders = [os.environ.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")]
    candidates = [
        os.environ.get("CLINCH_TEST_BROWSER"),
        *map(shutil.which, NAMES),
        *(Path(folder, app) for folder in ("/Applications", Path.home() / "Applications") for app in MAC),
        *(Path(folder, app) for folder in program_folders if folder for app in WINDOWS),
        playwright.chromium.executable_path,
    ]
    return next((str(path) for path in candidates if path and Path(path).is_file()), None)


# Module scope: while Playwright is open, its event loop breaks async_to_sync and Django's database calls.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = find_browser(playwright) or missing(
            "Browser tests need Chrome or Chromium. Install one (on Debian: apt install chromium), "
            "or set CLINCH_TEST_BROWSER to its path."
        )
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def on_lan():
    return lambda url: url.replace("//127.0.0.1", "//lan.test", 1)


@pytest.fixture
def open_page(browser, on_lan):
    """`open_page(url, phone=True)` is a new person's browser, on lan.test. Other options go to Playwright's context.

    An uncaught script error, or anything that the Content Security Policy blocks, fails the test.
    """
    contexts, faults = [], []

    def note_blocked(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(url, *, phone=False, **options):
        contexts.append(browser.new_context(**{**(PHONE if phone else LAPTOP), **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_blocked)
        page.goto(on_lan(url))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def group(server, open_page):
    """A GM at the sample table. An error in anyone's console fails the test, unless it clears their `errors`."""
    from tests.browser.screens import Group

    group = Group(server, open_page)
    yield group
    assert [error for screen in group.screens for error in screen.errors] == []
