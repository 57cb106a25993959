"""A visitor without a browser, and a server whose clock can be put forward."""

import json
import re
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urljoin, urlsplit

from tests.browser.harness import PATIENCE


@dataclass
class Answer:
    status: int
    text: str
    address: str

    @property
    def seat(self):
        return json.loads(re.search(r'id="jupyter-config-data"[^>]*>(.*?)</script>', self.text)[1])["kernelId"]


class Visitor:
    """Keeps cookies and follows redirections. Whatever its headers say, it connects only to the test's server."""

    def __init__(self, site, headers=None):
        self.site, self.headers, self.cookies = site, headers or {}, SimpleCookie()

    def get(self, address, method="GET"):
        asked = urlsplit(urljoin(self.site.url, address))
        path = f"{asked.path}?{asked.query}".rstrip("?")
        cookies = "; ".join(f"{name}={cookie.coded_value}" for name, cookie in self.cookies.items())
        with closing(HTTPConnection("127.0.0.1", urlsplit(self.site.url).port, timeout=PATIENCE)) as connection:
            connection.request(method, path, headers={"Cookie": cookies, **self.headers})
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            if response.status == 302:
                return self.get(response.headers["Location"])
            return Answer(response.status, response.read().decode(), path)

    def open(self, notebook):
        return self.get(f"voila/render/{notebook}")

    def has_seat(self, seat):
        """Asks as an open page does."""
        return self.get(f"api/kernels/{seat}").status == 200

    def leave(self, seat):
        assert self.get(f"voila/api/shutdown/{seat}", "POST").status == 204


class Clock:
    """Give the server `tutor_after(clock.code)`."""

    def __init__(self, folder):
        self._file = folder / "seconds-ahead"
        self._file.write_text("0")
        self.code = (
            "import pathlib, time, types\n"
            "from tutor.ui.server import skip_slow_imports; skip_slow_imports()\n"
            "from tutor.ui.server import seats\n"
            f"ahead = pathlib.Path({str(self._file)!r}).read_text\n"
            "seats.time = types.SimpleNamespace(monotonic=lambda: time.monotonic() + int(ahead()))\n"
        )

    def skip(self, seconds):
        later = self._file.with_suffix(".new")
        later.write_text(str(int(self._file.read_text()) + seconds))
        later.replace(self._file)
