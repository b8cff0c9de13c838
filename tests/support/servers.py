"""Real Clinch processes on loopback, and a visitor with cookies to try them.

with Server(tmp_path / "data") as server:
    gm = server.gm()
    gm.get("/admin/")
    server.kill()
    server.start()  # on the same port and data, so the GM is still signed in
"""

import gzip
import http.client
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode, urlsplit

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))
PATIENCE = 90  # seconds; a bound on hangs, never a measure of speed


def wait_for(condition, what):
    """Poll until `condition()` gives something true, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Server:
    """A `play` or `serve` process. `env` adds variables, and `program` stands in for manage.py."""

    def __init__(self, data, *, command="play", env=None, program=MANAGE):
        self.data, self.command, self.program = Path(data), command, program
        self.env = {**os.environ, "PYTHONUTF8": "1", "CLINCH_DATA": str(data), **(env or {})}
        self.env.pop("DJANGO_SETTINGS_MODULE", None)
        self.port = 0
        self.process = None
        self._scratch = tempfile.TemporaryDirectory(prefix="clinch-server-", ignore_cleanup_errors=True)
        self._output = Path(self._scratch.name, "output")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()

    def start(self, *, browser=False):
        """Start and wait until ready. Later starts use the port of the first."""
        flags = ["--no-browser"] if self.command == "play" and not browser else []
        with self._output.open("wb") as output:
            self.process = subprocess.Popen(
                [*self.program, self.command, "--host", "127.0.0.1", "--port", str(self.port), *flags],
                env=self.env,
                cwd=self._scratch.name,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                # A background job inherits an ignored Ctrl-C.
                preexec_fn=None if os.name == "nt" else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
            )
        try:
            wait_for(self._is_ready, "the server to start")
        except BaseException:
            self.kill()
            raise
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.output)[1])
        return self

    def _is_ready(self):
        assert self.process.poll() is None, f"The server ended:\n{self.output}"
        return re.search(r"^(Players:|Listening on) .*\n", self.output, re.MULTILINE)

    def stop(self):
        """Press Ctrl-C, and return the exit status."""
        self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        return self.process.wait(PATIENCE)

    def kill(self):
        """SIGKILL."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def close(self):
        self.kill()
        self._scratch.cleanup()

    @property
    def output(self):
        """All that the latest start has printed."""
        return self._output.read_text(encoding="utf-8", errors="replace")

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def gm_url(self):
        """Works once for each start."""
        return re.search(r"^GM: (\S+)", self.output, re.MULTILINE)[1]

    @property
    def players_url(self):
        return re.search(r"^Players: (\S+)", self.output, re.MULTILINE)[1]

    def manage(self, *arguments, encoding="utf-8"):
        """Run another command on this server's data, and return the finished process."""
        command = [*self.program, *map(str, arguments)]
        options = {"capture_output": True, "encoding": encoding, "timeout": PATIENCE, "stdin": subprocess.DEVNULL}
        return subprocess.run(command, env=self.env, cwd=self._scratch.name, check=False, **options)

    def python(self, code):
        """Run code on this server's data, with every model imported, and return what it prints."""
        result = self.manage("shell", "--verbosity=0", "--command", code)
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def visitor(self):
        return Visitor(self.url)

    def gm(self):
        """A visitor who has used up `gm_url`. Their `page` is the table that it led to."""
        visitor = self.visitor()
        page = visitor.get(self.gm_url)
        assert page.status == 200, f"{page.path} answered {page.status}:\n{self.output}"
        return visitor


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes
    path: str

    @property
    def text(self):
        return (gzip.decompress(self.body) if self.headers["Content-Encoding"] == "gzip" else self.body).decode()


class Visitor:
    """Keeps cookies, sends the CSRF token and follows redirects. Set `url` to move to another worker."""

    def __init__(self, url):
        self.url, self.cookies, self.page = url, {}, None

    def connect(self):
        return http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=PATIENCE)

    def headers(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Cookie": cookies, "Origin": self.url, "X-CSRFToken": self.cookies.get("clinch_csrf", "")}

    def request(self, method, address, body=None, headers=None, *, follow=True):
        """Only the path and query of `address` count."""
        path = urlsplit(address)._replace(scheme="", netloc="").geturl()
        connection = self.connect()
        try:
            connection.request(method, path, body, {**self.headers(), **(headers or {})})
            response = connection.getresponse()
            self.page = reply = Reply(response.status, response.headers, response.read(), path)
        finally:
            connection.close()
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies.update({name: morsel.value for name, morsel in SimpleCookie(line).items()})
        return self.get(reply.headers["Location"]) if follow and reply.status in {302, 303} else reply

    def get(self, address, headers=None, **options):
        return self.request("GET", address, None, headers, **options)

    def post(self, address, fields=(), headers=None, **options):
        headers = {"Content-Type": "application/x-www-form-urlencoded", **(headers or {})}
        return self.request("POST", address, urlencode(fields, doseq=True), headers, **options)

    def socket(self, path, **options):
        """An open `websockets` client, to use in a `with`. A refusal raises InvalidStatus."""
        from websockets.sync.client import connect

        defaults = {"origin": self.url, "proxy": None, "max_size": None, "open_timeout": PATIENCE}
        cookies = {"Cookie": self.headers()["Cookie"]}
        return connect(self.url.replace("http", "ws", 1) + path, additional_headers=cookies, **{**defaults, **options})
