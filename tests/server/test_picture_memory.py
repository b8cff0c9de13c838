"""A real server's peak memory while it imports the costliest maps."""

import base64
import re
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.importers.map_files import blank_png, blank_webp, chunk, picture, uvtt, with_chunks
from tests.support.servers import Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The peak is read from /proc.")


def bombs():
    packer = zlib.compressobj()
    gigabyte = b"".join(packer.compress(bytes(2**20)) for _ in range(1024)) + packer.flush()
    starts = {b"iCCP": b"a\0\0", b"zTXt": b"a\0\0", b"iTXt": b"XML:com.adobe.xmp\0\1\0\0\0"}
    return with_chunks(picture(), *(chunk(name, start + gigabyte) for name, start in starts.items()))


UPLOADS = {
    "two large WebPs at once": lambda: [blank_webp(9046, 12_050), blank_webp(11_950, 11_950)],
    "16-bit PNG": lambda: [blank_png(12_240, 12_240, depth=16)],
    "wide PNG": lambda: [blank_png(65_535, 2288)],
    "interlaced PNG": lambda: [blank_png(10_900, 10_900, interlaced=True)],
    "bombs in a PNG": lambda: [bombs()],
    "Universal VTT": lambda: [uvtt(image=base64.b64encode(blank_webp(9046, 12_050)).decode() + " ====" * 13_000_000)],
}


@pytest.mark.slow
@pytest.mark.parametrize("name", UPLOADS)
def test_maps_import_within_800_mb(name, tmp_path):
    with Server(tmp_path / "data") as server:
        gm = server.gm()
        address = re.search(r'href="([^"]*import[^"]*map[^"]*)"', gm.get("/admin/").text)[1]

        def send(data):
            start = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="a 8x8"\r\n\r\n'
            headers = {"Content-Type": "multipart/form-data; boundary=edge"}
            return gm.request("POST", address, start + data + b"\r\n--edge--\r\n", headers)

        with ThreadPoolExecutor() as pool:
            for reply in pool.map(send, UPLOADS[name]()):
                assert reply.path.endswith("/change/")
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        assert int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) < 800 * 1000**2 / 1024
