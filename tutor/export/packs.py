"""The files of the browser's Python, sorted into packs that a page fetches only if it needs them."""

import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import tutor
from tutor import games
from tutor.export.course import Course, visible_files
from tutor.export.libraries import libraries_for
from tutor.export.node import Pyodide
from tutor.files.course import CARD
from tutor.files.shipped import SCENARIOS, scenarios_root

Pack = dict[str, bytes]
"""Files, by their paths in the browser's Python."""

CORE = "core"
CARDS = "cards"
COURSE = "course"
"""The pack, and the folder in the browser, that holds the course's own files."""
_ON_EVERY_PAGE = ("markupsafe", "traitlets", "yaml")
"""Any other library is a pack of its own, fetched when it is first imported."""

_FOR_THE_FRONT_PAGE = {"course.yaml": CORE, CARD: CARDS}
"""It lists every game, without fetching each."""

_PACKAGE = Path(tutor.__file__).parent
_NOT_FOR_PAGES = ("authoring/", "cli/", "conformance/", "lessons/", "lms/", "scenarios/", "ui/server/static/")
_NOT_FOR_BROWSERS = (".so", ".pyd", ".c", ".pyi", ".pyc", ".html", ".typed")
_RARE_STDLIB = (
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "argparse", "configparser", "ctypes", "dbm", "doctest"),
    *("email", "ftplib", "http", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools"),
    *("plistlib", "poplib", "pydoc", "smtplib", "sqlite3", "tarfile", "unittest", "wsgiref", "xml", "xmlrpc"),
    "zoneinfo",
)
"""No lesson imports these, so each is a pack of its own."""


class Source(NamedTuple):
    pack: str
    path: str
    content: bytes


def game_pack(game: str) -> str:
    return f"game-{game}"


def packs_for(sources: Iterable[Source], python: Pyodide) -> dict[str, Pack]:
    packs: dict[str, Pack] = defaultdict(dict)
    for name, path, content in sources:
        if path.endswith(".py"):
            packs[name][f"/site/{path}c"] = python.compiled(content, path)
        else:
            packs[name][f"/site/{path}"] = content
    return dict(packs)


def sources_for(course: Course) -> tuple[list[Source], list[str]]:
    """All that the pages' Python may open, but for the course's own files; and the libraries among it."""
    ours = [*_tutor(course), *_games(course)]
    code = (content for _, path, content in ours if path.endswith(".py") and not path.startswith("tutor/ui/server/"))
    libraries = libraries_for(code, own={path.partition("/")[0] for _, path, _ in ours})
    return [*ours, *(source for library in libraries for source in _library(library))], libraries


def _tutor(course: Course) -> Iterator[Source]:
    shipped = {games.package_of(game).rpartition(".")[2]: game for game in games.NAMES}
    for path in _files_in(_PACKAGE):
        top, second = [*path.split("/"), ""][:2]
        game = shipped.get(second) if top == "games" else None
        is_exporter = top == "export" and second not in ("__init__.py", "browser")
        if path.startswith(_NOT_FOR_PAGES) or is_exporter or (game and game not in course.games):
            continue
        yield Source(game_pack(game) if game else CORE, f"tutor/{path}", (_PACKAGE / path).read_bytes())
    for path in _files_in(SCENARIOS):
        if path.partition("/")[0] not in course.subjects:
            yield Source("scenarios", f"tutor/scenarios/{path}", (SCENARIOS / path).read_bytes())


def _games(course: Course) -> Iterator[Source]:
    for game in course.taught:
        place = "tutor"
        if game in games.plugins():
            place = games.package_of(game).replace(".", "/")
            yield from _installed_game(game, place)
        folder = scenarios_root(game) / game
        for path in _files_in(folder):
            pack = _FOR_THE_FRONT_PAGE.get(path, game_pack(game))
            yield Source(pack, f"{place}/scenarios/{game}/{path}", (folder / path).read_bytes())


def _library(name: str) -> Iterator[Source]:
    pack, spec = CORE if name in _ON_EVERY_PAGE else f"library-{name}", find_spec(name)
    if spec and spec.submodule_search_locations:
        folder = _folder_of(name)
        for path in _files_in(folder):
            if not f"{name}/{path}".startswith(("traitlets/config/", f"{name}/tests/")):
                yield Source(pack, f"{name}/{path}", (folder / path).read_bytes())
    elif spec and spec.origin and spec.origin.endswith(".py"):
        yield Source(pack, f"{name}.py", Path(spec.origin).read_bytes())


def _installed_game(game: str, place: str) -> Iterator[Source]:
    plugin = games.plugins()[game]
    top = plugin.package.partition(".")[0]
    folder = _folder_of(top)
    for path in _files_in(folder):
        if not f"{top}/{path}".startswith((f"{place}/scenarios/", f"{place}/lessons/")):
            yield Source(game_pack(game), f"{top}/{path}", (folder / path).read_bytes())
    installed = distribution(plugin.distribution)
    info = f"{plugin.distribution.replace('-', '_')}-{installed.version}.dist-info"
    yield Source(CORE, f"{info}/METADATA", f"Name: {installed.name}\nVersion: {installed.version}\n".encode())
    yield Source(CORE, f"{info}/entry_points.txt", (installed.read_text("entry_points.txt") or "").encode())


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    return Path(next(iter(spec.submodule_search_locations)))


def _files_in(folder: Path) -> list[str]:
    return [path for path in visible_files(folder) if not path.endswith(_NOT_FOR_BROWSERS)]


def in_course(files: Mapping[str, bytes]) -> Pack:
    return {f"/{COURSE}/{path}": content for path, content in files.items()}


def packed(pack: Pack) -> bytes:
    """browser/files.py unpacks it, by the sizes in the index."""
    return zlib.compress(b"".join(pack.values()))


def index_of(packs: Mapping[str, Pack]) -> dict[str, object]:
    """`packs` are by their addresses."""
    sizes = {name: {path: len(content) for path, content in pack.items()} for name, pack in packs.items()}
    return {"loader": (_PACKAGE / "export/browser/files.py").read_text(encoding="utf-8"), "packs": sizes}


def compiled_stdlib(stock: bytes, python: Pyodide) -> tuple[bytes, dict[str, Pack]]:
    """The archive that Python starts with, and the packs of the rest. Only Pyodide's own modules need docstrings."""
    archive = io.BytesIO()
    packs: dict[str, Pack] = defaultdict(dict)
    with zipfile.ZipFile(io.BytesIO(stock)) as sources, zipfile.ZipFile(archive, "w") as compiled:
        for path in sources.namelist():
            content, top = sources.read(path), path.partition("/")[0].removesuffix(".py")
            if path.endswith(".py"):
                content = python.compiled(content, path, optimize=0 if top.endswith("pyodide") else 2)
                path += "c"
            if top not in _RARE_STDLIB:
                compiled.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
            elif content:
                packs[f"python-{top}"][f"/site/{path}"] = content
    return archive.getvalue(), dict(packs)
