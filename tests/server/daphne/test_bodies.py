import itertools
from contextlib import closing

import psutil
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import encode_multipart

from tabletop import limits
from tests.importers.map_files import picture
from tests.promises.party import Party

MB = 2**20
PASSWORD_PAGE = "/admin/password_change/"


@pytest.fixture(scope="module")
def gm(module_server):
    gm = module_server.gm()
    gm.get(PASSWORD_PAGE)
    return gm


def announce(visitor, path, length, **headers):
    """Send only the headers of a POST, and return the reply to them."""
    with closing(visitor.connect()) as connection:
        connection.putrequest("POST", path)
        for name, value in {**visitor.headers(), "Content-Length": length, **headers}.items():
            connection.putheader(name, value)
        connection.endheaders()
        response = connection.getresponse()
        return response.status, response.read().decode()


def upload(visitor, path, megabytes):
    """Send a file, then a field. Only a server that read the whole body can complain of the field."""
    head = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="map.png"\r\n\r\n'
    fields = "".join(
        f'\r\n--edge\r\nContent-Disposition: form-data; name="new_password{number}"\r\n\r\nx' for number in (1, 2)
    )
    tail = f"{fields}\r\n--edge--\r\n".encode()
    length = len(head) + megabytes * MB + len(tail)
    headers = {"Content-Type": "multipart/form-data; boundary=edge", "Content-Length": str(length)}
    return visitor.request("POST", path, [head, *itertools.repeat(bytes(MB), megabytes), tail], headers)


def test_a_stranger_is_refused_before_sending_the_body(module_server):
    status, message = announce(module_server.visitor(), PASSWORD_PAGE, limits.BODY_BYTES + 1, Expect="100-continue")
    assert status == 413
    assert "too large" in message


def test_a_session_that_is_not_a_gms_is_refused(module_server):
    visitor = module_server.visitor()
    visitor.cookies["clinch_session"] = "a" * 32
    assert announce(visitor, PASSWORD_PAGE, 2 * MB)[0] == 413


def test_a_gm_is_held_to_the_upload_limit_and_to_the_admin(gm):
    assert announce(gm, PASSWORD_PAGE, limits.UPLOAD_BYTES + MB)[0] == 413
    assert announce(gm, "/health/", 2 * MB)[0] == 413


def test_a_gm_may_send_a_large_picture_to_show_everyone(module_server, gm):
    assert upload(gm, "/table/1/show/", 2).status != 413
    assert announce(module_server.visitor(), "/table/1/show/", 2 * MB)[0] == 413


def test_a_seated_player_may_send_a_picture_to_their_own_tables_character_pages(server):
    party = Party(server)
    ann, tv, page = party.join("Ann"), party.tv(), f"/table/{party.id}/characters/new/"
    photo = SimpleUploadedFile("photo.jpg", picture(kind="JPEG") + bytes(limits.PLAYER_UPLOAD_BYTES - MB))
    body = encode_multipart("edge", {"name": "Wren", "upload": photo})
    reply = ann.request("POST", page, body, {"Content-Type": "multipart/form-data; boundary=edge"})
    assert (reply.status, b"kept_upload" in reply.body) == (422, True)

    assert announce(ann, page, limits.PLAYER_UPLOAD_BYTES + 2 * MB)[0] == 413
    assert announce(tv, page, 2 * MB)[0] == 413
    for elsewhere in (f"/table/{party.id}/show/", f"/table/{party.id + 1}/characters/new/", PASSWORD_PAGE):
        assert announce(ann, elsewhere, 2 * MB)[0] == 413


def test_a_body_of_unstated_length_is_counted(module_server):
    visitor = module_server.visitor()
    assert visitor.request("POST", "/health/", iter([bytes(MB), b"x"])).status == 413
    assert visitor.request("POST", "/health/", iter([bytes(MB)])).status == 403


def test_a_sender_that_does_not_listen_still_gets_the_reason(module_server):
    assert upload(module_server.visitor(), PASSWORD_PAGE, 20).status == 413


def test_twisted_leaves_forms_to_django(module_server):
    # Twisted's own parser would answer 400 to a form with no boundary.
    reply = module_server.visitor().request("POST", "/nothing/", b"junk", {"Content-Type": "multipart/form-data"})
    assert reply.status == 404


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can cap another process's memory")
def test_the_largest_upload_passes_through_less_memory_than_its_size(module_server, gm):
    assert "too short" in upload(gm, PASSWORD_PAGE, 2).text
    process = psutil.Process(module_server.process.pid)

    def peak():
        with open(f"/proc/{process.pid}/status") as status:  # noqa: PTH123
            return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))

    before, unlimited = peak(), process.rlimit(psutil.RLIMIT_DATA)
    # The cap has room for the stacks of a few threads, and none for the refused body.
    process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + 128 * MB, unlimited[1]))
    try:
        assert upload(module_server.visitor(), PASSWORD_PAGE, 200).status == 413
        assert "too short" in upload(gm, PASSWORD_PAGE, 64).text
    finally:
        process.rlimit(psutil.RLIMIT_DATA, unlimited)
    assert peak() - before < 20 * MB
