"""House rules: a table's own value for one of the parts that a game lists as changeable. They are data, and so can be saved."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import Signature, signature
from typing import Any

from tutor.engine.position import AnyPosition
from tutor.engine.rules import Overlay, Part, Rules
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed


def _as_given(printed: Any, value: Any) -> Any:
    return type(printed)(value)


def unless_lifted(printed: Any, in_force: bool) -> Any:
    """For a rule that a house may lift but not widen: the printed answer, or else none."""
    return printed if in_force else type(printed)()


def where_it_applies(printed: int, value: int) -> int:
    """For an amount that is printed as 0 where the rule does not apply."""
    return value if printed else 0


@dataclass(frozen=True)
class Changeable:
    """A part that house rules may change. Its name is public, and stays when the code behind it changes."""

    name: str
    rule: str
    about: str
    """What the value means, in a phrase."""
    part: Part[Any, ..., Any]
    values: range | None = None
    """The whole numbers that it takes. With none, it is yes or no."""
    answer: Callable[[Any, Any], Any] = _as_given
    """What the part answers, from the printed answer and the house's value."""

    @cached_property
    def signature(self) -> Signature:
        return signature(self.part.printed)

    @property
    def subject(self) -> str:
        """What a house rule can be confined to: a `unit`, a `side`, or nothing."""
        return next((name for name in ("unit", "side") if name in self.signature.parameters), "")


class HouseRule(Overlay):
    """`only` has the values that a counter's fields, or the side, must have for it to apply."""

    def __init__(self, changes: Changeable, value: int, only: Mapping[str, tuple[Any, ...]]) -> None:
        self.changed, self.value, self.only = changes, value, dict(only)
        super().__init__(changes.name, self._in_words(), "house rule", changes.part.amended(self._answer))

    def _in_words(self) -> str:
        said = str(self.value)
        if self.changed.values is None:
            said = "yes" if self.value else "no"
        limits = [f"{field.replace('_', ' ')} {listed(map(str, values), 'or')}" for field, values in self.only.items()]
        return f"{self.changed.about}: {said}, for {listed(limits)}" if limits else f"{self.changed.about}: {said}"

    def _answer(self, usual: Callable[..., Any], position: AnyPosition, /, *args: Any, **kwargs: Any) -> Any:
        printed = usual(position, *args, **kwargs)
        if self.only and not self._covers(self.changed.signature.bind(position, *args, **kwargs).arguments):
            return printed
        if isinstance(printed, Ruling):
            reason = Reason(self.changed.rule, f"By a house rule, {self.title}.")
            return Ruling(self.changed.answer(printed.value, self.value), (reason,))
        return self.changed.answer(printed, self.value)

    def _covers(self, arguments: Mapping[str, Any]) -> bool:
        if self.changed.subject == "side":
            return arguments["side"] in self.only["side"]
        return all(getattr(arguments["unit"], field) in values for field, values in self.only.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HouseRule) and (self.changed, self.title) == (other.changed, other.title)

    def __hash__(self) -> int:
        return hash(self.title)


def house_rules_in(position: AnyPosition) -> tuple[HouseRule, ...]:
    return tuple(overlay for overlay in position.rules.overlays if isinstance(overlay, HouseRule))


def as_printed(position: AnyPosition) -> AnyPosition:
    return position.but(rules=Rules(overlay for overlay in position.rules.overlays if overlay.kind != "house rule"))


def named_with(name: str, house: Sequence[HouseRule]) -> str:
    """An activity's name. A place that was kept under other house rules is not taken for its own."""
    return "; ".join([name, *(rule.title for rule in house)])
