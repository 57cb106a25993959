"""Where the shipped lessons and scenarios are: inside the package, beside it, or beside the zip that holds it.

An installed game's package has the same two folders, and what is in them under its name counts as shipped.
"""

from pathlib import Path

from tutor import games

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = next((folder for folder in (_PACKAGE, *_PACKAGE.parents[:2]) if (folder / "scenarios").is_dir()), _PACKAGE)

LESSONS = _ROOT / "lessons"
SCENARIOS = _ROOT / "scenarios"

_NOT_SCENARIOS = (["course"], ["rules"], ["glossary"], ["look-up"], ["variations"], ["maps"], ["charts"])


def installed_folders(kind: str) -> dict[str, Path]:
    """Each installed game's folder of `scenarios` or of `lessons`, by the game's name."""
    packages = {name: plugin.folder for name, plugin in games.plugins().items()}
    folders = {name: package / kind / name for name, package in packages.items() if package}
    return {name: folder for name, folder in folders.items() if folder.is_dir() and not (_ROOT / kind / name).exists()}


def scenarios_root(name: str) -> Path:
    """The scenarios/ folder in which to look for a name, such as inchon or inchon/zones/*."""
    first = name.partition("/")[0]
    if first in games.NAMES:
        return SCENARIOS
    folder = installed_folders("scenarios").get(first)
    return folder.parent if folder else SCENARIOS


def shipped_name(path: str | Path) -> str:
    """A shipped scenario's name, such as inchon/zones/slip; any other path as it is."""
    path = Path(path)
    root = _root_holding(path)
    return path.relative_to(root).with_suffix("").as_posix() if root else path.as_posix()


def is_shipped(path: Path) -> bool:
    return _root_holding(path) is not None


def _root_holding(path: Path) -> Path | None:
    if path.is_relative_to(SCENARIOS):
        return SCENARIOS
    if path.is_absolute() and "scenarios" in path.parts:
        return next((own.parent for own in installed_folders("scenarios").values() if path.is_relative_to(own)), None)
    return None


def shipped_scenarios(folder: str = "") -> dict[str, Path]:
    """Each shipped scenario file under a folder of scenarios/, by its name, such as inchon/zones/slip."""
    folders = [scenarios_root(folder) / folder] if folder else [SCENARIOS, *installed_folders("scenarios").values()]
    names = {shipped_name(path): path for one in folders for path in sorted(one.rglob("*.yaml"))}
    return {name: path for name, path in names.items() if name.split("/")[1:2] not in _NOT_SCENARIOS}


def shipped_scenario(name: str) -> Path | None:
    """The file that a shipped name stands for. No name leads outside scenarios/."""
    parts = name.strip().lower().replace("\\", "/").removesuffix(".yaml").split("/")
    plain = all(part[:1].isalnum() and all(c.isalnum() or c in "-_." for c in part) for part in parts)
    if not plain or len(name) > 200:
        return None
    path = scenarios_root(parts[0]).joinpath(*parts[:-1], f"{parts[-1]}.yaml")
    return path if path.is_file() else None
