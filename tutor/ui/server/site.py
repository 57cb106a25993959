"""What is published, where, and to whom."""

import ipaddress
import os
import re
import secrets
import socket
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from tutor.files.faults import BadInput, Fault, quoted

HOST = "127.0.0.1"
PORT = 8866  # Fixed, since a browser keeps a learner's progress for one address and port.
MAX_KERNELS = 40
FRONT_PAGE = "index.ipynb"
LINK_VARIABLE = "TUTOR_LINK"
"""Tells the pages the link that was handed out, which every visitor has already."""


@dataclass(frozen=True)
class Site:
    folder: Path
    host: str = HOST
    token: str = ""
    prefix: str = "/"
    """Starts and ends with a slash."""
    max_kernels: int = MAX_KERNELS
    grace: int = 600
    """Seconds for which a kernel outlives a page that vanished without a word, as when a laptop is shut."""

    def link(self, port: int) -> str:
        """The address to hand out."""
        host = socket.gethostname() if self.host in ("0.0.0.0", "::") else self.host
        host = f"[{host}]" if ":" in host else host
        return f"http://{host}:{port}{self.prefix}" + f"?token={quote(self.token, safe='')}" * bool(self.token)

    def has_page(self, path: str) -> bool:
        """Is this the address of a notebook that visitors may open? Hidden ones and those outside are not."""
        if not path.endswith(".ipynb") or any(not part or part[0] == "." for part in re.split(r"[/\\]", path)):
            return False
        try:
            file = (self.folder / path).resolve()
            return file.is_relative_to(self.folder) and file.is_file()
        except (OSError, ValueError):
            return False

    def pages(self) -> list[str]:
        found = (file.relative_to(self.folder).as_posix() for file in self.folder.rglob("*.ipynb"))
        return sorted(filter(self.has_page, found))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def plan_site(
    folder: Path, host: str = HOST, token: bool | None = None, prefix: str = "/", max_kernels: int = MAX_KERNELS
) -> Site:
    """Check the options. Unless `token` says otherwise, there is one beyond loopback, or if TUTOR_TOKEN is set."""
    faults = []
    host = host.strip().strip("[]")
    parts = [part for part in prefix.strip().split("/") if part]
    if not folder.is_dir():
        faults.append(Fault(str(folder), "this is a file; give its folder" if folder.exists() else "no such folder"))
    if not host:
        faults.append(Fault("--host", "give an address, such as 0.0.0.0 for every network of this computer"))
    if not all(re.fullmatch(r"[\w~-][\w.~@-]*", part, re.ASCII) for part in parts):
        faults.append(Fault("--prefix", f"{quoted(prefix)} is not a plain path, such as /history/tutor"))
    if faults:
        raise BadInput(faults)
    chosen = os.environ.get("TUTOR_TOKEN", "")
    if token is None:
        token = bool(chosen) or not is_loopback(host)
    secret = (chosen or secrets.token_hex(16)) if token else ""
    return Site(folder.resolve(), host, secret, "/".join(["", *parts, ""]), max_kernels)
