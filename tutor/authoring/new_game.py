"""Copies the starter game under a new name."""

import re
from pathlib import Path

from tutor import games
from tutor.files.faults import BadInput, Fault, quoted
from tutor.files.shipped import LESSONS, SCENARIOS

STARTER = Path(__file__).parent / "starter"
_KINDS = (".py", ".toml", ".md", ".yaml", ".csv", ".ipynb")


def write_game(folder: Path, name: str = "") -> str:
    """Fills a new or empty folder, and returns the game's name, which by default is the folder's."""
    name = _checked(name or folder.resolve().name)
    try:
        if folder.exists() and (not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())):
            raise BadInput([Fault(str(folder), "something is there already: name a new or empty folder")])
        for source in sorted(STARTER.rglob("*")):
            if source.suffix in _KINDS and not any(part.startswith(".") for part in source.relative_to(STARTER).parts):
                target = folder / _renamed(source.relative_to(STARTER).as_posix(), name)
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_text(_renamed(source.read_text(encoding="utf-8"), name), encoding="utf-8", newline="\n")
    except OSError as error:
        raise BadInput([Fault(str(error.filename or folder), f"cannot write here: {error.strerror}")]) from None
    return name


def _checked(typed: str) -> str:
    name = "-".join(re.split(r"[\s_]+", typed.strip().lower()))
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) or len(name) > 40:
        cause = f"{quoted(typed)} will not do as a game's name: give --name up to 40 plain letters, figures and hyphens"
        raise BadInput([Fault("", cause)])
    if name in games.names() or (LESSONS / name).exists() or (SCENARIOS / name).exists():
        raise BadInput([Fault("", f"The name '{name}' is taken: give another with --name")])
    return name


def _renamed(text: str, name: str) -> str:
    title = " ".join(word.capitalize() for word in name.split("-"))
    spellings = {"starter-game": name, "starter_game": name.replace("-", "_"), "Starter Game": title}
    return re.sub("|".join(spellings), lambda found: spellings[found[0]], text)
