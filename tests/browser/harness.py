"""Real servers and a real Chromium, for tests, benchmarks and throw-away scripts.

In a test, use the fixtures of conftest.py (`page`, `course`, `publish`, `lab`). In a script, run from the project's
root with `PYTHONPATH=.`:

    from tests.browser.harness import chromium, serving, watched_page, write_notebook

    with serving() as site, chromium() as browser, watched_page(browser) as page:
        site.open(page, "inchon/05-zones-of-control.ipynb")  # returns once every cell's output is drawn
        page.locator("[data-unit]").first.click()
        page.screenshot(path="lesson.png", full_page=True)

`serving(folder, "--prefix", "/class")` runs `tutor serve` on any folder, and `write_notebook` fills one: a cell that
starts with "# " or "md:" is Markdown. `jupyterlab(folder)` runs `tutor lab`, and its `open` runs all the cells.
The browser reaches only 127.0.0.1, and `watched_page` fails at its end if it tried anything else, or after a script
error, a failed cell or an error in a callback; `page.problems` is that list, for a test that expects some to clear.
`export(out, "--game", "inchon")` runs `tutor export`, and `hosting(out)` is a site for what it wrote.
`page.goto(site.teacher_link)` admits that visitor to teachers' pages.
"""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
import psutil
import pytest
from playwright.sync_api import Error, expect, sync_playwright

TUTOR = (sys.executable, "-m", "tutor")
_SUB_PATH = "/some/sub-path/"
PATIENCE = 60
"""Seconds to wait for anything, on a busy machine."""

# Playwright's own way of blocking requests would turn the browser's cache off, and hide what happens on a second visit.
OFFLINE = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
]

expect.set_options(timeout=PATIENCE * 500)


class NoChromiumError(Exception):
    pass


def missing(cause):
    """Skips a test for want of a program; under CI, fails it."""
    if os.environ.get("CI", "").lower() not in ("", "0", "false"):
        pytest.fail(cause, pytrace=False)
    pytest.skip(cause)


def write_notebook(path, *cells):
    new = nbformat.v4
    made = [
        new.new_markdown_cell(cell.removeprefix("md:")) if cell.startswith(("# ", "md:")) else new.new_code_cell(cell)
        for cell in cells
    ]
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new.new_notebook(cells=made, metadata={"kernelspec": kernelspec}), path)


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@dataclass
class Server:
    process: psutil.Popen
    log_file: Path
    link: str = ""
    """As printed, with any token."""

    @property
    def url(self):
        """The front page, ending in a slash."""
        return self.link.partition("?")[0]

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    def kernels(self):
        found = []
        for child in self.process.children(recursive=True):
            with suppress(psutil.Error):
                if "ipykernel" in " ".join(child.cmdline()):
                    found.append(child)
        return found

    def stop(self):
        if self.process.poll() is None:
            family = [*self.process.children(recursive=True), self.process]
            self.process.terminate()
            with suppress(psutil.TimeoutExpired):
                self.process.wait(15)
            for process in family:
                with suppress(psutil.Error):
                    process.kill()

    def await_log(self, pattern):
        def printed():
            assert self.process.poll() is None, self.log
            return re.search(pattern, self.log)

        return wait_until(printed, "the server to start")


class Site(Server):
    @property
    def teacher_link(self):
        """Whoever follows it can open teachers' pages."""
        return self.await_log(r"(http://\S+\?teacher=\S+)\n")[1]

    def address(self, notebook):
        return f"{self.url}voila/render/{notebook}"

    def notebook_at(self, address):
        return unquote(urlsplit(address).path).partition("/voila/render/")[2]

    def open(self, page, notebook):
        page.goto(self.address(notebook))
        wait_until_drawn(page)


class Exported:
    """An export on a plain file server, under a sub-path. It takes a Site's place in a test."""

    def __init__(self, folder, port):
        self.folder, self.url = Path(folder), f"http://127.0.0.1:{port}{_SUB_PATH}"
        self.link = self.url
        self.fetched = []
        """The files asked for, by their paths in the export."""
        self.reachable = True
        self.gate = threading.Event()
        """While it is clear, files whose names match `held` are not sent."""
        self.held = "^$"

    def address(self, notebook):
        return self.url + notebook.replace(".ipynb", ".html")

    def notebook_at(self, address):
        return unquote(urlsplit(address).path).removeprefix(_SUB_PATH).replace(".html", ".ipynb")

    def open(self, page, notebook):
        page.goto(self.address(notebook))
        wait_until_drawn(page)

    def kernels(self):
        return []


class _PlainFiles(SimpleHTTPRequestHandler):
    def __init__(self, request, client, server):
        super().__init__(request, client, server, directory=server.site.folder)

    def handle(self):
        with suppress(ConnectionError):
            if self.server.site.reachable:
                super().handle()

    def do_GET(self):
        site = self.server.site
        if not site.reachable:
            return
        if not self.path.startswith(_SUB_PATH):
            return self.send_error(404)
        self.path = self.path[len(_SUB_PATH) - 1 :]
        site.fetched.append(unquote(self.path[1:].partition("?")[0]))
        if re.search(site.held, self.path):
            site.gate.wait(PATIENCE)
        super().do_GET()

    def log_message(self, *_):
        pass


