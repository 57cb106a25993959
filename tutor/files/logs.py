"""A game's log as a save holds it: pages of JSON, compressed."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Any, TypeVar, get_args

from tutor.engine.playthrough import Entry
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Caveat, Reason

MOST_LOG_BYTES = 30_000_000
"""Unpacked."""

T = TypeVar("T")

_PICK = {"verb": str, "units": tuple, "hexes": tuple, "number": int}
_REASON = {"rule": str, "text": str, "hexes": tuple, "units": tuple, "fault": bool}
_REASON |= {"caveat": str, "amount": str, "path": tuple, "secret_to": str}
_ENTRY = {"turn": int, "side": str, "phase": str, "why": str}


class Damage(ValueError):
    """Part of a save is not as it was written."""


def expect(value: Any, kind: type[T], what: str) -> T:
    if type(value) is not kind:
        raise Damage(f"{what} cannot be read")
    if isinstance(value, str) and not value.isascii() and any("\ud800" <= c <= "\udfff" for c in value):
        raise Damage(f"{what} is not text")
    return value


def _given(record: object, keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key in keys if (value := getattr(record, key))}


def _fields(given: Any, keys: dict[str, Any], what: str) -> dict[str, Any]:
    """Every key, with an empty value for one that was left out."""
    given, found = expect(given, dict, what), dict[str, Any]()
    for key, kind in keys.items():
        if key not in given:
            found[key] = kind()
        elif kind is tuple:
            found[key] = tuple(expect(item, str, what) for item in expect(given[key], list, what))
        else:
            found[key] = expect(given[key], kind, what)
    return found


def pick_to(pick: Pick) -> dict[str, Any]:
    return _given(pick, _PICK)


def pick_from(given: Any, what: str) -> Pick:
    pick = Pick(**_fields(given, _PICK, what))
    if not pick.verb:
        raise Damage(f"{what} cannot be read")
    return pick


def pack(entries: Sequence[Entry]) -> str:
    page = [
        _given(entry, _ENTRY)
        | {"reasons": [_given(reason, _REASON) for reason in entry.reasons]}
        | ({"pick": pick_to(entry.pick)} if entry.pick else {})
        for entry in entries
    ]
    return b64encode(zlib.compress(json.dumps(page, separators=(",", ":")).encode())).decode()


def unpack(pages: Sequence[Any], position: AnyPosition) -> list[Entry]:
    log, room = list[Entry](), MOST_LOG_BYTES
    for number, page in enumerate(pages, 1):
        what, inflater = f"page {number} of its log", zlib.decompressobj()
        try:
            data = inflater.decompress(b64decode(page, validate=True), room + 1)
            items = json.loads(data) if inflater.eof and len(data) <= room else None
        except (TypeError, ValueError, zlib.error, RecursionError):
            raise Damage(f"{what} cannot be read") from None
        if (room := room - len(data)) < 0:
            raise Damage(f"its log unpacks to more than the limit of {MOST_LOG_BYTES // 10**6} MB")
        log += (_entry(item, position, what) for item in expect(items, list, what))
    return log


def _entry(given: Any, position: AnyPosition, what: str) -> Entry:
    fields = _fields(given, _ENTRY, what)
    reasons = tuple(Reason(**_fields(item, _REASON, what)) for item in expect(given.get("reasons"), list, what))
    if fields["side"] not in position.game.sides or any(reason.caveat not in get_args(Caveat) for reason in reasons):
        raise Damage(f"{what} cannot be read")
    return Entry(**fields, reasons=reasons, pick=pick_from(given["pick"], what) if "pick" in given else None)
