"""OCS 4.9 Hidden stacks: keeping from each side, on the map, in previews and in the log, what it may not know."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache

from tutor.engine.position import Side
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps, Stop
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.series.booklet_steps import Step, performed, view_for
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.hidden_stacks import GUESSED_STRENGTH, hidden_from, with_stacks_hidden

HIDDEN_STACKS = Overlay("hidden-stacks", "Hidden stacks (OCS 4.9)", "option")
_SOMEONE = "a hidden unit"
_ANNOUNCED_CHARTS = ("combat", "barrage", "facility")
"""OCS 4.9b and 4.9c: both sides hear the totals of a roll on these."""


@lru_cache(16)
def _any_of(names: frozenset[str]) -> re.Pattern[str]:
    one = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?<![\w/-])(?<!\w\.)(?:{one or '(?!)'})(?![\w/-]|\.\d)")


def _blanked_text(text: str, names: frozenset[str]) -> str:
    text = re.sub(rf"{_SOMEONE}(?:(?:,| and| or) {_SOMEONE})+", "hidden units", _any_of(names).sub(_SOMEONE, text))
    return text[:1].upper() + text[1:] if text.startswith((_SOMEONE, "hidden units")) else text


def _blanked(reason: Reason, names: frozenset[str]) -> Reason:
    units = tuple(id_ for id_ in reason.units if id_ not in names)
    return replace(reason, text=_blanked_text(reason.text, names), units=units)


class _Censor:
    """For one stop of an action that began at `start`."""

    def __init__(self, start: Pos, now: Pos) -> None:
        counters = (*start.units.values(), *now.units.values())
        self._owners: Mapping[str, Side] = {unit.id: unit.side for unit in counters}
        self._pattern = _any_of(frozenset(self._owners))
        self._hidden = {side: self._unseen(start, now, side) for side in (UN, COMMUNIST)}

    @staticmethod
    def _unseen(start: Pos, now: Pos, side: Side) -> frozenset[str]:
        return hidden_from(now, side) | hidden_from(start, side).difference(now.units)

    def _sides_in(self, reason: Reason) -> list[Side]:
        named = (*reason.units, *self._pattern.findall(reason.text))
        return sorted({self._owners[id_] for id_ in named if id_ in self._owners})

    def for_side(self, reasons: Iterable[Reason], side: Side) -> tuple[Reason, ...]:
        return tuple(dict.fromkeys(replace(_blanked(r, self._hidden[side]), secret_to=side) for r in reasons))

    def news(self, reasons: Iterable[Reason]) -> Iterator[Reason]:
        """A line about counters goes to their owners alone."""
        for reason in reasons:
            sides = [reason.secret_to] if reason.secret_to else self._sides_in(reason)
            yield from [line for side in sides for line in self.for_side([reason], side)] or [reason]

    def _announced(self, lines: Iterable[Reason]) -> tuple[Reason, ...]:
        """No unit's own strength, but the lines that set one side against the other, such as the action ratings."""
        everyone = self._hidden[UN] | self._hidden[COMMUNIST]
        return tuple(_blanked(line, everyone) for line in lines if len(self._sides_in(line)) != 1)

    def sheet(self, sheet: Worksheet | None) -> Worksheet | None:
        if sheet is None:
            return None
        censor = self._announced if sheet.chart in _ANNOUNCED_CHARTS else self.news
        return replace(sheet, sums=tuple(replace(sum_, lines=tuple(censor(sum_.lines))) for sum_ in sheet.sums))

    def prompt(self, text: str, side: Side) -> str:
        return _blanked_text(text, self._hidden[side])


def _in_plain_sight(position: Pos, side: Side, pick: Pick) -> Iterator[Reason]:
    """What the enemy sees of a pick."""
    if pick.verb == "move":
        way = (position.units[pick.units[0]].hex, *pick.hexes)
        yield replace(says("4.9", f"A {side} stack goes from {way[0]} to {way[-1]}."), path=way)
    elif pick.hexes:
        yield says("4.9", f"The {side} side acts in {pick.hexes[-1]}: {pick.verb.replace('-', ' ')}.", pick.hexes[-1:])


def _guessed(sheet: Worksheet | None, seen: Pos, side: Side) -> Worksheet | None:
    """A preview, worked out from what the side can see. Its second sum, which is about the target, says so."""
    if sheet is None:
        return None
    unknown = hidden_from(seen, side)
    text = (
        f"A guess, with each face-down counter as a company of strength {GUESSED_STRENGTH}. Commit to hear the truth."
    )
    sums = [replace(each, lines=tuple(_blanked(line, unknown) for line in each.lines)) for each in sheet.sums]
    sums[1:2] = [replace(each, lines=(says("4.9", text), *each.lines)) for each in sums[1:2]]
    return replace(sheet, sums=tuple(sums), chances_title="Guessed chances")


def _guarded(choice: Choice, offer: Offer, censor: _Censor, as_seen: Callable[[], Choice | None]) -> Offer:
    """Where the same offer stands in the position as its side sees it, that one does the explaining."""
    side = choice.side

    def twin() -> tuple[Pos, Offer] | None:
        seen = as_seen()
        other = seen.offer(offer.verb) if seen else None
        return (seen.position, other) if seen and other else None

    def check(pick: Pick) -> Ruling[bool]:
        ruling, found = offer.check(pick), twin()
        reasons = censor.for_side(ruling.reasons, side)
        if found and set(pick.units) <= found[0].units.keys():
            apparent = found[1].check(pick)
            if apparent.value == ruling.value:
                reasons = _Censor(found[0], found[0]).for_side(apparent.reasons, side)
        public = _in_plain_sight(choice.position, side, pick) if ruling.value else ()
        return Ruling(ruling.value, (*reasons, *public))

    def preview(pick: Pick) -> Worksheet | None:
        found = twin()
        return _guessed(found[1].preview(pick), found[0], side) if found else None

    return replace(offer, check=check, preview=preview)


def _censored(start: Pos, stop: Stop, act: Step | None) -> Stop:
    """`act` is given for the first stop of an action."""
    censor = _Censor(start, stop.position)
    stop = replace(stop, sheet=censor.sheet(stop.sheet))
    if isinstance(stop, Note):
        return replace(stop, reasons=tuple(censor.news(stop.reasons)))
    side = stop.side
    stop = replace(stop, prompt=censor.prompt(stop.prompt, side))

    @cache
    def as_seen() -> Choice | None:
        first = next(act(view_for(start, side)), None) if act else None
        return first if isinstance(first, Choice) else None

    if isinstance(stop, Choice):
        return replace(stop, offers=tuple(_guarded(stop, offer, censor, as_seen) for offer in stop.offers))
    return stop


@HIDDEN_STACKS.replaces(performed)
def _discreetly(position: Pos, act: Step) -> Steps[Pos]:
    action = act(position)
    try:
        pick = yield _censored(position, next(action), act)
        while True:
            pick = yield _censored(position, action.send(pick), None)
    except StopIteration as end:
        after: Pos = end.value
        return after


@HIDDEN_STACKS.amends(view_for)
def _tops_only(usual: Callable[[Pos, Side], Pos], position: Pos, side: Side) -> Pos:
    return with_stacks_hidden(usual(position, side), side)
