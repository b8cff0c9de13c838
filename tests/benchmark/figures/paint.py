"""`tap_to_paint`: from one player's tap on "Hold and grapple" until another player's phone has drawn the grip.

Both are phone-sized pages in headless Chromium, at a table of 30 tokens in free play, and the second has its CPU slowed
four times. The clock starts at the click event. It stops in the first task after the frame that follows the grip's
arrival, so it counts script, style, layout and paint, but not the display. Both pages read the system's clock, in whole
milliseconds. The figure is the median, after two taps that are thrown away.
"""

from importlib.util import find_spec
from statistics import median

from tests.benchmark import plans
from tests.benchmark.report import Figure, spread
from tests.benchmark.sandbox import UnavailableError
from tests.browser.conftest import FLAGS, PHONE, find_browser

WARM_UP, TAPS = 2, 12
SLOWDOWN = 4
REST = 400  # ms, which outlasts the page's guard against double taps
NOTE_TAPS = "addEventListener('click', () => (window.tapped = Date.now()), true)"
AWAIT_PAINT = """(id) => {
  window.painted = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The grip never came")), 20000);
    const observer = new MutationObserver(() => {
      if (!document.getElementById(id)) return;
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(Date.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(document.getElementById("grips"), { childList: true });
  });
}"""


def measure(sandbox, _keys):
    if not find_spec("playwright"):
        raise UnavailableError("It needs Playwright: pip install '.[dev]'")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        program = find_browser(playwright)
        if not program:
            raise UnavailableError("It needs Chrome or Chromium. Install one, or set CLINCH_TEST_BROWSER to its path.")
        (made,) = sandbox.make(plans.FREE_PLAY)
        with sandbox.server() as server, playwright.chromium.launch(executable_path=program, args=FLAGS) as browser:
            actor, watcher = (_sit(browser, f"{server.url}/seat/{token}/") for token in made["seats"][:2])
            watcher.context.new_cdp_session(watcher).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            actor.evaluate(NOTE_TAPS)
            samples = [_tap(actor, watcher, *made["pairs"][0]) for _ in range(WARM_UP + TAPS)][WARM_UP:]
    return [Figure("tap_to_paint", median(samples) * 1000, f"ms, with the CPU slowed {SLOWDOWN}x: {spread(samples)}")]


def _sit(browser, link):
    page = browser.new_context(**PHONE).new_page()
    page.goto(link)
    page.locator('#link[data-state="live"]').wait_for(state="attached")
    return page


def _tap(actor, watcher, hero, victim):
    grip = f"grip-{hero}-{victim}"
    watcher.evaluate(AWAIT_PAINT, grip)
    actor.wait_for_timeout(REST)
    actor.locator(f"#do-hold-{hero}-{victim}-grapple button").tap()
    milliseconds = watcher.evaluate("window.painted") - actor.evaluate("window.tapped")
    actor.locator(f"#do-release-{hero}-{victim} button").tap()
    watcher.locator(f"#{grip}").wait_for(state="detached")
    return milliseconds / 1000
