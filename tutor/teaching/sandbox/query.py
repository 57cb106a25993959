"""A question under construction: its arguments, filled by clicks on the map and by forms."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition, Between
from tutor.engine.question import Question
from tutor.files.faults import BadInput
from tutor.files.questions import arguments_of
from tutor.files.reader import Key, keys_of
from tutor.files.reading import parse_question
from tutor.files.writing import write_question, write_value
from tutor.teaching.controllers.controller import toggled
from tutor.teaching.sandbox.forms import base, item_of, role, typed, words_of

_UNITS, _PLACES = ("unit", "units"), ("hex", "hexes")


@dataclass(frozen=True)
class Slot:
    """One argument, or one field of an argument that is a record."""

    title: str
    key: Key
    holder: dict[str, Any]
    required: bool

    @property
    def role(self) -> str:
        return role(self.key.hint)

    @property
    def on_map(self) -> bool:
        return self.role in _UNITS + _PLACES

    @property
    def value(self) -> Any:
        return self.holder.get(self.key.name)

    @property
    def names(self) -> tuple[str, ...]:
        """The counters or hexes in it."""
        return (self.value,) if isinstance(self.value, str) else tuple(self.value or ())

    def put(self, value: Any) -> None:
        if value is None or value == ():
            self.holder.pop(self.key.name, None)
        else:
            self.holder[self.key.name] = value


def _record(hint: Any) -> Any:
    found = base(item_of(hint) or hint)
    return found if is_dataclass(found) else None


class Query:
    def __init__(self, position: AnyPosition, ask: str, given: Question | None = None) -> None:
        self.ask, self.kind, self.pinned = ask, position.game.questions[ask], ""
        """`pinned` is the slot that takes the clicks, where the reader has named one."""
        self._values: dict[str, Any] = dict(given.arguments) if given else {}
        for key in arguments_of(self.kind).values():
            if _record(key.hint):
                value: Any = self._values.get(key.name)
                records = value if item_of(key.hint) else [value]
                self._values[key.name] = [dict(vars(record)) for record in records] if value else [{}]
        for slot in self.slots():
            if slot.required and slot.value is None:
                limits = [mark.low for mark in getattr(slot.key.hint, "__metadata__", ()) if isinstance(mark, Between)]
                slot.put(next(iter([*words_of(slot.key.hint, position), *limits]), None))

    def memento(self) -> dict[str, Any]:
        filled = (slot for slot in self.slots() if slot.value is not None)
        return {
            "ask": self.ask,
            "pinned": self.pinned,
            "records": [len(records) for records in self.lists()],
            "slots": {slot.title: list(slot.names) if slot.on_map else write_value(slot.value) for slot in filled},
        }

    @classmethod
    def restored(cls, memento: Mapping[str, Any], position: AnyPosition) -> "Query":
        query = cls(position, memento["ask"])
        query.pinned = str(memento["pinned"])
        for records, count in zip(query.lists(), memento["records"], strict=True):
            records += [{} for _ in range(count - 1)]
        for slot in list(query.slots()):
            given = memento["slots"].get(slot.title)
            if given is None:
                slot.put(None)
            elif slot.on_map:
                slot.holder[slot.key.name] = given[0] if slot.role in ("unit", "hex") else tuple(given)
            else:
                with suppress(BadInput):
                    slot.holder[slot.key.name] = typed(given, slot.key.hint, position, slot.title)
        return query

    def slots(self) -> Iterator[Slot]:
        for spelled, key in arguments_of(self.kind).items():
            if not (record := _record(key.hint)):
                yield Slot(spelled, key, self._values, key.required)
                continue
            for n, holder in enumerate(self._values[key.name], 1):
                for name, field in keys_of(record).items():
                    title = f"{name} {n}" if item_of(key.hint) else f"{spelled} {name}"
                    yield Slot(title, field, holder, field.required and ((key.required and n == 1) or bool(holder)))

    def lists(self) -> list[list[dict[str, Any]]]:
        """The arguments that are lists of records, to which another may be added."""
        keys = arguments_of(self.kind).values()
        return [self._values[key.name] for key in keys if _record(key.hint) and item_of(key.hint)]

    def prune(self, position: AnyPosition) -> None:
        """Forgets counters and hexes that have gone."""
        for slot in self.slots():
            known = position.units if slot.role in _UNITS else position.board
            if slot.on_map and not all(name in known for name in slot.names):
                slot.put(tuple(name for name in slot.names if name in known))

    def missing(self) -> Slot | None:
        return next((slot for slot in self.slots() if slot.required and slot.value is None), None)

    def question(self, position: AnyPosition) -> Question | None:
        """None until it is complete. It is read as a file's would be, so it may raise BadInput."""
        if self.missing():
            return None
        arguments = {}
        for key in arguments_of(self.kind).values():
            value = self._values.get(key.name)
            if record := _record(key.hint):
                records = tuple(record(**holder) for holder in value or () if holder)
                if not records:
                    continue
                value = records if item_of(key.hint) else records[0]
            if value is not None:
                arguments[key.name] = value
        return parse_question(write_question(Question(self.ask, arguments)), position)

    def _main(self) -> tuple[Slot | None, Slot | None]:
        """The slots for who acts and where: those of the pinned or latest record, if there are records."""
        slots = [slot for slot in self.slots() if slot.on_map]
        holder = next((slot.holder for slot in slots if slot.title == self.pinned), slots[-1].holder if slots else None)
        slots = [slot for slot in slots if slot.holder is holder]
        return (
            next((slot for slot in slots if slot.role in _UNITS), None),
            next((slot for slot in slots if slot.role in _PLACES), None),
        )

    def _pinned(self) -> Slot | None:
        return next((slot for slot in self.slots() if slot.title == self.pinned), None)

    def click_unit(self, position: AnyPosition, id_: str) -> None:
        unit, (who, where), slot = position.units[id_], self._main(), self._pinned()
        if slot is None and who and where:
            if who.value and who.key.required:
                friend = position.units[who.names[0]].side == unit.side
            else:
                friend = who.key.required or any(u.side != unit.side for h in where.names for u in position.at(h))
            slot = self._dialled(position, id_) or (who if friend else where)
        slot = slot or who or where
        if slot is None:
            for other in self.slots():
                if other.role == "side":
                    other.put(unit.side)
        elif slot.role in _PLACES:
            self._put_hex(position, slot, unit.hex)
        else:
            if slot.role == "unit" and where and where.key.name == "path":
                where.put(None)
            slot.put(id_ if slot.role == "unit" else toggled(slot.names, id_))

    def _dialled(self, position: AnyPosition, id_: str) -> Slot | None:
        """Where the game itself would put this counter, such as a gun under support."""
        slots = {slot.key.name: slot for slot in self.slots() if slot.role == "units"}
        if held := next((slot for slot in slots.values() if id_ in slot.names), None):
            return held
        with suppress(BadInput):
            if question := self.question(position):
                dials = self.kind.dials(position, **question.arguments)
                return next((slots.get(dial.argument) for dial in dials if id_ in dial.units), None)
        return None

    def click_hex(self, position: AnyPosition, hex_: Hex) -> None:
        (who, where), slot = self._main(), self._pinned()
        wants_unit = who and (not where or (who.key.required and not who.value)) and position.at(hex_)
        if slot and slot.role in _PLACES:
            self._put_hex(position, slot, hex_)
        elif wants_unit or (not where and position.at(hex_)):
            self.click_unit(position, position.at(hex_)[0].id)
        elif where:
            self._put_hex(position, where, hex_)

    def _put_hex(self, position: AnyPosition, slot: Slot, hex_: Hex) -> None:
        path, who = slot.names, self._main()[0]
        if slot.role == "hex":
            slot.put(hex_)
        elif slot.key.name != "path":
            slot.put(toggled(path, hex_))
        elif hex_ in path:
            slot.put(path[:-1] if hex_ == path[-1] else path[: path.index(hex_) + 1])
        elif start := path[-1:] or tuple(unit.hex for unit in position.named(who.names if who else ())):
            slot.put(path + position.board.line(start[0], hex_))
        else:
            slot.put((hex_,))
