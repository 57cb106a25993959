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
from tutor.files.home import MY_WORK
from tutor.files.shipped import LESSONS

HOST = "127.0.0.1"
PORT = 8866  # Fixed, since a browser keeps a learner's progress for one address and port.
MAX_KERNELS = 40

TOKEN_VARIABLE = "TUTOR_TOKEN"
TEACHER_TOKEN_VARIABLE = "TUTOR_TEACHER_TOKEN"
LINK_VARIABLE = "TUTOR_LINK"
"""Tells a kernel the site's `shared_root`, with the class's token if its visitor needed that."""


@dataclass(frozen=True)
class Token:
    """A secret that a link carries."""

    parameter: str
    text: str
    chosen: bool
    """Whether it is the same at every start."""

    @classmethod
    def from_environment(cls, parameter: str, variable: str) -> "Token":
        chosen = os.environ.get(variable, "").strip()
        return cls(parameter, chosen or secrets.token_hex(16), bool(chosen))

    @property
    def query(self) -> str:
        return f"?{self.parameter}={quote(self.text, safe='')}"


@dataclass(frozen=True)
class Site:
    folder: Path
    host: str
    prefix: str
    """Starts and ends with a slash."""
    token: Token | None
    """The class's. With none, anyone is admitted."""
    trusts_local: bool
    """Whether a request straight from this computer's browser needs no token."""
    teacher_token: Token
    hub: str
    """Under JupyterHub, the hub's own prefix."""
    max_kernels: int

    def address(self, port: int) -> str:
        host = socket.gethostname() if self.host in ("0.0.0.0", "::") else self.host
        host = f"[{host}]" if ":" in host else host
        return f"http://{host}:{port}{self.prefix}"

    def link(self, port: int) -> str:
        """The address to hand out."""
        if self.token and not self.trusts_local:
            return self.address(port) + self.token.query
        return self.address(port)

    def teacher_link(self, port: int) -> str:
        return self.address(port) + self.teacher_token.query

    def shared_root(self, port: int) -> str:
        """Where other people find the front page. It names a host only if the server knows one that they can reach."""
        if self.hub:
            return f"{self.hub}hub/user-redirect/"
        return self.prefix if is_loopback(self.host) else self.address(port)

    def has_page(self, path: str) -> bool:
        """Is this the address of a notebook that visitors may open? Hidden ones and those outside are not."""
        if not path.endswith(".ipynb") or any(not part or part[0] == "." for part in re.split(r"[/\\]", path)):
            return False
        try:
            file = (self.folder / path).resolve()
            return file.is_relative_to(self.folder) and file.is_file()
        except (OSError, ValueError):
            return False

    def notebook_at(self, path: str) -> Path | None:
        """Every site has a My work page: the folder's own, or else the shipped one."""
        if self.has_page(path):
            return self.folder / path
        return LESSONS / MY_WORK if path == MY_WORK else None

    def pages(self) -> list[str]:
        found = (file.relative_to(self.folder).as_posix() for file in self.folder.rglob("*.ipynb"))
        return sorted(filter(self.has_page, found))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _hub_in_front(host: str, prefix: str) -> str:
    """The hub's prefix, if this is the server that JupyterHub started for one of its users."""
    if is_loopback(host) and os.environ.get("JUPYTERHUB_SERVICE_PREFIX") == prefix:
        return os.environ.get("JUPYTERHUB_BASE_URL", "/")
    return ""


def plan_site(
    folder: Path, host: str = HOST, token: bool | None = None, prefix: str = "/", max_kernels: int = MAX_KERNELS
) -> Site:
    """Check the options, and decide who needs the token where `token` does not say."""
    faults = []
    host = host.strip().strip("[]")
    parts = [part for part in prefix.strip().split("/") if part]
    if not folder.is_dir():
        faults.append(Fault(str(folder), "this is a file; give its folder" if folder.exists() else "no such folder"))
    if not host:
        faults.append(Fault("--host", "give an address, such as 0.0.0.0 for every network of this computer"))
    if not all(re.fullmatch(r"[\w~-][\w.~@-]*", part, re.ASCII) for part in parts):
        faults.append(Fault("--prefix", f"{quoted(prefix)} is not a plain path, such as /history/tutor"))
    class_token = Token.from_environment("token", TOKEN_VARIABLE)
    teacher_token = Token.from_environment("teacher", TEACHER_TOKEN_VARIABLE)
    if teacher_token.text == class_token.text:
        faults.append(Fault(TEACHER_TOKEN_VARIABLE, f"it is the same as {TOKEN_VARIABLE}, which the class is given"))
    if faults:
        raise BadInput(faults)
    prefix = "/".join(["", *parts, ""])
    hub = _hub_in_front(host, prefix)
    if token is None and class_token.chosen:
        token = True
    if token is None and hub:  # The hub has signed the visitor in.
        token = False
    if token is None and prefix != "/":  # A prefix is for a proxy, and not every proxy can be told from a browser.
        token = True
    return Site(
        folder=folder.resolve(),
        host=host,
        prefix=prefix,
        token=None if token is False else class_token,
        trusts_local=token is None and is_loopback(host),
        teacher_token=teacher_token,
        hub=hub,
        max_kernels=max_kernels,
    )
