"""A person at the table, who does things by what they can see."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=20_000)  # a bound on hangs, never a measure of speed

STATE = """() => ({
    tokens: Object.fromEntries([...document.querySelectorAll("[data-token]")].map(
        ({dataset: t}) => [t.token, [t.size, +t.x, +t.y]])),
    grips: [...document.querySelectorAll("[data-grip]")].map((grip) => grip.dataset.grip).sort(),
    log: [...document.querySelectorAll("#log > li:not(.secret)")].map((row) => [row.id, row.matches(".undone")]),
})"""
CENTRE = """([x, y]) => {
    const point = new DOMPoint(x * 100, y * 100).matrixTransform(document.getElementById("world").getScreenCTM());
    return [point.x, point.y];
}"""
ON_MAP = "([x, y]) => Boolean(document.elementFromPoint(x, y)?.closest('#map'))"
IDLE = """() => {
    const [buttons, table] = ["pane-act", "table"].map((id) => Number(document.getElementById(id)?.dataset.version));
    return !document.querySelector(".htmx-request, .busy") && !(buttons < table);
}"""


class Screen:
    def __init__(self, page, *, touch):
        self.page, self.touch, self.errors = page, touch, []
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))

    def live(self):
        expect(self.page.locator("#link")).to_have_text("Live")
        return self

    def until(self, script):
        """Playwright's own wait evaluates a string in the page, which the Content Security Policy forbids."""
        for _ in range(600):
            if self.page.evaluate(script):
                return
            self.page.wait_for_timeout(30)
        raise AssertionError(f"Gave up waiting for {script}")

    def idle(self):
        self.until(IDLE)

    @property
    def version(self):
        return int(self.page.locator("#table").get_attribute("data-version"))

    def reach(self, version):
        self.until(f"() => document.getElementById('table').dataset.version >= {version}")
        self.idle()

    @property
    def state(self):
        return self.page.evaluate(STATE)

    @property
    def grips(self):
        return self.state["grips"]

    def at(self, name):
        return tuple(self.state["tokens"][name][1:])

    @property
    def latest(self):
        return self.page.locator("#log > li").last

    def button(self, name, within="#table"):
        pattern = re.compile(rf"^{re.escape(name)}($|…| (standard|move|free|both|action|bonus action|reaction|\d))")
        return self.page.locator(within).get_by_role("button", name=pattern).first

    def press(self, name, within="#table"):
        self.idle()
        self.hit(self.button(name, within))

    def hit(self, locator):
        locator.tap() if self.touch else locator.click()

    def do(self, name, within="#table"):
        """Press a button that changes the table, and wait for the change."""
        self.changing(lambda: self.press(name, within))

    def changing(self, act):
        self.idle()
        before = self.version
        act()
        self.reach(before + 1)

    def tab(self, name):
        tab = self.page.locator(".tabs").get_by_role("button", name=name)
        if tab.is_visible():  # On a laptop, some panes are always in view.
            self.hit(tab)
        self.idle()

    def unfold(self, name):
        summary = self.page.locator("summary:visible", has_text=name).first
        if summary.locator("..").get_attribute("open") is None:
            self.hit(summary)

    def point(self, x, y):
        """Where a point of the map, in squares, is on the screen."""
        return self.page.evaluate(CENTRE, [x, y])

    def swipe(self, *strokes):
        """Each stroke is where every finger is next."""
        devtools = self.page.context.new_cdp_session(self.page)
        for step, fingers in enumerate([*strokes, []]):
            kind = "touchStart" if step == 0 else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def sees(self, x, y):
        """Whether a square's middle is on the screen, with nothing over it."""
        return self.page.evaluate(ON_MAP, self.point(x + 0.5, y + 0.5))

    def swipe_to(self, x, y):
        """A phone shows only a part of the map."""
        box = self.page.locator("#map").bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for _ in range(20):
            if self.sees(x, y):
                return
            away = [max(-100, min(100, at - mid)) for at, mid in zip(self.point(x + 0.5, y + 0.5), middle, strict=True)]
            self.swipe([middle], [(middle[0] - away[0], middle[1] - away[1])])
        raise AssertionError(f"Square {x},{y} never came into view.")

    def tap(self, x, y):
        self.idle()
        if self.touch:
            self.swipe_to(x, y)
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.point(x + 0.5, y + 0.5))

    def pick(self, name):
        self.tab("Who")
        self.hit(self.page.locator("#who").get_by_role("button", name=re.compile(rf"^{name}\b")))
        self.idle()

    def act_as(self, name):
        self.pick(name)
        self.tab("Creature")
        self.press("Act as", "#pane-sheet")
        expect(self.page.locator("#action-pane h2")).to_have_text(re.compile(rf"^{name}\b"))

    def bonus(self, amount):
        """Real dice come from the system, so this is how a test makes sure of a check."""
        self.tab("Act")
        self.unfold("More actions")
        self.page.get_by_label("Bonus", exact=True).fill(amount)
        self.do("Bonus on next roll")

    def use_real_dice(self):
        self.tab("Sheet" if self.touch else "Creature")
        self.changing(self.page.get_by_label("Roll real dice").check)
        self.tab("Act")

    def roll(self, *faces):
        dice = self.page.locator(".question input[name=faces]")
        expect(dice).to_have_count(len(faces))
        for die, face in zip(dice.all(), faces, strict=True):
            die.fill(str(face))
        self.do("Enter", ".question")

    def say(self, text):
        self.tab("Log")
        self.page.get_by_label("Say something").fill(text)
        self.do("Send")

    def start_combat(self, *order):
        self.tab("Table")
        self.unfold("Combat")
        for place, name in enumerate(order):
            self.page.locator("#typed-initiative").get_by_label(name, exact=True).fill(str(90 - place))
        self.do("Start with these")

    def send_everyone_to(self, encounter):
        self.tab("Table")
        self.unfold("Encounters")
        self.do(f"Send everyone to {encounter}")
        self.tab("Act")

    def link(self, label):
        self.tab("Table")
        return self.page.get_by_label(label).input_value()


class Group:
    """Everyone round one table."""

    def __init__(self, server, open_page):
        self.server, self.open_page, self.screens = server, open_page, []
        self.gm = self.open(server.gm_url).live()
        self.invitation = server.players_url

    def open(self, url, *, phone=False, **options):
        self.screens.append(Screen(self.open_page(url, phone=phone, **options), touch=phone))
        return self.screens[-1]

    def join(self, name, character, **options):
        player = self.open(self.invitation, phone=True, **options)
        player.page.get_by_label("Your name").fill(name)
        player.page.get_by_label(character).check()
        player.page.get_by_role("button", name="Join the table").tap()
        player.live()
        self.catch_up()
        return player

    def switch_to(self, campaign):
        self.gm.page.goto(self.gm.page.url.split("/table/")[0] + "/admin/")
        self.gm.page.get_by_role("region", name=campaign).get_by_role("link", name="Open table").first.click()
        self.invitation = self.gm.live().link("Invitation")
        self.gm.tab("Act")

    def catch_up(self):
        newest = max(screen.version for screen in self.screens)
        for screen in self.screens:
            screen.reach(newest)

    def agree(self, *, unseen=()):
        """Every screen shows the same tokens, grips and log. Returns what they show."""
        self.catch_up()
        truth = self.gm.state
        for name in unseen:
            del truth["tokens"][name]
        for screen in self.screens[1:]:
            assert screen.state == truth
        return truth
