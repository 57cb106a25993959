"""Wrongly picked hexes: why each one is out, and the rule that lets in one that was left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from inspect import signature
from itertools import islice
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition
from tutor.engine.question import Answer, Question
from tutor.engine.ruling import Reason
from tutor.engine.words import counted, listed
from tutor.teaching.misses.rules import Miss, names, restated, under_any

_MOST_EXPLAINED = 3
_MOST_PATHS = 6
_ONE_HEX = {
    "reach": ("get-to", "move"),
    "retreats": ("retreat",),
    "advances": ("advance",),
    "where": ("may",),
    "beaches": ("landing",),
    "strips": ("drop",),
}
"""For a question that gives hexes, those that judge one of them. Any other may do so itself, given a `hex`."""


def _shortest_paths(position: AnyPosition, start: Hex, end: Hex) -> Iterator[tuple[Hex, ...]]:
    neighbours, away, rim = position.board.neighbours, {end: 0}, [end]
    for hex_ in rim:
        if hex_ == start:
            break
        fresh = [near for near in neighbours[hex_] if near not in away]
        away |= dict.fromkeys(fresh, away[hex_] + 1)
        rim += fresh

    def onward(path: tuple[Hex, ...]) -> Iterator[tuple[Hex, ...]]:
        if path[-1] == end:
            yield path[1:]
        for near in neighbours[path[-1]]:
            if away.get(near) == away[path[-1]] - 1:
                yield from onward((*path, near))

    if start in away and start != end:
        yield from onward((start,))


@dataclass(frozen=True)
class WrongHexes:
    position: AnyPosition
    question: Question
    answer: Answer
    truth: Sequence[Hex]
    rules: Sequence[str]
    secrets: Sequence[Hex]
    """Those that the learner has yet to find, and must not be given."""

    def miss(self, given: Sequence[Hex], told: bool) -> Miss:
        """`told`: the mistake has been put into words already."""
        extra = [hex_ for hex_ in given if hex_ not in self.truth]
        missing = [hex_ for hex_ in self.truth if hex_ not in given]
        reasons = [reason for hex_ in extra[:_MOST_EXPLAINED] for reason in self._why_out(hex_)[:2]]
        lines = [f"{listed(extra)} should not be picked."] if extra else []
        if missing and self.secrets:
            lines.append(f"{counted(len(missing), self.position.board.grid.noun)} still to find.")
        granting = [reason for hex_ in missing for reason in self._naming(hex_) if not reason.fault]
        if not self.secrets:
            reasons += granting[:2]
        if not reasons:
            rules = [reason.rule for reason in under_any(granting, self.rules)] + [*self.rules]
            rules = [*self.rules, *rules] if told else rules
            rules += [reason.rule for reason in self.answer.reasons]
            reasons += restated(self.position.game.name, rules, told, self.secrets)
        return Miss(tuple(lines), tuple(dict.fromkeys(reasons)))

    def _why_out(self, hex_: Hex) -> list[Reason]:
        if self.question.ask == "cut-off":
            return self._safe(self._not_cut_off(hex_))
        about = self._naming(hex_)
        found = self._safe(self._judged(hex_)) or self._safe([r for r in about if r.fault] or about)
        if not found and self.question.ask == "zoc":
            found = self._safe(self._in_no_zone(hex_))
        return found or self._safe(self._about_units([unit.id for unit in self.position.at(hex_)], faults=True))

    def _naming(self, hex_: Hex) -> list[Reason]:
        return [reason for reason in self.answer.reasons if hex_ in reason.hexes or self._names(reason.text, hex_)]

    def _names(self, text: str, hex_: Hex) -> bool:
        """Buna landing is not Buna."""
        if self.position.board.has_towns:
            for longer in self.position.board.terrain:
                if longer != hex_ and hex_ in longer:
                    text = text.replace(longer, "")
        return names(text, hex_)

    def _about_units(self, units: Sequence[str], faults: bool = False) -> list[Reason]:
        reasons = (reason for reason in self.answer.reasons if reason.fault or not faults)
        return [r for r in reasons if any(unit in r.units or names(r.text, unit) for unit in units)]

    def _safe(self, reasons: Sequence[Reason]) -> list[Reason]:
        """One that names a hex still to find says "another hex". One that lists several is left out."""
        kept = []
        for reason in reasons:
            named = [hex_ for hex_ in self.secrets if self._names(reason.text, hex_)]
            text = reason.text.replace(named[0], f"another {self.position.board.grid.noun}") if named else reason.text
            if len(named) <= 1:
                hexes = tuple(hex_ for hex_ in reason.hexes if hex_ not in self.secrets)
                kept.append(replace(reason, text=text[:1].upper() + text[1:] if named else text, hexes=hexes, path=()))
        return kept

    def _judged(self, hex_: Hex) -> list[Reason]:
        """What forbids it, when the game is asked about that hex alone. Of several ways there, the best."""
        answers = [question.answer(self.position) for question in self._questions_about(hex_)]
        if any(answer["legal"] is not False for answer in answers):
            return []
        return min(([reason for reason in answer.reasons if reason.fault] for answer in answers), key=len, default=[])

    def _questions_about(self, hex_: Hex) -> list[Question]:
        kinds, asked = self.position.game.questions, self.question
        ask = next((name for name in _ONE_HEX.get(asked.ask, (asked.ask,)) if name in kinds), "")
        if not ask or "legal" not in kinds[ask].keys or self.answer["hexes"] != list(self.truth):
            return []
        parameters = list(signature(kinds[ask].answer).parameters.values())[1:]
        takes = {parameter.name for parameter in parameters}
        shared: dict[str, Any] = {name: value for name, value in asked.arguments.items() if name in takes}
        unit = self.position.units.get(shared.get("unit", ""))
        if unit and unit.hex == hex_:
            return []
        ways: list[dict[str, Any]] = []
        if "hex" in takes and "hex" not in shared:
            ways = [{"hex": hex_}]
        elif "path" in takes and "path" not in shared and unit:
            ways = [{"path": path} for path in islice(_shortest_paths(self.position, unit.hex, hex_), _MOST_PATHS)]
        needs = {parameter.name for parameter in parameters if parameter.default is parameter.empty}
        return [Question(ask, shared | way) for way in ways if needs <= {*shared, *way}]

    def _basic_rule(self) -> str:
        """The rule under which hexes get into the answer."""
        granting = [reason for hex_ in self.truth for reason in self._naming(hex_)]
        return next(iter([*(reason.rule for reason in (*granting, *self.answer.reasons)), *self.rules]), "")

    def _not_cut_off(self, hex_: Hex) -> list[Reason]:
        side = self.question.arguments.get("side")
        units = [unit.id for unit in self.position.at(hex_) if side in (None, unit.side)]
        rule = next(iter([*(reason.rule for reason in self.answer.reasons), *self.rules]), "")
        if not units and rule:
            return [Reason(rule, f"{hex_} holds no unit whose supply is in question.", (hex_,))]
        return self._about_units(units) or [reason for reason in self.answer.reasons if self._names(reason.text, hex_)]

    def _in_no_zone(self, hex_: Hex) -> list[Reason]:
        side, rule = self.question.arguments["side"], self._basic_rule()
        beside = [
            u.id for near in self.position.board.neighbours[hex_] for u in self.position.at(near) if u.side == side
        ]
        if not beside and rule:
            return [Reason(rule, f"No {side} unit is next to {hex_}, so no zone covers it.", (hex_,))]
        return self._about_units(beside)
