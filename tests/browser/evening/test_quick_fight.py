"""From the front page to the result of a grapple, counting every tap."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import Screen
from tests.importers.stat_blocks import BRUTE, LURKER


class Counted(Screen):
    taps = 0

    def hit(self, locator):
        self.taps += 1
        super().hit(locator)

    def choose(self, box, option):
        """One tap opens the browser's own list, and one picks from it."""
        self.taps += 2
        box.select_option(box.locator("option", has_text=option).first.get_attribute("value"))

    def paste(self, box, text):
        """One press on the box, and one on Paste."""
        self.taps += 2
        box.fill(text)


@pytest.mark.parametrize(("phone", "how"), [(True, "pick"), (False, "paste")])
def test_a_grapple_is_rolled_in_seven_taps(group, phone, how):
    front_page = group.gm.page.url.split("/table/")[0] + "/admin/"
    gm = Counted(
        group.open_page(front_page, phone=phone, storage_state=group.gm.page.context.storage_state()), touch=phone
    )
    gm.hit(gm.page.get_by_role("link", name="Quick fight"))
    for slot, name, block in (("Who acts", "Bruna", BRUTE), ("Against whom", "Ogre", LURKER)):
        boxes = gm.page.get_by_role("group", name=slot)
        if how == "pick":
            gm.choose(boxes.get_by_role("combobox"), name)
        else:
            gm.paste(boxes.get_by_role("textbox"), block)
    gm.hit(gm.page.get_by_role("button", name="Fight"))
    gm.live().do("Hold and grapple", "#main-actions")

    result = gm.page.locator("#latest")
    expect(result).to_contain_text(re.compile("hold", re.IGNORECASE))
    expect(result).to_be_in_viewport()
    assert (gm.taps, gm.errors) == (7, [])
