"""Puts an export in place. It replaces or deletes only files that an earlier export wrote."""

import json
import shutil
import tempfile
import zipfile
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from tutor.export.files import ASSETS, OURS
from tutor.files.faults import BadInput, Fault

RECORD = f"{OURS}export.json"
"""Lists the files that were written."""
_KIND = "wargame-rules-tutor export"
_FORMAT = 1
_STAGING = ".tutor-export-"


def is_export(folder: Path) -> bool:
    return (folder / RECORD).is_file()


def _record(paths: Collection[str]) -> bytes:
    return json.dumps({"kind": _KIND, "format": _FORMAT, "files": sorted(paths)}, indent=0).encode()


def written_before(out: Path) -> set[str]:
    """The last export's files. Raises BadInput if `out` is something else."""
    if out.exists() and not out.is_dir():
        raise BadInput([Fault(str(out), "this is a file: name a folder")])
    if not is_export(out):
        if out.exists() and any(not entry.name.startswith(_STAGING) for entry in out.iterdir()):
            cause = (
                "this folder holds files that tutor export did not write, so it is left alone: name a new or empty one"
            )
            raise BadInput([Fault(str(out), cause)])
        return set()
    with suppress(ValueError, LookupError, TypeError):
        record = json.loads((out / RECORD).read_bytes())
        if (record["kind"], record["format"]) == (_KIND, _FORMAT):
            return {path for path in record["files"] if (out / path).resolve().is_relative_to(out.resolve())}
    raise BadInput([Fault(str(out / RECORD), "this is damaged, or from a later version: name a new folder")])


def write_folder(out: Path, files: Mapping[str, bytes]) -> None:
    """Nothing changes until every new file is on the disk. Then pages follow what they need, and old files go last."""
    before = written_before(out)
    if taken := [path for path in files if path not in before and _is_in_the_way(out, path)]:
        raise BadInput(Fault(str(out / path), "tutor export did not write this, and needs its name") for path in taken)
    is_new = not out.exists()
    try:
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_STAGING, dir=out) as staging:
            steps = [(RECORD, _record({*before, *files}))]
            steps += sorted(files.items(), key=lambda file: _turn(file[0]))
            steps += [(RECORD, _record(files))]
            for number, (_, content) in enumerate(steps):
                Path(staging, str(number)).write_bytes(content)
            for number, (path, _) in enumerate(steps):
                if number == len(steps) - 1:
                    _delete(out, before - files.keys())
                (out / path).parent.mkdir(parents=True, exist_ok=True)
                Path(staging, str(number)).replace(out / path)
    except BaseException:
        if is_new:
            shutil.rmtree(out, ignore_errors=True)
        raise


def _is_in_the_way(out: Path, path: str) -> bool:
    return (out / path).exists() or any((out / folder).is_file() for folder in Path(path).parents)


def _turn(path: str) -> tuple[bool, bool]:
    """Assets, then pages, then the service worker that lists them."""
    return not path.startswith(ASSETS), not path.endswith(".html")


def _delete(out: Path, paths: Collection[str]) -> None:
    for path in paths:
        (out / path).unlink(missing_ok=True)
        with suppress(OSError):  # The first folder that still holds something stays.
            for folder in Path(path).parents[:-1]:
                (out / folder).rmdir()


def check_package(out: Path) -> None:
    """Raises BadInput unless `out` can be written as a package."""
    if out.suffix.lower() != ".zip" or out.is_dir():
        raise BadInput([Fault(str(out), "a SCORM package is one file: give a name that ends in .zip")])
    if not out.exists():
        return
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(out) as package:
        if RECORD in package.namelist():
            return
    raise BadInput([Fault(str(out), "tutor export did not write this file, so it is left alone: give another name")])


def write_package(out: Path, files: Mapping[str, bytes]) -> None:
    check_package(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=_STAGING, dir=out.parent) as staging:
        with zipfile.ZipFile(Path(staging, out.name), "w", zipfile.ZIP_DEFLATED) as package:
            for path, content in {**files, RECORD: _record(files)}.items():
                package.writestr(path, content)
        Path(staging, out.name).replace(out)
