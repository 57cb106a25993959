"""The system's Firefox, over WebDriver BiDi. Playwright needs a build of its own, or commands that Debian's lacks."""

import json
import shutil
import tempfile
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import websocket

from tests.browser import harness, maps

_MIDDLE = """(button) => {
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_OFFLINE = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'


class Firefox:
    """One tab."""

    def __init__(self, line):
        self._line, self._ids = line, count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]
        self._call("browsingContext.setViewport", context=self._tab, viewport={"width": 1280, "height": 720})

    def _call(self, method, **params):
        self._line.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._line.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def evaluate(self, expression):
        script = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        answer = self._call("script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def wait_for(self, expression):
        return harness.wait_until(lambda: self.evaluate(expression), expression)

    def open(self, address):
        self._call("browsingContext.navigate", context=self._tab, url=address, wait="complete")
        self.wait_for("window.tutorPage?.isDrawn()")

    def click(self, x, y):
        actions = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        actions += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": actions}
        self._call("input.performActions", context=self._tab, actions=[mouse])
        self._call("input.releaseActions", context=self._tab)  # or the next click here would be a double one


class FirefoxReader:
    """Works an activity with the mouse, as activities.Reader does."""

    def __init__(self, tab, kind):
        self._tab, self._box = tab, f"document.querySelector('.tutor-activity:has(.tutor-kind.{kind})')"
        tab.evaluate(f"{self._box}.scrollIntoView()")

    def _part(self, selector):
        return f"{self._box}.querySelector({json.dumps(selector)})"

    def _click(self, aim):
        answers = f"{self._part('.tutor-panel[data-busy=false]')}?.dataset.answers"
        before = self._tab.wait_for(answers)
        self._tab.click(*self._tab.wait_for(aim))
        self._tab.wait_for(f"{answers} > {before}")

    def _pick(self, what, names):
        for name in names:
            self._click(f"({maps.AIM})({self._part('.leaflet-container')}, {json.dumps({what: name})})")
        return self

    def hex(self, *hexes):
        return self._pick("hex", hexes)

    def unit(self, *units):
        return self._pick("unit", units)

    def press(self, *keys):
        for key in keys:
            self._click(f"({_MIDDLE})({self._part(f'[data-key={json.dumps(key)}]')})")
        return self

    def says(self, text):
        self._tab.wait_for(f"{self._part('.tutor-side [role=status]')}.textContent.includes({json.dumps(text)})")
        return self

    def tints(self, tint, hexes):
        self._tab.wait_for(f"{self._box}.querySelectorAll('[data-tint={tint}]').length === {hexes}")
        return self


@contextmanager
def firefox():
    path = shutil.which("firefox-esr") or shutil.which("firefox") or harness.missing("no Firefox on PATH")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(_OFFLINE)
        command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
        with harness.running(harness.Server, command, {"HOME": profile}, None) as process:
            address = process.await_log(r"BiDi listening on (ws://\S+)\n")[1]
            options = {"timeout": harness.PATIENCE, "suppress_origin": True, "http_no_proxy": ["127.0.0.1"]}
            with closing(websocket.create_connection(f"{address}/session", **options)) as line:
                yield Firefox(line)
