"""The files of an export, as they are gathered."""

import posixpath
from hashlib import sha256
from pathlib import Path

import jinja2

OURS = "tutor-files/"
"""Holds all but the course's pages and the service worker. GitHub Pages would hide a name that starts with _ or a dot."""
ASSETS = f"{OURS}assets/"
"""A file here changes its name when it changes its content, so a browser may keep it for ever."""
VERSION = "tutor-export-version"
"""Stands in a page for the export's version, until that is known."""

templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}  # Unsorted: a widget may rely on the order.


class Files(dict[str, bytes]):
    """By their paths in the export."""

    def asset(self, name: str, content: bytes | str) -> str:
        """Adds a file, and gives its name within ASSETS."""
        data = as_bytes(content)
        stem, suffix = posixpath.splitext(name)
        hashed = f"{stem}-{sha256(data).hexdigest()[:12]}{suffix}"
        self[ASSETS + hashed] = data
        return hashed

    def stamp(self) -> str:
        """Writes into every page a version that depends on all the files, and gives it."""
        total = sha256()
        for path, content in sorted(self.items()):
            total.update(as_bytes(path) + sha256(content).digest())
        version = total.hexdigest()[:16]
        for path, content in self.items():
            if path.endswith(".html"):
                self[path] = content.replace(VERSION.encode(), version.encode(), 1)
        return version


def as_bytes(content: bytes | str) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content


def address_of_page(notebook: str) -> str:
    return notebook.removesuffix(".ipynb") + ".html"


def way_to_root(path: str) -> str:
    return "".join("../" for _ in path.split("/")[1:]) or "./"
