"""A sample fight in which everyone rolls real dice, so that a test chooses every roll."""

from playwright.sync_api import expect

TV = {"width": 1920, "height": 1080}


class Fight:
    def __init__(self, group, campaign, encounter, *, house_rules=()):
        self.group, self.gm, self.phones = group, group.gm, {}
        page = self.gm.page
        if house_rules:
            page.goto(page.url.split("/table/")[0] + "/admin/")
            page.get_by_role("region", name=campaign).get_by_role("link", name="Settings").click()
            for label in house_rules:
                page.get_by_label(label).check()
            page.get_by_role("button", name="Save", exact=True).click()
            page.get_by_role("region", name=campaign).get_by_role("link", name="Open table").first.click()
        group.switch_to(campaign)
        self.gm.tab("Table")
        if (form := page.locator("#encounters form", has_text=encounter)).count():
            page.goto(f"{page.url}encounter/{form.locator('[name=encounter]').input_value()}/")
        self.gm.live()

    def switch_on_tv(self):
        return self.group.open(self.gm.link("For a TV"), viewport=TV).live()

    def join(self, character):
        phone = self.phones[character] = self.group.join(f"{character}'s player", character)
        phone.use_real_dice()
        return phone

    def real_dice(self, *names):
        for name in names:
            self.group.catch_up()
            self.gm.act_as(name)
            self.gm.use_real_dice()

    def start(self, *order):
        """All must be named, or their dice would be asked for."""
        self.group.catch_up()
        self.gm.start_combat(*order)
        self.gm.tab("Act")
        self.group.catch_up()

    def turn_of(self, name):
        for _ in range(12):
            self.group.catch_up()
            if name in self.gm.page.locator("#order [aria-current]").inner_text():
                return self.phones.get(name, self.gm)
            self.gm.do("Skip turn")
        raise AssertionError(f"{name} gets no turn.")

    def do(self, screen, button, *d20s, at=None, told):
        """Presses a button wherever it is folded, types the dice, and reads the result on a phone."""
        self.group.catch_up()
        if at:
            screen.pick(at)
        screen.tab("Act")
        if not screen.button(button, "#pane-act").is_visible():
            screen.unfold("More actions")
        screen.do(button, "#pane-act")
        self.roll(*d20s)
        if told:
            expect(self.group.screens[-1].latest).to_contain_text(told)

    def roll(self, *d20s):
        """Each die is typed by its own player. Any that is not given shows 2."""
        left = list(d20s)
        while True:
            self.group.catch_up()
            screens = (*self.phones.values(), self.gm)
            asked = next((each for each in screens if each.page.locator(".question [name=faces]").count()), None)
            if asked is None:
                break
            sides = [die.get_attribute("placeholder") for die in asked.page.locator(".question [name=faces]").all()]
            asked.roll(*(left.pop(0) if each == "d20" and left else 2 for each in sides))
        assert not left, self.gm.latest.inner_text()

    def walk(self, screen, x, y, way="Walk"):
        self.group.catch_up()
        screen.tap(x, y)
        screen.do(way, "#chooser")

    @property
    def grips(self):
        self.group.catch_up()
        assert all(each.grips == self.gm.grips for each in self.group.screens)
        return self.gm.grips


def who(screen, name):
    return screen.page.locator("#who li", has=screen.page.locator("b", has_text=name))


def main_actions(screen):
    screen.idle()
    return screen.page.locator("#main-actions b").all_inner_texts()
