"""Pictures, as the table's pages link them."""

from tests.support import admin_pages as admin


def pictures(person):
    return [each["href"] for each in person.page().all("image")]


def test_a_picture_is_kept_by_browsers_and_a_new_one_has_a_new_address(yard, ann):
    pictured = [yard.campaign.maps.get(name="Mill yard"), yard.campaign.creatures.get(name="Ogre")]
    for thing in pictured:
        admin.save(yard.gm.client, admin.page(thing), upload=admin.picture())
    old = pictures(ann)
    assert len(old) == 2
    for address in old:
        reply = ann.client.get(address)
        assert (reply.content[8:12], reply["Cache-Control"]) == (b"WEBP", "private, max-age=31536000, immutable")
    for thing in pictured:
        admin.save(yard.gm.client, admin.page(thing), upload=admin.picture())
    assert not set(old) & set(pictures(ann))


def test_a_late_request_for_the_last_map_does_not_get_this_one(yard, ann):
    [address] = {each["href"].partition("#")[0] for each in ann.page().all("use") if "walls.svg" in each["href"]}
    assert ann.client.get(address).status_code == 200
    yard.gm.send_everyone("Up the giant")
    assert ann.client.get(address).status_code == 404


def test_the_invitations_code_is_for_the_tv_and_not_for_players(yard, ann):
    assert "<svg" in yard.tv().get("invitation/").text
    assert ann.get("invitation/", **{"as": "tv"}).status_code == 404
