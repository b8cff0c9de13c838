"""The nginx configuration in docs/hosting.md, run as it is written but for its ports and paths."""

import http.client
import re
import ssl
import subprocess
import sys

import pytest
from websockets.exceptions import InvalidStatus

from tabletop import limits
from tests.support.programs import echo
from tests.support.servers import PATIENCE, ROOT, Visitor, wait_for
from tests.support.services import Service, find_program

pytestmark = pytest.mark.slow


class Nginx(Service):
    def command(self):
        names = "-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1"
        files = "-keyout", "privkey.pem", "-out", "fullchain.pem"
        certify = [find_program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", *names, *files]
        subprocess.run(certify, cwd=self.folder, check=True, capture_output=True)
        site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace("/etc/letsencrypt/live/table.example.org", str(self.folder))
        for documented, worker in zip((8001, 8002), self.workers, strict=True):
            site = site.replace(f"127.0.0.1:{documented}", f"127.0.0.1:{worker.port}")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        settings = f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch} {site} }}"
        (self.folder / "nginx.conf").write_text(settings)
        return [find_program("nginx", "/usr/sbin"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


class SecureVisitor(Visitor):
    def __init__(self, nginx):
        super().__init__(f"https://127.0.0.1:{nginx.port}")
        self.port, self.tls = nginx.port, ssl.create_default_context(cafile=nginx.folder / "fullchain.pem")

    def connect(self):
        return http.client.HTTPSConnection("127.0.0.1", self.port, context=self.tls, timeout=PATIENCE)


def test_the_hosted_settings_pass_the_deployment_checks(stopped_server):
    stopped_server.env["CLINCH_URL"] = "https://table.example.org"
    result = stopped_server.manage("check", "--deploy", "--fail-level", "WARNING")
    assert result.stdout == "System check identified no issues (0 silenced).\n", result.stderr


def test_two_workers_behind_https(new_server, postgresql, redis):
    nginx = Nginx()
    env = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
    env["CLINCH_URL"] = f"https://127.0.0.1:{nginx.port}"
    program = sys.executable, echo.__file__
    first, second = nginx.workers = [new_server(command="serve", env=env, program=program).start() for _ in range(2)]
    first.python("User.objects.create_superuser('gm', password='half nelson')")
    assert first.visitor().get("/health/").status == 200
    assert first.visitor().get("/admin/").status == 301

    with nginx:
        gm = SecureVisitor(nginx)
        gm.get("/admin/login/")
        reply = gm.post("/admin/login/", {"username": "gm", "password": "half nelson"}, follow=False)
        assert [("Secure" in cookie) for cookie in reply.headers.get_all("Set-Cookie")] == [True, True]
        assert "max-age=31536000" in reply.headers["Strict-Transport-Security"]
        assert gm.post("/admin/password_change/", {"padding": "x" * 3 * limits.BODY_BYTES}).status == 200
        assert gm.get("/admin/", {"Host": "example.org"}).status == 400

        with gm.socket("/echo/", ssl=gm.tls) as socket:
            socket.send("3")
            assert socket.recv(PATIENCE) == "xxx"
        with pytest.raises(InvalidStatus), gm.socket("/echo/", ssl=gm.tls, origin=gm.url.replace("https", "http")):
            pass

        first.kill()
        assert [gm.get("/admin/", follow=False).status for _ in range(4)] == [200] * 4
        gm.get("/join/a-secret/")
        wait_for(lambda: "/join/***/" in second.output, "the request to be logged")
        assert "a-secret" not in second.output

        second.kill()
        assert gm.get("/health/").status == 502
        first.start()
        assert gm.get("/health/").status == 200
