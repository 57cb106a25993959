"""A game's log and journal as a save holds it: pages of JSON, compressed."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

MOST_LOG_BYTES = 30_000_000
"""Unpacked."""

T = TypeVar("T")


class Damage(ValueError):
    """Part of a save is not as it was written."""


def expect(value: Any, kind: type[T], what: str) -> T:
    if type(value) is not kind:
        raise Damage(f"{what} cannot be read")
    if isinstance(value, str) and not value.isascii() and any("\ud800" <= c <= "\udfff" for c in value):
        raise Damage(f"{what} is not text")
    return value


def plain(record: Any) -> dict[str, Any]:
    """An entry, reason or pick for JSON: every field that differs from its default."""
    values = ((field, getattr(record, field.name)) for field in fields(record))
    return {field.name: value for field, value in values if value != field.default}


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)


def revived(given: Any, hint: Any, what: str) -> Any:
    """A value from JSON, checked against its annotation, so that a field added to a record needs no code here."""
    if hint in (str, int, bool):
        return expect(given, hint, what)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is tuple:
        return tuple(revived(item, arguments[0], what) for item in expect(given, list, what))
    if origin is Literal and given in arguments:
        return given
    if origin in (Union, UnionType):
        return None if given is None and NoneType in arguments else revived(given, arguments[0], what)
    if origin is None and expect(given, dict, what).keys() <= (hints := _hints(hint)).keys():
        with suppress(TypeError):
            return hint(**{key: revived(value, hints[key], what) for key, value in given.items()})
    raise Damage(f"{what} cannot be read")


def pack(entries: Sequence[object]) -> str:
    return b64encode(zlib.compress(json.dumps(entries, default=plain, separators=(",", ":")).encode())).decode()


def unpack(pages: Sequence[Any], kind: type[T], whole: str) -> list[T]:
    found, room = list[T](), MOST_LOG_BYTES
    for number, page in enumerate(pages, 1):
        what, inflater = f"page {number} of {whole}", zlib.decompressobj()
        try:
            data = inflater.decompress(b64decode(page, validate=True), room + 1)
            items = json.loads(data) if inflater.eof and len(data) <= room else None
        except (TypeError, ValueError, zlib.error, RecursionError):
            raise Damage(f"{what} cannot be read") from None
        if (room := room - len(data)) < 0:
            raise Damage(f"{whole} unpacks to more than the limit of {MOST_LOG_BYTES // 10**6} MB")
        found += (revived(item, kind, what) for item in expect(items, list, what))
    return found
