"""Reads what learners hand in: progress files, backups handed in by mistake, and an LMS's zip of either."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from tutor import games
from tutor.engine.words import listed
from tutor.files.faults import BadInput, Fault
from tutor.files.text import decode
from tutor.teaching.classroom.hand_in import MOST_LETTERS
from tutor.teaching.mastery import standings
from tutor.teaching.progress import MOST_BYTES, SECTIONS, Progress, entry, read_progress

_BACKUP = "wargame-rules-tutor backup"
_MOST_IN_ZIP, _MOST_NAMED = 500, 30


@dataclass(frozen=True)
class Submission:
    """What a gradebook keeps of one file. Rules and misreadings are named as the record files them."""

    learner: str
    named: bool
    """If not, `learner` is the file's name."""
    file: str
    first: float
    last: float
    """When its first and last results were recorded; 0 if it has none."""
    solved: list[str]
    standings: dict[str, str]
    """As of its last result."""
    misreadings: dict[str, bool]
    """Whether each that was named has since been cleared."""
    other_course: str | None
    """The title of the course that it says it is from, if that is not this one. A backup gives no title."""


class _Stranger(Fault):
    """A file of some other kind."""


def submissions_in(name: str, content: bytes, course: str) -> Iterator[Submission | Fault]:
    """`course` is the id of the gradebook's course."""
    if not zipfile.is_zipfile(io.BytesIO(content)) or not name.lower().endswith(".zip"):
        yield _read(name, content, course)
        return
    found: list[Submission | Fault] = []
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            files = [info for info in archive.infolist() if not info.is_dir() and not _is_litter(info.filename)]
            for info in files[:_MOST_IN_ZIP]:
                with archive.open(info) as file:
                    found.append(_read(info.filename, file.read(MOST_BYTES + 1), course))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, NotImplementedError):
        yield from _gathered(name, found)
        yield Fault(name, "it is damaged or locked, so not all of it was read")
        return
    yield from _gathered(name, found)
    if not files or files[_MOST_IN_ZIP:]:
        yield Fault(name, f"only its first {_MOST_IN_ZIP} files were read" if files else "it is empty")


def _gathered(archive: str, found: list[Submission | Fault]) -> list[Submission | Fault]:
    """The wrong zip gets one remark. In the right one, essays and pictures share a remark, and damaged files have their own."""
    if len(found) > 1 and not any(isinstance(one, Submission) for one in found):
        return [Fault(archive, f"none of its {len(found)} files could be read as progress. The first is {found[0]}")]
    strangers = [one for one in found if isinstance(one, _Stranger)]
    if len(strangers) < 2:
        return found
    names = [one.file for one in strangers[:_MOST_NAMED]]
    if more := len(strangers) - len(names):
        names.append(f"{more} more")
    remark = Fault(archive, f"these are not progress files, such as Hand in gives: {listed(names)}")
    return [*(one for one in found if not isinstance(one, _Stranger)), remark]


def _is_litter(path: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(path).parts)


def _read(name: str, content: bytes, course: str) -> Submission | Fault:
    found = _as_json(name, content)
    if not found and not name.lower().endswith(".json"):
        return _Stranger(name, "it is not a progress file, such as Hand in gives")
    in_backup, from_course = _progress_in_backup(found, course) or ("", found.get("course-id", course))
    try:
        progress = read_progress(in_backup or content, name)
    except BadInput as error:
        return error.faults[0]
    learner = _one_line(found["learner"]) if isinstance(found.get("learner"), str) else ""
    times = [result.when for part in SECTIONS for history in getattr(progress, part).values() for result in history]
    return Submission(
        learner=(learner or _one_line(PurePosixPath(name).stem))[:MOST_LETTERS],
        named=bool(learner),
        file=name,
        first=min(times, default=0),
        last=max(times, default=0),
        solved=sorted(filter(progress.solved, progress.exercises)),
        standings=_standings(progress, max(times, default=0)),
        misreadings={key: bool(history[-1].well) for key, history in progress.misreadings.items() if history},
        other_course=None if from_course == course else _one_line(str(found.get("course", "")))[:MOST_LETTERS],
    )


def _one_line(text: str) -> str:
    """Without the characters that no spreadsheet can hold."""
    return " ".join(re.sub("[\x00-\x1f\ud800-\udfff]", " ", text).split())


def _as_json(name: str, content: bytes) -> dict[str, Any]:
    """Empty if it is none: reading it as progress says why."""
    with suppress(ValueError, RecursionError):
        found = json.loads(decode(content, name))
        return found if isinstance(found, dict) else {}
    return {}


def _progress_in_backup(found: dict[str, Any], course: str) -> tuple[str, str] | None:
    """That which was last in use, in this course if it has any, and the id of its course."""
    with suppress(LookupError, TypeError, ValueError):
        if found["kind"] == _BACKUP:
            records = [item for item in found["items"] if item["kind"] == "progress"]
            records = [item for item in records if item["course"] == course] or records
            last = max(records, key=lambda item: (item["used"] > 0, item["changed"]))
            return str(last["file"]["text"]), last["course"]
    return None


def _standings(progress: Progress, when: float) -> dict[str, str]:
    return {entry(game, rule): how for game in games.names() for rule, how in standings(progress, game, when).items()}
