"""A player brings a character from their phone, and keeps it up to date."""

from PIL import Image
from playwright.sync_api import expect

from tabletop import limits
from tests.importers.map_files import picture

PICTURE_SIZE = """async (image) => {
    const { width, height } = await createImageBitmap(await (await fetch(image.href.baseVal)).blob());
    return [width, height];
}"""


def test_a_player_makes_a_character_with_a_photo_and_then_edits_it(group):
    cy = group.open(group.invitation, phone=True)
    page = cy.page
    page.get_by_label("Your name").fill("Cy")
    page.get_by_label("Bring my own").check()
    page.get_by_role("button", name="Join the table").tap()

    # On its side, and too large for the server until the page has scaled it down.
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = picture(4000, 3000, "JPEG", exif=exif) + bytes(limits.PLAYER_UPLOAD_BYTES)
    page.get_by_label("Picture", exact=True).set_input_files(
        {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo}
    )
    expect(page.get_by_alt_text("Your character's picture")).to_be_visible()
    page.get_by_label("Name", exact=True).first.fill("Wren")
    page.get_by_role("button", name="Add a weapon").tap()
    axe = page.locator("[data-rows=weapons] > .row").last
    axe.get_by_label("Name").fill("Axe")
    axe.get_by_label("Damage", exact=True).fill("1d8+3")
    page.get_by_role("button", name="Bring to the table").tap()
    expect(cy.live().page.locator("#action-pane h2")).to_contain_text("Wren")
    assert page.locator("[data-token=Wren] image").evaluate(PICTURE_SIZE) == [384, 512]

    cy.tab("Sheet")
    page.get_by_label("Hit points now").fill("4")
    cy.do("Set")
    expect(group.gm.latest).to_contain_text("Wren goes from 10 to 4")
    page.get_by_role("link", name="Edit sheet").tap()
    page.get_by_role("button", name="Add a power").tap()
    power = page.locator("[data-rows=powers] > .row")
    power.get_by_label("Name", exact=True).fill("Shout")
    expect(power.get_by_label("DC")).to_be_hidden()
    power.get_by_label("Roll", exact=True).select_option("Will save")
    power.get_by_label("DC").fill("13")
    page.get_by_role("button", name="Save").tap()
    expect(group.gm.latest).to_contain_text("Cy changes Wren: the power “Shout” added")

    cy.live().tab("Sheet")
    expect(page.locator("#pane-sheet")).to_contain_text("Axe")
    group.gm.tab("Table")
    group.gm.unfold("Players and characters")
    group.gm.do("Lock players' sheets")
    expect(page.get_by_role("link", name="Edit sheet")).to_be_hidden()
