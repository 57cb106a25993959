"""The browser's Python, run here under Node.js. static/node.mjs is the other end."""

import json
import subprocess
import tempfile
from base64 import b64decode, b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

from tutor.export.runtime import PYODIDE, cache_folder, keep_in_cache, program
from tutor.files.faults import BadInput, Fault

STATIC = Path(__file__).parent / "static"


class Pyodide:
    """`runtime` is a folder that holds npm's package. Python starts with the first request."""

    def __init__(self, runtime: Path, stdlib: Path) -> None:
        self._stdlib, self._started = stdlib, False
        self._errors = tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115
        command = [program("node"), str(STATIC / "node.mjs"), str(runtime)]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self._errors, encoding="utf-8")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def ask(self, do: str, about: str = "", **request: Any) -> Any:
        """`about` names the file to blame if Python itself stops."""
        if not self._started:
            self._started = True
            self.ask("start", stdlib=str(self._stdlib))
        assert self._process.stdin and self._process.stdout
        try:
            print(json.dumps({"do": do, **request}), file=self._process.stdin, flush=True)
            answer = json.loads(self._process.stdout.readline())
        except (OSError, ValueError):
            self._errors.seek(0)
            answer = {"crash": f"Node.js must be version 20 or later. It said: {self._errors.read()[-400:]}"}
        if "crash" in answer:
            raise BadInput([Fault(about, f"Pyodide stopped. {' '.join(answer['crash'][-800:].split())}")])
        return answer

    def compiled(self, source: bytes, path: str, optimize: int = 0) -> bytes:
        """A module's .pyc. A page that had to compile what it imports would start several times more slowly."""
        key = sha256(f"{path} {optimize} ".encode() + source).hexdigest()[:32]
        cached = cache_folder() / f"compiled-{PYODIDE.version}" / key
        if not cached.is_file():
            answer = self.ask("compile", path, text=b64encode(source).decode(), path=path, optimize=optimize)
            if "error" in answer:
                raise BadInput([Fault(path, f"this module cannot be compiled: {answer['error']}")])
            keep_in_cache(cached, b64decode(answer["code"]))
        return cached.read_bytes()
