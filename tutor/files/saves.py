"""Saved games, written and read. docs/learners/playing.md gives the format. Whatever is refused raises BadInput."""

import json
import os
import struct
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from tutor.engine.playthrough import Bookmark, Entry, Playthrough, Record
from tutor.engine.position import AnyPosition, Side
from tutor.files.faults import BadInput, Fault
from tutor.files.journal import Checkpoint, Journal, Trail
from tutor.files.logs import Damage, expect, pack, plain, revived, unpack
from tutor.files.reading import parse_scenario
from tutor.files.text import decode, read_bytes
from tutor.files.writing import PositionWriter, write_pick

KIND = "wargame-rules-tutor saved game"
FORMAT = 1
PLAYERS = ("human", "practice", "random", "passive")
MOST_RECORDS = 10_000

T = TypeVar("T")

_PAGE = 200
"""Log entries are packed this many at a time, and a full page only once."""
_DICE = struct.Struct("<625I")


@dataclass(frozen=True)
class SavedGame:
    run: Playthrough
    players: Mapping[Side, str]
    """Who plays each side: one of `PLAYERS`."""
    title: str = ""
    notice: str = ""
    """Set when a corrected rule made the game open a little before where it was saved."""
    journal: Journal = field(default_factory=Journal)
    trail: Trail | None = None


class Saver:
    """Saves one game again and again, packing only what is new."""

    def __init__(self, run: Playthrough, players: Mapping[Side, str] | None = None, title: str = "") -> None:
        self.run, self.title = run, title
        self.players = dict.fromkeys(run.position.game.sides, "human") | dict(players or {})
        self._writer = PositionWriter()
        self._pages: list[tuple[Entry, str]] = []
        self._written: tuple[AnyPosition, str] | None = None
        self._packed: tuple[AnyPosition, str] | None = None
        self._journal: tuple[Journal, str] | None = None

    def _scenario(self, position: AnyPosition) -> str:
        if self._written is None or self._written[0] is not position:
            self._written = position, self._writer.write(position)
        return self._written[1]

    def checkpoint(self, bookmark: Bookmark) -> Checkpoint:
        if self._packed is None or self._packed[0] is not bookmark.start:
            self._packed = bookmark.start, pack([self._scenario(bookmark.start)])
        return Checkpoint(self._packed[1], bookmark.answers)

    def text(self, journal: Journal | None = None, trail: Trail | None = None) -> str:
        bookmark = self.run.bookmark
        save = {
            "kind": KIND,
            "format": FORMAT,
            "game": bookmark.start.game.name,
            "title": self.title,
            "players": self.players,
            "position": self._scenario(bookmark.start),
            "action": bookmark.answers,
            "dice": b64encode(_DICE.pack(*self.run.random.getstate()[1])).decode(),
            "log": self._log(),
        }
        if journal:
            if self._journal is None or self._journal[0] is not journal:
                self._journal = journal, pack([journal])
            save["journal"] = self._journal[1]
        if trail:
            save["trail"] = pack([trail])
        return json.dumps(save, indent=1, default=plain) + "\n"

    def _log(self) -> list[str]:
        log, pages = self.run.log, self._pages
        # Undo may have taken back the end of a packed page.
        while pages and (len(pages) * _PAGE > len(log) or log[len(pages) * _PAGE - 1] is not pages[-1][0]):
            pages.pop()
        while (end := (len(pages) + 1) * _PAGE) <= len(log):
            pages.append((log[end - 1], pack(log[end - _PAGE : end])))
        rest = log[len(pages) * _PAGE :]
        return [page for _, page in pages] + ([pack(rest)] if rest else [])


def write_save(run: Playthrough, players: Mapping[Side, str] | None = None, title: str = "") -> str:
    return Saver(run, players, title).text()


def read_save(path: str | os.PathLike[str]) -> SavedGame:
    return parse_save(read_bytes(Path(path)), os.fspath(path))


