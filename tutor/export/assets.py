"""The scripts, styles and runtime that all of an export's pages share."""

import json
from collections.abc import Mapping, Sequence
from importlib.metadata import distribution
from pathlib import Path

from tutor.export.files import ASSETS, OURS, Files
from tutor.export.libraries import owners
from tutor.export.node import STATIC
from tutor.export.runtime import LEAFLET, PYODIDE
from tutor.ui import server

_SERVED = Path(server.__file__).parent / "static"
LICENCES = f"{OURS}licences.txt"
_PYODIDE_NOTICE = (
    "Under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). Source: https://github.com/pyodide/pyodide\n"
    "It includes Python, under the PSF License (https://docs.python.org/3/license.html)."
)


def ours(*names: str) -> str:
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


def _served(name: str) -> str:
    return (_SERVED / name).read_text(encoding="utf-8")


def add_shared(files: Files, leaflet: Mapping[str, bytes]) -> dict[str, str]:
    """Gives their names, as the templates call them."""
    style = leaflet["dist/leaflet.css"].decode() + _served("page.css") + ours("export.css")
    return {
        "icon": files.asset("icon.svg", _served("icon.svg")),
        "touch_icon": files.asset("icon.png", (STATIC / "icon.png").read_bytes()),
        "style": files.asset("page.css", style),
        "browsers": files.asset("browsers.js", _served("browsers.js")),
        "early": files.asset("early.js", ours("early.js")),
        "leaflet": files.asset("leaflet.js", leaflet["dist/leaflet.js"].partition(b"//# sourceMappingURL")[0]),
        "page": files.asset(
            "page.js", _served("scroll.js") + _served("outline.js") + ours("course.js", "host.js", "page.js")
        ),
    }


def add_runtime(files: Files, pyodide: Mapping[str, bytes], stdlib: bytes) -> dict[str, object]:
    """Gives what a page tells its worker. Modules end in .js, since some hosts know no media type for .mjs."""
    folder = f"pyodide-{PYODIDE.version}/"
    files[f"{ASSETS}{folder}pyodide.asm.wasm"] = pyodide["pyodide.asm.wasm"]
    no_packages = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    runtime = {
        "folder": folder,
        "loader": files.asset("pyodide.js", pyodide["pyodide.mjs"].partition(b"//# sourceMappingURL")[0]),
        "module": files.asset("pyodide.asm.js", pyodide["pyodide.asm.mjs"]),
        "lock": files.asset("pyodide-lock.json", json.dumps(no_packages)),
        "stdlib": files.asset("stdlib.zip", stdlib),
    }
    return {"runtime": runtime, "worker": files.asset("worker.js", ours("python.mjs", "worker.js"))}


def add_licences(files: Files, leaflet: Mapping[str, bytes], libraries: Sequence[str]) -> None:
    texts = {str(PYODIDE): _PYODIDE_NOTICE, str(LEAFLET): leaflet["LICENSE"].decode()}
    for name in (owner for library in ("tutor", *libraries) for owner in owners().get(library, ())):
        installed = distribution(name)
        found = [file for file in installed.files or () if file.name.upper().startswith(("LICEN", "COPYING"))]
        texts[f"{name} {installed.version}"] = "\n".join(file.read_text(encoding="utf-8") for file in found)
    sections = (f"{name}\n{'=' * len(name)}\n{text.strip()}\n" for name, text in texts.items())
    files[LICENCES] = "\n".join(sections).encode()
