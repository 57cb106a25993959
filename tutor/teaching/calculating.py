"""One use of a game's battle calculator: what has been typed, ticked and rolled, and what comes of it."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from tutor.engine.calculator import Calculator, Field, Number, OneOf, Section, Throw, Tick, Verdict, Worked
from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Reason
from tutor.engine.spelling import exact_number
from tutor.engine.worksheet import Worksheet

MOST_GROUPS, _MOST_LETTERS = 6, 60
_OPENING = "opening"


@dataclass(frozen=True)
class Group:
    """A section's first group of units, or a further one."""

    section: Section
    number: int

    @property
    def fields(self) -> Sequence[Field]:
        return self.section.further if self.number else self.section.fields

    @property
    def title(self) -> str:
        return f"{self.section.title}, group {self.number + 1}" if self.number else self.section.title

    def key(self, name: str) -> str:
        return f"{self.section.key} {self.number} {name}"


def read_number(field: Number, text: str) -> int | Fraction:
    """Takes a sum such as 7+5+3, even one that ends in a +. Raises ValueError with advice."""
    parts = [part for part in re.split(r"\+" if field.fractions else r"[+\s]", text) if part.strip()]
    numbers = [exact_number(part) for part in parts]
    total = sum((number for number in numbers if number is not None), Fraction(0))
    sound = all(number is not None and number >= 0 for number in numbers)
    if not sound or total > field.most or not (field.fractions or total.denominator == 1):
        raise ValueError(f"give {'a' if field.fractions else 'a whole'} number from 0 to {field.most}")
    return total if field.fractions else int(total)


class Calculation:
    def __init__(self, calculator: Calculator, table: AnyPosition) -> None:
        """`table` is an empty position, with the charts and readings in use."""
        self.calculator, self.table = calculator, table
        self.opening = Group(Section(_OPENING, "", calculator.opening), 0)
        self.texts: dict[str, str] = {}
        self._further: dict[str, int] = {}
        self.rolls: list[int] = []
        self.rework()

    def value(self, group: Group, field: Field) -> Any:
        text = self.texts.get(group.key(field.key), "")
        if isinstance(field, Tick):
            return bool(text)
        if isinstance(field, OneOf):
            return text if text in field.choices else next(iter(field.choices))
        return read_number(field, text)

    def _values(self, group: Group) -> dict[str, Any]:
        return {field.key: self.value(group, field) for field in group.fields}

    def rework(self) -> None:
        opening = self._values(self.opening)
        sections = self.calculator.sections(self.table, opening)
        self.groups = [Group(each, n) for each in sections for n in range(1 + self._further.get(each.key, 0))]
        self.missing, self.unreadable = list[str](), dict[str, str]()
        for group, field in self._numbers():
            try:
                self.value(group, field)
            except ValueError as error:
                self.unreadable[group.key(field.key)] = f"{group.title}, {field.label}: {error}."
            if field.needed and not self.texts.get(group.key(field.key), "").strip():
                self.missing.append(f"{field.label} ({group.title})")
        self.worked: Worked | None = None
        if not self.missing and not self.unreadable:
            entries = {each.key: [self._values(g) for g in self.groups if g.section is each] for each in sections}
            self.worked = self.calculator.work_out(self.table, opening, entries)

    def _numbers(self) -> Iterator[tuple[Group, Number]]:
        return ((group, field) for group in self.groups for field in group.fields if isinstance(field, Number))

    def _changed(self) -> None:
        """Dice that were rolled for other odds do not stand."""
        self.rolls = []
        self.rework()

    def enter(self, key: str, text: str) -> None:
        if self.texts.get(key, "") != text:
            self.texts[key] = text[:_MOST_LETTERS]
            self._changed()

    def can_add(self, section: Section) -> bool:
        return bool(section.further) and self._further.get(section.key, 0) < MOST_GROUPS - 1

    def add_group(self, section: Section) -> None:
        self._further[section.key] = self._further.get(section.key, 0) + 1
        self._changed()

    def remove_group(self, group: Group) -> None:
        """Those after it move up."""
        for number in range(group.number, self._further[group.section.key] + 1):
            for field in group.fields:
                later = self.texts.get(Group(group.section, number + 1).key(field.key), "")
                self.texts[Group(group.section, number).key(field.key)] = later
        self._further[group.section.key] -= 1
        self._changed()

    def clear(self) -> None:
        """For the next battle, which most often has the same attacker."""
        self.texts = {key: text for key, text in self.texts.items() if key.startswith(_OPENING)}
        self._further = {}
        self._changed()

    @property
    def stage(self) -> Throw | Verdict | None:
        return self.worked.read(self.rolls) if self.worked and self.worked.read else None

    def take(self, roll: int) -> None:
        if isinstance(throw := self.stage, Throw) and can_be_thrown(throw, roll):
            self.rolls.append(roll)

    def roll(self) -> None:
        """All the dice that are still to be rolled."""
        while isinstance(throw := self.stage, Throw):
            faces = sorted(random.randint(1, 6) for _ in range(throw.dice))
            self.rolls.append(int("".join(map(str, faces))) if throw.every_face else sum(faces))

    def place(self) -> Any:
        return {"texts": dict(self.texts), "further": dict(self._further), "rolls": list(self.rolls)}

    def return_to(self, place: Any) -> None:
        self.texts = {str(key): str(text) for key, text in place["texts"].items()}
        self._further = {str(key): min(max(int(n), 0), MOST_GROUPS - 1) for key, n in place["further"].items()}
        self._changed()
        for roll in place["rolls"]:
            self.take(int(roll))


def can_be_thrown(throw: Throw, roll: int) -> bool:
    if throw.every_face:
        return re.fullmatch(f"[1-6]{{{throw.dice}}}", str(roll)) is not None
    return throw.dice <= roll <= 6 * throw.dice


def without_map(text: str, names: Mapping[str, str]) -> str:
    """With words in place of the unseen map's hex numbers."""
    for word in set(re.findall(r"\w+(?:\.\d+)?", text)) & names.keys():
        text = text.replace(word, names[word])
    return re.sub(r"(?:^|(?<=\. ))the ", "The ", text)


def reasons_without_map(reasons: Sequence[Reason], names: Mapping[str, str]) -> tuple[Reason, ...]:
    return tuple(replace(reason, text=without_map(reason.text, names)) for reason in reasons)


def sheet_without_map(sheet: Worksheet, names: Mapping[str, str]) -> Worksheet:
    return replace(
        sheet, sums=tuple(replace(each, lines=reasons_without_map(each.lines, names)) for each in sheet.sums)
    )
