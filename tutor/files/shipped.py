"""Where the shipped lessons and scenarios are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent

LESSONS = _ROOT / "lessons"
SCENARIOS = _ROOT / "scenarios"

_NOT_SCENARIOS = (["course"], ["rules"], ["glossary"], ["maps"], ["charts"])


def shipped_scenarios(folder: str = "") -> dict[str, Path]:
    """Each shipped scenario file under a folder of scenarios/, by its name, such as inchon/zones/stop."""
    found = sorted((SCENARIOS / folder).rglob("*.yaml"))
    names = {path.relative_to(SCENARIOS).with_suffix("").as_posix(): path for path in found}
    return {name: path for name, path in names.items() if name.split("/")[1:2] not in _NOT_SCENARIOS}


def shipped_scenario(name: str) -> Path | None:
    """The file that a shipped name stands for. No name leads outside scenarios/."""
    parts = name.strip().lower().replace("\\", "/").removesuffix(".yaml").split("/")
    plain = all(part[:1].isalnum() and all(c.isalnum() or c in "-_." for c in part) for part in parts)
    if not plain or len(name) > 200:
        return None
    path = SCENARIOS.joinpath(*parts[:-1], f"{parts[-1]}.yaml")
    return path if path.is_file() else None