def export(out, *options, tutor=TUTOR):
    """Runs `tutor export`, and gives what it printed."""
    if not shutil.which("npm"):
        missing("no npm, which tutor export needs")
    done = subprocess.run([*tutor, "export", *map(str, (out, *options))], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextmanager
def hosting(folder):
    """Python's own file server on an export."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _PlainFiles) as server:
        server.socket.listen(128)
        server.site = Exported(folder, server.server_port)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.site
        finally:
            server.site.gate.set()
            server.shutdown()


class Lab(Server):
    def open(self, page, notebook):
        """Open a notebook and run all its cells."""
        page.goto(f"{self.url}lab/tree/{notebook}?reset&{self.link.partition('?')[2]}")
        page.locator(".jp-Notebook:visible .jp-Cell").first.wait_for()
        page.get_by_text("| Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(
            ".lm-Menu [data-command='runmenu:run-all'], .lm-Menu [data-command='notebook:run-all-cells']"
        ).click()
        expect(page.locator(".jp-Notebook:visible .jp-InputPrompt").filter(has_text="[1]")).to_have_count(1)
        expect(page.locator(".jp-InputPrompt").filter(has_text="[*]")).to_have_count(0)


def wait_until_drawn(page):
    """Wait for a published page to be connected, with every output, panel and map drawn."""
    page.wait_for_function("window.tutorPage?.isDrawn()")


@contextmanager
def running(kind, command, env, cwd):
    with tempfile.TemporaryDirectory() as scratch, (Path(scratch) / "log").open("w") as log:
        private = ["JUPYTER_RUNTIME_DIR", "JUPYTERLAB_WORKSPACES_DIR", "JUPYTERLAB_SETTINGS_DIR", "IPYTHONDIR"]
        tokens = {"TUTOR_TOKEN": "", "TUTOR_TEACHER_TOKEN": ""}
        env = {**os.environ, **tokens, **{name: f"{scratch}/{name}" for name in private}, **(env or {})}
        process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=env, cwd=cwd)
        server = kind(process, Path(log.name))
        try:
            yield server
        finally:
            server.stop()


def tutor_after(code):
    """The `tutor` command, in a process that first runs this code: `serving(folder, tutor=tutor_after(...))`."""
    return (sys.executable, "-c", f"{code}\nfrom tutor.cli import main\nmain()")


@contextmanager
def serving(folder=None, *options, tutor=TUTOR, env=None, cwd=None):
    """`tutor serve` on a free port: the shipped course, or a folder."""
    command = [*tutor, "serve", *([str(folder)] if folder else []), "--port", "0", "--no-browser", *options]
    with running(Site, command, env, cwd) as site:
        site.link = site.await_log(r"(http://\S+)\n")[1]
        yield site


@contextmanager
def jupyterlab(folder, *, tutor=TUTOR, env=None, cwd=None):
    """`tutor lab` on a free port. It copies the lessons into the folder."""
    port, token = free_port(), secrets.token_hex()
    command = [*tutor, "lab", str(folder), "--port", str(port), "--no-browser"]
    with running(Lab, command, {"JUPYTER_TOKEN": token, **(env or {})}, cwd) as lab:
        lab.await_log("is running at")
        wait_until(lambda: listening(port), "JupyterLab to listen")  # it announces itself first
        lab.link = f"http://127.0.0.1:{port}/?token={token}"
        yield lab


@contextmanager
def chromium():
    """The Chromium or Chrome on PATH, or else the one from `playwright install chromium`."""
    with sync_playwright() as playwright:
        names = ["chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path]
        path = next(filter(None, map(shutil.which, names)), None)
        if not path:
            raise NoChromiumError("no Chromium: put one on PATH, or run `python -m playwright install chromium`")
        browser = playwright.chromium.launch(executable_path=path, args=OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


_REPORT_FAILURES = """
new MutationObserver(() => {
  const found = document.querySelectorAll(".slot > .failure, .banner:not([hidden]) span, .tutor-failure");
  for (const { textContent } of found) {
    if (/^(This part|Something went wrong)/.test(textContent)) console.debug(`PROBLEM ${textContent}`);
  }
}).observe(document, { childList: true, subtree: true });
"""


@contextmanager
def watched_page(browser, width=1280, height=720, **options):
    """A new visitor, with no cookies or storage. `options` go to Playwright's `new_context`."""
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    context.set_default_timeout(PATIENCE * 1000)
    problems = []

    def failed(request):
        if outside.match(request.url):
            problems.append(f"request to outside: {request.url}")

    def heard(message):
        if message.text.startswith("PROBLEM ") and message.text not in problems:
            problems.append(message.text)

    outside = re.compile(r"^(http|ws)s?://(?!127\.0\.0\.1[:/])")
    context.on("requestfailed", failed)
    context.on("weberror", lambda error: problems.append(f"script error: {error.error.stack or error.error}"))
    context.on("console", heard)
    context.add_init_script(_REPORT_FAILURES)
    page = context.new_page()
    page.on("websocket", lambda line: outside.match(line.url) and problems.append(f"socket to outside: {line.url}"))
    page.problems = problems
    try:
        yield page
        found = list(problems)
    finally:
        for tab in context.pages:
            with suppress(Error):  # Closing a context drops the goodbye that a tab sends, so wait for one here.
                tab.evaluate(
                    "Promise.race([window.tutorPage?.leave(), new Promise((done) => setTimeout(done, 10000))])"
                )
        context.close()
    assert not found, "\n".join(found)
