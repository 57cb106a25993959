"""What the rules say about one thing tried or asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from tutor.api.refusing import one_of, refusal
from tutor.engine.house_rules import house_rules_in
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition
from tutor.engine.question import Answer
from tutor.engine.ruling import Reason
from tutor.engine.worksheet import Worksheet


@dataclass(frozen=True, repr=False)
class Ruling:
    """What the rules say, and why. A notebook draws it: the map, with what the reasons name lit up.

    legal: whether it is allowed; None for a question that does not ask that.
    reasons: each has a `rule` number, a `text`, and `fault`, which is true if it forbids.
    values: the answer's keys, as `Position.ask` gives them. `ruling["odds"]` is short for `ruling.values["odds"]`.
    chances: the exact chance of each result of the roll to come, if there is one.
    """

    legal: bool | None
    reasons: tuple[Reason, ...]
    values: Mapping[str, Any]
    _position: AnyPosition = field(compare=False)
    _marks: Marks = field(default_factory=Marks, compare=False)
    _sheet: Worksheet | None = None

    @property
    def chances(self) -> dict[str, Fraction]:
        """The exact chance of each result. Empty if no roll is to come."""
        return dict(self._sheet.chances) if self._sheet else {}

    @property
    def rules(self) -> list[str]:
        """The numbers of the rules that decide it: of a refusal, only those that forbid."""
        faults = [reason for reason in self.reasons if reason.fault]
        return list(dict.fromkeys(reason.rule for reason in faults or self.reasons))

    @property
    def objection(self) -> str:
        """The first reason that forbids it, with its rule. Empty if there is none."""
        return next((f"{reason.text} ({reason.rule})" for reason in self.reasons if reason.fault), "")

    def __getitem__(self, key: str) -> Any:
        if key not in self.values and self.legal is False:
            raise refusal(f"there is no '{key}', since it is not allowed. {self.objection}")
        return self.values[one_of(key, self.values, "a key of this answer")]

    def __bool__(self) -> bool:
        return self.legal is not False

    def _headline(self) -> str:
        parts = [
            f"{key} {value}" for key, value in self.values.items() if isinstance(value, int | str) and key != "legal"
        ]
        if self.legal is not None:
            parts.insert(0, "Legal" if self.legal else "Not allowed")
        return ", ".join(parts) or "The ruling"

    def _notes(self) -> list[str]:
        return [f"House rule on {rule.changed.rule}: {rule.title}." for rule in house_rules_in(self._position)]

    def __repr__(self) -> str:
        lines = [f"  {r.rule}  {r.text}" + (f" ({r.caveat})" if r.caveat else "") for r in self.reasons]
        return "\n".join([self._headline(), *self._notes(), *lines])

    def _repr_html_(self) -> str:
        from tutor.ui.plain_views import plain_view

        return plain_view(self._position, self._marks, self._headline(), self._notes(), self.reasons, self._sheet)


def ruling_from(answer: Answer, position: AnyPosition) -> Ruling:
    values = {key: answer[key] for key in answer.values}
    legal = values.get("legal")
    return Ruling(
        legal if isinstance(legal, bool) else None, answer.reasons, values, position, answer.marks, answer.sheet
    )
