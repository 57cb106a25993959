"""Pyodide and Leaflet: pinned, fetched once with npm, and checked each time that they are used."""

import io
import shutil
import subprocess
import tarfile
import tempfile
from base64 import b64encode
from dataclasses import dataclass
from hashlib import sha512
from pathlib import Path

from platformdirs import user_cache_path

from tutor.files.faults import BadInput, Fault


@dataclass(frozen=True)
class NpmPackage:
    name: str
    version: str
    sha512: str
    """Of its tarball, in base 64, as `npm view NAME@VERSION dist.integrity` gives it."""

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    def matches(self, tarball: bytes) -> bool:
        return b64encode(sha512(tarball).digest()).decode() == self.sha512


PYODIDE = NpmPackage(
    "pyodide", "314.0.8", "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
LEAFLET = NpmPackage(
    "leaflet", "1.9.4", "nxS1ynzJOmOlHp+iL3FyWqK89GtNL8U8rvlMOsQdTTssxZwCXh8N2NB3GDQOL+YR3XnWyZAxwQixURb+FA74PA=="
)


def cache_folder() -> Path:
    return user_cache_path("wargame-rules-tutor", appauthor=False)


def keep_in_cache(path: Path, content: bytes) -> None:
    """Whole or not at all, since another export may be reading it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(content)
    Path(file.name).replace(path)


def program(name: str) -> str:
    path = shutil.which(name)
    if not path:
        cause = f"tutor export needs {name}. Install Node.js 20 or later, which includes npm, from https://nodejs.org"
        raise BadInput([Fault("", cause)])
    return path


def files_of(package: NpmPackage) -> dict[str, bytes]:
    """By their paths within it."""
    cached = cache_folder() / f"{package.name}-{package.version}.tgz"
    if not (cached.is_file() and package.matches(cached.read_bytes())):
        keep_in_cache(cached, _download(package))
    with tarfile.open(fileobj=io.BytesIO(cached.read_bytes())) as tarball:
        files = ((member.name.partition("/")[2], tarball.extractfile(member)) for member in tarball)
        return {name: file.read() for name, file in files if file}


def _download(package: NpmPackage) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        command = [program("npm"), "pack", str(package), "--ignore-scripts", "--loglevel=error"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        tarballs = list(Path(folder).glob("*.tgz"))
        if done.returncode or not tarballs:
            said = " ".join(done.stderr.splitlines()[:3])
            raise BadInput([Fault(str(package), f"npm could not fetch it. The first export needs a network. {said}")])
        tarball = tarballs[0].read_bytes()
    if not package.matches(tarball):
        raise BadInput([Fault(str(package), "what npm fetched does not match its checksum, so it was not used")])
    return tarball