def parse_save(data: str | bytes, name: str = "") -> SavedGame:
    """A saved game from its text. It can name shipped maps and scenarios, and no file."""
    save = _opened(decode(data, name), name)
    try:
        position = _position(expect(save.get("position"), str, "its position"), name)
        if save.get("game") != position.game.name:
            raise Damage("its position is for another game")
        players = expect(save.get("players"), dict, "its list of players")
        if set(players) != set(position.game.sides) or any(player not in PLAYERS for player in players.values()):
            raise Damage(f"each of its sides must be played by one of: {', '.join(PLAYERS)}")
        title = expect(save.get("title", ""), str, "its title")
        records, dice = _records(save.get("action")), _dice(save.get("dice"))
        log = unpack(expect(save.get("log"), list, "its log"), Entry, "its log")
        if any(entry.side not in position.game.sides for entry in log):
            raise Damage("its log is of another game")
        journal, trail = _journal(save, position.game.sides), _optional(save, "trail", Trail)
    except Damage as damage:
        raise BadInput([Fault(name, f"this saved game is damaged: {damage}")]) from None
    run, refused = _resumed(position, records, log)
    run.random.setstate((3, dice, None))
    if refused:
        return SavedGame(run, players, title, _notice(refused), journal)
    return SavedGame(run, players, title, "", journal, trail)


def _resumed(
    position: AnyPosition, records: Sequence[Record], log: Sequence[Entry]
) -> tuple[Playthrough, Record | None]:
    """Play where it was saved. Failing that, just before the record that no longer fits."""
    run = Playthrough(position)
    refused = run.resume(records, log)
    if (refused or run.bookmark.start is not position) and position.game.as_first_released:
        older = Playthrough(position.game.as_first_released(position))
        if not older.resume(records, log):
            return older, None
    return run, refused


def _optional(save: Mapping[str, Any], key: str, kind: type[T]) -> T | None:
    return next(iter(unpack([save[key]], kind, f"its {key}")), None) if key in save else None


def _journal(save: Mapping[str, Any], sides: tuple[Side, ...]) -> Journal:
    journal = _optional(save, "journal", Journal) or Journal()
    if any(len(tally.strengths) != len(sides) for tally in journal.tallies):
        raise Damage("its journal is of another game")
    return journal


def _opened(text: str, name: str) -> dict[str, Any]:
    """A later format is refused alone, since its other keys may mean anything."""
    try:
        save = json.loads(text)
    except (ValueError, RecursionError) as error:
        if KIND in text[:200]:
            cause = "this saved game is damaged: it is cut short, or has been changed"
            raise BadInput([Fault(name, cause, getattr(error, "lineno", 0))]) from None
        save = None
    if not isinstance(save, dict) or save.get("kind") != KIND:
        cause = "this is not a game saved by the tutor" if text.strip() else "the file is empty, not a saved game"
        if any(line.startswith("game:") for line in text.splitlines()):
            cause += ": it looks like a scenario"
        raise BadInput([Fault(name, cause, 1)])
    number = save.get("format")
    if type(number) is not int or number < 1:
        raise BadInput([Fault(name, "this saved game is damaged: its format is not a number from 1 up")])
    if number > FORMAT:
        cause = f"this game was saved in format {number}, later than the format {FORMAT} read here: upgrade the tutor"
        raise BadInput([Fault(name, cause)])
    return save


def _position(text: str, name: str) -> AnyPosition:
    try:
        return parse_scenario(text, name).position
    except BadInput as error:
        faults = (
            replace(fault, file=name, line=0, cause=f"in the saved position, line {fault.line or 1}: {fault.cause}")
            for fault in error.faults
        )
        raise BadInput(faults) from None


def _records(given: Any) -> tuple[Record, ...]:
    records: tuple[Record, ...] = revived(given, tuple[Record, ...], "its unfinished action")
    if len(records) > MOST_RECORDS:
        raise Damage(f"its unfinished action passes the limit of {MOST_RECORDS:,} steps")
    return records


def _dice(given: Any) -> tuple[int, ...]:
    try:
        state = _DICE.unpack(b64decode(given, validate=True))
    except (TypeError, ValueError, struct.error):
        state = ()
    if not any(state[:-1]) or state[-1] > 624:
        raise Damage("the state of its dice cannot be read")
    return state


def _notice(refused: Record) -> str:
    return (
        f"The rules as they now stand do not allow a step of the unfinished action, {write_pick(refused.pick)}. "
        "Play goes on from just before that step, and the log is kept as it was saved."
    )
