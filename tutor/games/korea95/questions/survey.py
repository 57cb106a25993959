"""Tries something in every hex of the map, and boils the reasons down to a few."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.question import Answer
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.refusals import allowed

_MOST_NAMED = 6


def survey(position: Pos, judge: Callable[[Hex], Iterable[Reason]]) -> Answer:
    """The hexes that pass. Sentences that name their hex are given once for each rule: as a count, or an example."""
    each = {h: allowed(judge(h)) for h in sorted(position.board.terrain)}
    hexes = [h for h, ruling in each.items() if ruling.value]
    reasons = _summed_up(position, each, hexes) if hexes else _one_for_each_rule(each.values())
    return Answer({"hexes": hexes}, tuple(reasons), tinted(hexes))


def _one_for_each_rule(refusals: Iterable[Ruling[bool]]) -> Iterable[Reason]:
    found: dict[str, Reason] = {}
    for ruling in refusals:
        for reason in ruling.reasons:
            found.setdefault(reason.rule, replace(reason, fault=False, hexes=()))
    return found.values()


def _summed_up(position: Pos, each: Mapping[Hex, Ruling[bool]], open_hexes: Sequence[Hex]) -> Iterable[Reason]:
    """The open hexes speak first, then the closed ones nearest to them."""
    which = listed(open_hexes) if len(open_hexes) <= _MOST_NAMED else f"the {len(open_hexes)} lit hexes"
    found: dict[object, Reason] = {}
    for hex_ in sorted(each, key=lambda h: (not each[h].value, position.board.distance(h, open_hexes[0]))):
        for reason in each[hex_].reasons:
            if hex_ not in reason.text:
                found.setdefault(reason.text, replace(reason, fault=False, hexes=()))
            elif each[hex_].value:
                found.setdefault((reason.rule, True), Reason(reason.rule, f"Open: {which}.", caveat=reason.caveat))
            else:
                text = f"An example of a closed hex: {reason.text}"
                found.setdefault((reason.rule, False), replace(reason, text=text, fault=False))
    return found.values()
